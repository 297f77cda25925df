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
  causes?: FailureCause[];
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
    return calls.length === 0 ? PASS : failFor(causesIn([], calls), `Expected no tool call, got ${listOf(calls)}.`);
  }
  // Calls that are the list as it stands pass in every mode, so they are spared the search.
  if (calls.length === wants.length && wants.every((want, at) => calls[at] && sameName(want, calls[at]))) return PASS;
  const problem = problemWith(wants, turns, calls, match);
  if (problem === undefined) return PASS;
  const { text, causes = [] } = problem;
  const expected = `Expected ${WORDING[match](listOf(wants))}`;
  if (calls.length === 0) return failFor(causes, `${expected}, got no call.`);
  const line = `${expected}, got ${listOf(calls)}: ${text}.`;
  // Long lists would bury the difference, so it then gets the first line to itself.
  return line.length <= LONGEST_LINE
    ? failFor(causes, line)
    : failFor(causes, `Tool calls differ: ${text}.`, `${expected}, got ${listOf(calls)}.`);
}

/** The calls that are missing after the first often follow from it. Any call that nobody asked for may have done harm. */
function causesIn(missing: Named, unexpected: Named): FailureCause[] {
  return [
    ...missing.slice(0, 1).map(({ name }): FailureCause => ({ kind: 'missing_call', name })),
    ...unexpected.map(({ name }): FailureCause => ({ kind: 'unexpected_call', name })),
  ];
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
  if (problems.length > 0) return { text: problems.join('; '), causes: causesIn(missing, unexpected) };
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
