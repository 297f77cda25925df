import { stringify } from 'yaml';
import { RELEASE_TAG, REPOSITORY } from '../model/version.js';
import type { Project } from './project.js';

function schemaLine(name: string): string {
  return `# yaml-language-server: $schema=https://raw.githubusercontent.com/${REPOSITORY}/${RELEASE_TAG}/docs/schemas/${name}.json\n`;
}

function yaml(value: unknown, indent = ''): string {
  return stringify(value, { lineWidth: 0, aliasDuplicateObjects: false }).replace(/^(?=.)/gm, indent);
}

export function configText({ agent, install }: Project): string {
  const setup = install && (install.fromConfig ? `cd ${install.fromConfig} && ${install.command}` : install.command);
  return `${schemaLine('config')}
# A command gets {"id", "input", ...} as JSON on stdin, and prints its answer or what its SDK returned.
# A module's default export gets the input, and returns the same.
${yaml({ agent })}${setup ? `\n# Installs the base branch when it has to be run.\n${yaml({ setup })}` : ''}
# Cases are the files in golden/. The normal preset blocks a drop of 5% overall, or of 10% in one criterion.
gate:
  preset: normal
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

export function draftText(cases: unknown[], source: string): string {
  return `${schemaLine('cases')}
# Drafted from ${source.replace(/[\r\n]/g, ' ')}. These describe what the agent did, which may not be what it should do:
# review each one, and add the facts that its answer must mention.
${cases.map((draft) => yaml([draft])).join('\n')}`;
}

export function workflowText({ steps, install, branch }: Project, job: string, config: string | undefined): string {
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
${yaml({ branches: [branch] }, '    ')}permissions:
  contents: read
  pull-requests: write
  checks: write
jobs:
  ${job}:
    runs-on: ubuntu-latest
    steps:
${yaml(all, '      ')}        # env:
        #   OPENAI_API_KEY: \${{ secrets.OPENAI_API_KEY }}
`;
}
