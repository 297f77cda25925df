import { resolve } from 'node:path';
import type { Context } from '../model/context.js';
import { UserError } from '../model/errors.js';
import { isRecord, tryParseJson } from '../model/json.js';
import type { CheckSettings } from '../model/suite.js';
import type { Trace } from '../model/trace.js';
import { openSuite } from '../suite/open.js';
import { readText, withUnixLines } from '../system/files.js';
import { findNonFinite, parsePastNonFinite } from '../text/python-json.js';
import { suggestion } from '../text/suggest.js';
import { enrichTrace } from '../traces/enrich.js';
import { FORMATS } from '../traces/formats/list.js';
import { readTrace } from '../traces/read.js';
import { withoutReasoning } from '../traces/reasoning.js';

interface FoundTrace {
  /** As the file gives them, beside the trace. */
  id?: string;
  input?: unknown;
  trace: Trace;
}

interface RawTrace {
  raw: { text: string } | { value: unknown };
  line?: number;
}

const MOST_PROBLEMS = 50;
const WHOLE_TRACE_KEYS = ['output', 'tool_calls', 'messages', 'scores', 'steps', 'contents'];

/** A message, an event and a span are parts of one trace. A list of messages, or a record with these keys, is a whole one. */
function isWholeTrace(value: unknown): boolean {
  if (Array.isArray(value)) return value.some((item) => isRecord(item) && 'role' in item);
  if (!isRecord(value) || 'role' in value || 'type' in value || 'author' in value) return false;
  return WHOLE_TRACE_KEYS.some((key) => key in value) || ('id' in value && ('input' in value || 'error' in value));
}

/** A file holds one trace, or several as a list or a line each. */
function rawTracesIn(text: string, file: string): RawTrace[] {
  if (text.trim() === '') throw new UserError({ file, message: 'is empty. Save a trace in it, or a trace a line.' });
  const whole = tryParseJson(text);
  if (Array.isArray(whole) && whole.length > 0 && whole.every(isWholeTrace))
    return whole.map((value) => ({ raw: { value } }));
  if (isWholeTrace(whole)) return [{ raw: { value: whole } }];
  const lines = whole === undefined ? withUnixLines(text).split('\n') : [];
  const entries = lines.flatMap((row, at) => (row.trim() ? [{ raw: { value: tryParseJson(row) }, line: at + 1 }] : []));
  const meant = entries.map(({ raw, line }) => raw.value ?? parsePastNonFinite(lines[line - 1] ?? ''));
  if (meant.filter(isWholeTrace).length < 2) return [{ raw: { text } }];
  // Read as one trace among log lines, such a file would lose all but its last.
  const broken = entries.filter(({ raw }) => raw.value === undefined).slice(0, MOST_PROBLEMS);
  const faultOf = (line: number): string =>
    findNonFinite(lines[line - 1] ?? '')?.message ??
    'is not valid JSON, in a file of a trace a line. Correct it, or remove it.';
  if (broken.length > 0)
    throw new UserError(broken.map(({ line }) => ({ file, line, message: `this line ${faultOf(line)}` })));
  return entries;
}

/** With `config`, the traces are priced and timed by its settings. */
export async function readTraceFile(
  file: string,
  options: { config?: string; traceFormat?: string },
  context: Context,
): Promise<FoundTrace[]> {
  const suite = options.config === undefined ? undefined : await openSuite(options, context);
  const format = options.traceFormat ?? suite?.agent.format ?? 'auto';
  const known = [...new Set(['auto', 'text', ...FORMATS.map(({ name }) => name)])];
  if (!known.includes(format))
    throw new UserError(`--trace-format: there is no format "${format}". ${suggestion(format, known)}`);
  const checkSettings: CheckSettings = suite?.checkSettings ?? {};
  const found: FoundTrace[] = [];
  for (const { raw, line } of rawTracesIn(await readText(resolve(context.cwd, file), file), file)) {
    const { id, input } = 'value' in raw && isRecord(raw.value) ? raw.value : {};
    try {
      const trace = await enrichTrace(withoutReasoning(readTrace(raw, { format }), format), checkSettings, input);
      found.push({ id: typeof id === 'string' || typeof id === 'number' ? String(id) : undefined, input, trace });
    } catch (error) {
      throw error instanceof UserError
        ? new UserError(error.problems.map((problem) => ({ ...problem, file, line })))
        : error;
    }
  }
  return found;
}
