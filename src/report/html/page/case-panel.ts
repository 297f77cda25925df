// One case in full: what it asks, then a trial of each side with its checks and its conversation.

import type { CheckResult } from '../../../model/check.js';
import type { PageCase, PageData } from '../page-data.js';
import type { PageTrial } from '../page-trials.js';
import type { Content, PageElement } from './dom.js';
import type { Side } from './marks.js';

declare const { hashOf, idOf }: typeof import('./address.js');
declare const { oneConversation, twoConversations }: typeof import('./conversation.js');
declare const { h }: typeof import('./dom.js');
declare const { directed, textBlock }: typeof import('./marks.js');

export function isFailing({ status }: CheckResult): boolean {
  return status === 'fail' || status === 'error';
}

/**
 * The trials that show the change. Another trial may fail for a reason that is no news, so head's is one that fails what
 * the case is listed for, or else the criterion that the reader filters by. Base's passes that. A fix is the reverse.
 */
export function openingTrials(kase: PageCase, filteredBy: string): Record<Side, number> {
  const criterion = filteredBy || (kase.faulted ? undefined : kase.failing[0]);
  const showsIt = ({ checks, fault }: PageTrial): boolean =>
    criterion === undefined ? !!fault : checks.some((check) => check.criterion === criterion && isFailing(check));
  const firstOf = (trials: PageTrial[] = [], ...wishes: ((trial: PageTrial) => boolean)[]): number =>
    wishes.map((wish) => trials.findIndex(wish)).find((at) => at >= 0) ?? 0;
  const failure = (trials?: PageTrial[]): number =>
    firstOf(
      trials,
      (trial) => showsIt(trial) && !trial.fault,
      showsIt,
      ({ passed }) => !passed,
    );
  const pass = (trials?: PageTrial[]): number =>
    firstOf(
      trials,
      ({ checks, passed }) => passed && !checks.some(isFailing),
      (trial) => !showsIt(trial),
    );
  return kase.kinds.includes('Fixed') && !filteredBy
    ? { base: firstOf(kase.base, ({ passed }) => !passed), head: pass(kase.head) }
    : { base: pass(kase.base), head: failure(kase.head) };
}

/** A trial's figures, its fault and its checks, those that failed first. */
export function trialResults({ fault, checks, figures }: PageTrial): PageElement[] {
  const tones = { pass: 'good', fail: 'bad', error: 'bad', skip: 'plain' };
  const items = checks
    .toSorted((a, b) => Number(isFailing(b)) - Number(isFailing(a)))
    .map(({ criterion, status, score, message }) =>
      h(
        'li',
        { class: message && !fault ? '' : 'brief' },
        h('span', { class: `badge ${tones[status]}` }, status),
        h('code', {}, h('bdi', {}, criterion)),
        score !== undefined && h('span', { class: 'muted' }, ` score ${Number(score.toPrecision(4))}`),
        !fault && message && h('div', { class: 'text' }, directed(message)),
      ),
    );
  return [
    h('p', { class: 'muted' }, figures),
    ...(fault ? [h('p', { class: 'failure' }, directed(fault))] : []),
    h('ul', { class: 'checks' }, items),
  ];
}

/** What a case asks, and where it is defined. When no trial of head shows its failure, it adds what the verdict says. */
export function caseFacts(kase: PageCase): PageElement {
  const fact = (name: string, value: Content | undefined): PageElement[] =>
    value
      ? [h('dt', {}, name), h('dd', {}, typeof value === 'string' ? textBlock({ head: value }, 'head') : value)]
      : [];
  const place = kase.place === undefined ? undefined : directed(kase.place);
  const said = kase.said.map((line) => h('div', { class: 'text' }, directed(line)));
  const isListed = (check: CheckResult): boolean => check.criterion === kase.failing[0] && isFailing(check);
  const showsFailure = kase.head?.some(({ checks, fault }) => fault || checks.some(isListed));
  return h(
    'dl',
    {},
    fact('Input', kase.input),
    fact('Reference', kase.expected),
    fact('Reference, as redefined', kase.redefinedExpected),
    fact('Tags', kase.tags),
    fact('Metadata', kase.metadata),
    fact(
      'Defined at',
      place && (kase.url ? h('a', { href: kase.url, rel: 'noreferrer' }, place) : h('span', {}, place)),
    ),
    !showsFailure && [...fact('Answer', kase.answer), ...fact('Found', said[0] && h('div', {}, said))],
  );
}

export function trialPicker(
  trials: PageTrial[],
  name: string,
  chosen: number,
  choose: (at: number) => void,
): PageElement {
  const options = trials.map(({ label }, at) => h('option', { value: String(at) }, label));
  const picker = h('select', { 'aria-label': `Trial (${name})` }, options);
  picker.value = String(chosen);
  picker.addEventListener('change', () => choose(Number(picker.value)));
  return picker;
}

export function casePanel(kase: PageCase, { baseName, conversations }: PageData, filteredBy: string): PageElement {
  const names = { base: baseName, head: 'here' };
  const sides = (['base', 'head'] as const).filter((side) => kase[side]?.length);
  const chosen = openingTrials(kase, filteredBy);
  const results = { base: h('div', {}), head: h('div', {}) };
  const shown = h('div', {});
  const draw = (): void => {
    const [first, second] = sides.map((side) => {
      const trial = kase[side]?.[chosen[side]];
      if (trial) results[side].replaceChildren(...trialResults(trial));
      return trial && conversations[trial.conversation];
    });
    if (first) shown.replaceChildren(second ? twoConversations(first, second, names) : oneConversation(first));
  };
  const columns = sides.map((side) => {
    const trials = kase[side] ?? [];
    const picker = trialPicker(trials, names[side], chosen[side], (at) => {
      chosen[side] = at;
      draw();
    });
    const heading = h('h3', {}, kase.base && h('bdi', {}, names[side]), trials.length > 1 && picker);
    return h('div', { class: 'side' }, heading, results[side]);
  });
  draw();
  const link = h('a', { class: 'link', href: hashOf({ case: idOf(kase) }) }, 'Link to this case');
  const trials = h('div', { class: sides.length === 2 ? 'paired' : '' }, columns);
  return h('div', { class: 'panel' }, link, caseFacts(kase), trials, shown);
}
