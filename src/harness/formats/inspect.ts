// A log of Inspect. It is one JSON object, or an `.eval` file: a zip archive with the header and each sample in a file.
import { UserError } from '../../model/errors.js';
import { isRecord, own } from '../../model/json.js';
import type { ToolCall, Trace } from '../../model/trace.js';
import { textOf } from '../../traces/content.js';
import { amountOf, asText, type Fields, fieldsOf, known, recordsOf, wordOf } from '../../traces/fields.js';
import { sumOf, totalUsage, usageBesideCache } from '../../traces/usage.js';
import { jsonFilesIn } from '../zip.js';
import { PASSED, type ResultsFile, type ResultsFormat, type Score, type TestResult, unfinished } from './format.js';

/** As Inspect's own `value_to_float` has them: correct, partial, incorrect and no answer. */
const GRADES: Record<string, number> = { C: 1, P: 0.5, I: 0, N: 0 };
const WORDS: Record<string, number> = { yes: 1, true: 1, no: 0, false: 0 };

export const inspect: ResultsFormat = {
  title: 'an Inspect log',
  detect: ({ isZip, json }) => isZip || (isRecord(json) && isRecord(json.eval) && 'status' in json),
  async read(results) {
    const { file } = results;
    const log = results.isZip ? await unzipped(results) : fieldsOf(results.json);
    const task = wordOf(fieldsOf(log.eval).task) ?? 'task';
    if (log.status !== 'success') throw unfinished(file, whyStopped(log));
    const samples = recordsOf(log.samples);
    if (samples.length === 0) {
      throw new UserError({ file, message: 'holds no samples. Run Inspect without --no-log-samples.' });
    }
    const name = task + taskArgumentsOf(fieldsOf(log.eval));
    // Samples are logged as they finish.
    return samples
      .map((sample) => ({ epoch: amountOf(sample.epoch) ?? 1, test: resultOf(name, sample, log, file) }))
      .sort((a, b) => a.test.id.localeCompare(b.test.id, 'en', { numeric: true }) || a.epoch - b.epoch)
      .map(({ test }) => test);
  },
};

async function unzipped({ path, file }: ResultsFile): Promise<Fields> {
  const files = new Map<string, Fields>();
  const isWanted = (name: string): boolean => name === 'header.json' || /^samples\/.+\.json$/.test(name);
  for await (const { name, json } of jsonFilesIn(path, file, isWanted)) {
    // A sample's events are by far its largest part, and are not needed.
    const { events: _events, events_data: _data, ...rest } = fieldsOf(json);
    files.set(name, rest);
  }
  // The header is written last.
  const header = files.get('header.json') ?? { status: 'started' };
  files.delete('header.json');
  return { ...header, samples: [...files.values()] };
}

function whyStopped({ status, error }: Fields): string {
  const cause = wordOf(fieldsOf(error).message);
  return `its status is ${JSON.stringify(status)}${cause ? ` (${cause})` : ''}`;
}

/** One task may be run with several sets of arguments, and those are different tests. */
function taskArgumentsOf({ task_args_passed }: Fields): string {
  const given = Object.entries(fieldsOf(task_args_passed)).map(([name, value]) => `${name}=${asText(value)}`);
  return given.length > 0 ? `(${given.sort().join(', ')})` : '';
}

function resultOf(task: string, sample: Fields, log: Fields, file: string): TestResult {
  const { input, error } = sample;
  const test = {
    id: `${task}/${asText(sample.id)}`,
    input: Array.isArray(input) ? textOf(recordsOf(input).at(-1)?.content) : input,
    trace: traceOf(sample),
  };
  if (isRecord(error)) return { ...test, error: asText(error.message), details: wordOf(error.traceback) };
  const scores = Object.entries(fieldsOf(sample.scores)).flatMap(([scorer, score]) =>
    scoresOf(scorer, fieldsOf(score), sample, file),
  );
  if (scores.length > 0) return { ...test, scores };
  // A sample that its scorers left out has not passed.
  const hasScorers = recordsOf(fieldsOf(log.eval).scorers).length > 0;
  return hasScorers ? { ...test, skipped: true } : { ...test, checks: [{ criterion: PASSED, status: 'pass' }] };
}

/** A scorer gives one value, or several in a list or under names. */
function scoresOf(scorer: string, { value, explanation }: Fields, sample: Fields, file: string): Score[] {
  const parts: [string, unknown][] =
    typeof value === 'object' && value !== null
      ? Object.entries(value).map(([key, part]) => [`${scorer}.${key}`, part])
      : [[scorer, value]];
  const target = [sample.target].flat().filter(wordOf).join(', ');
  const reason = [wordOf(explanation), target && `Target: ${target}`].filter(Boolean).join('\n');
  return parts.flatMap(([criterion, part]) => {
    // Inspect writes NaN or null for what a scorer left unscored.
    if (part === null || part === undefined) return [];
    const number = numberOf(part);
    if (number !== undefined) return { criterion, value: number, reason };
    const gave = `${criterion} gave ${JSON.stringify(part)} for sample ${asText(sample.id)}`;
    throw new UserError({ file, message: `${gave}. Make it give a number, true or false, or C, P, I or N.` });
  });
}

function numberOf(value: unknown): number | undefined {
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  if (typeof value !== 'string' || value.trim() === '') return undefined;
  const number = own(GRADES, value) ?? own(WORDS, value.toLowerCase()) ?? Number(value);
  return Number.isFinite(number) ? number : undefined;
}

/** Inspect counts a sample's tokens by model, so the cost includes those of its graders. */
function traceOf({ output, messages, model_usage, working_time }: Fields): Trace {
  const { completion, choices, model } = fieldsOf(output);
  const usages = Object.entries(fieldsOf(model_usage)).map(([name, counts]) => ({ name, counts: fieldsOf(counts) }));
  const spending = usages.map(({ name, counts }) => ({
    model: name,
    usage: usageBesideCache(
      counts.input_tokens,
      counts.output_tokens,
      counts.input_tokens_cache_read,
      counts.input_tokens_cache_write,
    ),
  }));
  const replies = recordsOf(messages).filter(({ role }) => role === 'assistant');
  const seconds = amountOf(working_time);
  return known({
    output: wordOf(completion) ?? textOf(fieldsOf(recordsOf(choices)[0]?.message).content),
    tool_calls: replies.flatMap(({ tool_calls }) => recordsOf(tool_calls).map(callOf)),
    turns: replies.length,
    model: spending.length === 1 ? spending[0]?.model : wordOf(model),
    ...totalUsage(spending),
    cost_usd: usages.length > 0 ? sumOf(usages.map(({ counts }) => amountOf(counts.total_cost))) : undefined,
    latency_ms: seconds === undefined ? undefined : Math.round(seconds * 1000),
  });
}

function callOf(call: Fields): ToolCall {
  return { name: asText(call.function), arguments: call.arguments };
}
