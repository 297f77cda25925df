import { Type } from '@sinclair/typebox';
import type { Outcome } from '../../model/check.js';
import { mapOf } from '../../model/schema.js';
import { callsNotInTrace, defineCheck, type Subject } from '../check.js';
import { compileSchema, SchemaOrFile } from '../json-schema/compile.js';
import { withMatchers } from '../matchers.js';
import { checkArguments } from '../tools/arguments.js';
import { checkChoice } from '../tools/choice.js';
import {
  allowsOthers,
  allRunByProvider,
  comparedTurns,
  type Expectation,
  hasArguments,
  isCompared,
  ToolName,
  type ToolOptions,
  toolOptions,
} from '../tools/expectations.js';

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
    'The agent called these tools, in the way that `tool_match` requires, and with any arguments that you list. `[]` allows no call. Names are reported under the criterion `tool_choice`, and arguments under `tool_args`.',
  plan(entries, { inherited, report }) {
    const options = toolOptions(inherited);
    const listed = entries.map((entry, index): Expectation => {
      if (typeof entry === 'string') return { name: entry };
      const { name, arguments_schema: schema } = entry;
      const validator = schema === undefined ? undefined : compileSchema(schema, [index, 'arguments_schema'], report);
      return { name, arguments: withMatchers(entry.arguments, [index, 'arguments'], report), validator };
    });
    const compared = ({ name }: Expectation): boolean => isCompared(name, options);
    const wants = listed.every(compared) ? listed : listed.filter(compared);
    if (entries.length > 0 && wants.length === 0 && allowsOthers(options.match)) {
      report(
        [],
        'only_tools or ignore_tools leaves out every expected tool, so nothing would be checked. Change either.',
      );
    }
    const choice = new CallsAssertion('tool_choice', checkChoice, wants, options);
    return wants.some(hasArguments)
      ? [choice, new CallsAssertion('tool_args', checkArguments, wants, options)]
      : [choice];
  },
});

/** Each case keeps its assertions for the whole run, and an instance takes a third of the memory of a closure. */
class CallsAssertion {
  constructor(
    readonly criterion: string,
    private readonly check: typeof checkArguments,
    private readonly wants: Expectation[],
    private readonly options: ToolOptions,
  ) {}

  get negative(): boolean {
    return this.wants.length === 0 || this.options.match === 'within';
  }

  evaluate({ trace }: Subject): Outcome {
    const { check, wants, options } = this;
    const callsKnown =
      trace.tool_calls !== undefined || (allowsOthers(options.match) && allRunByProvider(wants, trace));
    return callsKnown ? check(wants, comparedTurns(trace, wants, options), options, trace) : callsNotInTrace(trace);
  }
}
