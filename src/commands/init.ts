// `goldgate init`: writes the files that a suite lacks, and says what to do next.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve } from 'node:path';
import { markRecordings } from '../init/attributes.js';
import { draftCases, MISSING_INPUT } from '../init/drafts.js';
import { RESULTS_FOLDER } from '../init/kinds/harness.js';
import { inspectProject, type Project } from '../init/project.js';
import { configText, draftText, FIRST_CASES, workflowText } from '../init/templates.js';
import { workflowFor } from '../init/workflow.js';
import type { Context } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { Suite } from '../model/suite.js';
import { CONFIG_NAMES, findConfig } from '../suite/discover.js';
import { loadSuite } from '../suite/load.js';
import { isFile, isFolder, repositoryPath, writeAtomically } from '../system/files.js';
import { findRoot } from '../system/git.js';
import { plural, shellWord, slugOf, someOf } from '../text/format.js';
import { readTraceFile } from './trace.js';

const DEFAULT_CONFIG = 'goldgate.yml';
const CASE_FILE = /\.(ya?ml|jsonl?|[ct]sv)$/i;

interface InitOptions {
  config?: string;
  agent?: string;
  traces?: string;
}

interface Initialised {
  written: string[];
  kept: string[];
  next: string[];
}

interface InitPaths {
  /** The config, which need not exist yet. */
  path: string;
  root: string;
  golden: string;
  isNew: boolean;
  shown(path: string): string;
}

function configPath(config: string | undefined, cwd: string): string {
  const named = resolve(cwd, config ?? '.');
  if (isFolder(named)) return findConfig(named) ?? join(named, DEFAULT_CONFIG);
  if (existsSync(named) || /\.ya?ml$/i.test(named)) return named;
  if (/\.json$/i.test(named))
    throw new UserError(`--config: init writes YAML. End the name in .yml, or name a folder.`);
  return join(named, DEFAULT_CONFIG);
}

function pathsOf(config: string | undefined, cwd: string): InitPaths {
  const path = configPath(config, cwd);
  const dir = dirname(path);
  const shown = (target: string): string => relative(cwd, target);
  const golden = join(dir, 'golden');
  if (isFile(golden))
    throw new UserError({ file: shown(golden), message: 'is a file, where the folder of cases goes. Rename it.' });
  return { path, root: findRoot(dir) ?? dir, golden, isNew: !existsSync(path), shown };
}

function freePath(folder: string, stem: string): string {
  for (let count = 1; ; count++) {
    const path = join(folder, `${stem}${count > 1 ? `-${count}` : ''}.yml`);
    if (!existsSync(path)) return path;
  }
}

function suiteAt({ path, root }: InitPaths): Promise<Suite | undefined> {
  return loadSuite({ path, root, overrides: {} }).catch(() => undefined);
}

async function caseIds(paths: InitPaths): Promise<string[] | undefined> {
  return (await suiteAt(paths))?.cases.map(({ id }) => id);
}

async function holdsCases(paths: InitPaths): Promise<boolean> {
  const { golden, isNew } = paths;
  if (!isNew) return (await caseIds(paths))?.length !== 0;
  return existsSync(golden) && readdirSync(golden).some((name) => CASE_FILE.test(name));
}

async function writeDrafts(source: string, paths: InitPaths, context: Context, result: Initialised): Promise<void> {
  const { path, golden, isNew, shown } = paths;
  const taken = isNew ? undefined : await caseIds(paths);
  const examples = await readTraceFile(source, { config: taken && path }, context);
  if (examples.every(({ input, trace }) => input === undefined && trace.format === 'text')) {
    const message = 'holds no trace in a known format. Write a JSON object a line, with "input" and "output".';
    throw new UserError({ file: source, message });
  }
  const drafts = draftCases(examples, taken ?? []);
  const target = freePath(golden, slugOf(basename(source, extname(source))) || 'drafts');
  await writeAtomically(target, draftText(drafts, basename(source)));
  result.written.push(shown(target));
  const lacking = drafts.some(({ input }) => input === MISSING_INPUT) ? ', and fill in the inputs marked TODO' : '';
  result.next.push(`Review the ${plural(drafts.length, 'drafted case')} in ${shown(target)}${lacking}.`);
  if (taken && (await caseIds(paths))?.length === taken.length) {
    result.next.push(`Add that file to "cases" in ${shown(path)}, which leaves it out.`);
  }
}

function agentStep(project: Project, named: boolean, paths: InitPaths): string[] {
  const { path, isNew, shown } = paths;
  if (!isNew) return named ? [`Change "agent" in ${shown(path)} yourself: --agent only applies to a new config.`] : [];
  return project.guess === undefined
    ? []
    : [[guessText(project, project.guess, paths), ...othersText(project, paths)].join(' ')];
}

function guessText({ found }: Project, guess: string, { path, shown }: InitPaths): string {
  const file = join(dirname(path), guess);
  if (!existsSync(file)) return `Point "agent" in ${shown(path)} at your agent, or write ${shown(file)}.`;
  return found.kind === 'harness'
    ? `Check that ${shown(file)} is your eval suite, and runs as ${shown(path)} describes.`
    : `Check that ${shown(file)} is your agent, and answers as ${shown(path)} describes.`;
}

function othersText({ others: { here, projects } }: Project, { path, shown }: InitPaths): string[] {
  const files = here.map((find) => shellWord(find.path));
  const folders = projects.map((folder) => shellWord(shown(join(dirname(path), folder))));
  return [
    ...(files.length > 0 ? [`Also found, for init --agent: ${someOf(files)}.`] : []),
    ...(folders.length > 0 ? [`Also found, with packages of their own, for init -c: ${someOf(folders)}.`] : []),
  ];
}

export async function init(options: InitOptions, context: Context): Promise<Initialised> {
  const paths = pathsOf(options.config, context.cwd);
  const { path, root, golden, isNew, shown } = paths;
  const agent = options.agent?.trim() || undefined;
  const hasCases = options.traces !== undefined || (await holdsCases(paths));
  const project = await inspectProject({ root, environment: context.environment }, dirname(path), { agent, hasCases });
  const isHarness = isNew && project.found.kind === 'harness';
  if (isHarness && options.traces !== undefined) {
    throw new UserError('--from-traces drafts cases, and an eval suite brings its own. Name an agent with --agent.');
  }
  const result: Initialised = { written: [], kept: [], next: agentStep(project, agent !== undefined, paths) };
  const write = async (target: string, text: string): Promise<void> => {
    const exists = existsSync(target);
    if (!exists) await writeAtomically(target, text);
    (exists ? result.kept : result.written).push(shown(target));
  };

  // Drafts come first, so that a file which cannot be read leaves nothing behind.
  if (options.traces !== undefined) await writeDrafts(options.traces, paths, context, result);
  const isFound = path === configPath(undefined, context.cwd);
  const launcher = isNew && project.launcher ? `${project.launcher} ` : '';
  const tryThem = `Try ${isHarness ? 'it' : 'them'}: ${launcher}goldgate run${isFound ? '' : ` -c ${shellWord(shown(path))}`}`;
  if (options.traces !== undefined && !isNew) return { ...result, next: [...result.next, tryThem] };

  await write(path, configText(project));
  if (isNew && !hasCases && !isHarness) {
    await write(join(golden, 'cases.yml'), FIRST_CASES);
    result.next.push(`Write your cases in ${shown(join(golden, 'cases.yml'))}.`);
  }
  if (isNew && project.found.kind === 'harness' && project.found.results.startsWith(RESULTS_FOLDER)) {
    await write(join(dirname(path), RESULTS_FOLDER, '.gitignore'), '*\n!.gitignore\n');
  }
  const config = repositoryPath(root, path);
  const workflow = await workflowFor(root, config);
  await write(workflow.path, workflowText(project, workflow.job, CONFIG_NAMES.includes(config) ? undefined : config));
  // A config that was there may keep its recordings anywhere, so nothing is marked unless it can be read.
  const recordings = isNew ? join(golden, 'recordings') : (await suiteAt(paths))?.folders.recordings;
  const attributes = recordings && !isHarness && (await markRecordings(root, recordings));
  if (attributes) result.written.push(shown(attributes));
  result.next.push(
    tryThem,
    `Give the workflow your model's key, commit, and make the "${workflow.job}" check required on ${project.branch}.`,
  );
  return result;
}
