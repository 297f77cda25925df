import type { Step } from '../../view/steps.js';

/**
 * Where two trials part, as an index into the steps of each: at a tool call if any differs, since a model words its
 * messages afresh each time, and otherwise at a message. Calls that were made together match in any order.
 */
export function firstDifference(base: Step[], head: Step[]): [number, number] | undefined {
  const keyed = (steps: Step[], calls: boolean): { at: number; key: string }[] => {
    const groups: { at: number; turn?: number; texts: string[] }[] = [];
    steps.forEach(({ kind, text, turn }, at) => {
      if ((kind === 'call') !== calls) return;
      const last = groups.at(-1);
      if (last && turn !== undefined && last.turn === turn) last.texts.push(text);
      else groups.push({ at, turn, texts: [text] });
    });
    return groups.map(({ at, texts }) => ({ at, key: JSON.stringify(texts.sort()) }));
  };
  const callsOf = (steps: Step[]): { at: number; text: string }[] =>
    steps.flatMap(({ kind, text }, at) => (kind === 'call' ? [{ at, text }] : []));
  const groupAt = (steps: Step[]): ((at: number) => string | undefined) => {
    const groups = keyed(steps, true);
    return (at) => groups.findLast((group) => group.at <= at)?.key;
  };
  const [baseCalls, headCalls] = [callsOf(base), callsOf(head)];
  const [baseGroup, headGroup] = [groupAt(base), groupAt(head)];
  for (let index = 0; index < Math.max(baseCalls.length, headCalls.length); index++) {
    const [was, is] = [baseCalls[index], headCalls[index]];
    if (was && is && (was.text === is.text || baseGroup(was.at) === headGroup(is.at))) continue;
    // The side that made no more calls parts right after its last one.
    return [was?.at ?? (baseCalls.at(-1)?.at ?? -1) + 1, is?.at ?? (headCalls.at(-1)?.at ?? -1) + 1];
  }
  const [baseSaid, headSaid] = [keyed(base, false), keyed(head, false)];
  for (let index = 0; index < Math.max(baseSaid.length, headSaid.length); index++) {
    const [was, is] = [baseSaid[index], headSaid[index]];
    if (was?.key !== is?.key) return [was?.at ?? base.length, is?.at ?? head.length];
  }
  return undefined;
}
