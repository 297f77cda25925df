// The files that `goldgate init` writes: the config, the workflow, and cases, which it can draft from traces.

import type { Trace } from '../model/trace.js';
import { RELEASE_TAG, REPOSITORY } from '../model/version.js';
import { slugOf } from '../text/format.js';
import type { FoundAgent } from './kinds/found.js';
import type { Project } from './project.js';

function schemaLine(name: string): string {
  return `# yaml-language-server: $schema=https://raw.githubusercontent.com/${REPOSITORY}/${RELEASE_TAG}/docs/schemas/${name}.json\n`;
}

async function yaml(value: unknown, indent = ''): Promise<string> {
  const { stringify } = await import('yaml');
  return stringify(value, { lineWidth: 0, aliasDuplicateObjects: false }).replace(/^(?=.)/gm, indent);
}

const COMMAND_OR_MODULE = `# A command gets {"id", "input", ...} as JSON on stdin, and prints its answer or what its SDK returned.
# A module's default export gets the input, and returns the same.`;
const AGENT_COMMENTS: Record<FoundAgent['kind'], string> = {
  command: COMMAND_OR_MODULE,
  script: COMMAND_OR_MODULE,
  module: COMMAND_OR_MODULE,
  python: "# A framework's agent, or a function that gets the input and returns its answer or what its SDK returned.",
  http: '# Each turn of a case is posted to the url. The response, streamed or not, holds the answer.',
  harness: '# The command runs your eval suite and writes its results. Its tests are the cases.',
};

/** Model calls are seen only in an agent that Goldgate starts for each trial or slot. A harness runs its own trials. */
function modeText(agent: FoundAgent): string {
  if (agent.kind === 'harness') return '';
  const gain = "pays only for the model calls that it changes, and a model's outage is told from a regression.";
  return agent.kind === 'http' && agent.http.start === undefined
    ? `\n# Add agent.http.start, then "mode: incremental". A pull request then\n# ${gain}\n`
    : `\n# A pull request ${gain}\nmode: incremental\n`;
}

const RUNS_ALONE =
  '\n# Each trial that runs at once needs a server of its own, and only one can run in this folder.\nconcurrency: 1\n';

export async function configText({ agent, found, install }: Project): Promise<string> {
  const setup = install && (install.fromConfig ? `cd ${install.fromConfig} && ${install.command}` : install.command);
  const sections = [
    await yaml({ agent }),
    modeText(found),
    found.kind === 'http' && found.runsAlone ? RUNS_ALONE : '',
    setup ? `\n# Installs the base branch when it has to be run.\n${await yaml({ setup })}` : '',
  ];
  return `${schemaLine('config')}
${AGENT_COMMENTS[found.kind]}
${sections.join('')}
# ${found.kind === 'harness' ? '' : 'Cases are the files in golden/. '}The normal preset blocks a drop of 5% overall, or of 10% in one criterion.
gate:
  preset: normal
  max_regressions: 0 # also blocks one case that is confirmed to have broken
  drift_threshold: 10% # and small losses that add up to this much
`;
}

export async function workflowText(
  { steps, install, branch }: Project,
  job: string,
  config: string | undefined,
): Promise<string> {
  const all = [
    { uses: 'actions/checkout@v6' },
    ...steps,
    ...(install ? [{ run: install.command, 'working-directory': install.folder || undefined }] : []),
    { uses: `${REPOSITORY}@${RELEASE_TAG}`, with: config === undefined ? undefined : { config } },
  ];
  return `name: Goldgate
on:
  pull_request:
  merge_group:
  push: # saves the baseline
${await yaml({ branches: [branch] }, '    ')}  # schedule: # a nightly run tells when the model has changed, and keeps the baseline and the history from being evicted
  #   - cron: '17 3 * * *'
permissions:
  contents: read
  pull-requests: write
  checks: write
jobs:
  ${job}:
    runs-on: ubuntu-latest
    steps:
${await yaml(all, '      ')}        # env:
        #   OPENAI_API_KEY: \${{ secrets.OPENAI_API_KEY }}
`;
}

export const FIRST_CASES = `${schemaLine('cases')}
# Replace this with requests that your agent must keep getting right.
- id: greeting
  input: Hello
  output_matches: '\\S' # it answers something
  # must_mention: [a fact, [one wording, or another]]
  # must_not_mention: [a phrase]
  # expected_tools: [{ name: search, arguments: { query: hello } }]
`;

export async function draftText(cases: unknown[], source: string): Promise<string> {
  return `${schemaLine('cases')}
# Drafted from ${source.replace(/[\r\n]/g, ' ')}. These describe what the agent did, which may not be what it should do:
# review each one, and add the facts that its answer must mention.
${(await Promise.all(cases.map((draft) => yaml([draft])))).join('\n')}`;
}

interface ExampleTrace {
  id?: string;
  input?: unknown;
  trace: Trace;
}

// A drafted limit is what the trace took, with room to spare. Latency varies more than cost, and most when it is short.
const COST_HEADROOM = 1.5;
const LATENCY_HEADROOM = 2;
const LEAST_LATENCY_MS = 1000;
const SPARE_TURNS = 2;
export const MISSING_INPUT = 'TODO: the trace does not hold the input';

function inputOf({ input, trace }: ExampleTrace): { input: unknown } | { conversation: string[] } {
  if (input !== undefined) return { input };
  const asked = (trace.messages ?? []).filter(({ role }) => role === 'user').map(({ content }) => content);
  return asked.length > 1 ? { conversation: asked } : { input: asked[0] ?? MISSING_INPUT };
}

function checksOf({ tool_calls, cost_usd, latency_ms, turns }: Trace): Record<string, unknown> {
  const calls = tool_calls?.filter(({ error }) => !error);
  const checks = {
    // An empty list would forbid the calls that failed, too.
    expected_tools:
      calls?.length === 0 && tool_calls?.length
        ? undefined
        : calls?.map((call) => ({ name: call.name, arguments: call.arguments })),
    max_cost_usd: cost_usd ? Number((cost_usd * COST_HEADROOM).toPrecision(2)) : undefined,
    max_latency_ms: latency_ms && Math.max(LEAST_LATENCY_MS, Math.ceil((latency_ms * LATENCY_HEADROOM) / 100) * 100),
    max_turns: turns ? turns + SPARE_TURNS : undefined,
  };
  const found = Object.entries(checks).filter(([, value]) => value);
  return found.length > 0 ? Object.fromEntries(found) : { output_matches: '\\S' };
}

/** A case for each trace, but only for the first trial of an id. No id repeats one that is `taken`. */
export function draftCases(examples: ExampleTrace[], taken: Iterable<string>): Record<string, unknown>[] {
  const used = new Set(taken);
  const drafted = new Set<string>();
  return examples.flatMap((example) => {
    if (example.id !== undefined && drafted.has(example.id)) return [];
    if (example.id !== undefined) drafted.add(example.id);
    const asked = inputOf(example);
    const first = 'input' in asked ? asked.input : asked.conversation[0];
    const stem = example.id ?? ((typeof first === 'string' && first !== MISSING_INPUT && slugOf(first)) || 'case');
    let id = stem;
    for (let count = 2; used.has(id); count++) id = `${stem}-${count}`;
    used.add(id);
    const { trace } = example;
    // A record in no known format is read whole as text, with its input or its error, so that text is no answer.
    const answer = trace.format === 'text' ? undefined : trace.output || undefined;
    return [{ id, ...asked, expected_output: answer, ...checksOf(trace) }];
  });
}
