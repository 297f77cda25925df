import { Ajv, type Options, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import { canonicalJson } from '../../model/json.js';
import { compilePattern } from '../../model/pattern.js';
import { withinTimeLimit } from '../../model/time-limit.js';
import type { Draft } from './keywords.js';
import type { Schema } from './vet.js';

// The expressions behind formats can backtrack too: that of `url` on any text, the others on a long one.
const UNWATCHED_FORMAT_LENGTH = 256;

/** Compiles a vetted schema. Each gets an ajv of its own, so that an `$id` in one means nothing to another. */
export function compileWithAjv(schema: Schema, draft: Draft): ValidateFunction {
  const options: Options = {
    meta: false,
    validateSchema: false,
    strict: false,
    strictNumbers: true,
    logger: false,
    verbose: true,
    ownProperties: true,
    formats: watchedFormats(),
    code: {
      optimize: false,
      process: withSoundNotes,
      regExp: Object.assign(timeLimitedRegExp, { code: 'compilePattern' }),
    },
  };
  const ajv = draft === '7' ? new Ajv(options) : new Ajv2020(options);
  // The bookkeeping for these keywords slows every other schema down.
  ajv.opts.unevaluated = /"unevaluated(Items|Properties)"/.test(JSON.stringify(schema));
  ajv.removeKeyword('multipleOf').removeKeyword('uniqueItems');
  // ajv's own compares every pair of items.
  ajv.addKeyword({
    keyword: 'uniqueItems',
    type: 'array',
    errors: false,
    validate: (wanted: boolean, items: unknown[]) => !wanted || new Set(items.map(canonicalJson)).size === items.length,
    error: { message: 'must have no duplicate items' },
  });
  ajv.addKeyword({
    keyword: 'multipleOf',
    type: 'number',
    errors: false,
    validate: isMultiple,
    error: { message: ({ schema: step }) => `must be a multiple of ${step}` },
  });
  return ajv.compile(schema);
}

/**
 * ajv notes evaluated properties in a plain object, where `constructor` would always count as one of them.
 * For `patternProperties` it also writes to that object when a failed branch has left it unmade.
 */
function withSoundNotes(code: string): string {
  return code
    .replace(/\b(props\d+ = (?:props\d+ \|\| )?)\{\}/g, '$1Object.create(null)')
    .replace(/\b(props\d+)(\[key\d+\] = true;)/g, 'if ($1 !== true) ($1 ??= Object.create(null))$2');
}

function timeLimitedRegExp(source: string): { test(text: string): boolean; toString(): string } {
  // ajv tells patterns apart by their text.
  return { test: compilePattern(source).test, toString: () => source };
}

function watchedFormats(): Options['formats'] {
  return Object.fromEntries(
    Object.entries(fullFormats).map(([name, format]) => {
      if (!(format instanceof RegExp)) return [name, format];
      const test = (text: string): boolean =>
        name !== 'url' && text.length <= UNWATCHED_FORMAT_LENGTH
          ? format.test(text)
          : withinTimeLimit(`the format "${name}"`, () => format.test(text));
      return [name, test];
    }),
  );
}

/** In decimal arithmetic, where 19.99 is a multiple of 0.01. */
function isMultiple(step: number, value: number): boolean {
  const [a, b] = [decimal(value), decimal(step)];
  const least = Math.min(a.exponent, b.exponent);
  return (a.digits * 10n ** BigInt(a.exponent - least)) % (b.digits * 10n ** BigInt(b.exponent - least)) === 0n;
}

function decimal(value: number): { digits: bigint; exponent: number } {
  const [mantissa = '', exponent] = value.toExponential().split('e');
  const [whole, fraction = ''] = mantissa.split('.');
  return { digits: BigInt(`${whole}${fraction}`), exponent: Number(exponent) - fraction.length };
}
