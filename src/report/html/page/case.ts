import type { Step } from '../../view/steps.js';
import type { PageCase, PageTrial } from './data.js';
import type { firstDifference } from './difference.js';
import type { Build, PageElement } from './dom.js';

/** One case in full: what it asks, then a trial of each side with its checks and its conversation. */
export function casePanel(h: Build, differ: typeof firstDifference, kase: PageCase, baseName: string): PageElement {
  const FOLDED_FROM = 5;
  const SHORT_RESULT = 600;
  const sides = [
    { name: baseName, trials: kase.base ?? [], wanted: !kase.kinds.includes('Fixed') },
    { name: 'here', trials: kase.head ?? [], wanted: kase.kinds.includes('Fixed') },
  ]
    .filter(({ trials }) => trials.length > 0)
    .map(({ name, trials, wanted }) => {
      const chosen = trials.findIndex(({ passed }) => passed === wanted);
      return { name, trials, chosen: Math.max(0, chosen) };
    });
  const paired = sides.length === 2;

  const list = (tag: string, kind: string, items: PageElement[]): PageElement => {
    const element = h(tag, { class: kind });
    for (const item of items) element.append(item);
    return element;
  };
  const columns = (cells: PageElement[]): PageElement =>
    h(
      'div',
      { class: paired ? 'sides paired' : 'sides' },
      ...cells.map((cell, index) => h('div', { class: 'side', 'data-side': sides[index]?.name ?? '' }, cell)),
    );
  const stepItem = ({ kind, text, result, failed, provider }: Step, marked: boolean): PageElement =>
    h(
      'li',
      { class: `step ${kind}${marked ? ' marked' : ''}` },
      h(
        'span',
        { class: failed ? 'who bad' : 'who' },
        `${failed ? 'failed ' : ''}${provider ? 'provider ' : ''}${kind}`,
      ),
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
  const stepList = (steps: Step[], marked: boolean): PageElement => {
    const items = steps.map((step, index) => stepItem(step, marked && index === 0));
    const ended = h('li', { class: 'step marked' }, h('mark', {}, 'first difference'), h('div', {}, 'It ends here.'));
    return list('ol', 'steps', marked && items.length === 0 ? [ended] : items);
  };
  const results = ({ fault, checks, figures }: PageTrial): PageElement => {
    const tones = { pass: 'good', fail: 'bad', error: 'bad', skip: 'plain' };
    const passes = (status: string): number => Number(status === 'pass' || status === 'skip');
    const items = checks
      .toSorted((a, b) => passes(a.status) - passes(b.status))
      .map(({ criterion, status, message }) =>
        h(
          'li',
          { class: message ? '' : status },
          h('span', { class: `badge ${tones[status]}` }, status),
          h('code', {}, criterion),
          !fault && message && h('div', { class: 'text' }, message),
        ),
      );
    return h(
      'div',
      {},
      h('p', { class: 'muted' }, figures),
      fault && h('pre', { class: 'fault' }, fault),
      list('ul', 'checks', items),
    );
  };

  const shown = h('div', {});
  const draw = (): void => {
    const trials = sides.flatMap(({ trials: all, chosen }) => all[chosen] ?? []);
    const [base, head] = trials;
    const parting = base && head && differ(base.steps, head.steps);
    shown.replaceChildren(columns(trials.map(results)));
    if (!parting) {
      if (paired) shown.append(h('p', { class: 'muted' }, 'The two conversations are the same.'));
      shown.append(columns(trials.map(({ steps }) => stepList(steps, false))));
      return;
    }
    const before = columns(trials.map(({ steps }, side) => stepList(steps.slice(0, parting[side]), false)));
    const earlier = Math.max(...parting);
    const summary = h('summary', {}, `${earlier} steps before the first difference`);
    if (earlier > 0) shown.append(earlier < FOLDED_FROM ? before : h('details', { class: 'earlier' }, summary, before));
    shown.append(columns(trials.map(({ steps }, side) => stepList(steps.slice(parting[side]), true))));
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

  const told = (name: string, value: PageElement | string | undefined): PageElement[] =>
    value ? [h('dt', {}, name), h('dd', { class: 'text' }, value)] : [];
  const about = h(
    'dl',
    {},
    ...told('Input', kase.input),
    ...told('Reference', kase.expected),
    ...told('Defined at', kase.url ? h('a', { href: kase.url, rel: 'noreferrer' }, kase.place) : kase.place),
    ...(kase.head ? [] : [...told('Answer', kase.answer), ...told('Found', kase.said.join('\n'))]),
  );
  if (sides.length === 0) return h('div', { class: 'panel' }, about);
  draw();
  return h('div', { class: 'panel' }, about, h('div', { class: 'headings' }, columns(headings)), shown);
}
