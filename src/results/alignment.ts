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
  const headBatches = batchesOf(head);
  const baseBatches = inOrderOf(batchesOf(base), headBatches);
  return rowsOf(baseBatches.flat(), inOrderOf(headBatches, baseBatches).flat(), [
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
  return base.kind === head.kind && base.text === head.text && outcomeOf(base) === outcomeOf(head);
}

/** What came of a call, as text that is equal for equal outcomes. */
export function outcomeOf({ result, failed = false, provider = false }: Step): string {
  return `${failed} ${provider} ${result === undefined ? '' : `=${result}`}`;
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
 * Calls that were made together have no order of their own, so each batch takes the order in which the other side made
 * them. Those that the other side did not make come last.
 */
export function inOrderOf(batches: Step[][], others: Step[][]): Step[][] {
  if (batches.every((batch) => batch.length === 1)) return batches;
  // A batch may hold one call twice, with two results. Both sides hand those out in one order, so equal results meet.
  const callsByOutcome = (all: Step[][]): Step[] =>
    all.flatMap((batch) =>
      batch.filter(({ kind }) => kind === 'call').sort((a, b) => (outcomeOf(a) < outcomeOf(b) ? -1 : 1)),
    );
  const otherPositions = new Map(others.flat().map((step, at) => [step, at]));
  const last = otherPositions.size;
  const free = new Map<string, number[]>();
  for (const other of callsByOutcome(others).reverse()) {
    if (!free.has(other.text)) free.set(other.text, []);
    free.get(other.text)?.push(otherPositions.get(other) ?? last);
  }
  const positions = new Map(callsByOutcome(batches).map((call) => [call, free.get(call.text)?.pop()]));
  return batches.map((batch) => batch.toSorted((a, b) => (positions.get(a) ?? last) - (positions.get(b) ?? last)));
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
