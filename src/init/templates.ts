// The files that `goldgate init` writes: the config, the workflow and a file of cases.

import { stringify } from 'yaml';
import { RELEASE_TAG, REPOSITORY } from '../model/version.js';
import type { FoundAgent } from './kinds/found.js';
import type { Project } from './project.js';

function schemaLine(name: string): string {
  return `# yaml-language-server: $schema=https://raw.githubusercontent.com/${REPOSITORY}/${RELEASE_TAG}/docs/schemas/${name}.json\n`;
}

function yaml(value: unknown, indent = ''): string {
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

export function configText({ agent, found, install }: Project): string {
  const setup = install && (install.fromConfig ? `cd ${install.fromConfig} && ${install.command}` : install.command);
  const sections = [
    yaml({ agent }),
    modeText(found),
    found.kind === 'http' && found.runsAlone ? RUNS_ALONE : '',
    setup ? `\n# Installs the base branch when it has to be run.\n${yaml({ setup })}` : '',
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

const UPLOAD_STEP = `      # The HTML report holds your cases' conversations. Anyone who can read this repository can open it.
      - if: \${{ !cancelled() && steps.goldgate.outputs.report-file }}
        uses: actions/upload-artifact@v7
        continue-on-error: true # a failed upload does not fail the check
        with:
          path: \${{ steps.goldgate.outputs.report-file }}
          archive: false
          retention-days: 30
`;

export function workflowText({ steps, install, branch }: Project, job: string, config: string | undefined): string {
  const all = [
    { uses: 'actions/checkout@v6' },
    ...steps,
    ...(install ? [{ run: install.command, 'working-directory': install.folder || undefined }] : []),
    { id: 'goldgate', uses: `${REPOSITORY}@${RELEASE_TAG}`, with: { config, 'link-report': true } },
  ];
  return `name: Goldgate
on:
  pull_request:
  merge_group:
  push: # saves the baseline
${yaml({ branches: [branch] }, '    ')}  # schedule: # a nightly run tells when the model has changed, and keeps the baseline and the history from being evicted
  #   - cron: '17 3 * * *'
permissions:
  contents: read
  pull-requests: write
  checks: write
jobs:
  ${job}:
    runs-on: ubuntu-latest
    steps:
${yaml(all, '      ')}        # env:
        #   OPENAI_API_KEY: \${{ secrets.OPENAI_API_KEY }}
${UPLOAD_STEP}`;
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

export function draftText(cases: unknown[], source: string): string {
  return `${schemaLine('cases')}
# Drafted from ${source.replace(/[\r\n]/g, ' ')}. These describe what the agent did, which may not be what it should do:
# review each one, and add the facts that its answer must mention.
# \`$any: true\` stands for an id, a time or a sentence that may differ on each run.
${cases.map((draft) => yaml([draft])).join('\n')}`;
}
