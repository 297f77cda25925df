import { relative } from 'node:path';
import { readRun } from '../files/documents.js';
import { findFiles } from '../files/glob.js';
import { UserError } from '../model/errors.js';
import type { ShardFile } from '../verdict/merge.js';

export async function readShards(patterns: string[], cwd: string): Promise<ShardFile[]> {
  const shards: ShardFile[] = [];
  for (const pattern of patterns) {
    const paths = await findFiles([pattern], cwd);
    if (paths.length === 0) throw new UserError(`No file matches ${pattern}. Check that the shards' runs are there.`);
    for (const path of paths) shards.push({ file: relative(cwd, path), run: await readRun(path) });
  }
  return shards;
}
