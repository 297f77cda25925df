import { Type } from '@sinclair/typebox';
import { mapOf } from '../model/shape.js';
import { type Assertion, defineCheck } from './check.js';
import { untoldCalls } from './outcome.js';
import { compileSchema, SchemaOrFile } from './schema/compile.js';
import { checkArguments } from './tools/arguments.js';
import { checkChoice } from './tools/choice.js';
import { type Expectation, hasArguments } from './tools/expectation.js';
import { comparedTurns, isCompared, ToolName, toolOptions } from './tools/options.js';

const ExpectedCall = Type.Object(
  {
    name: { ...ToolName, description: "The tool's name." },
    arguments: Type.Optional({
      ...mapOf(Type.Unknown()),
      description: 'Its arguments, compared as `args_match` says.',
    }),
    arguments_schema: Type.Optional({ ...SchemaOrFile, description: 'A JSON Schema for its arguments, or its file.' }),
  },
  { additionalProperties: false },
);

export const expectedTools = defineCheck({
  key: 'expected_tools',
  aliases: [],
  schema: Type.Array(Type.Union([ToolName, ExpectedCall])),
  passesWhen:
    '`tool_choice`: the tools called fit this list as `tool_match` says; `[]` allows no call. `tool_args`, if arguments are given: each entry has its own call with fitting arguments.',
  plan(entries, { inherited, report }) {
    const options = toolOptions(inherited);
    const wants = entries
      .map((entry, index): Expectation => {
        if (typeof entry === 'string') return { name: entry };
        const { name, arguments_schema: schema } = entry;
        const validator = schema === undefined ? undefined : compileSchema(schema, [index, 'arguments_schema'], report);
        return { name, arguments: entry.arguments, validator };
      })
      .filter(({ name }) => isCompared(name, options));
    if (entries.length > 0 && wants.length === 0 && (options.match === 'contains' || options.match === 'in_order')) {
      report(
        [],
        'only_tools or ignore_tools leaves out every expected tool, so nothing would be checked. Change either.',
      );
    }
    const choice: Assertion = {
      criterion: 'tool_choice',
      evaluate: ({ trace }) =>
        trace.tool_calls
          ? checkChoice(wants, comparedTurns(trace.tool_calls, options), options.match)
          : untoldCalls(trace),
    };
    const args: Assertion = {
      criterion: 'tool_args',
      evaluate: ({ trace }) =>
        trace.tool_calls
          ? checkArguments(wants, comparedTurns(trace.tool_calls, options), options, trace)
          : untoldCalls(trace),
    };
    return wants.some(hasArguments) ? [choice, args] : [choice];
  },
});
