// The keys of a case. The loader, the editors' JSON Schemas and the reference are all made from this.

import {
  type SchemaOptions,
  type Static,
  type TObject,
  type TProperties,
  type TSchema,
  type TUnsafe,
  Type,
} from '@sinclair/typebox';
import { CHECK_OPTIONS, CHECKS, GRADER_KEYS } from '../checks/builtin/list.js';
import type { KeyAlias } from '../checks/check.js';
import { Count, described, mapOf } from '../model/schema.js';
import { type Case, MAX_USER_TURNS } from '../model/suite.js';
import type { Shape } from './parse/shape.js';

/** An object with fixed keys. */
export function section<P extends TProperties>(properties: P, options: SchemaOptions = {}): TObject<P> {
  return Type.Object(properties, { additionalProperties: false, 'x-by-member': true, ...options });
}

/** An object whose keys are criteria. */
export function byName<S extends TSchema>(entry: S, description: string): TUnsafe<Record<string, Static<S>>> {
  return Type.Unsafe<Record<string, Static<S>>>({
    type: 'object',
    additionalProperties: entry,
    description,
    'x-by-member': true,
  });
}

export function text(description: string): TUnsafe<string> {
  return Type.Unsafe<string>({ type: 'string', minLength: 1, description });
}

function withAliases(key: string, schema: TSchema, aliases: readonly KeyAlias[]): TProperties {
  const properties: TProperties = { [key]: schema };
  for (const { key: alias, convert } of aliases) {
    const description = convert ? `\`${key}\` in the unit that this key names.` : `Another name for \`${key}\`.`;
    properties[alias] = { ...schema, description, 'x-alias': { of: key, convert } };
  }
  return properties;
}

function optional(properties: TProperties): TProperties {
  return Object.fromEntries(Object.entries(properties).map(([key, schema]) => [key, Type.Optional(schema)]));
}

function scriptSchema(): TSchema {
  const textBlock = section({
    type: Type.Literal('text', { description: 'Text from the model.' }),
    text: Type.String({ description: 'What the model says.' }),
  });
  const callBlock = section({
    type: Type.Literal('tool_use', { description: 'A tool call from the model.' }),
    id: Type.Optional(Type.String({ description: "The call's id. One is made up when it is left out." })),
    name: text('The tool.'),
    input: Type.Optional(Type.Unknown({ description: "The call's arguments." })),
  });
  const usage = section(
    {
      input_tokens: Type.Optional(described(Count, 'Tokens in the request.')),
      output_tokens: Type.Optional(described(Count, 'Tokens in the reply.')),
    },
    { description: 'The usage that the reply reports.' },
  );
  const reply = section({
    stop_reason: Type.Optional(text('Why the reply ends, such as `tool_use` or `end_turn`.')),
    content: Type.Array(Type.Union([textBlock, callBlock]), { description: "The reply's text and tool calls." }),
    usage: Type.Optional(usage),
  });
  return Type.Array(reply, {
    description:
      'Replies that you write, which the agent gets in order when it calls its model. An empty list says that the case calls no model.',
  });
}

function userSchema(): TSchema {
  const keys = {
    goal: text('What the user wants, and the facts that they know.'),
    persona: Type.Optional(text('Who the user is, and how they write.')),
    max_turns: Type.Optional(
      Type.Integer({ minimum: 1, description: `The most turns that the user takes. Default: ${MAX_USER_TURNS}.` }),
    ),
  };
  return section(keys, {
    description:
      'Use in place of `input` to have a model play the user. It takes a `goal`, which the agent is never shown, and optionally `persona` and `max_turns`.',
    'x-hint': 'Write: user: { goal: ... }',
  });
}

/** What the loader itself reads from a valid case. The other keys are its checks. */
export type CaseKeys = Record<string, unknown> &
  Partial<
    Pick<Case, 'id' | 'user' | 'vars' | 'tags' | 'description' | 'expected_output' | 'critical' | 'model_script'>
  > & {
    conversation?: unknown[];
    criteria?: Record<string, Record<string, unknown>>;
  };

interface CaseSchemas {
  case: TUnsafe<CaseKeys> & Shape;
  /** A case's keys without its id. */
  defaults: TUnsafe<CaseKeys> & Shape;
}

function build(): CaseSchemas {
  const checks: TProperties = {};
  for (const { key, schema, aliases, passesWhen } of CHECKS) {
    Object.assign(checks, withAliases(key, described(schema, `Passes when: ${passesWhen}`), aliases));
  }
  Object.assign(checks, CHECK_OPTIONS);
  const criteria = byName(
    section(optional({ ...checks, ...GRADER_KEYS }), { description: 'The checks of this criterion. All must pass.' }),
    'Groups of checks under names of your own. Each group is one criterion, which passes when all of its checks do.',
  );
  const input = Type.Union([Type.String(), Type.Unknown()], {
    description: 'What the agent is asked: text or any JSON.',
  });
  const inputs = withAliases('input', input, [{ key: 'query' }, { key: 'question' }, { key: 'task' }]);
  const turn = Type.Union([Type.String({ minLength: 1 }), section(optional({ ...inputs, ...checks, criteria }))], {
    'x-by-member': true,
  });
  const shared = {
    ...inputs,
    conversation: Type.Array(turn, {
      minItems: 1,
      description:
        "Use in place of `input` to list the user's turns. A turn is text, or an `input` with checks of its own.",
      'x-by-member': true,
    }),
    user: userSchema(),
    vars: described(mapOf(Type.Unknown()), 'Data that the agent gets beside the input.'),
    tags: Type.Array(Type.String({ minLength: 1 }), {
      description: 'Labels for selecting cases with `--tag`, and for thresholds under `gate.tags`.',
    }),
    description: Type.String({ description: 'A note for people who read the case.' }),
    metadata: Type.Unknown({
      description: 'Any data of your own. Reports and custom checks get it, and the agent does not.',
    }),
    expected_output: Type.String({
      description: 'A reference answer for reports, judges and custom checks. It is not a check.',
    }),
    critical: Type.Boolean({
      description: 'When true, a regression of this one case blocks the pull request, whatever the thresholds.',
    }),
    model_script: scriptSchema(),
    ...checks,
    criteria,
  };
  const ids = withAliases(
    'id',
    text("The case's name, unique in the suite. Results on base and head are matched by it, so keep it stable."),
    [{ key: 'name' }],
  );
  const hint = { 'x-hint': 'Write it as keys, such as "id:", "input:" and a check.' };
  return {
    case: Type.Unsafe<CaseKeys>(section(optional({ ...ids, ...shared }), hint)),
    defaults: Type.Unsafe<CaseKeys>(section(optional(shared))),
  };
}

// A validator is compiled for each schema object, so every caller gets the same ones.
export const CASE_SCHEMAS = build();
