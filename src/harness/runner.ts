// The runner of a `harness` agent: an eval suite that the team already has. See docs/harness.md.
//
//   command.ts   runs its command once
//   results.ts   finds the files that the command wrote, and reads them (formats/)
//   trial.ts     turns each test's result into a trial
//
// One run of the command gives a trial of many cases at once. So this collects trials until each case has enough.
import { setTimeout as sleep } from 'node:timers/promises';
import { openAgentLogs } from '../agents/logs.js';
import type { Context, Progress } from '../model/context.js';
import { UserError } from '../model/errors.js';
import { digestOf, mapStrings } from '../model/json.js';
import { mayPass, OUTAGE_WAIT_MS, type Outage, outageCause } from '../model/outage.js';
import type { CaseRun, Trial } from '../model/run.js';
import type { Budget } from '../model/spent.js';
import type { Case } from '../model/suite.js';
import { casePassed } from '../results/summary.js';
import { maskerFor } from '../runner/redact.js';
import type { Runner } from '../runner/runner.js';
import type { TrialRequest } from '../runner/trial.js';
import { capitalized, duration, plural, someOf } from '../text/format.js';
import { quoted, suggestion } from '../text/suggest.js';
import { asText } from '../traces/fields.js';
import { type CommandContext, runCommand } from './command.js';
import { PASSED, type TestResult } from './formats/format.js';
import { criteriaOf, faulty, type TestTrial, trialOf } from './trial.js';

/** Each try may pay for the whole suite. So the pauses for an outage grow fast, and there are few. */
const FIRST_PAUSE_MS = 1000;
const PAUSE_GROWTH = 4;
const NO_RESULT = 'The harness was run again, and skipped this test or left it out of its results.';

interface HarnessContext extends CommandContext {
  progress: Progress;
  budget?: Budget;
  showTrial?: Context['showTrial'];
}

/** A trial, and how many void tries came before it. */
type Collected = TestTrial & { voidTries?: number };

export class HarnessRunner implements Runner {
  readonly recorded: Runner['recorded'] = { saved: new Map(), unseen: new Set() };
  readonly #mask: ReturnType<typeof maskerFor>;
  /**
   * By id, the trials that were paid for and not used yet. A command that ignores GOLDGATE_CASES_FILE runs tests that
   * were not asked for. Nothing was chosen by those results, so they can stand for later trials.
   */
  readonly #unused = new Map<string, Collected[]>();
  /** The criteria that each test last had. */
  readonly #criteria = new Map<string, string[]>();
  #waitedMs = 0;

  constructor(private readonly context: HarnessContext) {
    this.#mask = maskerFor(context.environment, context.suite);
  }

  /** With no `cases`, it runs all the tests that the harness has. */
  async runPlanned(cases: Case[], label: string): Promise<CaseRun[]> {
    const { suite, harness } = this.context;
    const selected = cases.length > 0 ? cases.map(({ id }) => id) : undefined;
    this.#unused.clear();
    if (!this.#mayRun()) return [];
    const first = await this.#runOnce(label, selected);
    const found = new Set(first.map(({ id }) => id));
    const ids = selected?.filter((id) => found.has(id)) ?? [...found];
    this.#warnOfUnknown(selected, found);
    await this.#collect(new Map(ids.map((id) => [id, suite.trials])), label, first, !selected);

    const digest = digestOf(harness.min_scores ?? {});
    return ids.flatMap((id) => {
      const collected = this.#unused.get(id)?.splice(0) ?? [];
      const trials = collected.map((each, at) => this.#numbered(each, { trial: at + 1 }));
      const input = mapStrings(collected[0]?.input, this.#mask.message);
      return trials.length > 0 ? { id, passed: casePassed(trials, suite.gate), digest, input, trials } : [];
    });
  }

  async runTrials(requests: TrialRequest[], label: string): Promise<(Trial | undefined)[]> {
    const counts = new Map<string, number>();
    for (const { case: kase } of requests) counts.set(kase.id, (counts.get(kase.id) ?? 0) + 1);
    await this.#collect(counts, label);
    return requests.map((request) => {
      const collected = this.#unused.get(request.case.id)?.shift();
      return collected && this.#numbered(collected, request);
    });
  }

  /** Only the harness can evaluate its checks, so a result stays as it is. */
  async recheck(_kase: Case, result: CaseRun): Promise<CaseRun> {
    return result;
  }

  // Its trials are always live, and no process outlives its command.
  replay = (): Record<string, never> => ({});
  goLive = (): void => {};
  close = async (): Promise<void> => {};

  /**
   * Runs the command until each of these tests has that many unused trials, or the run is aborted or out of budget.
   * `first` is a run that has been made already. `isWhole` says that these are all the tests.
   */
  async #collect(counts: Map<string, number>, label: string, first?: TestTrial[], isWhole = false): Promise<void> {
    const voidTries = new Map<string, number>();
    const lacking = (): string[] =>
      [...counts].filter(([id, count]) => (this.#unused.get(id)?.length ?? 0) < count).map(([id]) => id);
    let [trials, wanted] = [first, lacking()];
    for (; wanted.length > 0; [trials, wanted] = [undefined, lacking()]) {
      if (!trials && !this.#mayRun()) return;
      trials ??= await this.#runOnce(label, isWhole && wanted.length === counts.size ? undefined : wanted);
      if (this.context.signal.aborted) return;

      const absent = new Set(wanted);
      const isWanted = new Set(wanted);
      const outage = trials.find((each) => isWanted.has(each.id) && each.outage && mayPass(each.outage))?.outage;
      const triesAgain = outage !== undefined && (await this.#waitOut(outage));
      for (const each of trials) {
        const { id } = each;
        absent.delete(id);
        if (each.outage && !isWanted.has(id)) continue;
        if (each.outage && triesAgain && mayPass(each.outage)) voidTries.set(id, (voidTries.get(id) ?? 0) + 1);
        else {
          this.#keep({ ...each, voidTries: voidTries.get(id) });
          voidTries.delete(id);
        }
      }
      for (const id of absent) {
        this.#keep({ id, trial: faulty({ kind: 'crashed', message: NO_RESULT }, this.#usualCriteria(id)) });
      }
    }
  }

  #keep(collected: Collected): void {
    this.#unused.set(collected.id, [...(this.#unused.get(collected.id) ?? []), collected]);
  }

  #mayRun(): boolean {
    return !this.context.signal.aborted && this.context.budget?.allowsMore() !== false;
  }

  /** Runs the command, and gives a trial for each test that it did not skip. */
  async #runOnce(label: string, wanted: string[] | undefined): Promise<TestTrial[]> {
    const { suite, harness, progress, budget } = this.context;
    progress.note(`${label}: ${wanted ? `${plural(wanted.length, 'test')} of the harness` : 'the harness'}`);
    const tests = await this.#runCommand(wanted).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(error.problems.map((each) => ({ ...each, message: this.#mask.message(each.message) })));
    });
    const ran = tests.filter(({ skipped }) => !skipped);
    if (!wanted && ran.length < tests.length) {
      progress.note(`The harness skipped ${plural(tests.length - ran.length, 'test')}.`);
    }
    this.#noteCriteria(ran);
    const trials: TestTrial[] = [];
    for (const test of ran) {
      const usual = test.error === undefined ? [] : this.#usualCriteria(test.id);
      const each = await trialOf(test, usual, suite, harness);
      const { turns = null, cost_usd = each.outage ? 0 : null, cost_source } = each.trial.trace;
      budget?.add({
        agent_runs: 1,
        model_calls: turns,
        cost_usd,
        ...(cost_source === 'estimated' && { cost_estimated: true }),
      });
      trials.push(each);
    }
    return trials;
  }

  #noteCriteria(tests: TestResult[]): void {
    for (const test of tests) {
      const criteria = criteriaOf(test);
      if (criteria.length > 0) this.#criteria.set(test.id, criteria);
    }
  }

  /** A test that has never run to its end is taken to have the criteria that all the others share. */
  #usualCriteria(id: string): string[] {
    const own = this.#criteria.get(id);
    if (own) return own;
    const others = [...this.#criteria.values()];
    const shared = others[0]?.filter((name) => others.every((criteria) => criteria.includes(name)));
    return shared?.length ? shared : [PASSED];
  }

  /** Pauses, and gives whether `outage_wait_ms` allows another try. */
  async #waitOut(outage: Outage): Promise<boolean> {
    const { suite, progress, signal } = this.context;
    const leftMs = (suite.outage_wait_ms ?? OUTAGE_WAIT_MS) - this.#waitedMs;
    if (leftMs <= 0) return false;
    const pauseMs = Math.min(FIRST_PAUSE_MS + (PAUSE_GROWTH - 1) * this.#waitedMs, leftMs);
    this.#waitedMs += pauseMs;
    const next = `Waiting ${duration(pauseMs)}, then running the harness again`;
    progress.note(
      `${capitalized(outageCause(outage))}. ${next} (${duration(leftMs - pauseMs)} of outage_wait_ms left).`,
    );
    await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
    return true;
  }

  /** One process runs all the tests, so under `run --verbose` its output is shown once, and with no one trial. */
  async #runCommand(wanted: string[] | undefined): Promise<TestResult[]> {
    const logs = this.context.showTrial && openAgentLogs();
    try {
      return await runCommand({ ...this.context, log: logs?.of(0) }, wanted);
    } finally {
      const logged = await logs?.take(0);
      if (logged) this.context.progress.note(`== The harness's output\n${this.#mask.printed(logged)}`);
    }
  }

  #numbered(
    { id, input, trial: result, voidTries }: Collected,
    { trial, extra }: Pick<Trial, 'trial' | 'extra'>,
  ): Trial {
    const masked = this.#mask.trial({ trial, source: 'live', extra, ...result, void_tries: voidTries });
    const inputs = input === undefined ? [] : [this.#mask.printed(asText(input))];
    this.context.showTrial?.({ id, trial: masked, inputs, logged: '', isImported: true });
    return masked;
  }

  /** A harness tells its tests and criteria only in its results, so this is the first chance to find a misspelt one. */
  #warnOfUnknown(selected: string[] | undefined, found: ReadonlySet<string>): void {
    const { suite, harness, progress } = this.context;
    if (found.size === 0) return;
    if (selected) {
      const unknown = selected.filter((id) => !found.has(id));
      if (unknown.length > 0) progress.warn(`The harness ran no test with the id ${someOf(unknown.map(quoted))}.`);
      return;
    }
    const known = [...new Set([...this.#criteria.values()].flat())];
    for (const name of Object.keys({ ...suite.gate.criteria, ...harness.min_scores })) {
      if (known.includes(name)) continue;
      progress.warn(`No test of the harness has the criterion ${quoted(name)}. ${suggestion(name, known)}`);
    }
  }
}
