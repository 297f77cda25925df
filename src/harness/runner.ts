// The runner of a `harness` agent: an eval suite that the team already has. See docs/harness.md.
//
//   collector.ts   decides how often its command runs, and for which tests
//   command.ts     runs the command once
//   results.ts     finds the files that the command wrote, and reads them (formats/)
//   trial.ts       turns each test's result into a trial
import { digestOf, mapStrings } from '../model/json.js';
import type { CaseRun, Trial } from '../model/run.js';
import type { Case, HarnessSettings, Suite } from '../model/suite.js';
import { casePassed } from '../results/summary.js';
import { maskerFor } from '../runner/mask.js';
import type { Runner, RunnerOptions } from '../runner/runner.js';
import type { TrialRequest } from '../runner/trial.js';
import { someOf } from '../text/format.js';
import { quoted, suggestion } from '../text/suggest.js';
import { asText } from '../traces/fields.js';
import { Collector } from './collector.js';
import type { TestTrial } from './trial.js';

export function openHarnessRunner(suite: Suite, harness: HarnessSettings, options: RunnerOptions): Runner {
  const { environment, progress, showTrial } = options;
  const mask = maskerFor(environment, suite);
  const collector = new Collector({ ...options, suite, harness, mask: mask.printed });
  // Of what decides a test's result, only `min_scores` is known to us.
  const digest = digestOf(harness.min_scores ?? {});

  /** With no `cases`, it runs all the tests that the harness has. */
  async function runPlanned(cases: Case[], label: string): Promise<CaseRun[]> {
    const selected = cases.length > 0 ? cases.map(({ id }) => id) : undefined;
    const collected = await collector.planned(selected, label);
    const results = [...collected].map(([id, tests]): CaseRun => {
      const trials = tests.map((test, at) => finish(test, { trial: at + 1 }));
      const input = mapStrings(tests[0]?.input, mask.message);
      // Like a check that only forbids something, these pass though the agent does not work at all.
      const negative_criteria = [...new Set(tests.flatMap(({ withoutMinimum = [] }) => withoutMinimum))];
      const passed = casePassed(trials, suite.gate);
      return { id, passed, digest, input, trials, ...(negative_criteria.length > 0 && { negative_criteria }) };
    });
    // A harness names its tests and criteria only in its results, so this is the first chance to find a misspelt one.
    const unknown = selected?.filter((id) => !collected.has(id)).map(quoted) ?? [];
    if (unknown.length > 0) progress.warn(`The harness ran no test with the id ${someOf(unknown)}.`);
    if (!selected && results.length > 0) warnOfUnknownCriteria(results);
    return results;
  }

  function warnOfUnknownCriteria(results: CaseRun[]): void {
    const checks = results.flatMap(({ trials }) => trials.flatMap((trial) => trial.checks));
    const known = [...new Set(checks.map(({ criterion }) => criterion))];
    for (const name of Object.keys({ ...suite.gate.criteria, ...harness.min_scores })) {
      if (known.includes(name)) continue;
      progress.warn(`No test of the harness has the criterion ${quoted(name)}. ${suggestion(name, known)}`);
    }
  }

  async function runTrials(requests: TrialRequest[], label: string): Promise<(Trial | undefined)[]> {
    const ids = requests.map((request) => request.case.id);
    const tests = await collector.extra(ids, label);
    return requests.map((request, at) => tests[at] && finish(tests[at], request));
  }

  function finish({ id, input, result }: TestTrial, place: Pick<Trial, 'trial' | 'extra'>): Trial {
    const trial = mask.trial({ trial: place.trial, source: 'live', extra: place.extra, ...result });
    const inputs = input === undefined ? [] : [mask.printed(asText(input))];
    showTrial?.({ id, trial, inputs, logged: '', isImported: true });
    return trial;
  }

  // Only the harness can evaluate its checks, its trials are always live, and no process outlives its command.
  return {
    runPlanned,
    runTrials,
    recheck: async (_kase, result) => result,
    replay: () => ({}),
    goLive() {},
    recorded: { saved: new Map(), unseen: new Set() },
    async close() {},
  };
}
