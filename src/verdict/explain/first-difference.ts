// Where the calls of a head trial first leave those of a base trial, and any result that differed before that.

import type { CaseRun, Trial } from '../../model/run.js';
import type { CaseDetail } from '../../model/verdict.js';
import { align, type Row, resultsOf, toolOf } from '../../results/alignment.js';
import { conversationOf, inputsOf, type Step, type Turn } from '../../results/conversation.js';
import { excerpt } from '../../results/excerpts.js';
import { clip } from '../../text/format.js';

const LONGEST = 300;

export type Differences = Pick<CaseDetail, 'first_difference' | 'result_difference'>;

export function firstDifferences(kase: CaseRun, onBase: Trial, onHead: Trial): Differences {
  if (!onBase.trace.tool_calls || !onHead.trace.tool_calls) return {};
  const turnsOf = (trial: Trial): Turn[] => conversationOf(trial, inputsOf(kase, trial, [onBase, onHead]));
  const head = turnsOf(onHead);
  const turns = align(turnsOf(onBase), head);
  const numbers = new Map(head.flatMap(({ steps }) => steps.filter(isCall)).map((call, at) => [call, at + 1]));

  const found: Differences = {};
  let made = 0;
  for (const turn of turns) {
    const place = (call?: Step): { step: number; turn?: number } => ({
      step: (call && numbers.get(call)) ?? made + 1,
      ...(turns.length > 1 && { turn: (turn.head ?? turn.base)?.number }),
    });
    const calls = turn.rows.filter((row) => isCall(row.base ?? row.head));
    for (const [at, row] of calls.entries()) {
      if (!row.base || !row.head || row.base.text !== row.head.text) {
        const next = (side: keyof Row<Step>): Step | undefined => calls.slice(at).find((later) => later[side])?.[side];
        const [was, is] = [next('base'), next('head')];
        const shown = (call?: Step, other?: Step): string | null =>
          call ? excerpt(call.text, other?.text ?? '', LONGEST) : null;
        return { ...found, first_difference: { ...place(is), base: shown(was, is), head: shown(is, was) } };
      }
      const results = resultsOf(row);
      const [was, is] = [resultText(row.base, results.base), resultText(row.head, results.head)];
      if (was !== undefined && is !== undefined && was !== is) {
        found.result_difference ??= {
          ...place(row.head),
          tool: clip(toolOf(row.head), LONGEST),
          base: excerpt(was, is, LONGEST),
          head: excerpt(is, was, LONGEST),
        };
      }
      made++;
    }
  }
  return found;
}

function isCall(step: Step | undefined): boolean {
  return step?.kind === 'call';
}

/** Undefined when the trace does not tell, which is no sign that the result differed. */
function resultText({ failed }: Step, result: string | undefined): string | undefined {
  if (!failed) return result;
  return result === undefined ? 'failed' : `failed: ${result}`;
}
