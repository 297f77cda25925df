import { relative } from 'node:path';
import { type Acceptable, CRITERION_SEPARATOR, namesNothing } from '../model/acceptance.js';
import type { Context } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { Suite } from '../model/suite.js';
import type { Verdict } from '../model/verdict.js';
import { writeAcceptance } from '../store/acceptances.js';
import { listsCases } from '../suite/harness.js';
import { openSuite } from '../suite/open.js';

interface AcceptOptions {
  config?: string;
  reason: string;
  /** What this verdict found is accepted, beside what is named. */
  verdict?: Verdict;
  /** `ID` or `ID::CRITERION`. */
  cases: string[];
  divergences: string[];
  rules: string[];
}

function parseCase(text: string, ids: ReadonlySet<string>): Acceptable['cases'][number] {
  const at = ids.has(text) ? -1 : text.lastIndexOf(CRITERION_SEPARATOR);
  return at < 0 ? { id: text } : { id: text.slice(0, at), criterion: text.slice(at + CRITERION_SEPARATOR.length) };
}

function foundBy(verdict: Verdict | undefined, suite: Suite): Acceptable {
  if (!verdict) return { cases: [], divergences: [], rules: [] };
  const found = verdict.to_accept;
  if (verdict.verdict === 'ERROR' && namesNothing(found)) {
    throw new UserError([...verdict.problems, { message: `This ERROR cannot be accepted: ${verdict.headline}` }]);
  }
  if (verdict.suite !== suite.name) {
    throw new UserError(`The verdict is for suite "${verdict.suite}", not "${suite.name}". Name its config with -c.`);
  }
  return found;
}

/** Writes a new accept file, and tells what it names. Undefined when there is nothing to accept. */
export async function accept(
  options: AcceptOptions,
  context: Context,
): Promise<{ file: string; named: Acceptable } | undefined> {
  const suite = await openSuite({ config: options.config }, context);
  const ids = new Set(suite.cases.map(({ id }) => id));
  const cases = options.cases.map((text) => parseCase(text, ids));
  for (const id of new Set([...cases.map((named) => named.id), ...options.divergences])) {
    if (listsCases(suite) && !ids.has(id))
      context.progress.warn(`The suite has no case "${id}". That is right only if this change removes it.`);
  }
  const found = foundBy(options.verdict, suite);
  const named: Acceptable = {
    cases: [...found.cases, ...cases],
    divergences: [...found.divergences, ...options.divergences],
    rules: [...found.rules, ...options.rules],
  };
  if (namesNothing(named)) return undefined;
  return {
    file: relative(context.cwd, await writeAcceptance(suite.folders, suite.name, options.reason, named)),
    named,
  };
}
