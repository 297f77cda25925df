import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve } from 'node:path';
import { findRoot } from '../baseline/git.js';
import { repositoryPath } from '../files/paths.js';
import { writeAtomically } from '../files/write.js';
import { draftCases, MISSING_INPUT } from '../init/drafts.js';
import { inspectProject } from '../init/project.js';
import { configText, draftText, FIRST_CASES, workflowText } from '../init/templates.js';
import { plural, slugOf } from '../model/words.js';
import { loadSuite } from '../suite/load.js';
import { findConfig } from '../suite/locate.js';
import type { Context } from './context.js';
import { readTraceFile } from './trace.js';

const DEFAULT_CONFIG = 'goldgate.yml';
const CASE_FILE = /\.(ya?ml|jsonl?|[ct]sv)$/i;

export interface InitOptions {
  config?: string;
  agent?: string;
  traces?: string;
}

export interface Initialised {
  written: string[];
  kept: string[];
  next: string[];
}

function configPath(config: string | undefined, cwd: string): string {
  const named = resolve(cwd, config ?? '.');
  return config !== undefined && /\.ya?ml$/i.test(named) ? named : (findConfig(named) ?? join(named, DEFAULT_CONFIG));
}

function freePath(folder: string, stem: string): string {
  for (let count = 1; ; count++) {
    const path = join(folder, `${stem}${count > 1 ? `-${count}` : ''}.yml`);
    if (!existsSync(path)) return path;
  }
}

export async function init(options: InitOptions, context: Context): Promise<Initialised> {
  const path = configPath(options.config, context.cwd);
  const dir = dirname(path);
  const root = findRoot(dir) ?? dir;
  const golden = join(dir, 'golden');
  const file = repositoryPath(root, path);
  const shown = (target: string): string => relative(context.cwd, target);
  const isNew = !existsSync(path);
  const project = await inspectProject({ root, environment: context.environment }, dir, options.agent);
  const files = new Map([[path, configText(project)]]);
  const next: string[] = [];
  if (isNew && project.agentToWrite) {
    next.push(`Point "agent" in ${shown(path)} at your agent, or write ${shown(join(dir, project.agentToWrite))}.`);
  }

  if (options.traces !== undefined) {
    const existing = isNew ? undefined : await loadSuite({ path, root, overrides: {} }).catch(() => undefined);
    const examples = await readTraceFile(options.traces, { config: existing && path }, context);
    const drafts = draftCases(examples, existing?.cases.map(({ id }) => id) ?? []);
    const target = freePath(golden, slugOf(basename(options.traces, extname(options.traces))) || 'drafts');
    files.set(target, draftText(drafts, basename(options.traces)));
    const lacking = drafts.some(({ input }) => input === MISSING_INPUT) ? ', and fill in the inputs marked TODO' : '';
    next.push(`Review the ${plural(drafts.length, 'drafted case')} in ${shown(target)}${lacking}.`);
  } else if (isNew && !(existsSync(golden) && readdirSync(golden).some((name) => CASE_FILE.test(name)))) {
    files.set(join(golden, 'cases.yml'), FIRST_CASES);
    next.push(`Write your cases in ${shown(join(golden, 'cases.yml'))}.`);
  }

  const isDefault = /^goldgate\.\w+$/.test(file);
  const workflow = isDefault ? 'goldgate' : `goldgate-${slugOf(file.replace(/\/?goldgate\.\w+$|\.\w+$/, ''))}`;
  files.set(
    join(root, '.github', 'workflows', `${workflow}.yml`),
    workflowText(project, workflow, isDefault ? undefined : file),
  );

  const result: Initialised = { written: [], kept: [], next };
  for (const [target, text] of files) {
    const exists = existsSync(target);
    if (!exists) await writeAtomically(target, text);
    (exists ? result.kept : result.written).push(shown(target));
  }
  next.push(
    `Try them: goldgate run${findConfig(context.cwd) === path ? '' : ` -c ${shown(path)}`}`,
    `Give the workflow your model's key, commit, and make the "${workflow}" check required on ${project.branch}.`,
  );
  return result;
}
