import type { Trace } from '../model/trace.js';
import { traceOfCalls } from '../traces/from-traffic.js';
import type { CallLog } from './call-log.js';

/** Of the agent's model calls in a trial, those that went to a model. */
export interface LiveCalls {
  count: number;
  /** How many others were replayed or scripted. */
  others: number;
  /** The model answered each of them with an error status. */
  allFailed: boolean;
  /** Their trace, which has their usage. */
  trace?: Trace;
}

export function liveCallsIn(log: CallLog, canGoLive: boolean): LiveCalls {
  const made = log.calls.filter(({ call, reply }) => call.provider && !reply?.refused);
  const live = made.filter(({ reply }) => canGoLive && reply?.recordedIndex === undefined);
  const understood = live.flatMap((logged) => log.result(logged).understood ?? []);
  const trace = understood.length > 0 ? traceOfCalls(understood) : undefined;
  const allFailed = live.every(({ reply }) => reply !== undefined && reply.status >= 400);
  return { count: live.length, others: made.length - live.length, allFailed, trace };
}
