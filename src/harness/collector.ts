// One run of a harness's command gives a trial of many tests at once. This runs it until each test has enough of them.
import { setTimeout as sleep } from 'node:timers/promises';
import { mayPass, OUTAGE_WAIT_MS, type Outage, outageCause } from '../model/outage.js';
import { capitalized, duration, plural } from '../text/format.js';
import { type HarnessContext, runCommand } from './command.js';
import { PASSED } from './formats/format.js';
import { criteriaOf, missingTrial, spentOn, type TestTrial, trialOf } from './trial.js';

/** Each try may pay for the whole suite. So the pauses for an outage grow fast, and there are few. */
const FIRST_PAUSE_MS = 1000;
const PAUSE_GROWTH = 4;

export class Collector {
  /**
   * By id, the trials that are paid for and not used yet. A command that ignores GOLDGATE_CASES_FILE also runs tests that
   * were not asked for. No choice has been made by those results, so they can stand for later trials.
   */
  readonly #unused = new Map<string, TestTrial[]>();
  /** By id, the void tries since its last trial. */
  readonly #voidTries = new Map<string, number>();
  /** By id, the criteria that a test last had. */
  readonly #criteria = new Map<string, string[]>();
  #waitedMs = 0;

  constructor(private readonly context: HarnessContext) {}

  /** At least `trials` trials of each test that the harness runs, or of the selected ones among those. */
  async planned(selected: string[] | undefined, label: string): Promise<Map<string, TestTrial[]>> {
    this.#unused.clear();
    const first = (await this.#run(selected, label)) ?? [];
    const found = new Set(first.map(({ id }) => id));
    const ids = selected?.filter((id) => found.has(id)) ?? [...found];
    await this.#keep(first, ids);
    await this.#collect(new Map(ids.map((id) => [id, this.context.suite.trials])), label);
    const taken = ids.map((id): [string, TestTrial[]] => [id, this.#unusedOf(id).splice(0)]);
    return new Map(taken.filter(([, trials]) => trials.length > 0));
  }

  /** A trial for each of these ids, which may repeat. One is undefined only after an abort, or past the budget. */
  async extra(ids: string[], label: string): Promise<(TestTrial | undefined)[]> {
    const counts = new Map<string, number>();
    for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
    await this.#collect(counts, label);
    return ids.map((id) => this.#unusedOf(id).shift());
  }

  async #collect(counts: Map<string, number>, label: string): Promise<void> {
    for (;;) {
      const wanted = [...counts].filter(([id, count]) => this.#unusedOf(id).length < count).map(([id]) => id);
      const trials = wanted.length > 0 && (await this.#run(wanted, label));
      if (!trials) return;
      await this.#keep(trials, wanted);
    }
  }

  /** Each wanted test gains a trial, unless it met an outage that has been waited for. */
  async #keep(trials: TestTrial[], wanted: string[]): Promise<void> {
    const [asked, found] = [new Set(wanted), new Set(trials.map(({ id }) => id))];
    const missing = wanted.filter((id) => !found.has(id)).map((id) => missingTrial(id, this.#usualCriteria(id)));
    const waitable = trials.filter(({ id, outage }) => asked.has(id) && outage && mayPass(outage));
    const outage = waitable[0]?.outage;
    const toTryAgain = new Set(outage && (await this.#waitOut(outage)) ? waitable : []);
    for (const trial of [...trials, ...missing]) {
      const { id } = trial;
      const void_tries = this.#voidTries.get(id);
      if (toTryAgain.has(trial)) this.#voidTries.set(id, (void_tries ?? 0) + 1);
      else if (asked.has(id) || !trial.outage) {
        this.#unusedOf(id).push({ ...trial, result: { ...trial.result, void_tries } });
        this.#voidTries.delete(id);
      }
    }
  }

  #unusedOf(id: string): TestTrial[] {
    const trials = this.#unused.get(id) ?? [];
    this.#unused.set(id, trials);
    return trials;
  }

  /** A trial for each test that the command does not skip. Undefined after an abort, or past the budget. */
  async #run(wanted: string[] | undefined, label: string): Promise<TestTrial[] | undefined> {
    const { suite, harness, progress, budget, signal } = this.context;
    if (signal.aborted || budget?.allowsMore() === false) return undefined;
    progress.note(`${label}: ${wanted ? `${plural(wanted.length, 'test')} of the harness` : 'the harness'}`);
    const tests = await runCommand(this.context, wanted);
    if (!tests) return undefined;
    const ran = tests.filter(({ skipped }) => !skipped);
    const skipped = tests.length - ran.length;
    if (!wanted && skipped > 0) progress.note(`The harness skipped ${plural(skipped, 'test')}.`);

    for (const test of ran) if (criteriaOf(test).length > 0) this.#criteria.set(test.id, criteriaOf(test));
    const trials: TestTrial[] = [];
    for (const test of ran) trials.push(await trialOf(test, this.#usualCriteria(test.id), suite, harness));
    for (const trial of trials) budget?.add(spentOn(trial));
    return trials;
  }

  /** A test that has never told its criteria is taken to have those that all the others share. */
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
    const left = `${duration(leftMs - pauseMs)} of outage_wait_ms left`;
    progress.note(`${capitalized(outageCause(outage))}. ${next} (${left}).`);
    await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
    return true;
  }
}
