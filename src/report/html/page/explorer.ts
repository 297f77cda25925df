import type { PageCase, PageData } from './data.js';
import type { Build, PageDocument, PageElement } from './dom.js';

/** The list of cases. It holds a page of them at a time, and builds a case's panel when that is opened. */
export function explorer(
  document: PageDocument,
  h: Build,
  { cases }: PageData,
  panelOf: (kase: PageCase) => PageElement,
): void {
  const PAGE = 100;
  const number = (count: number): string => count.toLocaleString('en-US');
  const picker = (label: string, all: string, valuesOf: (kase: PageCase) => string[]): PageElement => {
    const counts = new Map<string, number>();
    for (const value of cases.flatMap(valuesOf)) counts.set(value, (counts.get(value) ?? 0) + 1);
    const select = h('select', { 'aria-label': label }, h('option', { value: '' }, all));
    for (const [value, count] of counts) select.append(h('option', { value }, `${value} (${number(count)})`));
    select.hidden = counts.size === 0;
    return select;
  };
  const search = h('input', {
    type: 'search',
    'aria-label': 'Search',
    placeholder: 'Search ids, messages and tool calls',
  });
  const kind = picker('Result', 'All results', ({ kinds }) => kinds);
  const criterion = picker('Failing criterion', 'Any criterion', ({ failing }) => failing);
  const status = h('p', { role: 'status', class: 'muted' });
  const list = h('div', { class: 'cases' });
  const more = h('button', { type: 'button' }, 'Show more');

  const haystacks = new Map<PageCase, string>();
  const haystackOf = (kase: PageCase): string => {
    const known = haystacks.get(kase);
    if (known !== undefined) return known;
    const traced = [...(kase.base ?? []), ...(kase.head ?? [])].flatMap(({ steps, checks }) => [
      ...steps.flatMap(({ text, result }) => [text, result]),
      ...checks.map(({ message }) => message),
    ]);
    const text = [kase.id, kase.input, kase.answer, ...kase.said, ...traced].join('\n').toLowerCase();
    haystacks.set(kase, text);
    return text;
  };

  let matches = cases;
  let summaries: PageElement[] = [];
  const addRow = (kase: PageCase, open: boolean): void => {
    const summary = h(
      'summary',
      {},
      h('span', { class: `badge ${kase.tone}` }, kase.kinds.join(', ')),
      h('code', { class: 'id' }, kase.id),
      h('span', { class: 'muted' }, [kase.failing.join(', '), kase.outcome].filter(Boolean).join(' · ')),
    );
    const row = h('details', open ? { class: 'case', open: '' } : { class: 'case' }, summary);
    let filled = false;
    const fill = (): void => {
      if (!filled) row.append(panelOf(kase));
      filled = true;
    };
    summary.addEventListener('click', fill);
    row.addEventListener('toggle', fill);
    if (open) fill();
    summaries.push(summary);
    list.append(row);
  };
  const addPage = (): void => {
    for (const kase of matches.slice(summaries.length, summaries.length + PAGE)) addRow(kase, matches.length === 1);
    more.hidden = summaries.length === matches.length;
    const found = `${number(matches.length)} of ${number(cases.length)} ${cases.length === 1 ? 'case' : 'cases'}`;
    status.textContent = more.hidden ? found : `${found}, the first ${number(summaries.length)} shown`;
  };
  const filter = (): void => {
    const wanted = search.value.trim().toLowerCase();
    matches = cases.filter(
      (kase) =>
        (kind.value === '' || kase.kinds.includes(kind.value)) &&
        (criterion.value === '' || kase.failing.includes(criterion.value)) &&
        (wanted === '' || haystackOf(kase).includes(wanted)),
    );
    summaries = [];
    list.replaceChildren();
    addPage();
  };

  for (const control of [search, kind, criterion]) control.addEventListener('input', filter);
  more.addEventListener('click', () => {
    const next = summaries.length;
    addPage();
    summaries[next]?.focus();
  });
  document.addEventListener('keydown', (event) => {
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
  });
  document
    .getElementById('explorer')
    ?.replaceChildren(h('div', { class: 'controls' }, search, kind, criterion), status, list, more);
  filter();
}
