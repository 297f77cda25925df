import { isRecord } from '../../model/json.js';
import type { Trace } from '../../model/trace.js';
import { callOf, textOf } from '../content.js';
import {
  amountOf,
  countOf,
  errorText,
  type Fields,
  fieldsOf,
  invalid,
  isAbsent,
  itemsOf,
  listOf,
  recordsOf,
  wordOf,
} from '../fields.js';
import type { Format, ReplyStep, Transcript, TranscriptStep } from '../format.js';
import { type Spending, sumOf, totalUsage, usageOf } from '../usage.js';

const TYPES = new Set<unknown>(['init', 'message', 'tool_use', 'tool_result', 'error', 'result']);

export const geminiCli: Format = {
  name: 'gemini-cli',
  description: 'Gemini CLI: the output of `--output-format stream-json`, or of `json`.',
  detect: (value) => isSummary(fieldsOf(value)) || isStream(recordsOf(listOf(value))),
  read: (value) => (isSummary(fieldsOf(value)) ? readSummary(fieldsOf(value)) : readStream(itemsOf(value))),
  isEvent,
};

function isEvent({ type, timestamp }: Fields): boolean {
  return TYPES.has(type) && typeof timestamp === 'string';
}

/** Other programs begin with such an event too, so it must name one of Gemini's models or lead to the statistics. */
function isStream(items: Fields[]): boolean {
  const events = items.filter(isEvent);
  const init = events.find((event) => event.type === 'init' && 'session_id' in event);
  if (init === undefined) return false;
  const hasStats = events.some(({ type, stats }) => type === 'result' && 'input_tokens' in fieldsOf(stats));
  return hasStats || /^(auto|gemini)\b/.test(wordOf(init.model) ?? '');
}

/** The one object of `--output-format json`. */
function isSummary(summary: Fields): boolean {
  const { models, tools } = fieldsOf(summary.stats);
  return ('response' in summary || 'error' in summary) && isRecord(models) && 'totalCalls' in fieldsOf(tools);
}

/** The input holds the cached tokens. Reasoning is left out of the output, and shows only in the total. */
function readCounts(model: string | undefined, counts: Fields): Spending {
  const input = countOf(counts.input_tokens ?? counts.prompt);
  const output = countOf(counts.output_tokens ?? counts.candidates);
  const rest = (countOf(counts.total_tokens ?? counts.total) ?? 0) - (input ?? 0);
  return { model, usage: usageOf(input, output === undefined ? undefined : Math.max(output, rest), counts.cached) };
}

/** The model that was asked for may be `auto`, and the statistics name those that answered. */
function readSpent(stats: Fields[], asked?: string): Pick<Trace, 'model' | 'usage' | 'usage_by_model'> {
  const spent = stats.flatMap((one) => {
    const models = Object.entries(fieldsOf(one.models));
    if (models.length === 0) return [readCounts(asked, one)];
    return models.map(([model, counts]) => readCounts(model, fieldsOf(fieldsOf(counts).tokens ?? counts)));
  });
  const names = new Set(spent.map(({ model }) => model));
  return { model: names.size === 1 ? spent[0]?.model : asked, ...totalUsage(spent) };
}

/** A limit that was reached is a reason to stop, which a check can evaluate, and not an error. */
function readFailure(error: unknown): Trace {
  if (fieldsOf(error).type === 'FatalTurnLimitedError') return { stop_reason: 'max_turns' };
  return { error: errorText(error) || 'The run ended in an error.' };
}

/** The summary counts the calls, without their arguments or order. So they are known only when there were none. */
function readSummary({ response, stats, error }: Fields): Transcript {
  const { model, ...totals } = readSpent([fieldsOf(stats)]);
  const steps: TranscriptStep[] = [{ kind: 'reply', text: textOf(response), calls: [], model, stop: 'end_turn' }];
  if (fieldsOf(fieldsOf(stats).tools).totalCalls !== 0) steps.push({ kind: 'gap' });
  return { steps, whole: true, turnsUnknown: true, stated: isAbsent(error) ? {} : readFailure(error), totals };
}

/** A reply comes in pieces: those of its text, and an event for each call. It lasts until the first result. */
function readSteps(events: Fields[]): TranscriptStep[] {
  const steps: TranscriptStep[] = [];
  const current = (): ReplyStep => {
    const last = steps.at(-1);
    if (last?.kind === 'reply') return last;
    const reply: ReplyStep = { kind: 'reply', text: '', calls: [] };
    steps.push(reply);
    return reply;
  };
  for (const event of events) {
    if (event.type === 'tool_use') current().calls.push(callOf(event.tool_id, event.tool_name, event.parameters));
    else if (event.type === 'tool_result') {
      const result = wordOf(fieldsOf(event.error).message) ?? event.output;
      steps.push({ kind: 'result', id: wordOf(event.tool_id), result, error: event.status === 'error' });
    } else if (event.type === 'message') {
      if (event.role === 'user') steps.push({ kind: 'user', text: textOf(event.content) });
      else if (event.role === 'assistant') current().text += textOf(event.content);
      else throw invalid('the role of a message', 'user or assistant', event.role);
    }
  }
  return steps;
}

/** An `error` event does not end the run by itself, and may be only a warning. The `result` event has the last word. */
function readEnd(events: Fields[]): Trace {
  const end = events.findLast(({ type }) => type === 'result' || type === 'init');
  const failures = events.filter(({ type, severity }) => type === 'error' && severity !== 'warning').map(errorText);
  if (end?.type !== 'result') return { error: failures.at(-1) ?? 'The stream ends before its "result" line.' };
  if (end.status !== 'success') return readFailure(end.error ?? failures.at(-1));
  return { stop_reason: 'end_turn', model_errors: failures.length > 0 ? failures : undefined };
}

function readStream(events: Fields[]): Transcript {
  const init = events.find(({ type }) => type === 'init');
  const stats = events.filter(({ type }) => type === 'result').map((end) => fieldsOf(end.stats));
  const { model, ...spent } = readSpent(stats, wordOf(init?.model));
  return {
    steps: readSteps(events),
    whole: true,
    stated: { model, ...readEnd(events) },
    // A run that ends in an error gives its duration as zero.
    totals: { ...spent, latency_ms: sumOf(stats.map((one) => amountOf(one.duration_ms))) || undefined },
  };
}
