import { Type } from '@sinclair/typebox';
import { allCalls } from '../model/calls.js';
import type { Outcome } from '../model/check.js';
import type { Trace } from '../model/trace.js';
import { someOf } from '../model/words.js';
import { defineCheck } from './check.js';
import { fail, PASS, show, untoldCalls } from './outcome.js';
import { ToolName } from './tools/options.js';

export const forbiddenTools = defineCheck({
  key: 'forbidden_tools',
  aliases: [],
  schema: Type.Array(ToolName),
  passesWhen: 'None of these tools was called, not even in a call that failed. An empty list adds no check.',
  plan: (names) => (names.length === 0 ? [] : [{ evaluate: ({ trace }) => checkForbidden(names, trace) }]),
});

function checkForbidden(names: string[], trace: Trace): Outcome {
  const calls = allCalls(trace).filter(({ name }) => names.includes(name));
  const [first] = calls;
  if (first === undefined) return trace.tool_calls === undefined ? untoldCalls(trace) : PASS;
  const called = someOf([...new Set(calls.map(({ name }) => name))]);
  const example = `${first.name}(${first.arguments === undefined ? '' : show(first.arguments)})`;
  return fail(
    `Expected no call to ${called}, got ${example}${calls.length > 1 ? ` and ${calls.length - 1} more` : ''}.`,
  );
}
