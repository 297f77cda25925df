import { Ajv, type Options, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import { compilePattern } from '../pattern.js';
import { withinTimeLimit } from '../time-limit.js';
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
    code: { optimize: false, regExp: Object.assign(timeLimitedRegExp, { code: 'compilePattern' }) },
  };
  const ajv = draft === '7' ? new Ajv(options) : new Ajv2020(options);
  ajv.removeKeyword('multipleOf');
  ajv.addKeyword({
    keyword: 'multipleOf',
    type: 'number',
    errors: false,
    validate: isMultiple,
    error: { message: ({ schema: step }) => `must be a multiple of ${step}` },
  });
  return ajv.compile(schema);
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
