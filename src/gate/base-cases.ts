// A pull request must not pass by editing or deleting the case that it breaks. So under `protect`, head's agent is
// evaluated on each case as base defines it. See docs/protect.md.
import type { Base } from '../baseline/resolve.js';
import { unavailable } from '../baseline/worktree.js';
import { canonicalJson, digestOf } from '../model/json.js';
import type { CaseRun, Run } from '../model/run.js';
import { type Case, hasCustomChecks, simulatorOf } from '../model/suite.js';
import { errorsWith } from '../results/errors.js';
import { withCases } from '../results/summary.js';
import type { Comparison, LoosenedSetting } from '../verdict/comparison.js';
import type { HeadPlan } from './head.js';

/** Head's run with base's form of each case in place of its own. The cases that head added stay as they are. */
export async function evaluateOnBaseCases(
  head: Run,
  baseCases: Case[],
  plan: HeadPlan,
  { code }: Base,
): Promise<Pick<Comparison, 'head' | 'protection'> & { cases: Case[] }> {
  const { checkSettings, runner } = plan;
  const headCases = new Map(plan.cases.map((kase) => [kase.id, kase]));
  const isChanged = ({ id, digest }: Case): boolean => headCases.get(id)?.digest !== digest;
  const changed = baseCases.filter(isChanged);
  // Base's check files run in base's checkout, and may import what `setup` installs. If that fails, a check that needed
  // it errs, and that can be accepted.
  const checkEnvironment =
    hasCustomChecks(changed) && 'worktree' in code
      ? await code.worktree.prepare().catch((error: unknown) => void unavailable(error))
      : undefined;

  const sameSettings = canonicalJson(checkSettings) === canonicalJson(plan.written.checkSettings);
  const restored = (sameSettings ? changed : baseCases).map((original): Case => {
    const current = headCases.get(original.id);
    return {
      ...(current && !isChanged(original) ? current : { ...original, checkEnvironment }),
      // A report's links point into head's files.
      ...(current && { file: current.file, line: current.line }),
      critical: original.critical || current?.critical === true,
      checkSettings,
    };
  });
  const results = await resultsFor(restored, head, baseCases, plan).finally(() => runner.close());

  const own = new Map(head.cases.map((result) => [result.id, result]));
  const cases = replacing(head.cases, results);
  return {
    cases: replacing(plan.cases, restored),
    head: { ...withCases(head, cases), errors: errorsWith(head, cases) },
    protection: {
      removed: changed.filter(({ id }) => !headCases.has(id)).map(({ id }) => id),
      redefined: changed.flatMap(({ id }) => own.get(id) ?? []),
    },
  };
}

/** Each replacement takes the place of the entry with its id, or else comes last. */
function replacing<T extends { id: string }>(entries: T[], replacements: T[]): T[] {
  return [...new Map([...entries, ...replacements].map((entry) => [entry.id, entry])).values()];
}

/** All that decides what the agent is given for a case. */
function requestDigest({ inputs, conversation, user, vars, model_script, checkSettings }: Case): string {
  return digestOf([inputs, conversation, user && [user, simulatorOf(checkSettings)], vars ?? {}, model_script]);
}

/** Trials cost money. So where head's agent was already asked the same thing, also under a new id, that trace is used. */
async function resultsFor(
  wanted: Case[],
  head: Run,
  baseCases: Case[],
  { cases, runner }: HeadPlan,
): Promise<CaseRun[]> {
  if (wanted.length === 0) return [];
  const baseIds = new Set(baseCases.map(({ id }) => id));
  const requests = new Map(cases.map((kase) => [kase.id, requestDigest(kase)]));
  const addedByRequest = new Map<string, string[]>();
  for (const [id, request] of requests) {
    if (!baseIds.has(id)) addedByRequest.set(request, [...(addedByRequest.get(request) ?? []), id]);
  }
  const askedAs = (kase: Case): string | undefined => {
    const request = requestDigest(kase);
    if (!requests.has(kase.id)) return addedByRequest.get(request)?.shift();
    return requests.get(kase.id) === request ? kase.id : undefined;
  };

  const own = new Map<string | undefined, CaseRun>(head.cases.map((result) => [result.id, result]));
  const results: CaseRun[] = [];
  const toRun: Case[] = [];
  for (const kase of wanted) {
    const earlier = own.get(askedAs(kase));
    if (earlier) results.push({ ...(await runner.recheck(kase, earlier)), id: kase.id });
    else toRun.push(kase);
  }
  return toRun.length > 0 ? results.concat(await runner.runPlanned(toRun, "Running base's cases on head")) : results;
}

/** Without base's files, a changed case cannot be evaluated in its old form. If it passed there, it may hide a regression. */
export function changedWithoutDefinition(base: Run, head: Run): LoosenedSetting[] {
  if (head.agent === 'harness') return changedMinScores(base, head);
  const digests = new Map(head.cases.map(({ id, digest }) => [id, digest]));
  return base.cases
    .filter(({ id, digest }) => !digests.has(id) || (digest !== undefined && digests.get(id) !== digest))
    .filter(({ trials }) => trials.some(({ checks }) => checks.some(({ status }) => status === 'pass')))
    .map(({ id }) => {
      const change = digests.has(id) ? 'redefined' : 'removed';
      const message = `Case ${id} was ${change}, and base's definition is not at hand to judge it by.`;
      return { id: `case=${id}`, message, blocks: true };
    });
}

/** Each test of a harness has the digest of its `min_scores`. Tests that are gone have a rule of their own. */
function changedMinScores(base: Run, head: Run): LoosenedSetting[] {
  const [before, after] = [base, head].map(({ agent, cases }) => (agent === 'harness' ? cases[0]?.digest : undefined));
  if (before === undefined || after === undefined || before === after) return [];
  return [{ id: `min_scores=${after.slice(0, 8)}`, message: 'agent.harness.min_scores changed.', blocks: true }];
}
