import { UserError } from '../model/errors.js';
import { isRecord, tryParseJson } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import type { ToolCall } from '../model/trace.js';
import { clip } from '../model/words.js';
import type { Call } from './format.js';

export type Fields = Record<string, unknown>;

const NO_FIELDS: Fields = Object.freeze({});

export function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : NO_FIELDS;
}

export function recordsOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

/** A list as it is, and anything else as a list of one. */
export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [value];
}

export function someItem(value: unknown, test: (item: Fields) => boolean): boolean {
  return Array.isArray(value) ? value.some((item) => isRecord(item) && test(item)) : isRecord(value) && test(value);
}

/** An empty id or name tells no more than a missing one. */
export function wordOf(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function amountOf(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isFinite(value) && value >= 0 ? value : undefined;
}

export function countOf(value: unknown): number | undefined {
  return Number.isSafeInteger(value) ? amountOf(value) : undefined;
}

export function isAbsent(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

/** Text as it is, and any other value as its JSON text. */
export function asText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

export function errorText(error: unknown): string {
  return wordOf(fieldsOf(error).message) ?? asText(error);
}

/** A copy without the keys whose value is undefined, so that spreading it overwrites nothing with them. */
export function known<T extends object>(record: T): Partial<T> {
  const copy: Partial<T> = {};
  for (const key in record) if (record[key] !== undefined) copy[key] = record[key];
  return copy;
}

export function invalid(where: string, wanted: string, found: unknown): UserError {
  const shown = found === undefined ? 'is missing' : `is ${clip(JSON.stringify(found), 60)}`;
  return new UserError(
    `The trace is not valid: ${where} must be ${wanted}, and ${shown}. ` +
      'Correct it or, if this JSON is the answer itself, set "format: text" under "agent".',
  );
}

/** The items of a conversation. Skipping one that is not an object could hide a call. */
export function itemsOf(value: unknown): Fields[] {
  return listOf(value).map((item, index) => {
    if (!isRecord(item)) throw invalid(`item ${index + 1} of the conversation`, 'an object', item);
    return item;
  });
}

function nestsWithin(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (levels === 0) return false;
  if (isRecord(value)) {
    for (const key in value) if (!nestsWithin(value[key], levels - 1)) return false;
  } else {
    for (const item of listOf(value)) if (!nestsWithin(item, levels - 1)) return false;
  }
  return true;
}

export function checkNesting(value: unknown): void {
  if (nestsWithin(value, LIMITS.nesting)) return;
  throw new UserError(`The trace nests more than ${LIMITS.nesting} levels deep. Return flatter data.`);
}

/** The value of JSON text; undefined when it is not JSON. */
export function parseJson(text: string): unknown {
  const value = tryParseJson(text);
  checkNesting(value);
  return value;
}

/** A value that may have been written as JSON text. */
export function decoded(value: unknown): unknown {
  return typeof value === 'string' ? (parseJson(value) ?? value) : value;
}

/** The flags that frameworks put on a failed call, or on its result's message. */
export function isFlaggedFailed({ error, is_error, isError, status }: Fields): boolean {
  return error === true || is_error === true || isError === true || status === 'error';
}

/** An MCP server reports a failure inside its result, which clients pass on as a success. */
export function isFailedMcpResult(result: unknown): boolean {
  return isRecord(result) && result.isError === true && Array.isArray(result.content);
}

export function isClientCall(call: Call): boolean {
  return !call.provider;
}

export function argumentsOf(value: unknown): Pick<ToolCall, 'arguments' | 'unparsed_arguments'> {
  if (isAbsent(value)) return {};
  if (typeof value !== 'string') return { arguments: value };
  // Models write nothing at all for a tool without parameters.
  if (value.trim() === '') return { arguments: {} };
  const parsed = parseJson(value);
  return parsed === undefined ? { unparsed_arguments: value } : { arguments: parsed };
}

/** Anthropic's ids for the calls that it runs. They survive in formats that have no mark of their own for those. */
const PROVIDER_ID = /^(srv|mcp)toolu_/;

export function callOf(id: unknown, name: unknown, args: unknown, byProvider = false): Call {
  if (typeof name !== 'string') throw invalid('the name of a tool call', 'text', name);
  const call: Call = { id: wordOf(id), name, ...argumentsOf(args) };
  if (byProvider || PROVIDER_ID.test(call.id ?? '')) call.provider = true;
  return call;
}
