import type { ToolCall, Trace } from '../../model/trace.js';
import { type Step, stepsOf, textOf } from '../../results/conversation.js';
import { clip, dollars, duration, plural } from '../../text/format.js';

function costText({ cost_usd, cost_source }: Trace): string | undefined {
  return cost_usd === undefined
    ? undefined
    : `${dollars(cost_usd)}${cost_source === 'estimated' ? ' (estimated)' : ''}`;
}

function latencyText({ latency_ms, unmodelled_latency_ms }: Trace): string | undefined {
  if (latency_ms === undefined) return undefined;
  return `${duration(latency_ms)}${unmodelled_latency_ms === undefined ? '' : ' (modelled)'}`;
}

function usageText({ usage = {} }: Trace): string | undefined {
  const counts = {
    in: usage.input_tokens,
    out: usage.output_tokens,
    'read from the cache': usage.cache_read_tokens || undefined,
    'written to the cache': usage.cache_write_tokens || undefined,
  };
  const known = Object.entries(counts).filter(([, count]) => count !== undefined);
  return known.map(([name, count]) => `${count} ${name}`).join(', ') || undefined;
}

function callsText(calls: ToolCall[]): string {
  const failed = calls.filter(({ error }) => error).length;
  return `${calls.length}${failed ? `, ${plural(failed, 'failure')}` : ''}`;
}

/** A trace's figures by name. Those that it lacks are undefined. */
export function figuresOf(trace: Trace): [name: string, value: string | undefined][] {
  const { tool_calls: calls, provider_calls: hosted, scores } = trace;
  const byProvider: [string, string][] = hosted ? [['Provider calls', callsText(hosted)]] : [];
  const scored = Object.entries(scores ?? {}).map(([name, score]) => `${name} ${score}`);
  return [
    ['Model', trace.model],
    ['Tool calls', calls && callsText(calls)],
    ...byProvider,
    ['Turns', trace.turns?.toString()],
    ['Tokens', usageText(trace)],
    ['Cost', costText(trace)],
    ['Latency', latencyText(trace)],
    ['Stop reason', trace.stop_reason],
    ['Scores', scored.join(', ') || undefined],
  ];
}

/** A row for each document that the agent retrieved. */
function contextRows({ context }: Trace): [name: string, value: string][] {
  if (context?.length === 0) return [['Context', 'nothing retrieved']];
  return (context ?? []).map(({ id, text }, index) => [
    `Context ${index + 1}`,
    [id, text && clip(text.replace(/\s+/g, ' '), 120)].filter(Boolean).join(': '),
  ]);
}

export interface TraceView {
  title: string;
  /** A check on a figure that the trace lacks is an error, so such a figure is listed as unknown and not left out. */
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
  const known = Object.entries(unusual).filter(([, value]) => value !== undefined);
  return {
    title: trace.format === undefined ? 'Trace' : `Trace, read as ${trace.format}`,
    figures: [...figuresOf(trace), ...contextRows(trace), ...known].map(([name, value]) => [name, value ?? 'unknown']),
    steps: stepsOf(trace),
    answer: trace.output ?? 'unknown',
  };
}
