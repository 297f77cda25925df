// The trials of a `traces` agent. They were run elsewhere, so all that is left is to evaluate their checks.

import { describeProblem, messageOf } from '../model/errors.js';
import { isRecord, tryParseJson } from '../model/json.js';
import type { Case } from '../model/suite.js';
import type { Trace } from '../model/trace.js';
import { plural, someOf } from '../text/format.js';
import { readTrace } from '../traces/read.js';
import { withoutReasoning } from '../traces/reasoning.js';
import { splitTurns } from '../traces/turns.js';
import type { RunContext } from './context.js';
import { evaluateTrial, faultOfTrace, type RawTrial } from './evaluate.js';
import { outageOfAgent, voidFault } from './outage.js';
import { fillSlots } from './slots.js';
import { type ImportedTrace, loadTraces } from './trace-files.js';
import type { OnFinished, TrialRequest } from './trial.js';

export interface ImportedTrials {
  /** A case with no trace has one trial, which crashed. */
  numbersOf(kase: Case): number[];
  evaluate(requests: TrialRequest[], onFinished: OnFinished): Promise<void>;
}

export async function importTrials(context: RunContext, patterns: string[]): Promise<ImportedTrials> {
  const { suite, signal, graders, budget } = context;
  const traces = await loadTraces(patterns, suite.folders);
  const known = new Set(suite.cases.map(({ id }) => id));
  const unknown = [...traces.keys()].filter((id) => !known.has(id));
  if (unknown.length > 0) {
    context.warn(`The traces have ${plural(unknown.length, 'id')} that no case has: ${someOf(unknown)}.`);
  }

  function findTrial(kase: Case, trial: number): RawTrial {
    const found = traces.get(kase.id)?.get(trial);
    if (found) {
      const raw = readTrial(kase, found, suite.agent.format);
      const outage = raw.whole && outageOfAgent([raw.whole], raw, suite.outage_pattern);
      return outage ? { ...raw, fault: voidFault(outage) } : raw;
    }
    const which = traces.has(kase.id) ? `trial ${trial} of "${kase.id}"` : `the id "${kase.id}"`;
    return unusable(`No trace for ${which} is in ${patterns.join(', ')}.`);
  }

  return {
    numbersOf: ({ id }) => [...(traces.get(id)?.keys() ?? [1])],
    evaluate: (requests, onFinished) =>
      fillSlots(requests, { count: suite.concurrency, signal }, async (request) => {
        if (budget?.allowsMore() === false) return;
        const { case: kase, trial, extra } = request;
        const evaluated = await evaluateTrial(kase, findTrial(kase, trial), graders);
        if (signal.aborted) return;
        await onFinished(request, { trial: { trial, source: 'traces', ...(extra && { extra }), ...evaluated } });
      }),
  };
}

function readTrial(kase: Case, { file, line, text }: ImportedTrace, format: string): RawTrial {
  const record = tryParseJson(text);
  const { id, trial, ...value } = isRecord(record) ? record : {};
  try {
    const input = kase.conversation ? undefined : kase.inputs[0];
    const read = readTrace({ value }, { format: format === 'text' ? 'auto' : format, input });
    const whole = withoutReasoning(read, format);
    const fault = faultOfTrace(whole);
    const message = fault ? undefined : whyUnusable(kase, whole, value);
    return message === undefined ? { turns: [], whole, fault } : unusable(describeProblem({ file, line, message }));
  } catch (error) {
    return unusable(describeProblem({ file, line, message: messageOf(error) }));
  }
}

function whyUnusable(kase: Case, whole: Trace, record: Record<string, unknown>): string | undefined {
  // JSON in no known format is read as an agent's answer. In a file of traces, such a line is more likely a mistake.
  if (whole.format === 'text' && !('output' in record)) {
    return 'this line holds no trace. Give it "output", "tool_calls", "messages" or "scores".';
  }
  const turns = kase.conversation && !kase.user ? splitTurns(whole).length : 0;
  if (turns === 0 || turns === kase.inputs.length) return undefined;
  return `this trace has ${plural(turns, 'user turn')} and its case has ${kase.inputs.length}. Make the trace again.`;
}

function unusable(message: string): RawTrial {
  return { turns: [], fault: { kind: 'crashed', message } };
}
