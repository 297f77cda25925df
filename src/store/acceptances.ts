import { randomBytes } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ACCEPT_FOLDER, type Acceptable, type Acceptance, AcceptFile } from '../model/acceptance.js';
import { messageOf, UserError } from '../model/errors.js';
import { isRecord } from '../model/json.js';
import { validatorFor } from '../model/schema.js';
import type { Folders } from '../model/suite.js';
import { FORMAT } from '../model/version.js';
import { readText, repositoryPath, withUnixLines, writeAtomically } from '../system/files.js';
import { acceptFileName, acceptFileText } from '../text/accept-file.js';
import { firstFault, refuseNewerFormat } from './documents.js';

export type SuiteFolders = Pick<Folders, 'root' | 'dir'>;

export function acceptFolder({ dir }: SuiteFolders): string {
  return join(dir, ACCEPT_FOLDER);
}

export async function acceptFileNames(folders: SuiteFolders): Promise<string[]> {
  const names = await readdir(acceptFolder(folders)).catch(() => []);
  return names.filter((name) => /\.(ya?ml|json)$/i.test(name)).sort();
}

async function readAcceptFile(path: string, file: string): Promise<AcceptFile> {
  const text = await readText(path, file);
  let value: unknown;
  try {
    // Every scalar stays text, so that a case named 007 is not the number 7.
    value = parse(withUnixLines(text), { schema: 'failsafe', logLevel: 'error' });
  } catch (error) {
    const [cause] = messageOf(error).split(/:?\n/);
    throw new UserError({
      file,
      message: `is not YAML (${cause}). Correct it. Text with a colon needs quotes.`,
    });
  }
  if (isRecord(value) && !value.reason) {
    throw new UserError({ file, message: 'has no reason. Write why the change is intended, under "reason".' });
  }
  const document = isRecord(value) ? { ...value, format: Number(value.format) } : value;
  refuseNewerFormat(document, FORMAT, file);
  const validate = validatorFor(AcceptFile);
  if (validate(document)) return document;
  const message = `is not an accept file (${firstFault(validate)}). Correct it, or delete it and accept again.`;
  throw new UserError({ file, message });
}

/**
 * The accept files that base does not have, which are those that count for this change. Moving a suite must not revive
 * its old ones, so files are told apart by their unique names and not by their paths.
 */
export async function readAcceptances(
  folders: SuiteFolders,
  suite: string,
  inBase: Iterable<string>,
): Promise<Acceptance[]> {
  const spent = new Set(inBase);
  const acceptances: Acceptance[] = [];
  for (const name of await acceptFileNames(folders)) {
    if (spent.has(name)) continue;
    const path = join(acceptFolder(folders), name);
    const file = repositoryPath(folders.root, path);
    const { suite: owner, reason, cases = [], divergences = [], rules = [] } = await readAcceptFile(path, file);
    if (owner === suite) acceptances.push({ file, reason: reason.trim(), cases, divergences, rules });
  }
  return acceptances;
}

/** This suite's accept files by their names, merged ones included. One that cannot be read accepts nothing, and is left out. */
async function everyAcceptFile(folders: SuiteFolders, suite: string): Promise<[string, AcceptFile][]> {
  const files: [string, AcceptFile][] = [];
  for (const name of await acceptFileNames(folders)) {
    const file = await readAcceptFile(join(acceptFolder(folders), name), name).catch(() => undefined);
    if (file?.suite === suite) files.push([name, file]);
  }
  return files;
}

/** The cases whose divergence any accept file names. */
export async function everAcceptedDivergences(folders: SuiteFolders, suite: string): Promise<string[]> {
  return (await everyAcceptFile(folders, suite)).flatMap(([, { divergences = [] }]) => divergences);
}

/** The names of the accept files that name the rule `drift`. */
export async function filesAcceptingDrift(folders: SuiteFolders, suite: string): Promise<string[]> {
  return (await everyAcceptFile(folders, suite)).flatMap(([name, { rules }]) => (rules?.includes('drift') ? name : []));
}

/** Gives the new file's path. */
export async function writeAcceptance(
  folders: SuiteFolders,
  suite: string,
  reason: string,
  named: Acceptable,
): Promise<string> {
  const name = acceptFileName(new Date().toISOString(), reason, randomBytes(4).toString('hex'));
  const path = join(acceptFolder(folders), name);
  await writeAtomically(path, acceptFileText(suite, reason, named));
  return path;
}
