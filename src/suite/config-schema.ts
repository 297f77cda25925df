import { type Static, type TUnsafe, Type } from '@sinclair/typebox';
import { PRESET_NAMES } from '../model/gate.js';
import { Amount, Count, mapOf, oneOfWords } from '../model/shape.js';
import { MODES } from '../model/suite.js';
import { FORMATS } from '../traces/list.js';
import { caseSchemas } from './case-schema.js';
import { byName, described, section, text } from './keys.js';

const { Optional } = Type;
// Node's timers fire at once when given more than this.
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

function share(description: string): TUnsafe<string | number> {
  const anyOf = [{ type: 'string' }, { type: 'number' }];
  return Type.Unsafe<string | number>({
    anyOf,
    description: `${description} Write 5% or 0.05.`,
    'x-hint': 'Write 5% or 0.05.',
  });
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
  };
  return {
    command: Optional(text('A command that reads a request on stdin and prints the answer or the trace.')),
    persistent: Optional(flag('Keep the command running: a JSON line in, a JSON line out.')),
    module: Optional(text('A JavaScript file whose default export takes `(input, request)`.')),
    http: Optional(section(http, { description: 'An agent behind HTTP.', 'x-hint': 'Write: http: { url: ... }' })),
    traces: Optional(globs('Files of runs that were made elsewhere: a trace a line, each with the `id` of its case.')),
    format: Optional(described(oneOfWords(formats), "How the agent's output is read. Default: `auto`.")),
  };
}

function gateKeys() {
  const rule = section(
    {
      threshold: Optional(share('The drop at which this criterion trips.')),
      advisory: Optional(flag('Report it, but count it in no total and never block. Default: only judged criteria.')),
    },
    { 'x-hint': 'Write: { threshold: 5% }' },
  );
  return {
    preset: Optional(described(oneOfWords(PRESET_NAMES), 'A set of thresholds to start from. Default: `normal`.')),
    overall_threshold: Optional(share('The drop of the overall rate that trips the gate.')),
    criterion_threshold: Optional(share("The drop of any one criterion's rate that trips the gate.")),
    criteria: Optional(byName(rule, 'Settings for single criteria, by name.')),
    overall_by: Optional(
      described(oneOfWords(['checks', 'cases']), 'What the overall rate counts. Default: `checks`.'),
    ),
    min_passing: Optional(share('The least share of cases that must pass.')),
    cost_threshold: Optional(share('The rise of the mean cost of a case that trips the gate.')),
    latency_threshold: Optional(share('The rise of the median latency that trips the gate.')),
    block_on_regression: Optional(flag('When false, a rule that trips warns and does not block.')),
    max_errors: Optional(share('The share of trials that may crash or time out. Default: 20%.')),
    on_missing_baseline: Optional(
      described(oneOfWords(['run', 'fail', 'skip']), 'What to do when base has no saved run. Default: `run`.'),
    ),
    baseline_max_age_days: Optional(described(Amount, 'A live baseline older than this is not used. Default: 7.')),
    confirm: Optional(flag('Run extra trials to tell a regression from noise. Default: true.')),
    max_extra_runs: Optional(described(Count, 'The most agent runs that confirming may add.')),
    max_extra_cost_usd: Optional(described(Amount, 'The most dollars that confirming may spend.')),
    on_inconclusive: Optional(
      described(oneOfWords(['warn', 'block']), 'What a drop does when it is neither confirmed nor cleared.'),
    ),
    protect: Optional(flag("Judge a pull request by base's cases and limits. Default: true.")),
  };
}

function judgingKeys() {
  const judge = {
    model: text('The model that grades.'),
    base_url: Optional(text('Its OpenAI-compatible endpoint.')),
    api_key_env: Optional(text('The name of the variable that holds its key.')),
  };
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

function build() {
  const volatile = Type.Union(
    [
      section({ pattern: text('A regular expression for text that changes between runs.') }),
      section({ path: text('A dotted path in the request, such as `metadata.request_id`.') }),
    ],
    { 'x-hint': 'Write { pattern: ... } or { path: ... }.' },
  );
  const upstream = {
    openai: Optional(text('The base URL of the OpenAI API.')),
    anthropic: Optional(text('The base URL of the Anthropic API.')),
    gemini: Optional(text('The base URL of the Gemini API.')),
  };
  return section(
    {
      $schema: Optional(Type.String({ description: "This file's JSON Schema, for editors." })),
      name: Optional(
        text("Keys the baseline, the comment and the check. Default: the config's path in the repository."),
      ),
      agent: Optional(
        section(agentKeys(), {
          description: 'The agent under test: one of `command`, `module`, `http` and `traces`.',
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
          caseSchemas().defaults,
          "Keys for every case. A case's own key replaces one; `criteria` merges by name.",
        ),
      ),
      trials: Optional(Type.Integer({ minimum: 1, maximum: 10_000, description: 'Runs of each case. Default: 1.' })),
      concurrency: Optional(
        Type.Integer({ minimum: 1, maximum: 10_000, description: 'Trials at a time. Default: 4.' }),
      ),
      timeout_ms: Optional(
        Type.Integer({
          minimum: 1,
          maximum: LONGEST_TIMEOUT_MS,
          description: 'The time that a trial may take. Default: 120000.',
        }),
      ),
      mode: Optional(
        described(oneOfWords(MODES), 'Whether model calls are live or come from recordings. Default: `live`.'),
      ),
      recordings: Optional(text('The folder of the recordings. Default: golden/recordings.')),
      volatile: Optional(
        Type.Array(volatile, { description: 'Parts of a model request that replay does not compare.' }),
      ),
      capture: Optional(flag('Build traces from the model traffic in live mode too.')),
      upstream: Optional(
        section(upstream, { description: "Where model calls go. Default: the SDK's variable, else the vendor." }),
      ),
      ...judgingKeys(),
      gate: Optional(section(gateKeys(), { description: 'The rules of the verdict.' })),
    },
    { 'x-hint': 'Start with: agent: { command: ... }' },
  );
}

export type Config = Static<ReturnType<typeof build>>;

let built: ReturnType<typeof build> | undefined;

/** Inline cases are taken out before this applies, and whether `agent` is there is checked after. */
export function configShape(): ReturnType<typeof build> {
  built ??= build();
  return built;
}
