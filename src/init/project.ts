// What `goldgate init` finds out about a project: what to gate, and how the project is installed and run.

import { join } from 'node:path';
import { readText, repositoryPath } from '../system/files.js';
import { type Repository, tryGit } from '../system/git.js';
import { shellWord } from '../text/format.js';
import { agentByExtension, type Finds, findAgents, namedAgent } from './find-agent.js';
import type { EvalTool, FoundAgent, HttpAgent, Language } from './kinds/found.js';
import { type FoundToolchain, findToolchain, LANGUAGE_STEPS, type WorkflowStep } from './toolchains.js';

export interface Project {
  agent:
    | { command: string }
    | { python: string }
    | { module: string }
    | { http: HttpAgent }
    | { harness: { command: string; results: string } };
  found: FoundAgent;
  /** The agent's file when it was not named. It need not exist. */
  guess?: string;
  /** What else could be gated. */
  others: Finds;
  steps: WorkflowStep[];
  /** The install command, and its folder in the repository. */
  install?: { command: string; folder: string; fromConfig: string };
  /** What Goldgate must be started through on a developer's machine, to find the project's packages. */
  launcher?: string;
  branch: string;
}

async function defaultBranch(repository: Repository): Promise<string> {
  const remote = await tryGit(repository, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD']);
  if (remote) return remote.replace(/^origin\//, '');
  const usual = await tryGit(repository, ['branch', '--list', '--format=%(refname:short)', 'main', 'master']);
  return usual?.split('\n')[0] || (await tryGit(repository, ['symbolic-ref', '--short', 'HEAD'])) || 'main';
}

function languageOf(agent: FoundAgent): Language | undefined {
  if (agent.kind === 'harness') return agent.tool.language;
  if (agent.kind === 'script' || agent.kind === 'python') return 'python';
  if (agent.kind === 'http') return agent.http.start === undefined ? undefined : 'node';
  if (agent.kind === 'module') return 'node';
  if (/\.py\b|\b(python3?|uv|poetry|pipenv)\b/.test(agent.command)) return 'python';
  return /\.[cm]?[jt]s\b|\b(node|npm|npx|bun)\b/.test(agent.command) ? 'node' : undefined;
}

/** Whether the project's install brings the tool. `pip install -e .` leaves out the extras where such tools are listed. */
async function installs(toolchain: FoundToolchain | undefined, tool: EvalTool): Promise<boolean> {
  if (!toolchain || toolchain.marker === 'pyproject.toml') return false;
  const listed = await readText(join(toolchain.folder, toolchain.marker)).catch(() => '');
  return new RegExp(`(?<![\\w-])${tool.package.replace('-', '[-_]')}(?![\\w-])`).test(listed);
}

/** The config's `agent`, and the steps that it needs beside the project's install. */
async function setUp(
  agent: FoundAgent,
  toolchain: FoundToolchain | undefined,
): Promise<Pick<Project, 'agent' | 'steps' | 'launcher'>> {
  const { python = process.platform === 'win32' ? 'python' : 'python3', run, venvStep } = toolchain ?? {};
  switch (agent.kind) {
    case 'command':
      return { agent: { command: agent.command }, steps: [] };
    case 'script':
      return { agent: { command: `${python} ${shellWord(agent.file)}` }, steps: [] };
    case 'python':
      return { agent: { python: agent.entry }, steps: venvStep ? [venvStep] : [], launcher: venvStep && run };
    case 'module':
      return { agent: { module: agent.file.startsWith('../') ? agent.file : `./${agent.file}` }, steps: [] };
    case 'http':
      return { agent: { http: agent.http }, steps: [] };
    case 'harness':
      return setUpHarness(agent, toolchain);
  }
}

async function setUpHarness(
  { tool, command, results }: Extract<FoundAgent, { kind: 'harness' }>,
  toolchain: FoundToolchain | undefined,
): Promise<Pick<Project, 'agent' | 'steps'>> {
  const through = (...words: (string | undefined)[]): Project['agent'] => {
    const launcher = command.startsWith(tool.program) ? words : [];
    return { harness: { command: [...launcher, command].filter(Boolean).join(' '), results } };
  };
  const run = toolchain?.run;
  if (await installs(toolchain, tool)) return { agent: through(run), steps: [] };
  if (run === 'uv run') return { agent: through(run, '--with', tool.package), steps: [] };
  const install = tool.language === 'node' ? 'npm install --global' : 'pip install';
  return { agent: through(run), steps: [{ run: `${install} ${tool.package}` }] };
}

interface Wanted {
  /** What `--agent` says. */
  agent?: string;
  /** The suite has cases of its own, so an eval suite is not what it should run. */
  hasCases?: boolean;
}

/** What to gate in a folder, and how the project around it is installed and run. */
export async function inspectProject(repository: Repository, dir: string, wanted: Wanted = {}): Promise<Project> {
  const { here, projects } = wanted.agent === undefined ? await findAgents(dir) : { here: [], projects: [] };
  const best = here.find(({ agent }) => !wanted.hasCases || agent.kind !== 'harness');
  const known = wanted.agent === undefined ? best?.agent : await namedAgent(wanted.agent, dir);
  const language = known && languageOf(known);
  const toolchain = await findToolchain(repository.root, dir, language);
  const path = best?.path ?? (toolchain?.language === 'node' ? 'agent.mjs' : 'agent.py');
  const found = known ?? agentByExtension({ path, text: '' });
  const { agent, steps, launcher } = await setUp(found, toolchain);
  return {
    agent,
    found,
    guess: wanted.agent === undefined ? path : undefined,
    others: { here: here.filter((find) => find !== best), projects },
    steps: [...(toolchain?.steps ?? (language ? LANGUAGE_STEPS[language] : [])), ...steps],
    install: toolchain && {
      command: toolchain.install,
      folder: repositoryPath(repository.root, toolchain.folder),
      fromConfig: repositoryPath(dir, toolchain.folder),
    },
    launcher,
    branch: await defaultBranch(repository),
  };
}
