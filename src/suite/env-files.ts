import { dirname, resolve } from 'node:path';
import type { Environment } from '../model/context.js';
import { type AgentSettings, commandOf, type Folders, type Suite } from '../model/suite.js';
import { readEnvFiles } from '../system/env-files.js';
import { foldersUpTo, isFile, isFolder, isInside } from '../system/files.js';
import { filesOfEntry } from './python-entry.js';

/** The variables of the `.env` files that the agent may load: from the config's folder, and from its own, up to the root. */
export function envFilesOf({ agent, folders: { root, dir } }: Pick<Suite, 'agent' | 'folders'>): Environment[] {
  const named = pathsIn(agent, { root, dir }).flatMap((word) => {
    const path = resolve(dir, word);
    if (!isInside(root, path)) return [];
    return isFile(path) ? dirname(path) : isFolder(path) ? path : [];
  });
  return readEnvFiles([dir, ...named].flatMap((folder) => foldersUpTo(root, folder)));
}

/** Any word of a command may be a path, as in `cd bot && node --env-file=config/.env src/main.js`. */
function pathsIn(agent: AgentSettings, folders: Pick<Folders, 'root' | 'dir'>): string[] {
  if (agent.kind === 'python') return filesOfEntry(agent.python, folders, isFile);
  if (agent.kind === 'traces') return [];
  const entry = agent.kind === 'module' ? agent.module : commandOf(agent);
  return entry ? [entry, ...entry.split(/[\s"'=;&|]+/)] : [];
}
