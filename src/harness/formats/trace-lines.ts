// Goldgate's own traces, one a line, each with the `id` of its test. It is the format for a script of the team's own.
import { stripVTControlCharacters } from 'node:util';
import { messageOf, UserError } from '../../model/errors.js';
import { isRecord, tryParseJson } from '../../model/json.js';
import { findNonFinite } from '../../text/python-json.js';
import { type Fields, isAbsent, known, wordOf } from '../../traces/fields.js';
import { readTrace } from '../../traces/read.js';
import { PASSED, type ResultsFormat, type TestResult, unfinished } from './format.js';

const SHAPE = 'Write one JSON object a line, with an "id" and with "passed" or "scores".';
const TRACE_KEYS = ['output', 'tool_calls', 'messages'];
/** A line that has one of these keys was meant to give a result. */
const RESULT_KEYS = ['passed', 'scores', 'pass', 'success', 'score'];

export const traceLines: ResultsFormat = {
  title: 'lines of Goldgate traces',
  detect: ({ text }) => /^\s*\{.*\}[ \t]*(\r?\n|$)/.test(text),
  read({ text, earlierText = '', file, wasKilled }, traceFormat) {
    // Unlike the other formats, lines do not show whether more were to come.
    if (wasKilled) throw unfinished(file, 'its command was killed');
    const tests = text.split('\n').flatMap((line, at) => {
      try {
        return line.trim() === '' ? [] : resultOf(recordIn(line), traceFormat);
      } catch (error) {
        throw new UserError({ file, line: at + 1, message: messageOf(error) });
      }
    });
    return text.startsWith(earlierText) ? withoutEarlier(tests, earlierText) : tests;
  },
};

/** A file may start as it did because the command adds to it, or gives the same results. Only the first repeats an id. */
function withoutEarlier(tests: TestResult[], earlierText: string): TestResult[] {
  const count = earlierText.split('\n').filter((line) => line.trim() !== '').length;
  const earlierIds = new Set(tests.slice(0, count).map(({ id }) => id));
  const added = tests.slice(count);
  return added.some(({ id }) => earlierIds.has(id)) ? added : tests;
}

function recordIn(line: string): Fields {
  const record = tryParseJson(line);
  if (isRecord(record)) return record;
  throw new UserError(`this line ${findNonFinite(line)?.message ?? `is not a whole JSON object. ${SHAPE}`}`);
}

function resultOf(record: Fields, format: string): TestResult {
  const { id, trial: _, input, passed, reason, skipped, ...rest } = record;
  if (typeof id !== 'number' && !wordOf(id)) throw new UserError(`this line has no "id". ${SHAPE}`);
  for (const [key, flag] of Object.entries({ passed, skipped })) {
    if (!isAbsent(flag) && typeof flag !== 'boolean') throw new UserError(`"${key}" must be true or false.`);
  }
  const value = { scores: {}, ...rest };
  const trace = readTrace({ value }, { format: format === 'text' ? 'auto' : format, input });
  const test = { id: String(id), input, trace };
  // A colour code in the midst of a secret would hide it from the mask.
  const why = wordOf(stripVTControlCharacters(wordOf(reason) ?? ''));
  if (skipped === true) return { ...test, skipped, details: why };
  if (trace.error !== undefined) return { ...test, error: stripVTControlCharacters(trace.error) };

  const scores = Object.entries(trace.scores ?? {}).map(([criterion, value]) => ({ criterion, value, reason: why }));
  if (isAbsent(passed) && scores.length > 0) return { ...test, scores };
  // A trace that nothing was meant to check passes by having run to its end.
  const has = (key: string): boolean => key in record;
  const isBareTrace = TRACE_KEYS.some(has) && !RESULT_KEYS.some(has);
  if (isAbsent(passed) && !isBareTrace) throw new UserError(`this line holds no result. ${SHAPE}`);
  const message = passed === false ? (why ?? 'The harness failed it, and gives no reason.') : undefined;
  return { ...test, scores, checks: [{ criterion: PASSED, status: message ? 'fail' : 'pass', ...known({ message }) }] };
}
