// How a project is installed and run, by its lock file or its manifest.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { foldersUpTo } from '../system/files.js';
import type { Language } from './kinds/found.js';
import { findWorkspace } from './workspace.js';

export interface WorkflowStep {
  uses?: string;
  with?: Record<string, string | number>;
  run?: string;
}

interface Toolchain {
  /** A file that only a project with this toolchain has. */
  marker: string;
  language: Language;
  steps: WorkflowStep[];
  install: string;
  python?: string;
  /** Runs a program in the project's environment. */
  run?: string;
  /** Where the tool keeps its environments elsewhere: the step that puts each in its checkout's .venv. */
  venvStep?: WorkflowStep;
}

const PYTHON: WorkflowStep = { uses: 'actions/setup-python@v6', with: { 'python-version': '3.13' } };
const NODE: WorkflowStep = { uses: 'actions/setup-node@v6', with: { 'node-version': 24 } };
const BUN: WorkflowStep = { uses: 'oven-sh/setup-bun@v2' };
const COREPACK: WorkflowStep = { run: 'corepack enable' };

const UV: Toolchain = {
  marker: 'uv.lock',
  language: 'python',
  steps: [{ uses: 'astral-sh/setup-uv@v7' }],
  install: 'uv sync',
  python: 'uv run',
  run: 'uv run',
};

/** A project may have several markers, and a lock file says the most, so those come first. */
const TOOLCHAINS: Toolchain[] = [
  UV,
  {
    marker: 'poetry.lock',
    language: 'python',
    steps: [PYTHON, { run: 'pipx install poetry' }],
    install: 'poetry install',
    python: 'poetry run python',
    run: 'poetry run',
    venvStep: { run: 'poetry config virtualenvs.in-project true' },
  },
  {
    marker: 'Pipfile.lock',
    language: 'python',
    steps: [PYTHON, { run: 'pipx install pipenv' }],
    install: 'pipenv sync',
    python: 'pipenv run python',
    run: 'pipenv run',
    venvStep: { run: 'echo PIPENV_VENV_IN_PROJECT=1 >> "$GITHUB_ENV"' },
  },
  { marker: 'requirements.txt', language: 'python', steps: [PYTHON], install: 'pip install -r requirements.txt' },
  { marker: 'pyproject.toml', language: 'python', steps: [PYTHON], install: 'pip install -e .' },
  { marker: 'pnpm-lock.yaml', language: 'node', steps: [NODE, COREPACK], install: 'pnpm install --frozen-lockfile' },
  { marker: 'yarn.lock', language: 'node', steps: [NODE, COREPACK], install: 'yarn install --frozen-lockfile' },
  { marker: 'bun.lock', language: 'node', steps: [NODE, BUN], install: 'bun install --frozen-lockfile' },
  { marker: 'bun.lockb', language: 'node', steps: [NODE, BUN], install: 'bun install --frozen-lockfile' },
  { marker: 'package-lock.json', language: 'node', steps: [NODE], install: 'npm ci' },
  { marker: 'npm-shrinkwrap.json', language: 'node', steps: [NODE], install: 'npm ci' },
  { marker: 'pnpm-workspace.yaml', language: 'node', steps: [NODE, COREPACK], install: 'pnpm install' },
  { marker: 'package.json', language: 'node', steps: [NODE], install: 'npm install' },
];

export const LANGUAGE_STEPS: Record<Language, WorkflowStep[]> = { python: [PYTHON], node: [NODE] };

export type FoundToolchain = Toolchain & { folder: string };

function toolchainsIn(folder: string, wanted: Language | undefined): FoundToolchain[] {
  return TOOLCHAINS.filter(
    ({ marker, language }) => language === (wanted ?? language) && existsSync(join(folder, marker)),
  ).map((kind) => ({ ...kind, folder }));
}

/** The nearest one, or that of the workspace which it is a package of. */
export async function findToolchain(
  root: string,
  dir: string,
  language: Language | undefined,
): Promise<FoundToolchain | undefined> {
  const [nearest] = foldersUpTo(root, dir).flatMap((folder) => toolchainsIn(folder, language));
  if (nearest?.marker !== 'package.json' && nearest?.marker !== 'pyproject.toml') return nearest;
  const folder = await findWorkspace(root, nearest.folder, nearest.marker);
  if (folder === undefined) return nearest;
  // At a workspace's root, a plain `uv sync` installs only the root's own package.
  if (nearest.language === 'python') return { ...UV, install: 'uv sync --all-packages', folder };
  return toolchainsIn(folder, 'node')[0];
}
