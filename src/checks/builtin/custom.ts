import { Type } from '@sinclair/typebox';
import type { CustomCheck } from '../../model/check.js';
import { type Assertion, defineCheck } from '../check.js';

export const customModule = defineCheck({
  key: 'module',
  aliases: [],
  schema: Type.String({ minLength: 1 }),
  passesWhen:
    "The default export of this JavaScript or TypeScript file, called with `{case, trace}`, returns a pass, or a score that reaches the criterion's `threshold`.",
  plan: (module, { inherited }) => [delegateTo({ module }, inherited('threshold'))],
});

export const customCommand = defineCheck({
  key: 'command',
  aliases: [],
  schema: Type.String({ minLength: 1 }),
  passesWhen:
    "This command, given `{case, trace}` as JSON on stdin, exits with 0 and prints a pass, or a score that reaches the criterion's `threshold`.",
  plan: (command, { inherited }) => [delegateTo({ command }, inherited('threshold'))],
});

function delegateTo(check: CustomCheck, threshold: unknown): Assertion {
  const custom = typeof threshold === 'number' ? { ...check, threshold } : check;
  return { custom, grade: ({ graders, trace }) => graders.custom(custom, trace) };
}
