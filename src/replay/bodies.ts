// Turns requests and replies into the form that a recording holds, and a recorded reply back into bytes.

import { isUtf8 } from 'node:buffer';
import { brotliDecompressSync, unzipSync } from 'node:zlib';
import { visit } from 'jsonc-parser/lib/esm/main.js';
import { tryParseJson } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { type Content, type RecordedRequest, type RecordedResponse, TRIAL_ID_MARK } from '../model/recording.js';
import { parseEvents } from '../traces/streams/parse.js';
import { formatEvents, isEventStream } from './event-stream.js';
import type { ModelCall, ModelReply } from './http.js';
import { type Mask, publicPath } from './mask.js';

/** A request's body, decompressed: gzip can hold a time stamp, so equal bodies may differ. An unknown coding is kept. */
export function contentOf({ body, headers }: ModelCall): Buffer {
  const coding = headers['content-encoding']?.toLowerCase();
  const options = { maxOutputLength: LIMITS.fileBytes };
  try {
    if (coding === 'gzip' || coding === 'deflate') return unzipSync(body, options);
    return coding === 'br' ? brotliDecompressSync(body, options) : body;
  } catch {
    return body;
  }
}

/** Latin-1 maps bytes to characters one to one, so the bytes that `edit` leaves alone stay the same. */
export function editBytes(bytes: Buffer, edit: (text: string) => string): Buffer {
  return Buffer.from(edit(bytes.toString('latin1')), 'latin1');
}

function storeText(text: string, parse: (text: string) => unknown, mask: Mask): Content {
  const json = /^\s*[[{]/.test(text) ? parse(text) : undefined;
  return json === undefined ? { text: mask.text(text) } : { json: mask.json(json) };
}

function storeBytes(bytes: Buffer, parse: (text: string) => unknown, mask: Mask): Content {
  if (bytes.length === 0) return {};
  if (isUtf8(bytes) && !bytes.includes(0)) return storeText(bytes.toString(), parse, mask);
  return { base64: editBytes(bytes, (text) => mask.text(text)).toString('base64') };
}

export function storeRequest(call: ModelCall, mask: Mask): RecordedRequest {
  // Clients pick a random boundary for every multipart body, so it is replaced by a fixed one.
  const boundary = /^multipart\/.*boundary="?([^";]+)/i.exec(call.headers['content-type'] ?? '')?.[1];
  const content = contentOf(call);
  const bytes = boundary ? editBytes(content, (text) => text.replaceAll(`--${boundary}`, '--boundary')) : content;
  const { provider, upstream, method } = call;
  return {
    provider,
    upstream,
    method,
    path: mask.text(publicPath(call)),
    ...storeBytes(bytes, tryParseJson, mask),
  };
}

function printable(header: string): string {
  return header.replace(/[^ -~]/g, '');
}

/** Of the headers, it keeps the content type and those that the reply names. */
export function storeResponse(reply: ModelReply, bytes: Buffer, mask: Mask): RecordedResponse {
  const content_type = reply.headers['content-type'] && printable(reply.headers['content-type']);
  const kept = Object.entries(reply.headers)
    .filter(([name]) => reply.keptHeaders?.includes(name))
    .map(([name, value]) => [name, printable(mask.text(value))]);
  const head = { status: reply.status, content_type, ...(kept.length > 0 && { headers: Object.fromEntries(kept) }) };
  if (!isEventStream(content_type)) return { ...head, ...storeBytes(bytes, parseExactly, mask) };
  const events = parseEvents(bytes.toString(), true).map(({ event, id, data }) => ({
    event,
    id: id && mask.text(id),
    ...storeText(data, parseExactly, mask),
  }));
  return { ...head, events };
}

function textOf({ json, text = '' }: Content): string {
  return json === undefined ? text : stringifyExactly(json);
}

export function restoreResponse(response: RecordedResponse, trialId: string): ModelReply & { body: Buffer } {
  const { status, content_type, events, base64 } = response;
  const text = events ? formatEvents(events.map((event) => ({ ...event, data: textOf(event) }))) : textOf(response);
  const bytes = base64 === undefined ? Buffer.from(text) : Buffer.from(base64, 'base64');
  const withTrialId = (stored: string): string => stored.replaceAll(TRIAL_ID_MARK, () => trialId);
  const kept = Object.entries(response.headers ?? {}).map(([name, value]) => [name, withTrialId(value)]);
  return {
    status,
    headers: { ...Object.fromEntries(kept), ...(content_type !== undefined && { 'content-type': content_type }) },
    body: editBytes(bytes, withTrialId),
  };
}

// JavaScript reads `1.0` as `1` and rounds long integers, but an agent in another language tells them apart. So a
// number that JavaScript would respell travels from a reply to its recording, and back, as a tagged string.

const TAG = '\u0000number:';
const TAGGED = /(?<!\\)"\\u0000number:(-?\d[\d.eE+-]*)"/g;

/** Like `tryParseJson`, for a value that `stringifyExactly` must give back with each number as it was written. */
export function parseExactly(text: string): unknown {
  if (tryParseJson(text) === undefined) return undefined;
  let tagged = '';
  let copied = 0;
  visit(text, {
    onLiteralValue(value: unknown, offset, length) {
      const written = text.slice(offset, offset + length);
      if (typeof value !== 'number' || String(value) === written) return;
      tagged += text.slice(copied, offset) + JSON.stringify(TAG + written);
      copied = offset + length;
    },
  });
  return JSON.parse(tagged + text.slice(copied));
}

export function stringifyExactly(value: unknown): string {
  return JSON.stringify(value).replace(TAGGED, '$1');
}
