import type { Outcome } from '../../model/check.js';
import { tryParseJson } from '../../model/json.js';
import { mapOf } from '../../model/schema.js';
import { allCalls, type ToolCall, type Trace } from '../../model/trace.js';
import {
  callsNotInTrace,
  combine,
  defineCheck,
  expecting,
  fail,
  notInTrace,
  PASS,
  SKIP,
  type Subject,
  show,
} from '../check.js';
import { compileSchema, SchemaOrFile, type Validator } from '../json-schema/compile.js';
import { allRunByProvider, isCompared, namesIn, toolOptions } from '../tools/expectations.js';

interface ToolSchema {
  name: string;
  validator: Validator;
  expected: boolean;
  /** Its schema asks for text, so a result such as `42` is not read as JSON. */
  returnsText: boolean;
}

export const toolSchemas = defineCheck({
  key: 'tool_schemas',
  aliases: [],
  schema: mapOf(SchemaOrFile),
  passesWhen:
    'Every successful result of each named tool fits the JSON Schema that you give that tool. A tool that is also in `expected_tools` must give a result. The check is skipped if none of the tools was expected or called.',
  plan(schemas, { inherited, report }) {
    const options = toolOptions(inherited);
    const required = options.match === 'within' ? [] : namesIn(inherited('expected_tools'));
    const tools = Object.entries(schemas).map(
      ([name, schema]): ToolSchema => ({
        name,
        validator: compileSchema(schema, [name], report),
        expected: required.includes(name) && isCompared(name, options),
        returnsText: typeof schema === 'object' && schema.type === 'string',
      }),
    );
    const assertion = expecting(tools, checkTools);
    if (!tools.some(({ expected }) => expected)) assertion.negative = true;
    return tools.length === 0 ? [] : [assertion];
  },
});

function checkTools(tools: ToolSchema[], { trace }: Subject): Outcome {
  if (trace.tool_calls === undefined && !allRunByProvider(tools, trace)) return callsNotInTrace(trace);
  const calls = allCalls(trace);
  return combine(tools.map((tool) => checkTool(tool, calls, trace)));
}

function checkTool(tool: ToolSchema, made: readonly ToolCall[], trace: Trace): Outcome {
  const calls = made.filter(({ name }) => name === tool.name);
  const successful = calls.filter(({ error }) => !error);
  if (successful.length > 0) return combine(successful.map(({ result }) => checkResult(tool, result, trace)));
  const last = calls.at(-1);
  if (!tool.expected) return last ? PASS : SKIP;
  if (!last) return fail(`Expected a result from ${tool.name}, but it was not called.`);
  return fail(`Expected a result from ${tool.name}, but it failed${last.result ? `: ${show(last.result)}` : ''}.`);
}

function checkResult({ name, validator, returnsText }: ToolSchema, result: unknown, trace: Trace): Outcome {
  if (result === undefined) return notInTrace(trace, `the result of ${name}`, 'Return "result" with each tool call.');
  const parsed = typeof result === 'string' ? tryParseJson(result) : undefined;
  const findings = validator(parsed === undefined || (returnsText && typeof parsed !== 'string') ? result : parsed);
  return findings.length === 0 ? PASS : fail(...findings.map((finding) => `${name} result: ${finding}`));
}
