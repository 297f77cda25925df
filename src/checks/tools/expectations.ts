// What a case expects of tool calls, and which of a trace's calls are compared with that.

import { Type } from '@sinclair/typebox';
import { isRecord } from '../../model/json.js';
import { oneOfWords } from '../../model/schema.js';
import { allCalls, type ToolCall, type Trace } from '../../model/trace.js';
import type { DiffOptions } from '../json-diff.js';
import type { Validator } from '../json-schema/compile.js';

// A name with a stray space would match no call, and so forbid nothing.
export const ToolName = Type.String({
  minLength: 1,
  pattern: '^\\S(.*\\S)?$',
  'x-hint': 'Remove the white space round the name.',
});

/** One entry of `expected_tools`. */
export interface Expectation {
  name: string;
  /** May hold matchers. */
  arguments?: unknown;
  validator?: Validator;
}

export function hasArguments(expectation: Expectation): boolean {
  return expectation.arguments !== undefined || expectation.validator !== undefined;
}

/** The tools that a value of `expected_tools` names. */
export function namesIn(expectedTools: unknown): string[] {
  const entries: unknown[] = Array.isArray(expectedTools) ? expectedTools : [];
  return entries.map((entry) => (isRecord(entry) ? entry.name : entry)).filter((name) => typeof name === 'string');
}

export function sameName(want: Expectation, call: ToolCall): boolean {
  return want.name === call.name;
}

const TOOL_MATCHES = ['contains', 'in_order', 'unordered', 'exact', 'within'] as const;
export type ToolMatch = (typeof TOOL_MATCHES)[number];

export function keepsOrder(match: ToolMatch): boolean {
  return match === 'in_order' || match === 'exact';
}

export function allowsOthers(match: ToolMatch): boolean {
  return match === 'contains' || match === 'in_order';
}

export const TOOL_OPTIONS = {
  tool_match: {
    ...oneOfWords(TOOL_MATCHES),
    description:
      'How the calls must fit `expected_tools`. With `contains`, the default, each listed call must be made and others are allowed. `in_order` also requires the listed order. `unordered` allows no other calls. `exact` requires the order and allows no other calls. `within` requires no call, and allows only the listed tools.',
  },
  args_match: {
    ...oneOfWords(['subset', 'exact']),
    description:
      'With `subset`, the default, a call may have more keys than the `arguments` that you list, at any depth. With `exact`, it may not.',
  },
  ignore_args: Type.Array(Type.String({ minLength: 1 }), {
    description:
      'Arguments that are not compared. Each is a name, which applies at any depth, or a dotted path such as `booking.created_at`.',
  }),
  only_tools: Type.Array(ToolName, {
    description: '`expected_tools` compares only calls to these tools. An empty list sets no restriction.',
  }),
  ignore_tools: Type.Array(ToolName, { description: '`expected_tools` ignores calls to these tools.' }),
  count_failed_calls: Type.Boolean({
    description: 'Whether `expected_tools` counts calls that failed. Default: true.',
  }),
};

export interface ToolOptions extends DiffOptions {
  match: ToolMatch;
  /** `only_tools` */
  only: readonly string[];
  /** `ignore_tools` */
  without: readonly string[];
  countFailed: boolean;
}

const NO_NAMES: readonly string[] = [];

function names(value: unknown): readonly string[] {
  return Array.isArray(value) ? value : NO_NAMES;
}

export function toolOptions(lookUp: (key: keyof typeof TOOL_OPTIONS) => unknown): ToolOptions {
  const match = lookUp('tool_match');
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
  const turns: ToolCall[][] = [];
  let together: ToolCall[] | undefined;
  let turn: number | undefined;
  for (const call of allCalls(trace)) {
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
