// The list of cases, with its search and its filters. It shows what the page's address says, and keeps that up to date.

import type { PageCase, PageData } from '../page-data.js';
import type { Address } from './address.js';
import type { PageDocument, PageElement, PageEvent } from './dom.js';

declare const { idOf, readAddress, writeAddress }: typeof import('./address.js');
declare const { casePanel }: typeof import('./case-panel.js');
declare const { button, countText, h }: typeof import('./dom.js');
declare const { directed }: typeof import('./marks.js');
declare const document: PageDocument;
declare const location: { href: string };
declare const window: Pick<PageDocument, 'addEventListener'>;

/** A case's line in the list. Its panel is built when it is first opened. */
export function caseRow(kase: PageCase, data: PageData, open: boolean): { row: PageElement; summary: PageElement } {
  const summary = h(
    'summary',
    {},
    h('span', { class: `badge ${kase.tone}` }, kase.kinds.join(', ')),
    h('code', { class: 'id' }, h('bdi', {}, kase.id)),
    h(
      'span',
      { class: 'muted' },
      kase.outcome.flatMap((part, at) => [at > 0 && ' · ', ...directed(part)]),
    ),
  );
  const row = h('details', open ? { class: 'case', open: '' } : { class: 'case' }, summary);
  let filled = false;
  const fill = (): void => {
    if (!filled) row.append(casePanel(kase, data, readAddress().criterion));
    filled = true;
  };
  summary.addEventListener('click', () => {
    fill();
    // The row opens or closes only after the click.
    const address = readAddress();
    if (!row.open) writeAddress({ ...address, case: idOf(kase) }, 'pushState');
    else if (address.case === idOf(kase)) writeAddress({ ...address, case: '' }, 'replaceState');
  });
  row.addEventListener('toggle', fill);
  if (open) fill();
  return { row, summary };
}

/** The options of a filter: these values, each with how often it occurs. An address may ask for one that does not. */
export function fillFilter(select: PageElement, anyLabel: string, values: string[], chosen: string): void {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  if (chosen && !counts.has(chosen)) counts.set(chosen, 0);
  select.replaceChildren(h('option', { value: '' }, anyLabel));
  // An option can hold no element, so two characters keep a right-to-left name apart from its count.
  for (const [value, count] of counts)
    select.append(h('option', { value }, `\u2068${value}\u2069 (${countText(count)})`));
  select.value = chosen;
  select.hidden = counts.size === 0;
}

/** All that a search looks through, in lower case. */
export function searchText(kase: PageCase, { conversations }: PageData): string {
  const trials = [...(kase.base ?? []), ...(kase.head ?? [])];
  const steps = [...new Set(trials.map(({ conversation }) => conversation))]
    .flatMap((at) => conversations[at] ?? [])
    .flatMap((turn) => turn.steps.flatMap(({ text, result }) => [text, result]));
  const messages = trials.flatMap(({ checks }) => checks.map(({ message }) => message));
  return [kase.id, kase.tags, kase.input, kase.answer, ...kase.said, ...steps, ...messages].join('\n').toLowerCase();
}

/** The cases can hold megabytes of text, and every keystroke searches them, so `texts` keeps each case's once it is joined. */
export function matchingCases(data: PageData, { search, result, criterion }: Address, texts: string[]): PageCase[] {
  const wanted = search.trim().toLowerCase();
  const mentions = (kase: PageCase, index: number): boolean => {
    texts[index] ??= searchText(kase, data);
    return texts[index].includes(wanted);
  };
  return data.cases.filter(
    (kase, index) =>
      (result === '' || kase.kinds.some((kind) => kind === result)) &&
      (criterion === '' || kase.failing.includes(criterion)) &&
      (wanted === '' || mentions(kase, index)),
  );
}

/** A slash goes to the search box, and the arrows move between it and the cases. */
export function moveFocus(event: PageEvent, search: PageElement, summaries: PageElement[]): void {
  const focused = document.activeElement;
  if (event.ctrlKey || event.metaKey || event.altKey || focused?.tagName === 'SELECT') return;
  const at = focused ? summaries.indexOf(focused) : -1;
  let target: PageElement | undefined;
  if (event.key === '/' && focused !== search) target = search;
  if (event.key === 'ArrowDown' && (at >= 0 || focused === search)) target = summaries[at + 1];
  if (event.key === 'ArrowUp' && at >= 0) target = summaries[at - 1] ?? search;
  if (!target) return;
  event.preventDefault();
  target.focus();
}

/** Lists the cases that an address asks for, a hundred at a time. The list that it returns grows as more are shown. */
export function listCases(
  data: PageData,
  address: Address,
  matches: PageCase[],
  into: PageElement,
  status: PageElement,
): PageElement[] {
  const PAGE = 100;
  const linked = address.case ? data.cases.find((kase) => idOf(kase) === address.case) : undefined;
  // A linked case may lie beyond the first page or outside the filters, and then it comes first.
  const isMoved = linked && !matches.slice(0, PAGE).includes(linked);
  const listed = isMoved ? [linked, ...matches.filter((kase) => kase !== linked)] : matches;
  const rows = h('div', { class: 'cases' });
  const summaries: PageElement[] = [];
  const more = button('Show more', () => {
    const next = summaries.length;
    addPage();
    summaries[next]?.focus();
  });
  const addPage = (): void => {
    for (const kase of listed.slice(summaries.length, summaries.length + PAGE)) {
      const { row, summary } = caseRow(kase, data, kase === linked || listed.length === 1);
      rows.append(row);
      summaries.push(summary);
    }
    more.hidden = summaries.length === listed.length;
    const found = `${countText(listed.length)} of ${countText(data.cases.length, 'case')}`;
    status.textContent = more.hidden ? found : `${found}, the first ${countText(summaries.length)} shown`;
  };
  addPage();
  const missing =
    address.case && !linked && h('p', { class: 'note' }, 'This report has no case ', h('bdi', {}, address.case), '.');
  into.replaceChildren(missing || '', rows, more);
  const target = missing || (linked && summaries[listed.indexOf(linked)]);
  target?.focus();
  target?.scrollIntoView();
  return summaries;
}

/** Where the script starts. */
export function showCases(data: PageData): void {
  const placeholder = 'Search ids, messages and tool calls';
  const search = h('input', { type: 'search', dir: 'auto', 'aria-label': 'Search', placeholder });
  const result = h('select', { 'aria-label': 'Result' });
  const criterion = h('select', { 'aria-label': 'Failing criterion' });
  const status = h('p', { role: 'status', class: 'muted' });
  const list = h('div', {});
  document
    .getElementById('explorer')
    ?.replaceChildren(h('div', { class: 'controls' }, search, result, criterion), status, list);

  const texts: string[] = [];
  let summaries: PageElement[] = [];
  const show = (address: Address): void => {
    summaries = listCases(data, address, matchingCases(data, address, texts), list, status);
  };
  const followAddress = (): void => {
    const address = readAddress();
    search.value = address.search;
    fillFilter(
      result,
      'All results',
      data.cases.flatMap(({ kinds }) => kinds),
      address.result,
    );
    fillFilter(
      criterion,
      'Any criterion',
      data.cases.flatMap(({ failing }) => failing),
      address.criterion,
    );
    show(address);
  };
  for (const control of [search, result, criterion]) {
    control.addEventListener('input', () => {
      const address = { search: search.value, result: result.value, criterion: criterion.value, case: '' };
      // Back should undo a search, and not each of its letters.
      const before = readAddress();
      writeAddress(address, control === search && before.search && !before.case ? 'replaceState' : 'pushState');
      show(address);
    });
  }
  window.addEventListener('hashchange', followAddress);
  // A group's link to the case that is already open changes no hash, and should still lead there.
  document.addEventListener('click', ({ target }) => {
    if (target?.closest('.groups a')?.href === location.href) followAddress();
  });
  document.addEventListener('keydown', (event) => moveFocus(event, search, summaries));
  followAddress();
}
