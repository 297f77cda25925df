// Goldgate's own traces, one a line, each with the `id` of its test. It is the format for a script of the team's own.
import { messageOf, UserError } from '../../model/errors.js';
import { isRecord, tryParseJson } from '../../model/json.js';
import { findNonFinite } from '../../text/python-json.js';
import { type Fields, isAbsent, known, wordOf } from '../../traces/fields.js';
import { readTrace } from '../../traces/read.js';
import { PASSED, type ResultsFormat, type TestResult } from './format.js';

const SHAPE = 'Write one JSON object a line, with an "id" and with "passed" or "scores".';
const TRACE_KEYS = ['output', 'tool_calls', 'messages'];

export const traceLines: ResultsFormat = {
  title: 'lines of Goldgate traces',
  detect: ({ text }) => /^\s*\{.*\}[ \t]*(\r?\n|$)/.test(text),
  read: ({ text, file }, traceFormat) =>
    text.split('\n').flatMap((line, at) => {
      try {
        return line.trim() === '' ? [] : resultOf(recordIn(line), traceFormat);
      } catch (error) {
        throw new UserError({ file, line: at + 1, message: messageOf(error) });
      }
    }),
};

function recordIn(line: string): Fields {
  const record = tryParseJson(line);
  if (isRecord(record)) return record;
  throw new UserError(`this line ${findNonFinite(line)?.message ?? `is not a whole JSON object. ${SHAPE}`}`);
}

function resultOf({ id, trial: _, input, passed, reason, skipped, ...rest }: Fields, format: string): TestResult {
  if (typeof id !== 'number' && !wordOf(id)) throw new UserError(`this line has no "id". ${SHAPE}`);
  if (!isAbsent(passed) && typeof passed !== 'boolean') throw new UserError('"passed" must be true or false.');
  const value = { scores: {}, ...rest };
  const trace = readTrace({ value }, { format: format === 'text' ? 'auto' : format, input });
  const test = { id: String(id), input, trace };
  if (skipped === true) return { ...test, skipped };
  if (trace.error !== undefined) return { ...test, error: trace.error };

  const why = wordOf(reason);
  const scores = Object.entries(trace.scores ?? {}).map(([criterion, value]) => ({ criterion, value, reason: why }));
  if (isAbsent(passed) && scores.length > 0) return { ...test, scores };
  // A trace with no verdict passes by having run to its end. A line that is not even a trace shows nothing.
  if (isAbsent(passed) && !TRACE_KEYS.some((key) => key in rest)) {
    throw new UserError(`this line holds no result. ${SHAPE}`);
  }
  const message = passed === false ? (why ?? 'The harness failed it, and gives no reason.') : undefined;
  return { ...test, scores, checks: [{ criterion: PASSED, status: message ? 'fail' : 'pass', ...known({ message }) }] };
}
