// Replays the recordings that `goldgate record` has just saved, in fresh processes. The code is the same, so an id that
// differs is generated and is added to its recording. Whatever else differs will keep the case from replaying.
import type { Context } from '../model/context.js';
import type { Trial } from '../model/run.js';
import type { Case, Suite } from '../model/suite.js';
import { showDifference } from '../replay/match/difference.js';
import { suggestVolatile } from '../replay/match/suggest.js';
import type { FoundDifference } from '../replay/replayer.js';
import { isFailure } from '../results/trials.js';
import { firstLine, plural, someOf } from '../text/format.js';
import type { RecordedCases } from './record.js';
import { openRunner } from './runner.js';
import type { OnFinished } from './trial.js';

/** Why a recording does not replay. */
interface ReplayProblem {
  message: string;
  /** The entries for `volatile` that would cover it. */
  volatile: string[];
  /** What to do, when there are none. */
  remedy?: string;
}

const MOST_WARNINGS = 10;
const SAME_EACH_RUN = 'Have the agent and its tools do the same on each run, and record again.';
const INTERRUPTED: ReplayProblem = {
  message: 'The run was interrupted first.',
  volatile: [],
  remedy: 'Run "goldgate record --stale", which records again those that need it.',
};

/** Warns of each problem once, and gives the ids of the cases with any. An interruption is a problem too. */
export async function verifyRecordings(
  suite: Suite,
  cases: Case[],
  saved: RecordedCases['saved'],
  context: Context,
): Promise<string[]> {
  const problems = new Map<string, ReplayProblem[]>(cases.map(({ id }) => [id, []]));
  const waiting = new Set(cases.flatMap(({ id }) => [...(saved.get(id)?.values() ?? [])]));
  const verify: OnFinished = async ({ case: { id } }, { trial, captured }) => {
    const savedTrial = saved.get(id)?.get(trial.trial);
    if (!savedTrial) return;
    const differences = (await captured?.traffic.verified(savedTrial.liveIds)) ?? [];
    problems.get(id)?.push(...(differences.length > 0 ? problemsOf(differences) : newFailure(trial, savedTrial.live)));
    waiting.delete(savedTrial);
  };
  const runner = openRunner({ ...suite, mode: 'replay' }, { ...context, verify });
  await runner.runPlanned(cases, 'Verifying').finally(runner.close);
  for (const [id, found] of problems) {
    if ([...(saved.get(id)?.values() ?? [])].some((it) => waiting.has(it))) found.push(INTERRUPTED);
  }

  const groups = byCause(problems);
  for (const { ids, problem } of groups.slice(0, MOST_WARNINGS)) context.progress.warn(describe(ids, problem, suite));
  return [...problems].flatMap(([id, found]) => (found.length > 0 ? [id] : []));
}

/** Each request repeats the conversation, and so the differences of those before it. Those count once. */
function problemsOf(differences: FoundDifference[]): ReplayProblem[] {
  const byPlace = new Map<string, ReplayProblem>();
  for (const { subject, difference } of differences) {
    const volatile = suggestVolatile(difference);
    // A list of another length differs in each of its later items, so one difference that nothing covers is enough.
    const place = volatile.join();
    if (!byPlace.has(place)) byPlace.set(place, { message: `${subject} ${showDifference(difference)}`, volatile });
  }
  return [...byPlace.values()];
}

/** The requests that were made matched. But the agent may have made too few, or done something else with the replies. */
function newFailure({ fault, checks }: Trial, live: Trial): ReplayProblem[] {
  if (fault) return fault.kind === live.fault?.kind ? [] : [{ message: firstLine(fault.message), volatile: [] }];
  const failedLive = new Set(live.checks.filter(isFailure).map(({ criterion }) => criterion));
  return checks
    .filter((check) => isFailure(check) && !failedLive.has(check.criterion))
    .map(({ criterion, message }) => ({
      message: `${criterion} failed in the replay: ${firstLine(message)}`,
      volatile: [],
    }));
}

function byCause(problems: Map<string, ReplayProblem[]>): { ids: Set<string>; problem: ReplayProblem }[] {
  const groups = new Map<string, { ids: Set<string>; problem: ReplayProblem }>();
  for (const [id, found] of problems) {
    for (const problem of found) {
      const cause = problem.volatile.join() || firstLine(problem.message);
      const group = groups.get(cause) ?? { ids: new Set(), problem };
      groups.set(cause, group);
      group.ids.add(id);
    }
  }
  return [...groups.values()];
}

function describe(
  ids: Set<string>,
  { message, volatile, remedy = SAME_EACH_RUN }: ReplayProblem,
  { file }: Suite,
): string {
  const entries = volatile.map((entry) => `\n  ${entry}`).join('');
  const advice = entries && `If that may vary, add this to ${file}. It needs no new recording.\nvolatile:${entries}`;
  const cases = `${plural(ids.size, 'case')} did not replay as recorded: ${someOf([...ids])}.`;
  return [cases, message, advice || remedy].join('\n');
}
