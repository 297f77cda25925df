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
    description: `${description} Write it like 5% or 0.05.`,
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
    url: text('The URL to which each request is posted. `${NAME}` stands for that environment variable.'),
    headers: Optional(
      described(
        mapOf(Type.String()),
        'Headers to send with each request. `${NAME}` stands for that environment variable.',
      ),
    ),
    start: Optional(text("A command that starts the server from the checkout, so that base's code can be run too.")),
    body: Optional(
      Type.Unsafe<unknown>({
        anyOf: [{ type: 'object' }, { type: 'array' }, { type: 'string' }],
        description:
          "The JSON to post, with placeholders such as `{{input}}` and `{{messages}}`. Default: Goldgate's own request.",
        'x-hint': 'Write: body: { message: "{{input}}" }',
      }),
    ),
    output: Optional(
      text('The path of the answer or the trace in the response, such as `data.reply`. Default: the whole response.'),
    ),
  };
  const harness = {
    command: text('The command that runs your eval suite. Its exit code is ignored.'),
    results: globs(
      "The files or folders where the command writes its results: JUnit XML, promptfoo's JSON, Inspect's logs, or one trace on each line.",
    ),
    min_scores: Optional(
      described(mapOf(Type.Number()), 'The lowest score that passes, for each criterion by name. Default: 1.'),
    ),
  };
  return {
    command: Optional(text('A shell command that reads a JSON request on stdin, and prints the answer or the trace.')),
    persistent: Optional(
      flag(
        'When true, `agent.command` is kept running. It reads each request as a line of JSON, and answers with a line of JSON.',
      ),
    ),
    module: Optional(text('A JavaScript or TypeScript file whose default export is called with `(input, request)`.')),
    python: Optional(text("A Python function or a framework's agent object, written as in `shop.agent:answer`.")),
    http: Optional(
      section(http, { description: 'An agent that Goldgate calls over HTTP.', 'x-hint': 'Write: http: { url: ... }' }),
    ),
    traces: Optional(
      globs(
        'Files of traces that were made elsewhere, to check without running an agent. Each line is a trace with the `id` of its case.',
      ),
    ),
    harness: Optional(
      section(harness, {
        description: 'An eval suite that you already have, such as one in pytest. Its tests are the cases.',
        'x-hint': 'Write: harness: { command: ..., results: ... }',
      }),
    ),
    format: Optional(
      described(
        oneOfWords(formats),
        "The trace format of the agent's output, or `text` to take all of it as the answer. Default: `auto`, which detects the format.",
      ),
    ),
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
      threshold: Optional(share('Replaces `gate.criterion_threshold` for this criterion.')),
      score_threshold: Optional(
        scoreDrop('Replaces `gate.score_threshold` for this criterion. It applies even if the criterion is advisory.'),
      ),
      advisory: Optional(
        flag(
          'When true, the criterion is reported, but its pass rate never blocks and is left out of the overall rate. Default: true only if it has a `judge` check.',
        ),
      ),
    },
    { 'x-hint': 'Write: { threshold: 5% }' },
  );
  const tag = section(
    { threshold: share('Replaces `gate.tag_threshold` for this tag.') },
    { 'x-hint': 'Write: { threshold: 5% }' },
  );
  const asWritten = (key: string, schema: TSchema): TSchema => {
    if (key === 'criteria') return byName(criterion, 'Settings for single criteria, by name.');
    if (key === 'tags') return byName(tag, 'Settings for single tags, by name.');
    if (key === 'score_threshold') return scoreDrop(schema.description ?? '');
    return isShareKey(key) ? share(schema.description ?? '') : schema;
  };
  const keys = Object.entries(Gate.properties).map(([key, schema]) => [key, Optional(asWritten(key, schema))]);
  return Type.Unsafe<WrittenGate>(
    section(Object.fromEntries(keys), { description: 'The thresholds and other settings that decide the verdict.' }),
  );
}

function checkSettingKeys() {
  const access = {
    base_url: Optional(
      text(
        "The base URL of an OpenAI-compatible API that serves the model. Default: `OPENAI_BASE_URL`, or else OpenAI's own.",
      ),
    ),
    api_key_env: Optional(
      text('The name of the environment variable that holds the API key. Default: `OPENAI_API_KEY`.'),
    ),
  };
  const judge = { model: text('The name of the model that grades answers.'), ...access };
  const simulator = { model: text('The name of the model that plays the user.'), ...access };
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
        description: 'The model that plays the user in a case that has a `user`. Default: the settings under `judge`.',
        'x-hint': 'Write: simulator: { model: ... }',
      }),
    ),
    tool_error_pattern: Optional(text('A regular expression. A tool call whose result matches it counts as failed.')),
    tool_latency_ms: Optional(
      described(
        mapOf(Amount),
        "A time in milliseconds for each tool, by name. A trial's latency is then not measured, but added up from its successful calls.",
      ),
    ),
    prices: Optional(
      described(mapOf(price), 'Prices for models, by name. They take priority over the built-in prices.'),
    ),
    estimate_tokens: Optional(
      section(
        { model: text('The model whose prices the estimate uses.') },
        {
          description:
            'Estimates a cost that is otherwise unknown. If the trace reports no tokens, they are estimated from the length of its text.',
          'x-hint': 'Write: { model: ... }',
        },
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
        ...text(
          'The environment variable from which the agent reads the base URL of this model gateway, HTTP service or MCP server.',
        ),
        'x-hint': 'Name the variable that holds its base URL, as in: env: ORDERS_URL',
      },
      api: Optional(
        described(
          oneOfWords(PROVIDERS),
          'For a model gateway, the API that it offers. Leave it out for any other service.',
        ),
      ),
      url: Optional(
        text('The base URL to which live calls are forwarded. Default: the value of the variable in `env`.'),
      ),
    },
    { 'x-hint': 'Only openai, anthropic and gemini take a bare URL. For another name, write: { env: ..., url: ... }' },
  );
  const description =
    "The servers to which Goldgate forwards the agent's calls. A provider's default is the base URL in its SDK's environment variable, or else its public API.";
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
        text(
          "The name of this suite. Each name has its own baseline, comment and GitHub check. Default: the config's path in the repository.",
        ),
      ),
      agent: Optional(
        section(agentKeys(), {
          description:
            'How to run the agent. Give exactly one of `command`, `module`, `python`, `http`, `traces` and `harness`.',
          'x-hint': 'Write: agent: { command: ... }',
        }),
      ),
      setup: Optional(text('A command that installs or builds the agent in a fresh checkout of base.')),
      before_each: Optional(text("A command to run before each trial. It gets the agent's request on stdin.")),
      after_each: Optional(text("A command to run after each trial. It gets the agent's request on stdin.")),
      cases: Optional(
        globs(
          'Where the cases are: a file, a folder, a glob or a list of those. It may also list the cases themselves. Default: the case files directly in `golden/`.',
        ),
      ),
      defaults: Optional(
        described(
          CASE_SCHEMAS.defaults,
          "Case keys that apply to every case. A case's own key replaces the default, except that `criteria` are merged by name.",
        ),
      ),
      paths: Optional(
        globs(
          "Globs for the files that can affect the agent, from the repository's root. A pull request that changes none of them is skipped.",
        ),
      ),
      paths_ignore: Optional(
        globs(
          "Globs for the files that cannot affect the agent, from the repository's root. A pull request that changes only these is skipped.",
        ),
      ),
      trials: Optional(
        Type.Integer({
          minimum: 1,
          maximum: LIMITS.trials,
          description: 'How many times each case is run. Default: 1.',
        }),
      ),
      concurrency: Optional(
        Type.Integer({ minimum: 1, maximum: 10_000, description: 'How many trials run at the same time. Default: 4.' }),
      ),
      timeout_ms: Optional(
        Type.Integer({
          minimum: 1,
          maximum: LONGEST_TIMER_MS,
          description:
            'How many milliseconds one trial may take. Default: 120000. With `agent.harness` it covers the whole command, and the default is 3600000.',
        }),
      ),
      outage_pattern: Optional(
        text(
          'A regular expression. A trial whose answer or crash matches it counts as an outage and not as a failure, and is run again.',
        ),
      ),
      outage_wait_ms: Optional(
        Type.Integer({
          minimum: 0,
          description: 'How many milliseconds one run may spend in total waiting for outages to end. Default: 300000.',
        }),
      ),
      trials_per_minute: Optional(
        Type.Number({
          exclusiveMinimum: 0,
          description: 'How many trials that call a live model may start in one minute. Default: no limit.',
        }),
      ),
      budget_usd: Optional(
        Type.Number({
          exclusiveMinimum: 0,
          description:
            'How many US dollars one gate or run may spend, including on base, judges and simulated users. Default: no limit.',
          'x-hint': 'Write a plain number of dollars, such as 20 or 2.5. For no limit, leave the key out.',
        }),
      ),
      mode: Optional(
        described(
          oneOfWords(MODES),
          "Where model replies come from: the model (`live`, the default), base's last run for as long as the requests match it (`incremental`), recordings (`replay`), or recordings and then the model (`replay-or-live`).",
        ),
      ),
      recordings: Optional(text('The folder that holds the recordings. Default: `golden/recordings`.')),
      volatile: Optional(
        Type.Array(volatile, {
          description:
            'Parts of a model request that change on every run, and that replay should ignore. Each is `{ pattern: REGEX }` or `{ path: a.b }`.',
        }),
      ),
      capture: Optional(
        flag(
          "When true, the agent's model calls pass through Goldgate in `live` mode too, and it reads the tool calls, tokens and cost from them.",
        ),
      ),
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
