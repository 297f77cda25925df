// Sets ajv up for a user's schema, with a time limit on every pattern and a correction for each fault that we know of.

import { _, Ajv, type KeywordCxt, Name, type Options, stringify, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import { canonicalJson, isRecord } from '../../model/json.js';
import { compilePattern, withinTimeLimit } from '../../text/pattern.js';
import type { Draft } from './keywords.js';
import type { JsonSchema, Subschema } from './read.js';

/** Each schema gets an ajv of its own, so that an `$id` in one means nothing to another. It alters `root`. */
export function compileWithAjv(root: JsonSchema, subschemas: Subschema[], draft: Draft): ValidateFunction {
  const options: Options = {
    meta: false,
    validateSchema: false,
    strict: false,
    strictNumbers: true,
    logger: false,
    verbose: true,
    ownProperties: true,
    formats: timeLimitedFormats(),
    code: { optimize: false, regExp: Object.assign(timeLimitedRegExp, { code: 'compilePattern' }) },
  };
  const ajv = draft === '7' ? new Ajv(options) : new Ajv2020(options);
  const schemas = subschemas.map(({ schema }) => schema).filter(isRecord);
  // While ajv tracks what was evaluated it cannot stop at the first branch that decides, so it tracks only when needed.
  ajv.opts.unevaluated = schemas.some((schema) => 'unevaluatedItems' in schema || 'unevaluatedProperties' in schema);
  if (ajv.opts.unevaluated) correctEvaluatedProperties(ajv);
  replaceUniqueItems(ajv);
  replaceMultipleOf(ajv);
  for (const schema of schemas) isolateContains(schema);
  return ajv.compile(root);
}

function timeLimitedRegExp(source: string): { test(text: string): boolean; toString(): string } {
  // ajv tells patterns apart by `toString`, so that must give each its own text.
  return { test: compilePattern(source).test, toString: () => source };
}

// The expressions behind formats can backtrack too: that of `url` on any text, the others only on one longer than this.
const SAFE_FORMAT_LENGTH = 256;

function timeLimitedFormats(): Options['formats'] {
  return Object.fromEntries(
    Object.entries(fullFormats).map(([name, format]) => {
      if (!(format instanceof RegExp)) return [name, format];
      const test = (text: string): boolean =>
        name !== 'url' && text.length <= SAFE_FORMAT_LENGTH
          ? format.test(text)
          : withinTimeLimit(`the format "${name}"`, () => format.test(text));
      return [name, test];
    }),
  );
}

/**
 * For `unevaluatedProperties`, ajv notes the evaluated keys in a plain object, where `constructor` always seems to be
 * one of them. After a failed branch it may also write to that object without having made it. The object first
 * matters before `patternProperties` and after `$ref`, so at those two points we make it, with no prototype.
 */
function correctEvaluatedProperties(ajv: Ajv): void {
  wrapKeyword(ajv, 'patternProperties', 'dependentRequired', (context, original) => {
    const { gen, it } = context;
    // `props` is the name of a variable in the validator, or else what ajv knows already: `true` for all, or the keys.
    if (it.props instanceof Name) gen.code(_`${it.props} ??= Object.create(null)`);
    else if (it.props !== true && Object.keys(context.schema).length > 0) {
      it.props = gen.var('props', _`Object.assign(Object.create(null), ${stringify(it.props ?? {})})`);
    }
    original(context);
  });
  wrapKeyword(ajv, '$ref', 'type', (context, original) => {
    original(context);
    const { gen, it } = context;
    if (it.props instanceof Name) gen.code(_`${it.props} ??= Object.create(null)`);
  });
}

type KeywordCode = (context: KeywordCxt) => void;

/** ajv evaluates keywords in order, so the new definition takes the old one's place, `before` the next keyword. */
function wrapKeyword(
  ajv: Ajv,
  keyword: string,
  before: string,
  code: (context: KeywordCxt, original: KeywordCode) => void,
): void {
  const definition = ajv.getKeyword(keyword);
  if (typeof definition !== 'object' || !('code' in definition) || !definition.code) {
    throw new Error(`ajv has no code for "${keyword}"`);
  }
  const original = definition.code;
  ajv.removeKeyword(keyword).addKeyword({ ...definition, before, code: (context) => code(context, original) });
}

/** ajv's own compares every pair of items, which takes quadratic time. */
function replaceUniqueItems(ajv: Ajv): void {
  ajv.removeKeyword('uniqueItems').addKeyword({
    keyword: 'uniqueItems',
    type: 'array',
    errors: false,
    validate: (wanted: boolean, items: unknown[]) => !wanted || new Set(items.map(canonicalJson)).size === items.length,
    error: { message: 'must have no duplicate items' },
  });
}

/** ajv's own divides in binary, where 19.99 is no multiple of 0.01. Ours divides in decimal. */
function replaceMultipleOf(ajv: Ajv): void {
  ajv.removeKeyword('multipleOf').addKeyword({
    keyword: 'multipleOf',
    type: 'number',
    errors: false,
    validate: isMultiple,
    error: { message: ({ schema: step }) => `must be a multiple of ${step}` },
  });
}

function isMultiple(step: number, value: number): boolean {
  const [a, b] = [inDecimal(value), inDecimal(step)];
  const least = Math.min(a.exponent, b.exponent);
  return (a.digits * 10n ** BigInt(a.exponent - least)) % (b.digits * 10n ** BigInt(b.exponent - least)) === 0n;
}

function inDecimal(value: number): { digits: bigint; exponent: number } {
  const [mantissa = '', exponent] = value.toExponential().split('e');
  const [whole, fraction = ''] = mantissa.split('.');
  return { digits: BigInt(`${whole}${fraction}`), exponent: Number(exponent) - fraction.length };
}

/**
 * ajv skips `contains` beside a tuple that is longer than the list, and in a loop it gives an empty list the result of
 * the list before. Neither happens when `contains` has a schema of its own, with the `minItems` that it implies.
 */
function isolateContains(schema: Record<string, unknown>): void {
  const { contains, minContains, maxContains, allOf } = schema;
  if (contains === undefined) return;
  const isolated = { contains, minContains, maxContains, minItems: minContains ?? 1 };
  Object.assign(schema, { contains: undefined, allOf: [allOf ?? [], isolated].flat() });
}
