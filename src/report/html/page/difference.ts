import type { Step } from '../../view/steps.js';

/**
 * Where two trials part, as an index into the steps of each. A call that differs says the most, then a result, and
 * last a message, which a model words afresh each time. Calls that were made together match in any order.
 */
export function firstDifference(base: Step[], head: Step[]): [number, number] | undefined {
  const placed = (steps: Step[], calls: boolean): (Step & { at: number })[] =>
    steps.flatMap((step, at) => ((step.kind === 'call') === calls ? [{ ...step, at }] : []));
  const nextTurn = <S extends Step>(calls: S[]): S[] => {
    const end = calls.findIndex(({ turn }, index) => index > 0 && (turn === undefined || turn !== calls[0]?.turn));
    return end < 0 ? calls : calls.slice(0, end);
  };
  // A side that has no more calls parts right after its last one.
  const afterCalls = (steps: Step[]): number => steps.findLastIndex(({ kind }) => kind === 'call') + 1;

  const [baseCalls, headCalls] = [placed(base, true), placed(head, true)];
  let atResult: [number, number] | undefined;
  while (baseCalls.length + headCalls.length > 0) {
    const made = nextTurn(headCalls);
    const was = nextTurn(baseCalls).find(({ text }) => made.some((call) => call.text === text));
    const is = made.find(({ text }) => text === was?.text);
    if (!was || !is) return [baseCalls[0]?.at ?? afterCalls(base), headCalls[0]?.at ?? afterCalls(head)];
    if (was.result !== is.result || was.failed !== is.failed) atResult ??= [was.at, is.at];
    baseCalls.splice(baseCalls.indexOf(was), 1);
    headCalls.splice(headCalls.indexOf(is), 1);
  }
  if (atResult) return atResult;

  const [baseSaid, headSaid] = [placed(base, false), placed(head, false)];
  for (let index = 0; index < Math.max(baseSaid.length, headSaid.length); index++) {
    const [was, is] = [baseSaid[index], headSaid[index]];
    if (was?.text !== is?.text) return [was?.at ?? base.length, is?.at ?? head.length];
  }
  return undefined;
}
