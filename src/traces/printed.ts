// An agent's stdout may hold log lines, prose and fenced code beside its trace. This finds the JSON in it that could be
// the trace.

import { isRecord } from '../model/json.js';
import { parseJson } from './fields.js';

/** A JSON object or list that has its lines to itself. */
export interface Printed {
  value: unknown;
  /** The text between it and the next one, or the end. */
  followedBy: string;
}

interface PrintedJson {
  found: Printed[];
  /** The text ends in something that was meant as a trace and is not JSON. */
  broken: boolean;
}

// What JSON can hold outside its strings: white space, punctuation, numbers, true, false and null.
const OUTSIDE_STRINGS = /[\s\d,:.+\-Eaeflnrstu]/;
const LOG_LINE = /^\W*(\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d|(TRACE|DEBUG|INFO|WARN|WARNING|ERROR)\b)|^\[[\w .:-]+\]/;
const LOG_KEYS = ['level', 'levelname', 'log.level', 'severity', 'msg', 'logger'];
// A key that shows an object was meant as a trace, also as Python's print() and console.log() write it.
const TRACE_KEY =
  /[{,]\s*["']?(output|tool_calls|messages|choices|candidates|resourceSpans|role(?=\W+(user|assistant|system)))["']?\s*:/;
/** JSON Lines in a code fence, which an answer quotes. */
const FENCED_LINES = /^(```|~~~).*\r?\n(?:\{.*\r?\n)+(?=\1)/gm;
/** Some formats have none of a conversation's usual keys. These show that broken JSON was meant to be in one of them. */
const FORMAT_KEY =
  /"(part_kind|artifact(Delta|_delta)|parentObservationId|refType|startTimeUnixNano|aggregated_output)":/;

/** Where the brackets that open at `start` close, or where the text stops looking like JSON. */
function scan(text: string, start: number): { end: number; closed: boolean } {
  let depth = 0;
  let quoted = false;
  for (let at = start; at < text.length; at++) {
    const char = text.charAt(at);
    if (quoted) {
      if (char === '\\') at++;
      else if (char === '"') quoted = false;
      else if (char === '\n') return { end: at, closed: false };
    } else if (char === '"') quoted = true;
    else if (char === '{' || char === '[') depth++;
    else if (char === '}' || char === ']') {
      if (--depth === 0) return { end: at + 1, closed: true };
    } else if (!OUTSIDE_STRINGS.test(char)) return { end: at, closed: false };
  }
  return { end: text.length, closed: false };
}

function endOfLine(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end === -1 ? text.length : end;
}

function isJsonLog(value: unknown): boolean {
  if (!isRecord(value) || 'type' in value || Array.isArray(value.tool_calls)) return false;
  return LOG_KEYS.some((key) => key in value);
}

export function isOnlyLogs(text: string): boolean {
  return text.split('\n').every((line) => line.trim() === '' || LOG_LINE.test(line));
}

/** The object or list that the whole text is, if it is one. */
export function wholeJson(text: string): unknown {
  return /^\s*[{[]/.test(text) ? parseJson(text) : undefined;
}

/** Like `findPrinted`, but it also passes over JSON Lines in a fence, and knows a broken trace in more formats. */
export function findPossibleTraces(text: string): PrintedJson {
  const { found, broken } = findPrinted(text.replace(FENCED_LINES, '$1\n'));
  const opensAsJson = found.length === 0 && /^\s*(\[\s*)?\{/.test(text);
  return { found, broken: broken || (opensAsJson && FORMAT_KEY.test(text)) };
}

/** The JSON among printed lines, without JSON log lines and fenced code. */
export function findPrinted(text: string): PrintedJson {
  const found: Printed[] = [];
  let unparsed: number | undefined;
  for (let at = 0; at < text.length; ) {
    let next = endOfLine(text, at);
    const opens = text[at] === '{' || text[at] === '[';
    let value: unknown;
    if (opens) {
      const { end, closed } = scan(text, at);
      next = endOfLine(text, end);
      if (closed && text.slice(end, next).trim() === '') value = parseJson(text.slice(at, end));
    }
    if (value === undefined) {
      const line = text.slice(at, next);
      // Indented lines and closing brackets carry on what was opened above them.
      if (opens && /^(\[\s*)?\{/.test(line)) unparsed = at;
      else if (/^[^\s}\]]/.test(line)) unparsed = undefined;
      const last = found.at(-1);
      if (last) last.followedBy += `${line}\n`;
    } else if (!isJsonLog(value)) {
      found.push({ value, followedBy: '' });
      unparsed = undefined;
    }
    at = next + 1;
  }
  const unfenced = found.filter(({ followedBy }) => !/^\s*(```|~~~)/.test(followedBy));
  return { found: unfenced, broken: unparsed !== undefined && TRACE_KEY.test(text.slice(unparsed)) };
}
