import { LIMITS } from '../model/limits.js';

export type Path = readonly (string | number)[];

/** A scalar whose spelling matters: it is text or a value depending on the key that it stands under. */
export class Unquoted {
  constructor(
    readonly text: string,
    readonly value: string | number | boolean | null,
    readonly syntax: 'yaml' | 'json',
  ) {}
}

/** A cell of a table, which has no type until its column gives it one. */
export class Cell {
  constructor(
    readonly text: string,
    /** The table is saved as it is where `1.000` means a thousand. */
    readonly european: boolean,
  ) {}
}

/** One parsed document. Its value is JSON, except that a leaf may be `Unquoted` or a `Cell`. */
export interface Source {
  value: unknown;
  /** The line of the deepest part of the path that is in the document. */
  lineOf(path: Path): number;
}

/** Where a reader sends what it finds in one file. */
export interface FileNotes {
  problem(line: number | undefined, message: string): void;
  warning(line: number | undefined, message: string): void;
}

export const TOO_DEEP = `values are nested more than ${LIMITS.nesting} deep. Flatten them.`;

export function isMapping(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  return !Array.isArray(value) && !(value instanceof Unquoted) && !(value instanceof Cell);
}

/** Assigns a key that a user chose, which may be `__proto__`. */
export function put(record: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== '__proto__') record[key] = value;
  else Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
}

export function repeatedKey(key: string): string {
  return `the key ${JSON.stringify(key)} is given twice, so one value would be lost. Keep one.`;
}
