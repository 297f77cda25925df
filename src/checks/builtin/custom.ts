import { Type } from '@sinclair/typebox';
import type { CustomCheck } from '../../model/check.js';
import { type Assertion, defineCheck } from '../check.js';

export const customModule = defineCheck({
  key: 'module',
  aliases: [],
  schema: Type.String({ minLength: 1 }),
  passesWhen:
    'The default export of this JavaScript module, called with `{case, trace}`, passes the trial, or gives a score that reaches the `threshold` beside it.',
  plan: (module, { inherited }) => [delegateTo({ module }, inherited('threshold'))],
});

export const customCommand = defineCheck({
  key: 'command',
  aliases: [],
  schema: Type.String({ minLength: 1 }),
  passesWhen:
    'This command, given `{case, trace}` as JSON on stdin, passes the trial on stdout and exits with 0. It may give a score, as a module may.',
  plan: (command, { inherited }) => [delegateTo({ command }, inherited('threshold'))],
});

function delegateTo(check: CustomCheck, threshold: unknown): Assertion {
  const custom = typeof threshold === 'number' ? { ...check, threshold } : check;
  return { custom, grade: ({ graders, trace }) => graders.custom(custom, trace) };
}
