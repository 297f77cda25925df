// A stream sends a text in pieces, one to an event, so an id or a secret in it may lie across several.
import { isRecord } from '../model/json.js';
import type { RecordedCall, RecordedResponse } from '../model/recording.js';
import { rewriterOf } from './json-pool.js';

/** The fields that tell apart the texts that a stream sends side by side, such as the arguments of two tool calls. */
const PLACE_FIELDS = ['type', 'index', 'item_id', 'content_index'];

/** The places of texts that come in pieces: OpenAI and Anthropic call them deltas, and Gemini parts. */
const STREAMED = /\/delta\b|\/(parts|choices)\([^)]*\)\/text$/;

/** `place` is the same for the pieces of one text, and undefined for a value that is whole. */
type Visitor = (value: string | number, place: string | undefined) => string | number;

function mapValues(value: unknown, visit: Visitor, place: string | undefined): unknown {
  if (typeof value === 'number') return visit(value, undefined);
  if (typeof value === 'string') return visit(value, STREAMED.test(place ?? '') ? place : undefined);
  if (Array.isArray(value)) return value.map((item) => mapValues(item, visit, place));
  if (!isRecord(value)) return value;
  // Only the first piece of a tool call has its `type`, and each has its `index`.
  const fields = place?.includes('/delta') ? ['index'] : PLACE_FIELDS;
  const here = place === undefined ? undefined : `${place}(${fields.map((field) => value[field])})`;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      visit(key, undefined),
      mapValues(item, visit, here && `${here}/${key}`),
    ]),
  );
}

function mapResponse(response: RecordedResponse, visit: Visitor): RecordedResponse {
  const { headers, json, text, events } = response;
  const whole = (it: string): string => String(visit(it, undefined));
  return {
    ...response,
    headers: headers && Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, whole(value)])),
    // Without `alt=sse`, Gemini streams one JSON list of chunks.
    json: mapValues(json, visit, Array.isArray(json) ? '' : undefined),
    text: text && whole(text),
    events: events?.map((event) => ({
      ...event,
      json: mapValues(event.json, visit, ''),
      text: event.text && String(visit(event.text, 'data')),
    })),
  };
}

function piecesByPlace(response: RecordedResponse): Map<string, string[]> {
  const pieces = new Map<string, string[]>();
  mapResponse(response, (value, place) => {
    if (place !== undefined && !pieces.get(place)?.push(String(value))) pieces.set(place, [String(value)]);
    return value;
  });
  return pieces;
}

/** The texts that the reply sends in pieces, each put together. */
export function streamedTexts(response: RecordedResponse): string[] {
  return [...piecesByPlace(response).values()].map((pieces) => pieces.join(''));
}

/** The call with each match of a global pattern replaced, in its request and in its reply. */
export function replaceInCall(call: RecordedCall, pattern: RegExp, replace: (match: string) => string): RecordedCall {
  const { request, response } = call;
  const change = (text: string): string => text.replace(pattern, replace);
  const { path, json, text } = request;
  return {
    ...call,
    request: { ...request, path: change(path), json: rewriterOf(change)(json), text: text && change(text) },
    response: response && replaceInResponse(response, pattern, replace),
  };
}

/** The reply with each match of a global pattern replaced, in whole values and across the pieces of a streamed text. */
export function replaceInResponse(
  response: RecordedResponse,
  pattern: RegExp,
  replace: (match: string) => string,
): RecordedResponse {
  const replaced = new Map(
    [...piecesByPlace(response)].map(([place, pieces]) => [place, replaceAcross(pieces, pattern, replace).values()]),
  );
  return mapResponse(response, (value, place) => {
    if (place !== undefined) return replaced.get(place)?.next().value ?? value;
    const text = String(value).replace(pattern, replace);
    return typeof value === 'number' && Number.isFinite(Number(text)) ? Number(text) : text;
  });
}

/** A replacement goes whole into the piece in which its match begins. */
function replaceAcross(pieces: string[], pattern: RegExp, replace: (match: string) => string): string[] {
  const whole = pieces.join('');
  const matches = whole.matchAll(pattern);
  let match = matches.next().value;
  let copied = 0;
  let end = 0;
  return pieces.map((piece) => {
    end += piece.length;
    let text = '';
    for (; match && match.index < end; match = matches.next().value) {
      text += whole.slice(copied, match.index) + replace(match[0]);
      copied = match.index + match[0].length;
    }
    text += whole.slice(copied, end);
    copied = Math.max(copied, end);
    return text;
  });
}
