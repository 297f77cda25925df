import type { Trace } from '../../model/trace.js';
import { figuresOf, type Step, stepsOf, textOf } from './steps.js';

export interface TraceView {
  title: string;
  /** What is unknown says so, since a check on it would be an error. */
  figures: [name: string, value: string][];
  steps: Step[];
  answer: string;
}

export function traceView(trace: Trace): TraceView {
  const unusual = {
    Error: trace.error,
    'Failed model calls': trace.model_errors?.join('; ') || undefined,
    State: trace.state === undefined ? undefined : textOf(trace.state),
  };
  const told = Object.entries(unusual).filter(([, value]) => value !== undefined);
  return {
    title: trace.format === undefined ? 'Trace' : `Trace, read as ${trace.format}`,
    figures: [...figuresOf(trace), ...told].map(([name, value]) => [name, value ?? 'unknown']),
    steps: stepsOf(trace),
    answer: trace.output ?? 'unknown',
  };
}
