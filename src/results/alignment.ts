// Sets two conversations side by side: each turn beside its counterpart and, within a turn, each step beside its own.
//
// The verdict reads its first differences from this, and the HTML report runs it on whichever two trials the reader
// picks. The report's script is made from the source text of this file's exports (report/html/script.ts). So every
// function here is exported, and none uses an imported value or a top-level constant.

import type { Step, Turn } from './conversation.js';

/** Two things that stand side by side. One is absent when the other has no counterpart. */
export interface Row<T> {
  base?: T;
  head?: T;
}

export interface AlignedTurn extends Row<Turn> {
  rows: Row<Step>[];
}

/** The calls of one side that have no place in the common order yet. */
interface Queue {
  batch: Step[];
  /** The batches after it, the next one last. */
  later: Step[][];
  /** How many of all these calls have each text. */
  counts: Map<string, number>;
}

/** Two items can be counterparts when they have the same key. An item without a key is left for a later one. */
type KeyOf<T> = (item: T) => string | undefined;

/**
 * A simulated user may need a turn more on one side, so turns are not simply paired by their numbers: first by what the
 * user said, and then by the call that they start with. The turns of a written conversation all pair by the first.
 */
export function align(base: Turn[], head: Turn[]): AlignedTurn[] {
  const first = ({ steps }: Turn, kind: Step['kind']): Step | undefined => steps.find((step) => step.kind === kind);
  const keys: KeyOf<Turn>[] = [(turn) => first(turn, 'user')?.text, (turn) => first(turn, 'call')?.text, () => ''];
  return rowsOf(base, head, keys).map((turn) => ({
    ...turn,
    rows: alignSteps(turn.base?.steps ?? [], turn.head?.steps ?? []),
  }));
}

/**
 * A model words its messages afresh each time, so equal calls are paired first. Between those come other equal steps,
 * then calls of one tool, and then any steps of one kind. A fault takes the place of an answer.
 */
export function alignSteps(base: Step[], head: Step[]): Row<Step>[] {
  return rowsOf(...inCommonOrder(base, head), [
    ({ kind, text }) => (kind === 'call' ? text : undefined),
    ({ kind, text }) => `${kind} ${text}`,
    (step) => (step.kind === 'call' ? toolOf(step) : undefined),
    ({ kind }) => (kind === 'fault' ? 'assistant' : kind),
  ]);
}

export function toolOf(call: Step): string {
  return call.text.slice(0, call.text.indexOf('('));
}

/** Whether a row holds the same step on both sides, with the same result. */
export function isSame({ base, head }: Row<Step>): boolean {
  if (!base || !head) return false;
  return (['kind', 'text', 'result', 'json', 'failed', 'provider'] as const).every((key) => base[key] === head[key]);
}

/** A value and the text that spells it, such as 60 and "60", are written alike. Side by side, the text gets its quotes. */
export function resultsOf({ base, head }: Row<Step>): Row<string> {
  const lookAlike = base?.result === head?.result && base?.json !== head?.json;
  const written = (step?: Step): string | undefined =>
    lookAlike && !step?.json ? JSON.stringify(step?.result) : step?.result;
  return { base: written(base), head: written(head) };
}

/** The steps in batches: calls that were made together share one, and any other step has its own. */
export function batchesOf(steps: Step[]): Step[][] {
  const batches: Step[][] = [];
  for (const step of steps) {
    if (!step.withPrevious || batches.length === 0) batches.push([]);
    batches.at(-1)?.push(step);
  }
  return batches;
}

/**
 * Calls that were made together have no order of their own, so they get the one in which the two sides agree longest.
 * Of the two batches at hand, the calls that both have come first, and then those that the other side will not make.
 */
export function inCommonOrder(base: Step[], head: Step[]): [Step[], Step[]] {
  if (!base.concat(head).some(({ withPrevious }) => withPrevious)) return [base, head];
  const [was, is] = [queueOf(base), queueOf(head)];
  const places = new Map<Step, number>();
  const place = ({ counts }: Queue, call: Step): void => {
    places.set(call, places.size);
    counts.set(call.text, (counts.get(call.text) ?? 0) - 1);
  };
  const placeUnmatched = (own: Queue, other: Queue): void => {
    for (const call of own.batch)
      if ((own.counts.get(call.text) ?? 0) > (other.counts.get(call.text) ?? 0)) place(own, call);
  };
  while (was.batch.length > 0 && is.batch.length > 0) {
    const placed = places.size;
    for (const [onBase, onHead] of equalCalls(was.batch, is.batch)) {
      place(was, onBase);
      place(is, onHead);
    }
    if (places.size === placed) {
      placeUnmatched(was, is);
      placeUnmatched(is, was);
    }
    if (places.size === placed) for (const queue of [was, is]) for (const call of queue.batch) place(queue, call);
    for (const queue of [was, is]) {
      const left = queue.batch.filter((call) => !places.has(call));
      queue.batch = left.length > 0 ? left : (queue.later.pop() ?? []);
    }
  }
  const placeOf = (call: Step): number => places.get(call) ?? places.size;
  const ordered = (steps: Step[]): Step[] =>
    batchesOf(steps).flatMap((batch) => batch.sort((a, b) => placeOf(a) - placeOf(b)));
  return [ordered(base), ordered(head)];
}

export function queueOf(steps: Step[]): Queue {
  const calls = steps.filter(({ kind }) => kind === 'call');
  const counts = new Map<string, number>();
  for (const { text } of calls) counts.set(text, (counts.get(text) ?? 0) + 1);
  const [batch = [], ...later] = batchesOf(calls);
  return { batch, later: later.reverse(), counts };
}

/** In head's order. A batch may hold one call twice, with two results, so calls with equal results are paired first. */
export function equalCalls(base: Step[], head: Step[]): [Step, Step][] {
  const free = new Map(base.map(({ text }): [string, Step[]] => [text, []]));
  for (const call of base) free.get(call.text)?.push(call);
  const counterparts = new Map<Step, Step | undefined>(head.map((call) => [call, undefined]));
  for (const fits of [isSame, () => true]) {
    for (const [call, found] of counterparts) {
      const candidates = free.get(call.text) ?? [];
      const at = found ? -1 : candidates.findIndex((other) => fits({ base: other, head: call }));
      if (at >= 0) counterparts.set(call, candidates.splice(at, 1)[0]);
    }
  }
  return [...counterparts].flatMap(([call, other]): [Step, Step][] => (other ? [[other, call]] : []));
}

/** Pairs as many items as it can by the first key, in order, and what lies between those by the remaining keys. */
export function rowsOf<T>(base: T[], head: T[], [keyOf, ...looser]: KeyOf<T>[]): Row<T>[] {
  if (!keyOf || base.length === 0 || head.length === 0)
    return [...base.map((item) => ({ base: item })), ...head.map((item) => ({ head: item }))];
  const keyed = (items: T[]): { keys: string[]; at: number[] } => {
    const all = items.map(keyOf);
    return { keys: all.filter((key) => key !== undefined), at: [...all.keys()].filter((at) => all[at] !== undefined) };
  };
  const [was, is] = [keyed(base), keyed(head)];
  const rows: Row<T>[] = [];
  let [baseFrom, headFrom] = [0, 0];
  const addRowsBefore = (baseAt: number, headAt: number): void => {
    for (const row of rowsOf(base.slice(baseFrom, baseAt), head.slice(headFrom, headAt), looser)) rows.push(row);
    [baseFrom, headFrom] = [baseAt + 1, headAt + 1];
  };
  for (const [i, j] of commonItems(was.keys, is.keys)) {
    const [baseAt, headAt] = [was.at[i] ?? 0, is.at[j] ?? 0];
    addRowsBefore(baseAt, headAt);
    rows.push({ base: base[baseAt], head: head[headAt] });
  }
  addRowsBefore(base.length, head.length);
  return rows;
}

/**
 * The indexes of the items that two lists have in common, in order. Finding the most takes a table of one list against
 * the other. While that would be too large, we go on from the nearest common item, which takes linear time.
 */
export function commonItems(a: string[], b: string[]): [number, number][] {
  const MOST_CELLS = 250_000;
  const pairs: [number, number][] = [];
  let [i, j] = [0, 0];
  while (i < a.length && j < b.length) {
    if (a[i] === b[j]) pairs.push([i++, j++]);
    else if ((a.length - i) * (b.length - j) > MOST_CELLS) [i, j] = nearestCommon(a, b, i, j);
    else return pairs.concat(longestCommon(a.slice(i), b.slice(j)).map(([x, y]) => [i + x, j + y]));
  }
  return pairs;
}

/** The nearest indexes from `i` and `j` on that hold equal items, or else the ends of the lists. */
export function nearestCommon(a: string[], b: string[], i: number, j: number): [number, number] {
  const [seenInA, seenInB] = [new Map<string, number>(), new Map<string, number>()];
  for (let ahead = 0; i + ahead < a.length || j + ahead < b.length; ahead++) {
    const [x, y] = [a[i + ahead], b[j + ahead]];
    if (x !== undefined && !seenInA.has(x)) seenInA.set(x, i + ahead);
    if (y !== undefined && !seenInB.has(y)) seenInB.set(y, j + ahead);
    const found = [x, y].find((item) => item !== undefined && seenInA.has(item) && seenInB.has(item));
    if (found !== undefined) return [seenInA.get(found) ?? i, seenInB.get(found) ?? j];
  }
  return [a.length, b.length];
}

/** The indexes of a longest common subsequence. */
export function longestCommon(a: string[], b: string[]): [number, number][] {
  const width = b.length + 1;
  const table = new Uint16Array((a.length + 1) * width);
  const lengthFrom = (i: number, j: number): number => table[i * width + j] ?? 0;
  for (let i = a.length - 1; i >= 0; i--)
    for (let j = b.length - 1; j >= 0; j--)
      table[i * width + j] =
        a[i] === b[j] ? lengthFrom(i + 1, j + 1) + 1 : Math.max(lengthFrom(i + 1, j), lengthFrom(i, j + 1));

  const pairs: [number, number][] = [];
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) pairs.push([i++, j++]);
    else if (lengthFrom(i + 1, j) >= lengthFrom(i, j + 1)) i++;
    else j++;
  }
  return pairs;
}
