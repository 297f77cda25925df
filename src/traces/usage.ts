// Token counts: reading them from any SDK's usage object, and adding them up.

import { isRecord } from '../model/json.js';
import type { Trace, Usage } from '../model/trace.js';
import { tidy } from '../stats/averages.js';
import { countOf, type Fields, fieldsOf, known, recordsOf, wordOf } from './fields.js';

/** A cache count is left out when it is zero, as most formats leave it out. */
export function usageOf(input: unknown, output: unknown, read?: unknown, written?: unknown): Usage | undefined {
  if (countOf(input) === undefined && countOf(output) === undefined) return undefined;
  return known({
    input_tokens: countOf(input),
    output_tokens: countOf(output),
    cache_read_tokens: countOf(read) || undefined,
    cache_write_tokens: countOf(written) || undefined,
  });
}

/** For the APIs that count cached tokens beside the input, and not within it. */
export function usageBesideCache(input: unknown, output: unknown, read: unknown, written: unknown): Usage | undefined {
  return usageOf(plus(input, read, written), output, read, written);
}

function plus(count: unknown, ...more: unknown[]): number | undefined {
  const first = countOf(count);
  return first === undefined ? undefined : more.reduce<number>((sum, item) => sum + (countOf(item) ?? 0), first);
}

/** Counts as a provider or a tracer gives them. */
interface Counts {
  input: unknown;
  output: unknown;
  read?: unknown;
  written?: unknown;
  reasoning?: unknown;
  total?: unknown;
}

/**
 * Under the same names, some count cached tokens within the input and some beside it, and some leave reasoning out of
 * the output. The figures tell which: a part cannot exceed its whole, and the total holds every token. With no
 * total, cached tokens beside a larger input cannot be told from those within it, and the count comes out too low.
 */
export function usageOfCounts({ input, output, read, written, reasoning, total }: Counts): Usage | undefined {
  const sent = countOf(input);
  const received = countOf(output);
  const cached = plus(0, read, written) ?? 0;
  const rest = sent === undefined || received === undefined ? 0 : (countOf(total) ?? 0) - sent - received;
  const isBeside = cached > (sent ?? 0) || (rest === cached && rest !== reasoning);
  const beside = isBeside ? cached : 0;
  return usageOf(plus(sent, beside), plus(received, Math.max(0, rest - beside)), read, written);
}

function geminiUsage(usage: Fields): Usage | undefined {
  return usageOfCounts({
    input: plus(
      usage.promptTokenCount ?? usage.prompt_token_count,
      usage.toolUsePromptTokenCount ?? usage.tool_use_prompt_token_count,
    ),
    // Gemini leaves out a count of zero.
    output: plus(
      usage.candidatesTokenCount ?? usage.candidates_token_count ?? 0,
      usage.thoughtsTokenCount ?? usage.thoughts_token_count,
    ),
    read: usage.cachedContentTokenCount ?? usage.cached_content_token_count,
    total: usage.totalTokenCount ?? usage.total_token_count,
  });
}

/** One SDK's usage object turns up in another's format, and no key has two meanings, so one reader takes them all. */
export function readUsage(value: unknown): Usage | undefined {
  const usage = fieldsOf(value);
  const extra = extraIterations(usage);
  return extra.length === 0 ? readCounts(usage) : sumUsage([usage, ...extra].map(readCounts));
}

/** The same usage by model; undefined unless the model consulted another, which has its own price. */
export function readSpending(value: unknown, model: string | undefined): Spending[] | undefined {
  const usage = fieldsOf(value);
  const extra = extraIterations(usage);
  if (!extra.some((iteration) => wordOf(iteration.model))) return undefined;
  return [usage, ...extra].map((part) => ({ model: wordOf(part.model) ?? model, usage: readCounts(part) }));
}

/**
 * Anthropic bills a compaction and an advisor's reply, and leaves them out of the counts beside `iterations`. A gateway
 * that renames those counts to OpenAI's has added them.
 */
function extraIterations(usage: Fields): Fields[] {
  if (usage.prompt_tokens !== undefined) return [];
  return recordsOf(usage.iterations).filter(({ type }) => type === 'compaction' || type === 'advisor_message');
}

function readCounts(usage: Fields): Usage | undefined {
  if ('promptTokenCount' in usage || 'prompt_token_count' in usage) return geminiUsage(usage);
  // Cohere nests its counts under `tokens`.
  const counts = isRecord(usage.tokens) ? usage.tokens : usage;
  const input = counts.input_tokens ?? counts.prompt_tokens ?? counts.inputTokens ?? counts.promptTokens;
  const output = counts.output_tokens ?? counts.completion_tokens ?? counts.outputTokens ?? counts.completionTokens;
  const readBeside = usage.cache_read_input_tokens ?? usage.cacheReadInputTokens;
  const writtenBeside =
    usage.cache_creation_input_tokens ?? usage.cacheCreationInputTokens ?? usage.cacheWriteInputTokens;
  // Gateways add Anthropic's keys to OpenAI's `prompt_tokens`, which already holds the cached ones.
  if ((readBeside ?? writtenBeside) !== undefined && usage.prompt_tokens === undefined) {
    return usageBesideCache(input, output, readBeside, writtenBeside);
  }
  const details = fieldsOf(
    usage.prompt_tokens_details ?? usage.input_tokens_details ?? usage.input_token_details ?? usage.inputTokenDetails,
  );
  // The Agents SDK for JavaScript lists the details of each request.
  const listed = sumOf(recordsOf(usage.inputTokensDetails).map((one) => countOf(one.cached_tokens) ?? 0));
  const read = listed ?? details.cached_tokens ?? details.cache_read ?? details.cacheReadTokens ?? readBeside;
  const written = details.cache_write_tokens ?? details.cache_creation ?? details.cacheWriteTokens ?? writtenBeside;
  return usageOfCounts({
    input,
    output,
    read:
      usage.cache_read_tokens ??
      read ??
      usage.cachedInputTokens ??
      usage.prompt_cache_hit_tokens ??
      usage.cached_tokens,
    written: usage.cache_write_tokens ?? written,
    reasoning: fieldsOf(usage.completion_tokens_details ?? usage.output_tokens_details).reasoning_tokens,
    total: usage.total_tokens ?? usage.totalTokens,
  });
}

/** Unknown when any part is, and when there are no parts. */
export function sumOf(parts: readonly (number | undefined)[]): number | undefined {
  let sum = 0;
  for (const part of parts) {
    if (part === undefined) return undefined;
    sum += part;
  }
  return parts.length > 0 && Number.isFinite(sum) ? tidy(sum) : undefined;
}

export function sumUsage(parts: readonly (Usage | undefined)[]): Usage | undefined {
  return usageOf(
    sumOf(parts.map((part) => part?.input_tokens)),
    sumOf(parts.map((part) => part?.output_tokens)),
    sumOf(parts.map((part) => part?.cache_read_tokens ?? 0)),
    sumOf(parts.map((part) => part?.cache_write_tokens ?? 0)),
  );
}

export type Spending = Pick<Trace, 'model' | 'usage'>;

/** Usage of no known model is filed under this name, which has no price. */
const UNNAMED = 'unknown';

export function totalUsage(parts: readonly Spending[]): Pick<Trace, 'usage' | 'usage_by_model'> {
  const usage = sumUsage(parts.map((part) => part.usage));
  if (usage === undefined) return {};
  const byModel = new Map<string, (Usage | undefined)[]>();
  for (const part of parts) {
    const model = part.model ?? UNNAMED;
    const usages = byModel.get(model) ?? [];
    usages.push(part.usage);
    byModel.set(model, usages);
  }
  if (byModel.size === 1) return { usage };
  return {
    usage,
    usage_by_model: Object.fromEntries([...byModel].map(([model, all]) => [model, sumUsage(all) ?? {}])),
  };
}

export function spendingOf(trace: Trace): Spending[] {
  if (!trace.usage_by_model) return [trace];
  return Object.entries(trace.usage_by_model).map(([model, usage]) => ({ model, usage }));
}
