// Compares a request with a recorded one. These make no difference: generated values, session fields, volatile parts,
// masked secrets, fields at their API's default, and an order that means nothing.
import type { JsonPath } from '../../model/json.js';
import { isRecord, own } from '../../model/json.js';
import { type RecordedRequest, SECRET_MARK } from '../../model/recording.js';
import type { Volatile } from '../../model/suite.js';
import { compilePattern } from '../../text/pattern.js';
import type { GeneratedValues } from '../generated/values.js';
import { defaultsOf } from './defaults.js';
import { inFixedOrder } from './order.js';
import { withoutSessionFields } from './session-fields.js';
import { compareTexts } from './text.js';

/** A value is undefined on the side that lacks it. Texts have their volatile parts marked. */
export interface RequestDifference {
  part: 'url' | 'binary' | 'body';
  /** Within a JSON body. */
  path: JsonPath;
  recorded: unknown;
  actual: unknown;
}

/** Most callers need only the first difference, so they come one at a time. `generated` notes this run's ids on the way. */
export type RequestMatcher = (
  recorded: RecordedRequest,
  actual: RecordedRequest,
  generated: GeneratedValues,
) => Iterable<RequestDifference>;

/** How one part of two requests is compared. */
interface Rules {
  part: RequestDifference['part'];
  compareTexts(
    recorded: string,
    actual: string,
    path: JsonPath,
  ): Pick<RequestDifference, 'recorded' | 'actual'> | undefined;
  /** Whether the value is missing, or means the same as if it were. */
  isUnset(path: JsonPath, value: unknown): boolean;
}

export function matcherFor(volatile: Volatile[]): RequestMatcher {
  const patterns = volatile.flatMap((part) => ('pattern' in part ? [compilePattern(part.pattern)] : []));
  const paths = volatile.flatMap((part) => ('path' in part ? [stepsOf(part.path)] : [])).filter(({ length }) => length);
  return function* (recorded, actual, generated) {
    const rules: Omit<Rules, 'part'> = {
      compareTexts: (was, is, path) => compareTexts(was, is, patterns, generated, path.findLast(isKey)),
      isUnset: defaultsOf(recorded),
    };
    yield* walk({ ...rules, part: 'url' }, urlOf(recorded), urlOf(actual), [], []);
    yield* walk({ ...rules, part: 'binary' }, bytesOf(recorded), bytesOf(actual), [], []);
    yield* walk({ ...rules, part: 'body' }, bodyOf(recorded), bodyOf(actual), [], paths);
  };
}

export function firstOf(differences: Iterable<RequestDifference>): RequestDifference | undefined {
  for (const difference of differences) return difference;
  return undefined;
}

function isKey(step: string | number): step is string {
  return typeof step === 'string';
}

/** `messages[0].content`, `messages.0.content` and `$.messages[*].content` are all read. */
function stepsOf(path: string): string[] {
  return path.replace(/^\$(?=[.[])/, '').match(/[^.[\]"']+/g) ?? [];
}

function urlOf({ provider, upstream = provider, method, path }: RecordedRequest): string {
  return `${method} ${path} (${upstream})`;
}

function bytesOf({ base64 = '' }: RecordedRequest): string {
  return Buffer.from(base64, 'base64').toString('latin1');
}

/** The body as it is compared, which is what a difference's path leads into. */
export function bodyOf(request: RecordedRequest): unknown {
  const { provider, json, text } = withoutSessionFields(request);
  return (provider ? inFixedOrder(json) : json) ?? text;
}

/** `ignored` holds what is left of each volatile path that leads through this one. */
function* walk(
  rules: Rules,
  recorded: unknown,
  actual: unknown,
  path: JsonPath,
  ignored: string[][],
): Iterable<RequestDifference> {
  if (ignored.some((steps) => steps.length === 0)) return;
  const { part } = rules;
  const ignoredUnder = (step: string | number): string[][] =>
    ignored.filter(([first]) => first === '*' || first === String(step)).map((steps) => steps.slice(1));
  // An object that holds only volatile fields may be missing altogether on the other side.
  const [was, is] = [recorded, actual].map((side) => (side === undefined && ignored.length > 0 ? {} : side));

  if (Array.isArray(recorded) && Array.isArray(actual)) {
    for (let index = 0; index < Math.max(recorded.length, actual.length); index++) {
      yield* walk(rules, recorded[index], actual[index], [...path, index], ignoredUnder(index));
    }
  } else if (isRecord(was) && isRecord(is)) {
    const fitted = withFittedKeys(rules, was, is);
    for (const key of new Set([...Object.keys(fitted), ...Object.keys(is)])) {
      yield* walk(rules, own(fitted, key), own(is, key), [...path, key], ignoredUnder(key));
    }
  } else if (typeof recorded === 'string' && typeof actual === 'string') {
    const texts = rules.compareTexts(recorded, actual, path);
    if (texts) yield { part, path, ...texts };
  } else if (!sameValue(rules, recorded, actual, path)) {
    yield { part, path, recorded, actual };
  }
}

function sameValue({ compareTexts, isUnset }: Rules, recorded: unknown, actual: unknown, path: JsonPath): boolean {
  // A number may be a generated id, or a time.
  if (typeof recorded === 'number' && typeof actual === 'number')
    return !compareTexts(`${recorded}`, `${actual}`, path);
  if (recorded === actual || (recorded === SECRET_MARK && (actual ?? null) === null)) return true;
  return isUnset(path, recorded) && isUnset(path, actual);
}

/** A key may hold a masked secret or a generated value. So one that is missing takes the name of a new one that fits. */
function withFittedKeys(
  { compareTexts }: Rules,
  recorded: Record<string, unknown>,
  actual: Record<string, unknown>,
): Record<string, unknown> {
  const spare = new Set(Object.keys(actual).filter((key) => !Object.hasOwn(recorded, key)));
  if (spare.size === 0) return recorded;
  return Object.fromEntries(
    Object.entries(recorded).map(([key, value]) => {
      const fitting = Object.hasOwn(actual, key)
        ? undefined
        : [...spare].find((other) => !compareTexts(key, other, []));
      return [fitting !== undefined && spare.delete(fitting) ? fitting : key, value];
    }),
  );
}
