// The cases and their trials, as the JSON that an HTML report embeds for browser.ts to show.

import type { Gate } from '../../model/gate.js';
import type { CaseRun, Run, Trial } from '../../model/run.js';
import { stepsOf } from '../../results/conversation.js';
import { inputText } from '../../results/exchanges.js';
import { casePassed } from '../../results/summary.js';
import { clip, dollars } from '../../text/format.js';
import { fileUrl, visibleText } from '../escape.js';
import { explain, FAULT_WORDS, placeOf, ungrouped } from '../view/entries.js';
import { figuresOf } from '../view/of-trace.js';
import type { View } from '../view/view.js';
import type { PageCase, PageTrial } from './browser.js';

/** A huge page is slow to open, so once the cases have filled this much, the later ones go without their trials. */
const MOST_TRIAL_CHARACTERS = 25_000_000;
const LONGEST_TEXT = 20_000;

function trialOf(trial: Trial, gate: Gate): PageTrial {
  const { fault, checks, trace, judge_cost_usd, simulator_cost_usd } = trial;
  // `casePassed` ignores extra trials, and here each trial needs a result of its own.
  const passed = casePassed([{ ...trial, extra: undefined }], gate);
  const figures = figuresOf(trace).flatMap(([name, value]) => (value === undefined ? [] : [`${name}: ${value}`]));
  if (judge_cost_usd !== undefined) figures.push(`Judge cost: ${dollars(judge_cost_usd)}`);
  if (simulator_cost_usd !== undefined) figures.push(`Simulator cost: ${dollars(simulator_cost_usd)}`);
  return {
    label: `Trial ${trial.trial}${trial.extra ? ' (extra)' : ''}: ${passed ? 'passed' : fault?.kind === 'void' ? 'void' : 'failed'}`,
    passed,
    fault: fault && `It ${FAULT_WORDS[fault.kind]}: ${fault.message}`,
    checks,
    figures: figures.join(' · '),
    steps: stepsOf(trace),
  };
}

/** The view's cases in its order, then the runs' other cases. */
function rankedCases(view: View, head: Run | undefined, blobUrl: string | undefined): Map<string, PageCase> {
  const cases = new Map<string, PageCase>();
  const located = (place: Pick<CaseRun, 'file' | 'line'>): Pick<PageCase, 'place' | 'url'> => ({
    place: placeOf(place),
    url: fileUrl(blobUrl, place),
  });
  for (const { title, tone, entries } of [...view.findings, ...view.folded]) {
    for (const entry of ungrouped(entries)) {
      const { id, input, answer, fault, reasons } = entry;
      const known = cases.get(id);
      if (known) known.kinds.push(title);
      else {
        const outcome = [fault && FAULT_WORDS[fault.kind], entry.outcome, ...entry.tags].filter(Boolean).join(' · ');
        const failing = reasons.map(({ criterion }) => criterion);
        const said = explain(entry, view.baseName);
        cases.set(id, { id, kinds: [title], tone, outcome, failing, said, input, answer, ...located(entry) });
      }
    }
  }
  for (const kase of head?.cases ?? []) {
    const known = cases.get(kase.id);
    const kinds: PageCase['kinds'] = [kase.passed ? 'Passing' : 'Failing'];
    cases.set(kase.id, {
      ...(known ?? { id: kase.id, kinds, tone: kase.passed ? 'plain' : 'bad', failing: [], said: [] }),
      ...located(kase),
      input: inputText(kase) ?? known?.input,
      expected: kase.expected_output,
      tags: kase.tags?.join(', '),
      metadata: JSON.stringify(kase.metadata),
    });
  }
  return cases;
}

/** JSON that can stand inside a script element, and in a CI log. */
function embedded(value: unknown): string {
  const visible = (_key: string, item: unknown): unknown =>
    typeof item === 'string' ? visibleText(clip(item, LONGEST_TEXT)) : item;
  return JSON.stringify(value, visible).replaceAll('<', '\\u003c').replaceAll('##', '#\\u0023');
}

/** The page's `PageData` as JSON, and how many cases had to go without their trials. */
export function pageData(
  view: View,
  { base, head }: { base?: Run; head?: Run },
  blobUrl: string | undefined,
): { json: string; cases: number; withoutTrials: number } {
  const trialsIn = (run: Run | undefined): ((id: string) => PageTrial[] | undefined) => {
    const byId = new Map(run?.cases.map((kase) => [kase.id, kase]));
    return (id) => run && byId.get(id)?.trials.map((trial) => trialOf(trial, run.gate));
  };
  const [onBase, onHead] = [trialsIn(base), trialsIn(head)];
  let spent = 0;
  let withoutTrials = 0;
  const cases = Array.from(rankedCases(view, head, blobUrl).values(), (kase) => {
    const hasRoom = spent < MOST_TRIAL_CHARACTERS;
    const json = embedded(hasRoom ? { ...kase, base: onBase(kase.id), head: onHead(kase.id) } : kase);
    spent += json.length;
    if (!hasRoom) withoutTrials++;
    return json;
  });
  const json = `{"baseName":${embedded(view.baseName)},"cases":[${cases.join(',\n')}]}`;
  return { json, cases: cases.length, withoutTrials };
}
