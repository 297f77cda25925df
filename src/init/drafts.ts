// Drafts a case from each trace, for `goldgate init --from-traces`.
import { canonicalJson, isRecord } from '../model/json.js';
import type { ToolCall, Trace } from '../model/trace.js';
import { slugOf } from '../text/format.js';
import { type Constants, withoutGenerated } from './generated-arguments.js';

interface ExampleTrace {
  id?: string;
  input?: unknown;
  trace: Trace;
}

// A drafted limit is what the trace took, with room to spare. Latency varies more than cost, and most when it is short.
const COST_HEADROOM = 1.5;
const LATENCY_HEADROOM = 2;
const LEAST_LATENCY_MS = 1000;
const SPARE_TURNS = 2;
export const MISSING_INPUT = 'TODO: the trace does not hold the input';

function userMessagesOf({ messages = [] }: Trace): string[] {
  return messages.filter(({ role }) => role === 'user').map(({ content }) => content);
}

function openingOf({ input, trace }: ExampleTrace): unknown {
  return input ?? userMessagesOf(trace)[0];
}

function inputOf({ input, trace }: ExampleTrace): { input: unknown } | { conversation: string[] } {
  if (input !== undefined) return { input };
  const asked = userMessagesOf(trace);
  return asked.length > 1 ? { conversation: asked } : { input: asked[0] ?? MISSING_INPUT };
}

/** Each text and number in a value. */
function valuesIn(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(valuesIn) : [];
}

/** A log may hold one conversation once for each of its turns, with the same ids. So conversations are told apart by their opening. */
function sharedArguments(examples: ExampleTrace[]): Set<string> {
  const firstOpenings = new Map<string, string>();
  const shared = new Set<string>();
  for (const example of examples) {
    const opening = canonicalJson(openingOf(example) ?? null);
    for (const value of valuesIn(example.trace.tool_calls?.map((call) => call.arguments))) {
      if (!firstOpenings.has(value)) firstOpenings.set(value, opening);
      else if (firstOpenings.get(value) !== opening) shared.add(value);
    }
  }
  return shared;
}

/** The agent has to make the calls that succeeded, and no other. One that no longer makes the calls that failed is no worse. */
function toolChecksOf(calls: ToolCall[], constants: Constants): Record<string, unknown> {
  const succeeded = calls.filter(({ error }) => !error);
  return {
    tool_match: succeeded.length > 0 ? 'unordered' : undefined,
    count_failed_calls: succeeded.length < calls.length ? false : undefined,
    expected_tools: succeeded.map(({ name, arguments: given }) => ({
      name,
      arguments: isRecord(given) ? withoutGenerated(given, constants) : undefined,
    })),
  };
}

function checksOf({ input, trace }: ExampleTrace, shared: ReadonlySet<string>): Record<string, unknown> {
  const { tool_calls, cost_usd, latency_ms, turns } = trace;
  const said = valuesIn([input, userMessagesOf(trace)])
    .join('\n')
    .toLowerCase();
  const checks = {
    ...(tool_calls && toolChecksOf(tool_calls, { said, shared })),
    max_cost_usd: cost_usd ? Number((cost_usd * COST_HEADROOM).toPrecision(2)) : undefined,
    max_latency_ms: latency_ms
      ? Math.max(LEAST_LATENCY_MS, Math.ceil((latency_ms * LATENCY_HEADROOM) / 100) * 100)
      : undefined,
    max_turns: turns ? turns + SPARE_TURNS : undefined,
  };
  const found = Object.entries(checks).filter(([, value]) => value !== undefined);
  return found.length > 0 ? Object.fromEntries(found) : { output_matches: '\\S' };
}

/** A case for each trace, but only for the first trial of an id. No id repeats one that is `taken`. */
export function draftCases(examples: ExampleTrace[], taken: Iterable<string>): Record<string, unknown>[] {
  const used = new Set(taken);
  const shared = sharedArguments(examples);
  const drafted = new Set<string>();
  return examples.flatMap((example) => {
    if (example.id !== undefined && drafted.has(example.id)) return [];
    if (example.id !== undefined) drafted.add(example.id);
    const opening = openingOf(example);
    const stem = example.id ?? ((typeof opening === 'string' && slugOf(opening)) || 'case');
    let id = stem;
    for (let count = 2; used.has(id); count++) id = `${stem}-${count}`;
    used.add(id);
    const { trace } = example;
    // A record in no known format is read whole as text, with its input or its error, so that text is no answer.
    const answer = trace.format === 'text' ? undefined : trace.output || undefined;
    return [{ id, ...inputOf(example), expected_output: answer, ...checksOf(example, shared) }];
  });
}
