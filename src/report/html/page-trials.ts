// A case's trials on both sides, as a page holds them.

import type { CheckResult } from '../../model/check.js';
import type { Gate } from '../../model/gate.js';
import type { CaseRun, Run, Trial } from '../../model/run.js';
import { conversationOf, inputsOf, type Turn } from '../../results/conversation.js';
import { casePassed } from '../../results/summary.js';
import { dollars } from '../../text/format.js';
import { oneLine } from '../escape.js';
import { FAULT_WORDS } from '../view/entries.js';
import { figuresOf } from '../view/of-trace.js';
import type { PageCase, PageSources } from './page-data.js';
import { shownConversations } from './shown-texts.js';

export interface PageTrial {
  label: string;
  passed: boolean;
  /** In one line. The last step of the conversation has all of it. */
  fault?: string;
  checks: CheckResult[];
  figures: string;
  /** An index into the page's `conversations`. */
  conversation: number;
}

/** A case in one run. `form` says whose definition it has, where head has results for two. */
interface CaseInRun {
  kase: CaseRun;
  run: Run;
  form?: string;
}

type CaseSides = Record<'base' | 'head', CaseInRun[]>;

/** Gives the results that the runs have for a case's id. */
export function sidesIn({ base, head, compared = head }: PageSources, baseName: string): (id: string) => CaseSides {
  const [onBase, onHead, asCompared] = [base, head, compared].map(
    (run) => new Map(run?.cases.map((kase): [string, CaseInRun] => [kase.id, { kase, run }])),
  );
  return (id) => {
    const [was, is, own] = [onBase?.get(id), asCompared?.get(id), onHead?.get(id)];
    const sides = { base: was ? [was] : [], head: is ? [is] : [] };
    if (!is || !own || own.kase.digest === is.kase.digest) return sides;
    return {
      ...sides,
      head: [
        { ...is, form: `as ${baseName} defines it` },
        { ...own, form: 'as redefined' },
      ],
    };
  };
}

function pageTrial(trial: Trial, gate: Gate, form: string | undefined, conversation: number): PageTrial {
  const { fault, checks, trace, judge_cost_usd, simulator_cost_usd } = trial;
  // `casePassed` ignores extra trials, and here each trial needs a result of its own.
  const passed = casePassed([{ ...trial, extra: undefined }], gate);
  const figures = figuresOf(trace).flatMap(([name, value]) => (value === undefined ? [] : [`${name}: ${value}`]));
  if (judge_cost_usd !== undefined) figures.push(`Judge cost: ${dollars(judge_cost_usd)}`);
  if (simulator_cost_usd !== undefined) figures.push(`Simulator cost: ${dollars(simulator_cost_usd)}`);
  const name = `Trial ${trial.trial}${trial.extra ? ' (extra)' : ''}${form ? `, ${form}` : ''}`;
  return {
    label: `${name}: ${fault ? FAULT_WORDS[fault.kind] : passed ? 'passed' : 'failed'}`,
    passed,
    fault: fault && `It ${FAULT_WORDS[fault.kind]}: ${oneLine(fault.message, 200)}`,
    checks,
    figures: figures.join(' · '),
    conversation,
  };
}

/** `store` keeps a conversation for the page, and gives its index. */
export function withTrials(listed: PageCase, sides: CaseSides, store: (turns: Turn[]) => number): PageCase {
  const all = (['base', 'head'] as const).flatMap((side) =>
    sides[side].flatMap((inRun) => inRun.kase.trials.map((trial) => ({ ...inRun, side, trial }))),
  );
  const withTurns = all.find(({ trial }) => trial.turns)?.trial;
  const asked = all.map(({ kase, trial }) => inputsOf(kase, trial, [withTurns ?? trial]));
  const conversations = all.map(({ run: { agent }, trial }, at) =>
    conversationOf(trial, asked[at] ?? [], agent === 'traces' || agent === 'harness'),
  );
  const shown = { ...listed };
  const shownTurns = shownConversations(conversations);
  for (const [at, { side, kase, run, trial, form }] of all.entries()) {
    shown[side] ??= [];
    shown[side].push(pageTrial(trial, run.gate, form, store(shownTurns[at] ?? [])));
    if (form && kase.expected_output !== listed.expected) shown.redefinedExpected = kase.expected_output;
    // An input that opens the conversation need not stand above it too.
    if (kase.goal === undefined && conversations[at]?.[0]?.steps[0]?.text === asked[at]?.[0]) shown.input = undefined;
  }
  return shown;
}
