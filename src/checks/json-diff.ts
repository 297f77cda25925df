import type { Outcome } from '../model/check.js';
import type { JsonPath } from '../model/json.js';
import { isRecord, own } from '../model/json.js';
import { clip, sharedLength } from '../text/format.js';
import { fail, firstOf, PASS, show } from './check.js';
import { Matcher } from './matchers.js';

export interface DiffOptions {
  /** Whether a key that was not expected is a difference. */
  exact: boolean;
  /** Keys to leave out: a name at any depth, or a dotted path from the top that passes through lists. */
  ignored: readonly string[];
}

interface JsonDifference {
  path: JsonPath;
  expected: unknown;
  actual: unknown;
}

/**
 * Where a JSON value differs from the expected one, which may hold matchers. Lists are compared item by item, and only
 * when they are equally long. `from` is the path of both values, when they are parts of larger ones.
 */
export function differences(
  expected: unknown,
  actual: unknown,
  options: DiffOptions,
  from: JsonPath = [],
): JsonDifference[] {
  const found: JsonDifference[] = [];
  const path = [...from];
  const fits = (wanted: unknown, got: unknown): boolean => differences(wanted, got, options, path).length === 0;
  const descend = (step: string | number, wanted: unknown, got: unknown): void => {
    if (wanted === got) return;
    path.push(step);
    if (!isIgnored(path, options.ignored)) compare(wanted, got);
    path.pop();
  };
  const compare = (wanted: unknown, got: unknown): void => {
    if (wanted instanceof Matcher) {
      if (!wanted.rule.accepts(got, fits)) found.push({ path: [...path], expected: wanted, actual: got });
    } else if (Array.isArray(wanted) && Array.isArray(got) && wanted.length === got.length) {
      for (const [index, item] of wanted.entries()) descend(index, item, got[index]);
    } else if (isRecord(wanted) && isRecord(got)) {
      for (const key of Object.keys(wanted)) descend(key, wanted[key], own(got, key));
      if (!options.exact) return;
      for (const key of Object.keys(got)) if (!Object.hasOwn(wanted, key)) descend(key, undefined, got[key]);
    } else if (wanted !== got && !differByRounding(wanted, got)) {
      found.push({ path: [...path], expected: wanted, actual: got });
    }
  };
  compare(expected, actual);
  return found;
}

/** Passes when `actual` contains `expected`. Its messages call `actual` by `name`. */
export function checkContains(expected: unknown, actual: unknown, name: string): Outcome {
  const found = differences(expected, actual, { exact: false, ignored: [] });
  return found.length === 0 ? PASS : fail(...firstOf(found.map((each) => describeDifference(each, [name]))));
}

/** Arithmetic on floats spoils the last few of their sixteen digits. */
const RELATIVE_ERROR = 1e-12;
/** In an id or a timestamp even the last digits count, so no larger difference is put down to rounding. */
const LARGEST_ERROR = 5e-7;

/** As 0.3 and 0.1 + 0.2 do. Zero has no digits to go by, so its error is taken relative to 1. */
function differByRounding(wanted: unknown, got: unknown): boolean {
  if (typeof wanted !== 'number' || typeof got !== 'number') return false;
  return Math.abs(wanted - got) < Math.min(RELATIVE_ERROR * (Math.abs(wanted) || 1), LARGEST_ERROR);
}

function isIgnored(path: JsonPath, ignored: readonly string[]): boolean {
  const key = path.at(-1);
  if (ignored.length === 0 || typeof key !== 'string') return false;
  return ignored.includes(key) || ignored.includes(path.filter((step) => typeof step === 'string').join('.'));
}

/** `flights[0].date` */
export function pathText(path: JsonPath): string {
  const steps = path.map((step, index) => {
    if (typeof step === 'number') return `[${step}]`;
    if (!/^[\p{L}\p{N}_$-]+$/u.test(step)) return `[${show(step)}]`;
    return index === 0 ? step : `.${step}`;
  });
  return clip(steps.join(''), 120);
}

export function describeDifference({ path, expected, actual }: JsonDifference, root: JsonPath = []): string {
  const where = pathText([...root, ...path]);
  if (expected === undefined) return `Expected no ${where}, got ${show(actual)}.`;
  const subject = where === '' ? '' : `${where} to be `;
  if (expected instanceof Matcher) return `Expected ${subject}${expected.rule.wanted}, got ${show(actual)}.`;
  if (Array.isArray(expected) && Array.isArray(actual)) {
    return `Expected ${subject}a list of ${expected.length}, got ${actual.length}: ${show(actual)}.`;
  }
  const [wanted, got] = contrast(expected, actual);
  return `Expected ${subject}${wanted}, got ${got}.`;
}

const SHOWN = 80;

/** Two values on a short line each. Long texts start just before the point where they part. */
export function contrast(expected: unknown, actual: unknown): [string, string] {
  if (typeof expected !== 'string' || typeof actual !== 'string') return [show(expected), show(actual)];
  const same = sharedLength(expected, actual);
  const from = (text: string): string =>
    show(same < SHOWN - 20 ? text : `…${text.slice(same - 20).replace(/^[\uDC00-\uDFFF]/, '')}`, SHOWN);
  return [from(expected), from(actual)];
}
