// If base ran head's code, head would be compared with itself and always pass. These refuse the ways in which a config
// can bring that about.
import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Environment } from '../model/context.js';
import { UserError } from '../model/errors.js';
import { commandOf, type Suite } from '../model/suite.js';
import { filesOfEntry } from '../suite/python-entry.js';
import { findFiles, isInside } from '../system/files.js';
import { UV_PYTHON, usesUv } from '../system/python.js';
import { namesFolder } from './rewrite-paths.js';

/** The commands that run the agent and its hooks. */
export function commandsOf({ agent, before_each, after_each, folders }: Suite, environment: Environment): string[] {
  const uv = agent.kind === 'python' && usesUv(folders, environment) ? UV_PYTHON : undefined;
  return [commandOf(agent), uv, before_each, after_each].filter((command) => command !== undefined);
}

export function refuseHeadCommands(commands: string[], headRoot: string, environment: Environment): void {
  if (!commands.some((command) => namesFolder(command, headRoot, environment))) return;
  throw new UserError("A command names head's checkout by its full path. Use a relative path or $GOLDGATE_ROOT.");
}

export function refuseHeadServer({ agent }: Suite): void {
  if (agent.kind !== 'http' || agent.start) return;
  throw new UserError('Its http agent has no "start", so the server that answers would be head\'s. Add "start".');
}

/** A module or a traces file may lie outside base's checkout, or link out of it. `setup` may build it, so ask afterwards. */
export async function refuseHeadFiles({ agent, folders }: Suite): Promise<void> {
  const isOwn = (path: string): boolean => existsSync(path) && isInside(folders.root, realpathSync(path));
  if (agent.kind === 'traces') {
    const files = await findFiles(agent.traces, folders.dir);
    if (files.length > 0 && files.every(isOwn)) return;
    throw new UserError(
      `Its traces (${agent.traces.join(', ')}) are not in the commit. Commit them, or give a run file.`,
    );
  }
  if (agent.kind === 'python' && !filesOfEntry(agent.python, folders, existsSync).every(isOwn)) {
    throw new UserError(
      `Its agent ${agent.python} is outside its checkout. Name a file of the commit, by a relative path.`,
    );
  }
  if (agent.kind === 'module' && !isOwn(resolve(folders.dir, agent.module))) {
    throw new UserError(`Its module ${agent.module} is not in the commit. Commit it, or build it in "setup".`);
  }
}
