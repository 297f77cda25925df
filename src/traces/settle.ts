import { tidy } from '../model/amounts.js';
import { allCalls } from '../model/calls.js';
import { own } from '../model/json.js';
import { compilePattern } from '../model/pattern.js';
import type { Judging } from '../model/suite.js';
import type { ToolCall, Trace } from '../model/trace.js';
import { findCost, whenReady } from './cost.js';
import { asText } from './fields.js';

function unflagged(call: ToolCall): ToolCall {
  const { error: _error, error_source: source, ...rest } = call;
  return source === undefined ? call : rest;
}

const CALL_LISTS = ['tool_calls', 'provider_calls'] as const;

/** A copy of the trace as it was read. */
function unsettled(trace: Trace): Trace {
  const copy = { ...trace };
  for (const list of CALL_LISTS) {
    const calls = trace[list];
    if (calls?.some((call) => call.error_source)) copy[list] = calls.map(unflagged);
  }
  if (trace.cost_source !== undefined) {
    delete copy.cost_usd;
    delete copy.cost_source;
  }
  if (trace.unmodelled_latency_ms !== undefined) {
    delete copy.unmodelled_latency_ms;
    if (trace.unmodelled_latency_ms === null) delete copy.latency_ms;
    else copy.latency_ms = trace.unmodelled_latency_ms;
  }
  return copy;
}

function flagErrors(calls: ToolCall[], source: string): ToolCall[] {
  const pattern = compilePattern(source);
  return calls.map((call) =>
    call.error || call.result === undefined || !pattern.test(asText(call.result))
      ? call
      : { ...call, error: true, error_source: 'pattern' },
  );
}

function modelLatency(calls: readonly ToolCall[], latencies: Record<string, number>): number {
  return tidy(calls.reduce((sum, call) => sum + (call.error ? 0 : (own(latencies, call.name) ?? 0)), 0));
}

/**
 * Applies the settings that decide how a trace is judged, in place of any that were applied before.
 * It is a promise only when the price table has to be loaded.
 */
export function settleTrace(trace: Trace, judging: Judging, input: unknown): Trace | Promise<Trace> {
  const settled = unsettled(trace);
  for (const list of CALL_LISTS) {
    const calls = settled[list];
    if (calls && judging.tool_error_pattern !== undefined)
      settled[list] = flagErrors(calls, judging.tool_error_pattern);
  }
  if (judging.tool_latency_ms !== undefined) {
    settled.unmodelled_latency_ms = settled.latency_ms ?? null;
    if (settled.tool_calls) settled.latency_ms = modelLatency(allCalls(settled), judging.tool_latency_ms);
    else delete settled.latency_ms;
  }
  if (settled.cost_usd !== undefined) return settled;
  return whenReady(findCost(settled, judging, input), (cost) => Object.assign(settled, cost));
}
