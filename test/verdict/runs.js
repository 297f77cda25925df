import { withRun } from '../../src/history/add.js';
import { resolveGate } from '../../src/model/gate.js';
import { runErrors } from '../../src/results/errors.js';
import { casePassed, summarize } from '../../src/results/summary.js';
import { decide } from '../../src/verdict/decide.js';
import { nextBatch } from '../../src/verdict/noise/next-batch.js';

const STATUSES = { P: 'pass', F: 'fail', E: 'error', S: 'skip' };
const FAULTS = { C: 'crashed', T: 'timed_out', D: 'diverged', V: 'void' };
const OUTAGES = { V: 'the model returned 503', J: 'the judge returned 429' };

/** `letters` gives each criterion's result: Pass, Fail, Error, Skip, Judge void; or Crashed, Timed out, Diverged, Void. */
function trialOf(letters, number, { source = 'scripted', trace = {} }) {
  const kind = FAULTS[letters[0]?.[1]];
  return {
    trial: number,
    source,
    ...(kind && { fault: { kind, message: `The trial ${kind}.` } }),
    checks: letters.map(([criterion, letter]) => ({
      criterion,
      status: STATUSES[letter] ?? 'error',
      ...(letter !== 'P' && { message: `${criterion} gave ${letter}` }),
      ...(OUTAGES[letter] && { outage: OUTAGES[letter] }),
    })),
    trace: typeof trace === 'function' ? trace(number) : trace,
  };
}

/** `results` is a letter a trial, for the criterion `check`, or such letters by criterion. */
export function kase(id, results, { source, trace, ...fields } = {}) {
  const rows = typeof results === 'string' ? [['check', results]] : Object.entries(results);
  const trials = Array.from(rows[0][1], (_, at) =>
    trialOf(
      rows.map(([criterion, letters]) => [criterion, letters[at]]),
      at + 1,
      { source, trace },
    ),
  );
  return { id, passed: false, ...fields, trials };
}

/** Cases c00, c01, ... from their results. */
export function cases(results, options) {
  return Array.from(results, (result, at) => kase(`c${String(at).padStart(2, '0')}`, result, options));
}

export function runOf(results, gate = resolveGate(), fields = {}) {
  const all = results.map((result) => ({ ...result, passed: casePassed(result.trials, gate) }));
  return {
    format: 1,
    goldgate: '1.0.0',
    suite: 'suite',
    config: 'goldgate.yml',
    suite_digest: 'digest',
    commit: null,
    created_at: '2026-01-01T00:00:00Z',
    mode: 'live',
    agent: 'module',
    trials: 1,
    gate,
    errors: runErrors(all, gate),
    summary: summarize(all, gate),
    cases: all,
    ...fields,
  };
}

/**
 * Main's runs before base's, from a line for each of the cases c00, c01, ... A line has a word for each run, and a word
 * has a letter for each trial.
 */
export function historyBefore(lines, options) {
  const words = lines.map((line) => line.split(' '));
  return words[0].reduce((history, _, at) => {
    const results = cases(
      words.map((line) => line[at]),
      { source: 'live', ...options },
    );
    const created_at = new Date(Date.UTC(2025, 0, 1 + at)).toISOString();
    return withRun(history, runOf(results, undefined, { commit: `commit-${at}`, created_at }));
  }, undefined);
}

export function acceptance(named) {
  return { file: 'golden/accepted/a.yml', reason: 'Intended', cases: [], divergences: [], rules: [], ...named };
}

/** `base` is a list of cases, or why there is none. */
export function comparisonOf(base, head, { gate: settings = {}, accept, baseRun, headRun, ...rest } = {}) {
  const gate = resolveGate(settings);
  return {
    base: Array.isArray(base)
      ? { run: runOf(base, gate, baseRun), origin: 'cache' }
      : { missing: base, reason: `Base is ${base}.` },
    head: runOf(head, gate, headRun),
    gate,
    loosened: [],
    accepted: accept ? [acceptance(accept)] : [],
    rerun: { base: false, head: false },
    notes: [],
    flags: [],
    now: '2026-01-02T00:00:00Z',
    ...rest,
  };
}

export function verdictOf(base, head, options) {
  return decide(comparisonOf(base, head, options));
}

/**
 * Gates two live agents, each given as its cases with more trials than planned: the first is run at once, and the
 * others are handed out, round and round, as they are asked for.
 */
export function gateLive(base, head, options = {}) {
  const planned = (some) => some.map((result) => ({ ...result, trials: result.trials.slice(0, 1) }));
  const comparison = comparisonOf(Array.isArray(base) ? planned(base) : base, planned(head), {
    rerun: { base: true, head: true },
    ...options,
  });
  const batches = [];
  for (let batch = nextBatch(comparison); batch; batch = nextBatch(comparison)) {
    if (batches.push(batch) > 30) throw new Error('Confirming does not end.');
    for (const [counts, run, script] of [
      [batch.base, comparison.base.run, base],
      [batch.head, comparison.head, head],
    ]) {
      for (const [id, count] of counts) {
        const { trials } = run.cases.find((result) => result.id === id);
        const all = script.find((result) => result.id === id).trials;
        const later = all.length > 1 ? all.slice(1) : all;
        for (let left = count; left > 0; left--)
          trials.push({ ...later[(trials.length - 1) % later.length], trial: trials.length + 1, extra: batch.extra });
      }
    }
  }
  return { ...decide(comparison), batches };
}

/** Each batch that `gateLive` ran, as its stage and the number of trials on base and on head. */
export function stagesOf({ batches }) {
  const total = (counts) => [...counts.values()].reduce((a, b) => a + b, 0);
  return batches.map(({ extra, base, head }) => `${extra.stage} ${total(base)}+${total(head)}`);
}
