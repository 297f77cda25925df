import { loadTraces, type StoredTrace, type StoredTraces } from '../agents/traces.js';
import { describeProblem, messageOf } from '../model/errors.js';
import { isRecord, tryParseJson } from '../model/json.js';
import type { Case, Suite } from '../model/suite.js';
import type { Trace } from '../model/trace.js';
import { plural, someOf } from '../model/words.js';
import { readTrace } from '../traces/read.js';
import type { Batch, Deliver } from './batch.js';
import { faultOfTrace, type Observed } from './grade.js';
import { fillSlots } from './slots.js';
import { splitTurns } from './split.js';
import type { TrialRequest } from './trial.js';

/** The trials of a `traces` agent. */
export interface StoredTrials {
  /** A case with no trace has one trial, which crashed. */
  numbersOf(kase: Case): number[];
  judge(requests: TrialRequest[], deliver: Deliver): Promise<void>;
}

function unusable(message: string): Observed {
  return { turns: [], fault: { kind: 'crashed', message } };
}

function misfit(kase: Case, whole: Trace, record: Record<string, unknown>): string | undefined {
  // An agent's bare JSON is its answer. A stored line that says nothing we know is no run at all.
  if (whole.format === 'text' && !('output' in record)) {
    return 'this line holds no trace. Give it "output", "tool_calls", "messages" or "scores".';
  }
  const turns = kase.conversation ? splitTurns(whole).length : 0;
  if (turns === 0 || turns === kase.inputs.length) return undefined;
  return `this trace has ${plural(turns, 'user turn')} and its case has ${kase.inputs.length}. Make the trace again.`;
}

function observe(kase: Case, { file, line, text }: StoredTrace, format: string): Observed {
  const record = tryParseJson(text);
  const { id, trial, ...value } = isRecord(record) ? record : {};
  try {
    const input = kase.conversation ? undefined : kase.inputs[0];
    const whole = readTrace({ value }, { format: format === 'text' ? 'auto' : format, input });
    const fault = faultOfTrace(whole);
    const message = fault ? undefined : misfit(kase, whole, value);
    return message === undefined ? { turns: [], whole, fault } : unusable(describeProblem({ file, line, message }));
  } catch (error) {
    return unusable(describeProblem({ file, line, message: messageOf(error) }));
  }
}

function strangersIn(traces: StoredTraces, suite: Suite): string[] {
  const known = new Set(suite.cases.map(({ id }) => id));
  return [...traces.keys()].filter((id) => !known.has(id));
}

export async function openStoredTrials(patterns: string[], batch: Batch): Promise<StoredTrials> {
  const { suite, signal, resources } = batch;
  const traces = await loadTraces(patterns, suite.home);
  const strangers = strangersIn(traces, suite);
  if (strangers.length > 0) {
    batch.warn(`The traces have ${plural(strangers.length, 'id')} that no case has: ${someOf(strangers)}.`);
  }

  async function judge(requests: TrialRequest[], deliver: Deliver): Promise<void> {
    async function work([index, { case: kase, trial, extra }]: [number, TrialRequest]): Promise<void> {
      const stored = traces.get(kase.id)?.get(trial);
      const which = traces.has(kase.id) ? `trial ${trial} of "${kase.id}"` : `the id "${kase.id}"`;
      const observed = stored
        ? observe(kase, stored, suite.agent.format)
        : unusable(`No trace for ${which} is in ${patterns.join(', ')}.`);
      const graded = await resources.grading.grade(kase, observed);
      if (signal.aborted) return;
      await deliver(index, { trial: { trial, source: 'traces', ...(extra && { extra }), ...graded } });
    }
    await fillSlots([...requests.entries()], { count: suite.concurrency, signal, work });
  }

  return { numbersOf: ({ id }) => [...(traces.get(id)?.keys() ?? [1])], judge };
}
