import { Type } from '@sinclair/typebox';
import { allCalls } from '../../model/calls.js';
import { oneOfWords } from '../../model/shape.js';
import type { ToolCall, Trace } from '../../model/trace.js';
import type { Matching } from '../differences.js';

const TOOL_MATCHES = ['contains', 'in_order', 'unordered', 'exact', 'within'] as const;
export type ToolMatch = (typeof TOOL_MATCHES)[number];

// A name with a stray space would match no call, and so forbid nothing.
export const ToolName = Type.String({
  minLength: 1,
  pattern: '^\\S(.*\\S)?$',
  'x-hint': 'Remove the white space round the name.',
});

export const TOOL_OPTIONS = {
  tool_match: {
    ...oneOfWords(TOOL_MATCHES),
    description:
      'How the calls must fit `expected_tools`: `contains` (the default: each is made, others may be too), `in_order` (likewise, in that order), `unordered` (those calls and no other), `exact` (those calls, in that order) or `within` (each call is to a listed tool).',
  },
  args_match: {
    ...oneOfWords(['subset', 'exact']),
    description: 'Whether a call may have keys beyond the expected `arguments`, at any depth (`subset`, the default).',
  },
  ignore_args: Type.Array(Type.String({ minLength: 1 }), {
    description:
      'Arguments that are not compared: a name, at any depth, or a dotted path such as `booking.created_at`.',
  }),
  only_tools: Type.Array(ToolName, {
    description: '`expected_tools` compares only calls to these tools. An empty list sets no restriction.',
  }),
  ignore_tools: Type.Array(ToolName, { description: '`expected_tools` leaves calls to these tools out.' }),
  count_failed_calls: Type.Boolean({
    description: 'Whether `expected_tools` counts calls that failed. Default: true.',
  }),
};

export interface ToolOptions extends Matching {
  match: ToolMatch;
  only: readonly string[];
  without: readonly string[];
  countFailed: boolean;
}

const NONE: readonly string[] = [];

export function toolOptions(lookUp: (key: keyof typeof TOOL_OPTIONS) => unknown): ToolOptions {
  const match = lookUp('tool_match');
  const names = (value: unknown): readonly string[] => (Array.isArray(value) ? value : NONE);
  return {
    match: TOOL_MATCHES.find((mode) => mode === match) ?? 'contains',
    exact: lookUp('args_match') === 'exact',
    ignored: names(lookUp('ignore_args')),
    only: names(lookUp('only_tools')),
    without: names(lookUp('ignore_tools')),
    countFailed: lookUp('count_failed_calls') !== false,
  };
}

export function isCompared(tool: string, { only, without }: ToolOptions): boolean {
  return (only.length === 0 || only.includes(tool)) && !without.includes(tool);
}

/** Whether the trace shows the provider running each of these tools, so that the agent's own calls are not needed. */
export function allRunByProvider(tools: readonly { name: string }[], { provider_calls: calls = [] }: Trace): boolean {
  return tools.length > 0 && tools.every((tool) => calls.some(({ name }) => name === tool.name));
}

/** The calls that count, in order, with those that were made together in one list. */
export function comparedTurns(trace: Trace, wants: readonly { name: string }[], options: ToolOptions): ToolCall[][] {
  const isNamed = (tool: string): boolean => options.only.includes(tool) || wants.some(({ name }) => name === tool);
  const calls = allCalls(trace);
  const turns: ToolCall[][] = [];
  let together: ToolCall[] | undefined;
  let turn: number | undefined;
  for (const call of calls) {
    if (call.turn === undefined || call.turn !== turn) together = undefined;
    turn = call.turn;
    if (!isCompared(call.name, options) || (call.error && !options.countFailed)) continue;
    if (call.provider && !isNamed(call.name)) continue;
    if (together) together.push(call);
    else {
      together = [call];
      turns.push(together);
    }
  }
  return turns;
}
