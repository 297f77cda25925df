import type { Trace } from '../model/trace.js';
import { slugOf } from '../model/words.js';

export interface Example {
  id?: string;
  input?: unknown;
  trace: Trace;
}

// Latency varies more than cost does, and a short one varies most.
const COST_HEADROOM = 1.5;
const LATENCY_HEADROOM = 2;
const LEAST_LATENCY_MS = 1000;
const SPARE_TURNS = 2;
export const MISSING_INPUT = 'TODO: the trace does not hold the input';

function inputOf({ input, trace }: Example): { input: unknown } | { conversation: string[] } {
  if (input !== undefined) return { input };
  const asked = (trace.messages ?? []).filter(({ role }) => role === 'user').map(({ content }) => content);
  return asked.length > 1 ? { conversation: asked } : { input: asked[0] ?? MISSING_INPUT };
}

function checksOf({ tool_calls, cost_usd, latency_ms, turns }: Trace): Record<string, unknown> {
  const calls = tool_calls?.filter(({ error }) => !error);
  const checks = {
    // An empty list would forbid the calls that failed, too.
    expected_tools:
      calls?.length === 0 && tool_calls?.length
        ? undefined
        : calls?.map((call) => ({ name: call.name, arguments: call.arguments })),
    max_cost_usd: cost_usd ? Number((cost_usd * COST_HEADROOM).toPrecision(2)) : undefined,
    max_latency_ms: latency_ms && Math.max(LEAST_LATENCY_MS, Math.ceil((latency_ms * LATENCY_HEADROOM) / 100) * 100),
    max_turns: turns ? turns + SPARE_TURNS : undefined,
  };
  const found = Object.entries(checks).filter(([, value]) => value);
  return found.length > 0 ? Object.fromEntries(found) : { output_matches: '\\S' };
}

/** A case for each trace, but only for the first trial of an id. No id repeats one that is `taken`. */
export function draftCases(examples: Example[], taken: Iterable<string>): Record<string, unknown>[] {
  const used = new Set(taken);
  const drafted = new Set<string>();
  return examples.flatMap((example) => {
    if (example.id !== undefined && drafted.has(example.id)) return [];
    if (example.id !== undefined) drafted.add(example.id);
    const asked = inputOf(example);
    const first = 'input' in asked ? asked.input : asked.conversation[0];
    const stem = example.id ?? ((typeof first === 'string' && first !== MISSING_INPUT && slugOf(first)) || 'case');
    let id = stem;
    for (let count = 2; used.has(id); count++) id = `${stem}-${count}`;
    used.add(id);
    const { trace } = example;
    // What is read as text is the whole record, such as an input and an error, and no answer.
    const answer = trace.format === 'text' ? undefined : trace.output || undefined;
    return [{ id, ...asked, expected_output: answer, ...checksOf(trace) }];
  });
}
