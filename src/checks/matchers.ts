// A matcher stands in an expected JSON value for a set of values. Data may have keys that start with `$` too, as a
// MongoDB query does, so an object is a matcher only when it has one of the four keys below.

import { messageOf } from '../model/errors.js';
import type { JsonPath } from '../model/json.js';
import { isRecord } from '../model/json.js';
import { tidy } from '../stats/averages.js';
import { someOf } from '../text/format.js';
import { compilePattern } from '../text/pattern.js';
import { type ReportProblem, show } from './check.js';

/** Whether a value fits an expected one, by the rules of the comparison in hand. */
type FitsValue = (expected: unknown, actual: unknown) => boolean;

interface MatcherRule {
  /** What it stands for, to follow "to be". */
  wanted: string;
  accepts(actual: unknown, fits: FitsValue): boolean;
}

export class Matcher {
  constructor(
    readonly rule: MatcherRule,
    private readonly written: unknown,
  ) {}

  /** A message that quotes a whole value shows it as the case has it. */
  toJSON(): unknown {
    return this.written;
  }
}

interface MatcherKind {
  /** The keys that may stand beside its own. */
  options?: string[];
  example: string;
  /** Gives the rule, or what is wrong with the matcher. `read` reads the matchers in a value inside this one. */
  ruleOf(written: Record<string, unknown>, read: (value: unknown, at: JsonPath) => unknown): MatcherRule | string;
}

const KINDS: Record<string, MatcherKind> = {
  $approx: {
    options: ['within'],
    example: '{ $approx: 19.99, within: 0.01 }',
    ruleOf({ $approx: target, within }) {
      if (typeof target !== 'number') return `"$approx" must be a number, and is ${show(target)}.`;
      if (typeof within !== 'number' || within < 0) return '"$approx" needs "within", a number from 0 up.';
      // As floats, 20 and 19.99 are a little more than 0.01 apart.
      const slack = 2 * Number.EPSILON * (Math.abs(target) + within);
      return {
        wanted: `within ${tidy(within)} of ${target}`,
        accepts: (actual) => typeof actual === 'number' && Math.abs(actual - target) <= within + slack,
      };
    },
  },
  $matches: {
    example: "{ $matches: '^A-\\d+$' }",
    ruleOf({ $matches: source }) {
      if (typeof source !== 'string' || source === '') {
        return `"$matches" must be a regular expression in quotes, and is ${show(source)}.`;
      }
      try {
        const pattern = compilePattern(source);
        return {
          wanted: `text that matches ${pattern.shown}`,
          accepts: (actual) => typeof actual === 'string' && pattern.test(actual),
        };
      } catch (error) {
        return messageOf(error);
      }
    },
  },
  $one_of: {
    example: '{ $one_of: [card, cash] }',
    ruleOf({ $one_of: list }, read) {
      if (!Array.isArray(list) || list.length === 0) return `"$one_of" must list some values, and is ${show(list)}.`;
      const choices = list.map((choice, index) => read(choice, ['$one_of', index]));
      return {
        wanted: `one of ${someOf(choices.map(describeExpected), 5)}`,
        accepts: (actual, fits) => choices.some((choice) => fits(choice, actual)),
      };
    },
  },
  $any: {
    example: '{ $any: true }',
    ruleOf: ({ $any }) =>
      $any === true
        ? { wanted: 'any value', accepts: (actual) => actual !== undefined }
        : `"$any" must be true, and is ${show($any)}.`,
  },
};

function describeExpected(expected: unknown): string {
  return expected instanceof Matcher ? expected.rule.wanted : show(expected);
}

/** `$$any` is the key `$any` itself. Any other key, such as MongoDB's `$$ROOT`, is as it is written. */
function unescaped(key: string): string {
  return key.startsWith('$$') && Object.hasOwn(KINDS, key.replace(/^\$+/, '$$')) ? key.slice(1) : key;
}

/** The value with a `Matcher` in place of each that it holds. Cases may share a large value, so one with none is not copied. */
export function withMatchers(value: unknown, path: JsonPath, report: ReportProblem): unknown {
  if (!hasDollarKey(value)) return value;
  const read = (inner: unknown, at: JsonPath): unknown => withMatchers(inner, [...path, ...at], report);
  if (Array.isArray(value)) return value.map((item, index) => read(item, [index]));
  if (!isRecord(value)) return value;
  const found = Object.entries(KINDS).find(([key]) => Object.hasOwn(value, key));
  if (found === undefined) {
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [unescaped(key), read(inner, [key])]));
  }
  const [key, { options, example, ruleOf }] = found;
  const stray = Object.keys(value).find((other) => other !== key && !options?.includes(other));
  const rule = stray === undefined ? ruleOf(value, read) : `${show(stray)} cannot stand beside "${key}".`;
  if (typeof rule !== 'string') return new Matcher(rule, value);
  report(path, `${rule} Write it like ${example} or, if the data itself has this key, as "$${key}".`);
  return value;
}

function hasDollarKey(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(hasDollarKey);
  return isRecord(value) && Object.keys(value).some((key) => key.startsWith('$') || hasDollarKey(value[key]));
}
