// The keys of the config. The loader, the editors' JSON Schemas and the reference are all made from this.

import { type Static, type TSchema, type TUnsafe, Type } from '@sinclair/typebox';
import { Gate, isShareKey, type ShareKey } from '../model/gate.js';
import { LIMITS } from '../model/limits.js';
import { Amount, described, mapOf, oneOfWords } from '../model/schema.js';
import { MODES, PROVIDERS, type Upstreams } from '../model/suite.js';
import { LONGEST_TIMER_MS } from '../system/process.js';
import { FORMATS } from '../traces/formats/list.js';
import { byName, CASE_SCHEMAS, section, text } from './case-schema.js';

const { Optional } = Type;

function share(description: string): TUnsafe<string | number> {
  const anyOf = [{ type: 'string' }, { type: 'number' }];
  return Type.Unsafe<string | number>({
    anyOf,
    description: `${description} Write 5% or 0.05.`,
    'x-hint': 'Write 5% or 0.05.',
  });
}

function scoreDrop(description: string): TSchema {
  return { ...Amount, description, 'x-hint': "Write a plain number in the score's own units, such as 0.05." };
}

function flag(description: string): TUnsafe<boolean> {
  return Type.Unsafe<boolean>({ type: 'boolean', description });
}

function globs(description: string): TUnsafe<string | string[]> {
  const glob = Type.String({ minLength: 1 });
  return Type.Unsafe<string | string[]>({ anyOf: [glob, Type.Array(glob, { minItems: 1 })], description });
}

// The return types of these builders are their schemas' own types, which only inference can spell.
function agentKeys() {
  const formats = [...new Set(['auto', 'text', ...FORMATS.map(({ name }) => name)])];
  const http = {
    url: text('Where each request is posted. `${NAME}` reads the environment.'),
    headers: Optional(described(mapOf(Type.String()), 'Headers to send. `${NAME}` reads the environment.')),
    start: Optional(text('A command that starts the server from the checkout.')),
    body: Optional(
      Type.Unsafe<unknown>({
        anyOf: [{ type: 'object' }, { type: 'array' }, { type: 'string' }],
        description:
          'The JSON to post, with placeholders such as `{{input}}` and `{{messages}}`. Default: the request.',
        'x-hint': 'Write: body: { message: "{{input}}" }',
      }),
    ),
    output: Optional(text('Where the answer or the trace is in the response, as in `data.reply`. Default: all of it.')),
  };
  const harness = {
    command: text("A command that runs the team's own eval suite. Its exit code does not matter."),
    results: globs(
      "The files or folders that it writes: JUnit XML, promptfoo's JSON, Inspect's logs or lines of traces.",
    ),
    min_scores: Optional(
      described(mapOf(Type.Number()), 'By criterion, the least that a scorer must give to pass. Default: 1.'),
    ),
  };
  return {
    command: Optional(text('A command that reads a request on stdin and prints the answer or the trace.')),
    persistent: Optional(flag('Keep the command running: a JSON line in, a JSON line out.')),
    module: Optional(text('A JavaScript or TypeScript file whose default export takes `(input, request)`.')),
    python: Optional(text("A Python function or a framework's agent, as in `shop.agent:answer`.")),
    http: Optional(section(http, { description: 'An agent behind HTTP.', 'x-hint': 'Write: http: { url: ... }' })),
    traces: Optional(globs('Files of runs that were made elsewhere: a trace a line, each with the `id` of its case.')),
    harness: Optional(
      section(harness, {
        description: 'An eval suite that exists already. Its tests are the cases.',
        'x-hint': 'Write: harness: { command: ..., results: ... }',
      }),
    ),
    format: Optional(described(oneOfWords(formats), "How the agent's output is read. Default: `auto`.")),
  };
}

/** `gate` as it is written: any key may be left out, and a share may be text. */
type WrittenGate = Partial<Omit<Gate, ShareKey | 'criteria' | 'tags'> & Record<ShareKey, string | number>> & {
  criteria?: Record<string, { threshold?: string | number; score_threshold?: number; advisory?: boolean }>;
  tags?: Record<string, { threshold: string | number }>;
};

/** The keys come from the model's `Gate`, so that a new one is declared once. */
function gateSection(): TUnsafe<WrittenGate> {
  const criterion = section(
    {
      threshold: Optional(share('The drop at which this criterion trips.')),
      score_threshold: Optional(scoreDrop('The drop of its mean score at which it trips, also when it is advisory.')),
      advisory: Optional(flag('Report it, but count it in no total and never block. Default: only judged criteria.')),
    },
    { 'x-hint': 'Write: { threshold: 5% }' },
  );
  const tag = section(
    { threshold: share('The drop at which this tag trips.') },
    { 'x-hint': 'Write: { threshold: 5% }' },
  );
  const asWritten = (key: string, schema: TSchema): TSchema => {
    if (key === 'criteria') return byName(criterion, 'Settings for single criteria, by name.');
    if (key === 'tags') return byName(tag, 'Settings for single tags, by name.');
    if (key === 'score_threshold') return scoreDrop(schema.description ?? '');
    return isShareKey(key) ? share(schema.description ?? '') : schema;
  };
  const keys = Object.entries(Gate.properties).map(([key, schema]) => [key, Optional(asWritten(key, schema))]);
  return Type.Unsafe<WrittenGate>(section(Object.fromEntries(keys), { description: 'The rules of the verdict.' }));
}

function checkSettingKeys() {
  const access = {
    base_url: Optional(text('Its OpenAI-compatible endpoint.')),
    api_key_env: Optional(text('The name of the variable that holds its key.')),
  };
  const judge = { model: text('The model that grades.'), ...access };
  const simulator = { model: text('The model that plays the user.'), ...access };
  const price = section({
    input: described(Amount, 'USD per million input tokens.'),
    output: described(Amount, 'USD per million output tokens.'),
    cache_read: Optional(described(Amount, 'USD per million tokens read from the cache.')),
    cache_write: Optional(described(Amount, 'USD per million tokens written to the cache.')),
  });
  return {
    judge: Optional(
      section(judge, { description: 'The model for `judge` checks.', 'x-hint': 'Write: judge: { model: ... }' }),
    ),
    simulator: Optional(
      section(simulator, {
        description: 'The model for cases with a `user`. Default: the judge.',
        'x-hint': 'Write: simulator: { model: ... }',
      }),
    ),
    tool_error_pattern: Optional(text('A tool result that matches this regular expression is a failed call.')),
    tool_latency_ms: Optional(described(mapOf(Amount), 'Modelled latency by tool, summed over successful calls.')),
    prices: Optional(described(mapOf(price), 'Prices by model, which override the built-in table.')),
    estimate_tokens: Optional(
      section(
        { model: text('The model whose price applies.') },
        { description: 'With no usage reported, estimate tokens from characters.', 'x-hint': 'Write: { model: ... }' },
      ),
    ),
  };
}

function upstreamSection(): TUnsafe<Upstreams> {
  const baseUrl = (vendor: string): TSchema =>
    Optional({
      ...text(`The base URL of the ${vendor} API.`),
      'x-hint': 'A provider takes only its URL. Give { env: ... } another name.',
    });
  const providers = {
    openai: baseUrl('OpenAI'),
    anthropic: baseUrl('Anthropic'),
    gemini: baseUrl('Gemini'),
  };
  const named = section(
    {
      env: {
        ...text('The variable from which the agent takes the base URL of this gateway, service or MCP server.'),
        'x-hint': 'Name the variable that holds its base URL, as in: env: ORDERS_URL',
      },
      api: Optional(described(oneOfWords(PROVIDERS), 'The model API that it speaks. A service has none.')),
      url: Optional(text("Where its live calls go. Default: the variable's own value.")),
    },
    { 'x-hint': 'Only openai, anthropic and gemini take a bare URL. For another name, write: { env: ..., url: ... }' },
  );
  const description = "Where calls go. Default for a provider: the SDK's variable, else the vendor.";
  return Type.Unsafe<Upstreams>(section(providers, { description, additionalProperties: named }));
}

function build() {
  const volatile = Type.Union(
    [
      section({ pattern: text('A regular expression for text that changes between runs.') }),
      section({ path: text('A dotted path in the request, such as `metadata.request_id`.') }),
    ],
    { 'x-hint': 'Write { pattern: ... } or { path: ... }.' },
  );
  return section(
    {
      $schema: Optional(Type.String({ description: "This file's JSON Schema, for editors." })),
      name: Optional(
        text("Keys the baseline, the comment and the check. Default: the config's path in the repository."),
      ),
      agent: Optional(
        section(agentKeys(), {
          description: 'The agent under test: one of `command`, `module`, `python`, `http`, `traces` and `harness`.',
          'x-hint': 'Write: agent: { command: ... }',
        }),
      ),
      setup: Optional(text('A command that prepares a fresh checkout of base.')),
      before_each: Optional(text("A command to run before each trial. It gets the agent's request on stdin.")),
      after_each: Optional(text("A command to run after each trial. It gets the agent's request on stdin.")),
      cases: Optional(
        globs('A glob, a list of globs, or the cases themselves. Default: the case files directly in golden/.'),
      ),
      defaults: Optional(
        described(
          CASE_SCHEMAS.defaults,
          "Keys for every case. A case's own key replaces one; `criteria` merges by name.",
        ),
      ),
      paths: Optional(
        globs("The files that can affect the agent, from the repository's root. A change to none of them is not run."),
      ),
      paths_ignore: Optional(globs("The files that cannot affect the agent, from the repository's root.")),
      trials: Optional(
        Type.Integer({ minimum: 1, maximum: LIMITS.trials, description: 'Runs of each case. Default: 1.' }),
      ),
      concurrency: Optional(
        Type.Integer({ minimum: 1, maximum: 10_000, description: 'Trials at a time. Default: 4.' }),
      ),
      timeout_ms: Optional(
        Type.Integer({
          minimum: 1,
          maximum: LONGEST_TIMER_MS,
          description: 'The time that a trial may take. Default: 120000, or 3600000 for a whole run of a harness.',
        }),
      ),
      outage_pattern: Optional(text('An answer or a crash that matches this regular expression makes its trial void.')),
      outage_wait_ms: Optional(
        Type.Integer({ minimum: 0, description: 'The most that one run waits for outages, in all. Default: 300000.' }),
      ),
      trials_per_minute: Optional(
        Type.Number({
          exclusiveMinimum: 0,
          description: 'The most live trials that start in a minute. Default: no limit.',
        }),
      ),
      budget_usd: Optional(
        Type.Number({
          exclusiveMinimum: 0,
          description:
            'The most that one gate or run spends, in USD, with base, judges and simulated users. Default: no limit.',
          'x-hint': 'Write a plain number of dollars, such as 20 or 2.5. For no limit, leave the key out.',
        }),
      ),
      mode: Optional(
        described(
          oneOfWords(MODES),
          "Whether model calls are live, or come from main's last run or from recordings. Default: `live`.",
        ),
      ),
      recordings: Optional(text('The folder of the recordings. Default: golden/recordings.')),
      volatile: Optional(
        Type.Array(volatile, { description: 'Parts of a model request that replay does not compare.' }),
      ),
      capture: Optional(flag('Build traces from the model traffic in live mode too.')),
      upstream: Optional(upstreamSection()),
      ...checkSettingKeys(),
      gate: Optional(gateSection()),
    },
    { 'x-hint': 'Start with: agent: { command: ... }' },
  );
}

/** Inline cases are taken out before this applies, and whether `agent` is there is checked after. */
export const CONFIG_SCHEMA = build();

export type Config = Static<typeof CONFIG_SCHEMA>;
