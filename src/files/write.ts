import { randomBytes } from 'node:crypto';
import { mkdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { messageOf, UserError } from '../model/errors.js';

/** A reader sees the old file or the whole new one, never a part. Missing folders are made. */
export async function writeAtomically(path: string, content: string | Iterable<string>): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A link is written through, and a device or a pipe, such as /dev/stdout, must not be replaced.
  const target = existing?.isFile() ? await realpath(path) : path;
  const draft = existing && !existing.isFile() ? target : `${target}.${randomBytes(6).toString('hex')}.tmp`;
  try {
    await mkdir(dirname(target), { recursive: true });
    await writeFile(draft, content);
    if (draft !== target) await rename(draft, target);
  } catch (error) {
    if (draft !== target) await rm(draft, { force: true }).catch(() => undefined);
    throw new UserError({ file: path, message: `cannot be written (${messageOf(error)}). Choose another path.` });
  }
}
