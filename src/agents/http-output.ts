// `agent.http.output` says where in a response the answer or the trace is.
import { isRecord, own, tryParseJson } from '../model/json.js';
import { withTail } from '../system/process.js';
import { clip } from '../text/format.js';
import { quoted } from '../text/suggest.js';
import { type Fields, isAbsent } from '../traces/fields.js';
import { assembleStream } from '../traces/streams/assemble.js';
import { eventsIn, parseEvents } from '../traces/streams/parse.js';
import { crashed, type Failure, type Output } from './agent.js';

const PATH = /^(?:[^.[\]*{}]+|\[\d+\])(?:\.[^.[\]*{}]+|\[\d+\])*$/;
/** JSONPath starts with `$.`, and jq with a dot. */
const ROOT = /^\$?\.|^\$(?=\[)/;

export function isPath(path: string): boolean {
  return PATH.test(path.replace(ROOT, ''));
}

/** What stands at a path such as `choices.0.message` or `choices[0].message`. */
export function valueAt(root: unknown, path: string): unknown {
  let value = root;
  for (const step of path.replace(ROOT, '').match(/[^.[\]]+/g) ?? []) {
    if (Array.isArray(value)) value = value[Number(step)];
    else value = isRecord(value) ? own(value, step) : undefined;
  }
  return value;
}

/** The part of a response's body that `path` names. */
export function outputAt(text: string, path: string): Output | Failure {
  const whole = tryParseJson(text);
  const events = whole === undefined ? (eventsIn(text) ?? jsonLines(text)) : undefined;
  const assembled = events && assembleStream(events.map(withErrorType), true);
  // outage.ts knows a provider's error by the words "in an error:" before it.
  if (assembled && 'error' in assembled) return crashed(`The agent's stream ends in an error: ${assembled.error}`);
  if (events && endsCutShort(text)) return crashed("The last event of the agent's stream is cut short.");
  let value = valueAt(whole, path);
  if (assembled && 'value' in assembled) value = valueAt(assembled.value, path);
  else if (events) value = joinedAt(events, path);
  if (!isAbsent(value)) return { value };
  const message = `The response has nothing at ${quoted(path)}. Correct agent.http.output, or remove it to read the whole body.`;
  return crashed(withTail(message, clip(text, 500)));
}

/** Some servers give an event's kind as `event`. */
function withErrorType(event: Fields): Fields {
  return event.event === 'error' ? { ...event, type: 'error' } : event;
}

/** The pieces of a text may look like broken JSON, so this holds only for a stream whose other events are JSON. */
function endsCutShort(text: string): boolean {
  const objects = parseEvents(text, true).flatMap(({ data }) => (data.startsWith('{') ? [tryParseJson(data)] : []));
  return objects.some(isRecord) && objects.at(-1) === undefined;
}

function jsonLines(text: string): Fields[] | undefined {
  const lines = text
    .trim()
    .split(/[\r\n]+/)
    .map(tryParseJson);
  return lines.every(isRecord) ? lines : undefined;
}

/** In a server's own events, text comes in pieces, and any other value replaces the one before. */
function joinedAt(events: Fields[], path: string): unknown {
  const values = events.map((event) => valueAt(event, path)).filter((value) => !isAbsent(value));
  return values.length > 0 && values.every((value) => typeof value === 'string') ? values.join('') : values.at(-1);
}
