import { Type } from '@sinclair/typebox';
import type { Outcome } from '../../model/check.js';
import { allCalls, type Trace } from '../../model/trace.js';
import { someOf } from '../../text/format.js';
import { callsNotInTrace, defineCheck, failFor, PASS, show } from '../check.js';
import { ToolName } from '../tools/expectations.js';

export const forbiddenTools = defineCheck({
  key: 'forbidden_tools',
  aliases: [],
  schema: Type.Array(ToolName),
  negative: true,
  passesWhen: 'None of these tools was called, not even in a call that failed. An empty list adds no check.',
  plan: (names) => (names.length === 0 ? [] : [{ evaluate: ({ trace }) => checkForbidden(names, trace) }]),
});

function checkForbidden(names: string[], trace: Trace): Outcome {
  const calls = allCalls(trace).filter(({ name }) => names.includes(name));
  const [first] = calls;
  if (first === undefined) return trace.tool_calls === undefined ? callsNotInTrace(trace) : PASS;
  const called = someOf([...new Set(calls.map(({ name }) => name))]);
  const example = `${first.name}(${first.arguments === undefined ? '' : show(first.arguments)})`;
  return failFor(
    calls.map(({ name }) => ({ kind: 'unexpected_call', name })),
    `Expected no call to ${called}, got ${example}${calls.length > 1 ? ` and ${calls.length - 1} more` : ''}.`,
  );
}
