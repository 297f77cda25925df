import { canonicalJson } from '../../model/json.js';
import type { CaseRun, Trial } from '../../model/run.js';
import { allCalls, type ToolCall, type Trace } from '../../model/trace.js';
import type { CaseDetail } from '../../model/verdict.js';
import { clip } from '../../text/format.js';

const LONGEST_CALL = 300;

interface NumberedCall {
  /** From 1. */
  step: number;
  text: string;
}

export function firstDifferences(
  _kase: CaseRun,
  onBase: Trial,
  onHead: Trial,
): Pick<CaseDetail, 'first_difference' | 'result_difference'> {
  const difference = firstDifference(onBase.trace, onHead.trace);
  return difference ? { first_difference: difference } : {};
}

/** The first of head's calls that base did not make at that point. Calls that were made together match in any order. */
export function firstDifference(onBase: Trace | undefined, onHead: Trace): CaseDetail['first_difference'] {
  if (!onBase?.tool_calls || !onHead.tool_calls) return undefined;
  const [base, head] = [allCalls(onBase), allCalls(onHead)];
  const [baseTurns, headTurns] = [turnsOf(base).values(), turnsOf(head).values()];
  let before: NumberedCall[] = [];
  let after: NumberedCall[] = [];
  // Equal calls of the two current turns cancel out, and a side whose turn is used up moves to its next. It ends when none do.
  for (;;) {
    if (before.length === 0) before = baseTurns.next().value ?? [];
    if (after.length === 0) after = headTurns.next().value ?? [];
    const left = without(before, after);
    if (left.length === before.length) break;
    [before, after] = [left, without(after, before)];
  }
  const [was, is] = [before[0], after[0]];
  if (!was && !is) return undefined;
  const show = (call?: NumberedCall): string | null => (call ? clip(call.text, LONGEST_CALL) : null);
  return { step: is?.step ?? head.length + 1, base: show(was), head: show(is) };
}

function turnsOf(calls: readonly ToolCall[]): NumberedCall[][] {
  const turns: NumberedCall[][] = [];
  for (const [index, { name, turn, arguments: given, unparsed_arguments: unparsed = '' }] of calls.entries()) {
    if (turn === undefined || turn !== calls[index - 1]?.turn) turns.push([]);
    turns.at(-1)?.push({ step: index + 1, text: `${name}(${given === undefined ? unparsed : canonicalJson(given)})` });
  }
  return turns;
}

/** Each of the others cancels one equal call. */
function without(calls: NumberedCall[], others: NumberedCall[]): NumberedCall[] {
  const counts = new Map<string, number>();
  for (const { text } of others) counts.set(text, (counts.get(text) ?? 0) + 1);
  return calls.filter(({ text }) => {
    const count = counts.get(text) ?? 0;
    counts.set(text, count - 1);
    return count <= 0;
  });
}
