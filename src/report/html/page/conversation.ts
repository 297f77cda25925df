// Shows one trial's conversation, or two side by side. A step that both sides share stands once, across both columns.

import type { AlignedTurn, Row } from '../../../results/alignment.js';
import type { Step, Turn } from '../../../results/conversation.js';
import type { PageElement } from './dom.js';
import type { Side } from './marks.js';

declare const { align, isSame, resultsOf }: typeof import('../../../results/alignment.js');
declare const { button, countText, folded, h }: typeof import('./dom.js');
declare const { directed, textBlock }: typeof import('./marks.js');

export type SideNames = Record<Side, string>;

/** A result that differs from its counterpart is in the open. Any other shows its start, and opens on a click. */
export function resultBlock(row: Row<Step>, side: Side): PageElement | undefined {
  const [SHOWN, results] = [120, resultsOf(row)];
  const result = results[side];
  if (row.base && row.head && results.base !== results.head) {
    const text = result === undefined ? h('div', { class: 'muted' }, 'no result') : textBlock(results, side);
    return h('div', { class: 'result' }, text);
  }
  if (result === undefined) return undefined;
  if (result.length <= SHOWN) return h('div', { class: 'result' }, textBlock(results, side));
  const start = h('summary', {}, directed(result.slice(0, SHOWN * 2)));
  return h('details', { class: 'result' }, start, textBlock(results, side));
}

/** Stands where one side lacks a step of this kind. `turn` is that side's. */
export function absenceText(kind: Step['kind'], turn: Turn | undefined): string {
  if (turn?.unknown.some((unknown) => unknown === kind)) return 'unknown';
  if (kind === 'user' || kind === 'assistant') return 'no message';
  return `no ${kind === 'context' ? 'document' : kind}`;
}

/** One side's cell in a row. `name` is that side's, and is given only where the sides differ, as is its `turn`. */
export function stepCell(row: Row<Step>, side: Side, name?: string, turn?: Turn): PageElement {
  const step = row[side];
  const sideName = name !== undefined && h('bdi', { class: 'name' }, name);
  if (!step)
    return h('div', { class: 'step absent' }, sideName, absenceText((row.base ?? row.head)?.kind ?? 'call', turn));
  const { kind, failed, provider } = step;
  const texts =
    row.base?.kind === row.head?.kind ? { base: row.base?.text, head: row.head?.text } : { [side]: step.text };
  const who = `${failed ? 'failed ' : ''}${provider ? 'provider ' : ''}${kind}`;
  return h(
    'div',
    { class: `step ${kind}` },
    sideName,
    h('span', { class: failed || kind === 'fault' ? 'who bad' : 'who' }, who),
    textBlock(texts, side, kind === 'call'),
    resultBlock(row, side),
  );
}

export function turnSection(title: string | undefined, steps: PageElement[]): PageElement {
  return h('section', { class: 'turn' }, title !== undefined && h('h4', {}, directed(title)), steps);
}

export function oneConversation(turns: Turn[]): PageElement {
  const sections = turns.map(({ number, steps }) =>
    turnSection(
      turns.length > 1 ? `Turn ${number}` : undefined,
      steps.map((head) => stepCell({ head }, 'head')),
    ),
  );
  return h('div', {}, sections);
}

export function turnTitle({ base, head }: AlignedTurn, names: SideNames): string {
  if (!base) return `Turn ${head?.number}, only ${names.head}`;
  if (!head) return `Turn ${base.number}, only on ${names.base}`;
  return `Turn ${head.number}${base.number === head.number ? '' : ` (turn ${base.number} on ${names.base})`}`;
}

/** Steps that both sides share. Of a long stretch, the middle is folded. */
export function sharedSteps(rows: Row<Step>[]): PageElement[] {
  const [LONGEST, KEPT] = [8, 2];
  const cells = (from: number, to?: number): PageElement[] => rows.slice(from, to).map((row) => stepCell(row, 'head'));
  if (rows.length <= LONGEST) return cells(0);
  const label = `${countText(rows.length - 2 * KEPT)} more steps that are the same`;
  return [...cells(0, KEPT), folded(label, () => h('div', {}, cells(KEPT, -KEPT))), ...cells(-KEPT)];
}

/** `differences` has the element for each row that differs. */
export function alignedSteps(rows: Row<Step>[], differences: Map<Row<Step>, PageElement>): PageElement[] {
  const parts: PageElement[][] = [];
  let from = 0;
  for (const [at, row] of rows.entries()) {
    const difference = differences.get(row);
    if (!difference) continue;
    parts.push(sharedSteps(rows.slice(from, at)), [difference]);
    from = at + 1;
  }
  return [...parts.flat(), ...sharedSteps(rows.slice(from))];
}

/** A sentence for each kind of step that only one side's trace tells of, in some turn. */
export function unknownTexts(turns: AlignedTurn[], names: SideNames): string[] {
  const subjects = { call: 'The tool calls are', context: 'The context is' };
  const onlyIn = (own: Turn, other: Turn, where: string): string[] =>
    own.unknown.filter((kind) => !other.unknown.includes(kind)).map((kind) => `${subjects[kind]} unknown ${where}.`);
  const texts = turns.flatMap(({ base, head }) =>
    base && head ? [...onlyIn(base, head, `on ${names.base}`), ...onlyIn(head, base, names.head)] : [],
  );
  return [...new Set(texts)];
}

/** For conversations in which no step differs. The alignment lets calls that were made together match in any order. */
export function samenessText(base: Turn[], head: Turn[], unknown: string[]): string {
  if (unknown.length > 0) return 'No known step differs.';
  return JSON.stringify(base) === JSON.stringify(head)
    ? 'The two conversations are the same.'
    : 'The two conversations are the same, but for the order or the grouping of calls that were made together.';
}

/**
 * A model words its messages afresh each time, so the first difference often tells little. The first one in a call or
 * its result then gets a mark of its own.
 */
export function twoConversations(base: Turn[], head: Turn[], names: SideNames): PageElement {
  const turns = align(base, head);
  const differing = turns.flatMap((turn) => turn.rows.filter((row) => !isSame(row)).map((row) => ({ row, turn })));
  const first = differing[0]?.row;
  const firstCall = differing.find(({ row }) => (row.base ?? row.head)?.kind === 'call')?.row;
  const differences = new Map<Row<Step>, PageElement>();
  const shortcuts: PageElement[] = [];
  for (const { row, turn } of differing) {
    const mark = row === first ? 'first difference' : row === firstCall && 'first difference in a call';
    const cellOf = (side: Side): PageElement => stepCell(row, side, names[side], turn[side]);
    const cells = h('div', { class: 'paired' }, cellOf('base'), cellOf('head'));
    const element = h('div', { class: mark ? 'difference marked' : 'difference' }, mark && h('mark', {}, mark), cells);
    differences.set(row, element);
    if (mark) shortcuts.push(button(`Go to the ${mark}`, () => element.scrollIntoView({ block: 'center' })));
  }
  const unknown = unknownTexts(turns, names);
  const found = first
    ? `The conversations differ in ${countText(differing.length, 'step')}.`
    : samenessText(base, head, unknown);
  const sections = turns.map((turn) =>
    turnSection(turns.length > 1 ? turnTitle(turn, names) : undefined, alignedSteps(turn.rows, differences)),
  );
  const comparison = h('span', {}, directed([found, ...unknown].join(' ')));
  return h('div', {}, h('p', { class: 'comparison' }, comparison, shortcuts), sections);
}
