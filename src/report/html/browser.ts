// The script that runs in an HTML report: a list of cases to search and filter, each of which opens into its trials.
//
// The script is the source text of this file's functions, joined in PAGE_SCRIPT at the end. Nothing else reaches the
// page, so a function here may use only the other functions in that list: no imported value and no top-level constant.

import type { CheckResult } from '../../model/check.js';
import type { StepView } from '../view/of-trace.js';
import type { SectionTitle, Tone } from '../view/view.js';

export interface PageTrial {
  label: string;
  passed: boolean;
  fault?: string;
  checks: CheckResult[];
  figures: string;
  steps: StepView[];
}

export interface PageCase {
  id: string;
  /** The sections that it is in, the worst first. */
  kinds: (SectionTitle | 'Passing')[];
  tone: Tone;
  outcome?: string;
  /** The criteria that it does not pass. */
  failing: string[];
  /** What the verdict says of it, which is all there is to show without the runs. */
  said: string[];
  place?: string;
  url?: string;
  input?: string;
  expected?: string;
  tags?: string;
  metadata?: string;
  answer?: string;
  base?: PageTrial[];
  head?: PageTrial[];
}

interface PageData {
  baseName: string;
  cases: PageCase[];
}

// TypeScript's DOM library would declare a browser's globals for the whole program, and change the types of `fetch`
// and the timers in the code that runs on Node. So we declare the little that the page uses.

interface PageEvent {
  key?: string;
  ctrlKey?: boolean;
  metaKey?: boolean;
  altKey?: boolean;
  preventDefault(): void;
}

interface PageElement {
  readonly tagName: string;
  textContent: string;
  value: string;
  hidden: boolean;
  /** A string becomes a text node: nothing here parses markup. */
  append(...children: (PageElement | string)[]): void;
  replaceChildren(...children: (PageElement | string)[]): void;
  setAttribute(name: string, value: string): void;
  addEventListener(type: string, listener: (event: PageEvent) => void): void;
  focus(): void;
}

declare const document: {
  readonly activeElement: PageElement | null;
  createElement(tag: string): PageElement;
  getElementById(id: string): PageElement | null;
  addEventListener(type: string, listener: (event: PageEvent) => void): void;
};

/** Makes an element. A child that is absent or empty is left out. */
function h(
  tag: string,
  attributes: Record<string, string>,
  ...children: (PageElement | string | undefined | false)[]
): PageElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children) if (child) element.append(child);
  return element;
}

/** A trace can have more steps than a call can have arguments, so the items are not spread into `h`. */
function listOf(tag: string, className: string, items: PageElement[]): PageElement {
  const element = h(tag, { class: className });
  for (const item of items) element.append(item);
  return element;
}

/**
 * Where two trials first differ, as an index into the steps of each. A model words its messages afresh each time, so
 * we look for a different call first, then for a different result, and only then for a different message.
 * Calls that were made together match in any order.
 */
function firstDifference(base: StepView[], head: StepView[]): [number, number] | undefined {
  const placed = (steps: StepView[], calls: boolean): (StepView & { at: number })[] =>
    steps.flatMap((step, at) => ((step.kind === 'call') === calls ? [{ ...step, at }] : []));
  const nextTurn = <S extends StepView>(calls: S[]): S[] => {
    const end = calls.findIndex(({ withPrevious }, index) => index > 0 && !withPrevious);
    return end < 0 ? calls : calls.slice(0, end);
  };
  // A side that has no more calls differs right after its last one.
  const afterCalls = (steps: StepView[]): number => steps.findLastIndex(({ kind }) => kind === 'call') + 1;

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

function stepItem({ kind, text, result, failed, provider }: StepView, marked: boolean): PageElement {
  const SHORT_RESULT = 600;
  const who = `${failed ? 'failed ' : ''}${provider ? 'provider ' : ''}${kind}`;
  return h(
    'li',
    { class: `step ${kind}${marked ? ' marked' : ''}` },
    h('span', { class: failed ? 'who bad' : 'who' }, who),
    marked && h('mark', {}, 'first difference'),
    h('div', { class: 'text' }, text),
    result !== undefined &&
      h(
        'details',
        marked && result.length < SHORT_RESULT ? { open: '' } : {},
        h('summary', {}, result.slice(0, 160) || 'empty'),
        h('pre', {}, result),
      ),
  );
}

/** With `marked`, the list starts at the first difference. */
function stepList(steps: StepView[], marked: boolean): PageElement {
  const items = steps.map((step, index) => stepItem(step, marked && index === 0));
  const ended = h('li', { class: 'step marked' }, h('mark', {}, 'first difference'), h('div', {}, 'It ends here.'));
  return listOf('ol', 'steps', marked && items.length === 0 ? [ended] : items);
}

/** A trial's figures, its fault and its checks, those that failed first. */
function trialResults({ fault, checks, figures }: PageTrial): PageElement {
  const tones = { pass: 'good', fail: 'bad', error: 'bad', skip: 'plain' };
  const passes = (status: string): number => Number(status === 'pass' || status === 'skip');
  const items = checks
    .toSorted((a, b) => passes(a.status) - passes(b.status))
    .map(({ criterion, status, score, message }) =>
      h(
        'li',
        { class: message ? '' : status },
        h('span', { class: `badge ${tones[status]}` }, status),
        h('code', {}, criterion),
        score !== undefined && h('span', { class: 'muted' }, ` score ${Number(score.toPrecision(4))}`),
        !fault && message && h('div', { class: 'text' }, message),
      ),
    );
  return h(
    'div',
    {},
    h('p', { class: 'muted' }, figures),
    fault && h('pre', { class: 'fault' }, fault),
    listOf('ul', 'checks', items),
  );
}

/** What a case asks, and where it is defined. When there are no trials of head, it adds what the verdict says. */
function caseFacts(kase: PageCase): PageElement {
  const fact = (name: string, value: PageElement | string | undefined): PageElement[] =>
    value ? [h('dt', {}, name), h('dd', { class: 'text' }, value)] : [];
  return h(
    'dl',
    {},
    ...fact('Input', kase.input),
    ...fact('Reference', kase.expected),
    ...fact('Tags', kase.tags),
    ...fact('Metadata', kase.metadata),
    ...fact('Defined at', kase.url ? h('a', { href: kase.url, rel: 'noreferrer' }, kase.place) : kase.place),
    ...(kase.head ? [] : [...fact('Answer', kase.answer), ...fact('Found', kase.said.join('\n'))]),
  );
}

/** One case in full: what it asks, then a trial of each side with its checks and its conversation. */
function casePanel(kase: PageCase, baseName: string): PageElement {
  const FOLDED_FROM = 5;
  // We start with the trials that show the change: a pass on base and a failure on head, or the reverse for a fix.
  const fixed = kase.kinds.includes('Fixed');
  const sides = [
    { name: baseName, trials: kase.base ?? [], wanted: !fixed },
    { name: 'here', trials: kase.head ?? [], wanted: fixed },
  ]
    .filter(({ trials }) => trials.length > 0)
    .map(({ name, trials, wanted }) => {
      const chosen = trials.findIndex(({ passed }) => passed === wanted);
      return { name, trials, chosen: Math.max(0, chosen) };
    });
  if (sides.length === 0) return h('div', { class: 'panel' }, caseFacts(kase));

  const paired = sides.length === 2;
  const columns = (cells: PageElement[]): PageElement =>
    h(
      'div',
      { class: paired ? 'sides paired' : 'sides' },
      ...cells.map((cell, index) => h('div', { class: 'side', 'data-side': sides[index]?.name ?? '' }, cell)),
    );
  const shown = h('div', {});
  const draw = (): void => {
    const trials = sides.flatMap(({ trials: all, chosen }) => all[chosen] ?? []);
    const [base, head] = trials;
    const at = base && head && firstDifference(base.steps, head.steps);
    shown.replaceChildren(columns(trials.map(trialResults)));
    if (!at) {
      if (paired) shown.append(h('p', { class: 'muted' }, 'The two conversations are the same.'));
      shown.append(columns(trials.map(({ steps }) => stepList(steps, false))));
      return;
    }
    const before = columns(trials.map(({ steps }, side) => stepList(steps.slice(0, at[side]), false)));
    const earlier = Math.max(...at);
    const summary = h('summary', {}, `${earlier} steps before the first difference`);
    if (earlier > 0) shown.append(earlier < FOLDED_FROM ? before : h('details', { class: 'earlier' }, summary, before));
    shown.append(columns(trials.map(({ steps }, side) => stepList(steps.slice(at[side]), true))));
  };
  const headings = sides.map((side) => {
    const options = side.trials.map(({ label }, index) => h('option', { value: String(index) }, label));
    const picker = h('select', { 'aria-label': `Trial (${side.name})` }, ...options);
    picker.value = String(side.chosen);
    picker.addEventListener('change', () => {
      side.chosen = Number(picker.value);
      draw();
    });
    return h('h3', {}, paired && side.name, side.trials.length > 1 && picker);
  });
  draw();
  return h('div', { class: 'panel' }, caseFacts(kase), h('div', { class: 'headings' }, columns(headings)), shown);
}

/** A case's line in the list. Its panel is built when it is first opened. */
function caseRow(kase: PageCase, baseName: string, open: boolean): { row: PageElement; summary: PageElement } {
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
    if (!filled) row.append(casePanel(kase, baseName));
    filled = true;
  };
  summary.addEventListener('click', fill);
  row.addEventListener('toggle', fill);
  if (open) fill();
  return { row, summary };
}

function countText(count: number): string {
  return count.toLocaleString('en-US');
}

/** A drop-down list of these values, each with how often it occurs. */
function filterOf(label: string, anyLabel: string, values: string[]): PageElement {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const select = h('select', { 'aria-label': label }, h('option', { value: '' }, anyLabel));
  for (const [value, count] of counts) select.append(h('option', { value }, `${value} (${countText(count)})`));
  select.hidden = counts.size === 0;
  return select;
}

/** All that a search looks through, in lower case. */
function searchText(kase: PageCase): string {
  const traced = [...(kase.base ?? []), ...(kase.head ?? [])].flatMap(({ steps, checks }) => [
    ...steps.flatMap(({ text, result }) => [text, result]),
    ...checks.map(({ message }) => message),
  ]);
  return [kase.id, kase.tags, kase.input, kase.answer, ...kase.said, ...traced].join('\n').toLowerCase();
}

/** A slash goes to the search box, and the arrows move between it and the cases. */
function moveFocus(event: PageEvent, search: PageElement, summaries: PageElement[]): void {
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

/** Where the script starts. It lists the cases that match the filters, a hundred at a time. */
function showCases({ cases, baseName }: PageData): void {
  const PAGE = 100;
  const placeholder = 'Search ids, messages and tool calls';
  const search = h('input', { type: 'search', 'aria-label': 'Search', placeholder });
  const allKinds = cases.flatMap(({ kinds }) => kinds);
  const allFailing = cases.flatMap(({ failing }) => failing);
  const kind = filterOf('Result', 'All results', allKinds);
  const criterion = filterOf('Failing criterion', 'Any criterion', allFailing);
  const status = h('p', { role: 'status', class: 'muted' });
  const list = h('div', { class: 'cases' });
  const more = h('button', { type: 'button' }, 'Show more');

  let matches = cases;
  let summaries: PageElement[] = [];
  const addPage = (): void => {
    for (const kase of matches.slice(summaries.length, summaries.length + PAGE)) {
      const { row, summary } = caseRow(kase, baseName, matches.length === 1);
      list.append(row);
      summaries.push(summary);
    }
    more.hidden = summaries.length === matches.length;
    const found = `${countText(matches.length)} of ${countText(cases.length)} ${cases.length === 1 ? 'case' : 'cases'}`;
    status.textContent = more.hidden ? found : `${found}, the first ${countText(summaries.length)} shown`;
  };
  // The cases can hold megabytes of text, and every keystroke searches them, so we join each case's text only once.
  const texts: string[] = [];
  const mentions = (kase: PageCase, index: number, wanted: string): boolean => {
    texts[index] ??= searchText(kase);
    return texts[index].includes(wanted);
  };
  const filter = (): void => {
    const wanted = search.value.trim().toLowerCase();
    matches = cases.filter(
      (kase, index) =>
        (kind.value === '' || kase.kinds.some((one) => one === kind.value)) &&
        (criterion.value === '' || kase.failing.includes(criterion.value)) &&
        (wanted === '' || mentions(kase, index, wanted)),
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
  document.addEventListener('keydown', (event) => moveFocus(event, search, summaries));
  const controls = h('div', { class: 'controls' }, search, kind, criterion);
  document.getElementById('explorer')?.replaceChildren(controls, status, list, more);
  filter();
}

const FUNCTIONS = [
  h,
  listOf,
  firstDifference,
  stepItem,
  stepList,
  trialResults,
  caseFacts,
  casePanel,
  caseRow,
  countText,
  filterOf,
  searchText,
  moveFocus,
  showCases,
];

/**
 * The bundler may rename a function, so the call uses the name that it has at run time. The page's security policy
 * holds the script's hash, which a browser takes after it has turned CRLF into LF, so we do the same.
 */
export const PAGE_SCRIPT = `${FUNCTIONS.join('\n')}
${showCases.name}(JSON.parse(document.getElementById('data').textContent));`.replaceAll('\r\n', '\n');
