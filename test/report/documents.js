import { resolveGate } from '../../src/model/gate.js';
import { runErrors } from '../../src/results/errors.js';
import { casePassed, summarize } from '../../src/results/summary.js';

export const BASE_COMMIT = 'a1b2c3d4e5f60718293a4b5c6d7e8f9012345678';
export const HEAD_COMMIT = 'f0e1d2c3b4a5968778695a4b3c2d1e0f98765432';
export const BLOB_URL = 'https://github.example/o/r/blob/f0e1d2c/';

export const tally = (passed, total = 1) => ({ passed, total });
export const change = (base, head, more) => ({ base, head, threshold: 0.1, tripped: false, ...more });

export function side(more) {
  return {
    commit: HEAD_COMMIT,
    origin: 'run',
    created_at: '2026-03-02T12:00:00.000Z',
    mode: 'live',
    sources: { live: 5 },
    cases: 5,
    cases_passed: 5,
    pass_hat_k: [1],
    live_cost_usd: null,
    ...more,
  };
}

export function baseSide(more) {
  return side({ commit: BASE_COMMIT, label: 'main', origin: 'cache', created_at: '2026-03-02T09:00:00.000Z', ...more });
}

export function failed(criterion, message, more) {
  return { criterion, base: tally(1), head: tally(0), status: 'fail', message, ...more };
}

export function detail(id, more) {
  return {
    id,
    change: 'regressed',
    file: 'golden/cases.yml',
    line: 7,
    base: tally(1),
    head: tally(0),
    criteria: [failed('tool_choice', 'expected get_quote, called book_room')],
    ...more,
  };
}

/** A clean SHIP, but for what is given. The lists of ids follow from the details. */
export function verdict({ details = [], cases, ...more } = {}) {
  const kinds = ['regressed', 'fixed', 'flaky', 'still_failing', 'added', 'removed', 'redefined'];
  const idsOf = (kind) => details.filter((one) => one.change === kind).map(({ id }) => id);
  return {
    format: 1,
    verdict: 'SHIP',
    headline: 'No case got worse',
    suite: 'goldgate.yml',
    config: 'goldgate.yml',
    created_at: '2026-03-02T12:00:00.000Z',
    agent_runs: 10,
    extra_runs: 0,
    overall: change(1, 1, { threshold: 0.05 }),
    criteria: { tool_choice: change(1, 1) },
    passing: change(1, 1, { threshold: null }),
    cost: change(null, null, { threshold: null }),
    latency: change(null, null, { threshold: null }),
    cases: { ...Object.fromEntries(kinds.map((kind) => [kind, idsOf(kind)])), ...cases },
    causes: [],
    notes: [],
    details,
    loosened: [],
    accepted: [],
    to_accept: { cases: [], divergences: [], rules: [] },
    problems: [],
    flags: [],
    base: baseSide(),
    head: side(),
    ...more,
  };
}

export function blocked({ details = [detail('quote')], ...more } = {}) {
  const regressed = details.filter((one) => one.change === 'regressed' && !one.accepted);
  return verdict({
    verdict: 'BLOCK',
    headline: 'tool_choice fell from 100% to 80%',
    criteria: { must_mention: change(1, 1), tool_choice: change(1, 0.8, { tripped: true }) },
    causes: [{ rule: 'criterion', effect: 'BLOCK', message: 'tool_choice fell from 100% to 80%.' }],
    to_accept: { cases: regressed.map(({ id }) => ({ id, criterion: 'tool_choice' })), divergences: [], rules: [] },
    head: side({ cases_passed: 4 }),
    details,
    ...more,
  });
}

/** A verdict with this text in every place that takes any. */
export function verdictSaying(text) {
  const { runs, cases } = historySaying(text);
  const fall = { commit: text, created_at: text, when: 'at', loss: 0.5, cases: [text], code: 'changed' };
  const said = { input: `${text} in`, base_answer: `${text} on base`, answer: `${text} here` };
  const about = { file: text, ...said, criteria: [failed(text, text)] };
  const named = { cases: [{ id: text, criterion: text }], divergences: [text], rules: [text] };
  const foreign = { commit: text, label: text, created_at: text, sources: { [text]: 1 } };
  return blocked({
    headline: text,
    suite: text,
    config: text,
    flags: [text],
    criteria: { [text]: change(1, 0, { tripped: true }) },
    causes: [{ rule: 'critical', effect: 'BLOCK', message: `${text} cause` }],
    notes: ['live', 'cases', 'power'].map((kind) => ({ kind, message: `${text} ${kind}` })),
    problems: [{ file: text, line: 1, message: text }],
    loosened: [{ id: text, message: text, blocks: true, accepted: false }],
    accepted: [{ file: text, reason: text, ...named }],
    to_accept: { ...named, cases: [{ id: text }] },
    models: { base: ['old'], head: [text] },
    branch: `${text}.`,
    drift: { ...change(1, 0.5), falls: [{ ...fall, models: { before: ['old'], after: [text] } }] },
    trend: { runs, flakiest: cases.map(({ id }) => ({ id, passed: 1, total: 4, changes: 3 })) },
    base: baseSide(foreign),
    head: side({ ...foreign, commit: `-${text}` }),
    details: [
      detail(text, { ...about, history: tally(9, 10), first_difference: { step: 1, base: text, head: text } }),
      detail(`${text}1`, { ...about, fault: { kind: 'diverged', message: text } }),
      detail(`${text}3`, { ...about, causes: [{ kind: 'missing_call', name: text }] }),
      detail(`${text}2`, { ...about, change: 'flaky' }),
    ],
  });
}

/** Its one case broke in the second of its two runs, where the model changed. */
export function historySaying(text) {
  const figures = { cases: 1, cost_usd: null, median_latency_ms: null, commit: text, created_at: text };
  const runAt = (rate, model) => ({
    ...figures,
    models: [model],
    cases_passed: rate,
    pass_rate: rate,
    criteria: { [text]: rate },
  });
  return {
    format: 1,
    suite: text,
    gate: resolveGate({ drift_threshold: 0.1 }),
    accept_files: [],
    runs_watched: 2,
    runs: [runAt(1, 'old'), runAt(0, `${text}.`)],
    cases: [{ id: text, criteria: { [text]: { results: '3/3 0/3' } } }],
  };
}

/** `checks` goes from a criterion to true, or to the message that it fails with. */
export function trial(checks, trace = {}, more = {}) {
  const results = Object.entries(checks).map(([criterion, outcome]) =>
    outcome === true
      ? { criterion, status: 'pass' }
      : { criterion, status: more.fault ? 'error' : 'fail', message: outcome },
  );
  return { source: 'live', checks: results, trace, ...more };
}

/** `cases` goes from an id to its trials. */
export function run(cases, { gate: settings = {}, ...more } = {}) {
  const gate = resolveGate(settings);
  const results = Object.entries(cases).map(([id, given], index) => {
    const trials = given.map((one, at) => ({ trial: at + 1, ...one }));
    return {
      id,
      passed: casePassed(trials, gate),
      file: 'golden/cases.yml',
      line: index + 1,
      input: `Ask ${id}`,
      trials,
    };
  });
  return {
    format: 1,
    goldgate: '1.0.0',
    suite: 'support',
    config: 'goldgate.yml',
    suite_digest: 'digest',
    commit: HEAD_COMMIT,
    created_at: '2026-03-02T12:00:00.000Z',
    mode: 'live',
    agent: 'command',
    trials: results[0]?.trials.length ?? 1,
    gate,
    errors: runErrors(results, gate),
    summary: summarize(results, gate),
    cases: results,
    ...more,
  };
}

export function numbered(count, make) {
  return Array.from({ length: count }, (_, index) => make(`case-${index}`, index));
}
