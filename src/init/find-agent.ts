// Works out which agent `--agent` names, or looks through the config's folder for the ones that it holds.
import { join, posix, resolve } from 'node:path';
import { isRecord, tryParseJson } from '../model/json.js';
import { problemOfEntry } from '../suite/python-entry.js';
import { isFile, isFolder, readText, repositoryPath } from '../system/files.js';
import { shellWord } from '../text/format.js';
import { callsModel, chatRouteIn } from './kinds/chat-route.js';
import type { Find, FoundAgent, SourceFile } from './kinds/found.js';
import { harnessIn, harnessOfCommand, isPytestFile, pytestEvalsIn, pytestOn } from './kinds/harness.js';
import { pythonAgentIn } from './kinds/python.js';

const USUAL_NAMES = ['agent.py', 'agent.js', 'agent.mjs', 'agent.ts'];
const USUAL_FILES = [...USUAL_NAMES, ...USUAL_NAMES.map((name) => `src/${name}`), 'main.py'];
const AGENT_FILE = /(?:^|\/)(?:agent|agent\/(?:index|main|__init__)|bot|assistant)\.\w+$|^main\.py$/;
const JAVASCRIPT = /\.[cm]?[jt]s$/;
const READS_REQUEST = /\bstdin\b|\b(?:readFileSync|open)\(0\b|\bloads\(input\(\)/;
const DEFAULT_EXPORT = /^export default |^export \{[^}]*\bdefault\b|^module\.exports *=/m;
const TEST_FILE = /(?:^|\/)(?:tests?|__tests__)\/|\.(?:test|spec|d)\.\w+$/;
const MANIFESTS = ['package.json', 'pyproject.toml', 'requirements.txt'];

const SOURCES = ['**/*.{py,js,mjs,ts,mts}', '**/promptfooconfig.{yaml,yml,json}'];
const NOT_SOURCES = ['**/{node_modules,site-packages,venv,dist,build,vendor,examples,fixtures}/**'];
const DEEPEST = 7;
const MOST_FILES = 3000;

async function sourceFile(path: string, dir: string): Promise<SourceFile> {
  return { path, text: await readText(resolve(dir, path)).catch(() => '') };
}

async function manifestIn(dir: string): Promise<Record<string, unknown>> {
  const manifest = tryParseJson((await sourceFile('package.json', dir)).text);
  return isRecord(manifest) ? manifest : {};
}

/** The usual files come first, then those that are named for an agent or a chat, and then the least deep. */
async function sourcesIn(dir: string): Promise<SourceFile[]> {
  const { glob } = await import('tinyglobby');
  const paths = await glob(SOURCES, { cwd: dir, ignore: NOT_SOURCES, deep: DEEPEST, followSymbolicLinks: false });
  const rank = (path: string): number =>
    (AGENT_FILE.test(path) || path.includes('chat') ? 0 : DEEPEST) + path.split('/').length;
  const usual = USUAL_FILES.filter((path) => isFile(join(dir, path)));
  const ranked = new Set([...usual, ...paths.sort().sort((a, b) => rank(a) - rank(b))]);
  const files: SourceFile[] = [];
  for (const path of [...ranked].slice(0, MOST_FILES)) files.push(await sourceFile(path, dir));
  return files;
}

/** For a file that is said to be the agent, and shows no sign of another kind. */
export function agentByExtension({ path, text }: SourceFile): FoundAgent {
  if (path.endsWith('.py')) return { kind: 'script', file: path };
  const isScript = /\.[cm]?js$/.test(path) && READS_REQUEST.test(text) && !DEFAULT_EXPORT.test(text);
  return isScript ? { kind: 'command', command: `node ${shellWord(path)}` } : { kind: 'module', file: path };
}

/** What `--agent` names: a URL, an entry, a file, a folder of pytest evals, or a command. */
export async function namedAgent(named: string, dir: string): Promise<FoundAgent> {
  if (/^https?:\/\//.test(named)) return { kind: 'http', http: { url: named } };
  if (/^\S+$/.test(named) && problemOfEntry(named, undefined) === undefined) return { kind: 'python', entry: named };
  const path = repositoryPath(dir, resolve(dir, named)) || '.';
  if (isFolder(resolve(dir, named)) && (await sourcesIn(resolve(dir, named))).some(isPytestFile)) return pytestOn(path);

  const file = await sourceFile(path, dir);
  const isPath = /^\S+$/.test(named) || isFile(resolve(dir, named));
  const harness = harnessOfCommand(named) ?? (isPath ? harnessIn(file) : undefined);
  if (harness) return harness;
  if (isPath && JAVASCRIPT.test(path)) return chatRouteIn(file, await manifestIn(dir)) ?? agentByExtension(file);
  if (!isPath || !path.endsWith('.py')) return { kind: 'command', command: named };
  if (isPytestFile(file)) return pytestOn(path);
  return (READS_REQUEST.test(file.text) ? undefined : pythonAgentIn(file, dir, true)) ?? agentByExtension(file);
}

/** The nearest folder below the config's that holds this file and is a project of its own. */
function innerProjectOf(path: string, dir: string): string | undefined {
  for (let folder = posix.dirname(path); folder !== '.'; folder = posix.dirname(folder)) {
    if (MANIFESTS.some((name) => isFile(join(dir, folder, name)))) return folder;
  }
  return undefined;
}

function findsIn(files: SourceFile[], dir: string, manifest: Record<string, unknown>): Find[] {
  const each = (some: SourceFile[], agentIn: (file: SourceFile) => FoundAgent | undefined): Find[] =>
    some.flatMap((file) => {
      const agent = agentIn(file);
      return agent ? [{ agent, path: file.path }] : [];
    });
  const own = files.filter((file) => !TEST_FILE.test(file.path) && !isPytestFile(file));
  const usual = own.filter(({ path }) => USUAL_FILES.includes(path));
  const python = own.filter(({ path }) => path.endsWith('.py'));
  const javaScript = own.filter(({ path }) => JAVASCRIPT.test(path));
  // A script that reads a request was written to be an agent, and an eval suite has its cases already. So those lead.
  const finds = [
    ...each(usual, (file) => (READS_REQUEST.test(file.text) ? agentByExtension(file) : undefined)),
    ...each(files, harnessIn),
    ...[pytestEvalsIn(files, dir) ?? []].flat(),
    ...each(python, (file) => pythonAgentIn(file, dir, AGENT_FILE.test(file.path))),
    ...each(javaScript, (file) =>
      AGENT_FILE.test(file.path) && DEFAULT_EXPORT.test(file.text) ? agentByExtension(file) : undefined,
    ),
    ...each(javaScript.filter(callsModel), (file) => chatRouteIn(file, manifest)),
    ...each(usual, agentByExtension),
  ];
  return finds.filter((find, at) => finds.findIndex(({ path }) => path === find.path) === at);
}

export interface Finds {
  /** The likeliest first. */
  here: Find[];
  /** Folders below that hold an agent and have packages of their own, so that its config belongs there. */
  projects: string[];
}

export async function findAgents(dir: string): Promise<Finds> {
  const byProject = new Map<string | undefined, SourceFile[]>();
  for (const file of await sourcesIn(dir)) {
    const project = USUAL_FILES.includes(file.path) ? undefined : innerProjectOf(file.path, dir);
    const inProject = byProject.get(project) ?? [];
    inProject.push({ ...file, path: posix.relative(project ?? '.', file.path) });
    byProject.set(project, inProject);
  }
  const finds: Finds = { here: [], projects: [] };
  for (const [project, files] of byProject) {
    const folder = join(dir, project ?? '.');
    const found = findsIn(files, folder, await manifestIn(folder));
    if (project === undefined) finds.here = found;
    else if (found.length > 0) finds.projects.push(project);
  }
  return finds;
}
