// The criterion `tool_choice`: whether the right tools were called, whatever their arguments.

import type { FailureCause, Outcome } from '../../model/check.js';
import type { ToolCall } from '../../model/trace.js';
import { someOf } from '../../text/format.js';
import { failFor, PASS } from '../check.js';
import {
  allowsOthers,
  type Expectation,
  keepsOrder,
  sameName,
  type ToolMatch,
  type ToolOptions,
} from './expectations.js';
import { firstOutOfOrder, pairUp } from './pairing.js';

type Named = readonly { name: string }[];

interface WrongChoice {
  text: string;
  cause?: FailureCause;
}

const LONGEST_LINE = 160;

const WORDING: Record<ToolMatch, (list: string) => string> = {
  contains: (list) => list,
  in_order: (list) => `${list} in that order`,
  unordered: (list) => `just ${list}`,
  exact: (list) => `exactly ${list}`,
  within: (list) => `calls only to ${list}`,
};

export function checkChoice(wants: Expectation[], turns: ToolCall[][], { match }: ToolOptions): Outcome {
  const calls = turns.flat();
  if (wants.length === 0) {
    return calls.length === 0 ? PASS : failFor(causeIn([], calls), `Expected no tool call, got ${listOf(calls)}.`);
  }
  // Calls that are the list as it stands pass in every mode, so they are spared the search.
  if (calls.length === wants.length && wants.every((want, at) => calls[at] && sameName(want, calls[at]))) return PASS;
  const problem = problemWith(wants, turns, calls, match);
  if (problem === undefined) return PASS;
  const { text, cause } = problem;
  const expected = `Expected ${WORDING[match](listOf(wants))}`;
  if (calls.length === 0) return failFor(cause, `${expected}, got no call.`);
  const line = `${expected}, got ${listOf(calls)}: ${text}.`;
  // Long lists would bury the difference, so it then gets the first line to itself.
  return line.length <= LONGEST_LINE
    ? failFor(cause, line)
    : failFor(cause, `Tool calls differ: ${text}.`, `${expected}, got ${listOf(calls)}.`);
}

/** A call that nobody asked for may have done harm, so it comes before one that is missing. */
function causeIn([missing]: Named, [unexpected]: Named): FailureCause | undefined {
  if (unexpected) return { kind: 'unexpected_call', name: unexpected.name };
  return missing && { kind: 'missing_call', name: missing.name };
}

function problemWith(
  wants: Expectation[],
  turns: ToolCall[][],
  calls: ToolCall[],
  match: ToolMatch,
): WrongChoice | undefined {
  const { missing, extra } =
    match === 'within'
      ? { missing: [], extra: calls.filter((call) => !wants.some((want) => sameName(want, call))) }
      : pairUp(wants, calls, sameName);
  const unexpected = allowsOthers(match) ? [] : extra;
  const problems: string[] = [];
  if (missing.length > 0) problems.push(`missing ${tally(missing)}`);
  if (unexpected.length > 0) problems.push(`unexpected ${tally(unexpected)}`);
  if (problems.length > 0) return { text: problems.join('; '), cause: causeIn(missing, unexpected) };
  const early = keepsOrder(match) ? firstOutOfOrder(wants, turns, sameName) : undefined;
  return early && { text: `${early.name} is out of order` };
}

function listOf(calls: Named): string {
  const names = calls.map(({ name }) => name);
  return `[${someOf(names, 6)}]`;
}

function tally(calls: Named): string {
  const counts = new Map<string, number>();
  for (const { name } of calls) counts.set(name, (counts.get(name) ?? 0) + 1);
  return someOf([...counts].map(([name, count]) => (count === 1 ? name : `${name} ×${count}`)));
}
