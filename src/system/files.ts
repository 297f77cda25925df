// Users' files: reading them as text, writing them safely, and finding them by path or glob.

import { isUtf8 } from 'node:buffer';
import { randomBytes } from 'node:crypto';
import { createReadStream, realpathSync, type Stats, statSync } from 'node:fs';
import { mkdir, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { codeOf, messageOf, UserError } from '../model/errors.js';
import { inMib, LIMITS } from '../model/limits.js';

/** A byte order mark names the encoding. With none, it is UTF-8 if the bytes are valid as that, else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  // A tool that keeps the mark as text and then writes its own leaves two, and the library takes only the first.
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252').replace(/^\uFEFF+/, '');
}

export function withUnixLines(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** In UTF-16 an ASCII character is two bytes of which one is zero, and no other text has a zero byte. */
export function isUnmarkedUtf16(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && (bytes[0] === 0) !== (bytes[1] === 0);
}

export function refuseUnmarkedUtf16(start: Uint8Array, file: string): void {
  if (!isUnmarkedUtf16(start)) return;
  const message = 'looks like UTF-16 with no byte order mark. Save it as UTF-8, or as UTF-16 with the mark.';
  throw new UserError({ file, message });
}

function unreadable(error: unknown, file: string): UserError {
  if (error instanceof UserError) return error;
  const code = codeOf(error);
  let message = `cannot be read: ${messageOf(error)}`;
  if (code === 'ENOENT' || code === 'ENOTDIR') message = 'no such file. Check the path.';
  if (code === 'EISDIR') message = 'is a folder. Name a file.';
  if (code === 'EACCES' || code === 'EPERM') message = 'cannot be read: permission denied. Check its permissions.';
  return new UserError({ file, message });
}

export async function readText(path: string, shownAs = path): Promise<string> {
  try {
    if ((await stat(path)).size > LIMITS.fileBytes) {
      const message = `is over the limit of ${inMib(LIMITS.fileBytes)}. Split it into smaller files.`;
      throw new UserError({ file: shownAs, message });
    }
    const bytes = await readFile(path);
    refuseUnmarkedUtf16(bytes, shownAs);
    return decodeText(bytes);
  } catch (error) {
    throw unreadable(error, shownAs);
  }
}

/** The file's bytes, with UTF-16 turned into UTF-8, so that a line end is always a byte of its own. */
async function* chunksOf(path: string, shownAs: string): AsyncIterable<Buffer> {
  const chunks: AsyncIterable<Buffer> = createReadStream(path, { highWaterMark: 1 << 20 });
  let utf16: InstanceType<typeof TextDecoder> | undefined;
  let isFirst = true;
  for await (const chunk of chunks) {
    if (isFirst) {
      refuseUnmarkedUtf16(chunk, shownAs);
      const encoding = getBOMEncoding(chunk);
      if (encoding && encoding !== 'utf-8') utf16 = new TextDecoder(encoding);
      isFirst = false;
    }
    yield utf16 ? Buffer.from(utf16.decode(chunk, { stream: true })) : chunk;
  }
  if (utf16) yield Buffer.from(utf16.decode());
}

/** The lines that are not blank, without their endings and numbered from 1. The file is never held whole. */
export async function* readLines(path: string, shownAs = path): AsyncIterable<{ text: string; line: number }> {
  let line = 1;

  function refuseIfTooLong(text: string): void {
    if (text.length <= LIMITS.agentOutputBytes) return;
    const message = `this line is over the limit of ${inMib(LIMITS.agentOutputBytes)}. Write one record a line, and shorten the largest.`;
    throw new UserError({ file: shownAs, line, message });
  }

  function* decoded(lines: string[]): Iterable<{ text: string; line: number }> {
    for (const bytes of lines) {
      const text = decodeText(Buffer.from(bytes, 'latin1'));
      refuseIfTooLong(text);
      if (/\S/.test(text)) yield { text, line };
      line++;
    }
  }

  try {
    // A chunk can end inside a character, so lines are split before they are decoded. Latin-1 holds bytes as they are.
    let unfinished = '';
    for await (const chunk of chunksOf(path, shownAs)) {
      // A CR at the end of a chunk may be half of a CRLF, so it waits for the next.
      const lines = (unfinished + chunk.toString('latin1')).split(/\r\n|\n|\r(?!$)/);
      unfinished = lines.pop() ?? '';
      yield* decoded(lines);
      refuseIfTooLong(unfinished);
    }
    yield* decoded(unfinished.split('\r'));
  } catch (error) {
    throw unreadable(error, shownAs);
  }
}

export function unwritable(file: string, error: unknown): UserError {
  return new UserError({ file, message: `cannot be written (${messageOf(error)}). Choose another path.` });
}

/** A new name beside the file, to write it under until it is whole. */
export function draftOf(path: string): string {
  return `${path}.${randomBytes(6).toString('hex')}.tmp`;
}

/** A reader sees the old file or the whole new one, never a part. Missing folders are made. */
export async function writeAtomically(path: string, content: string | Iterable<string>): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A link is written through, and a device or a pipe, such as /dev/stdout, must not be replaced.
  const target = existing?.isFile() ? await realpath(path) : path;
  const draft = existing && !existing.isFile() ? target : draftOf(target);
  try {
    await mkdir(dirname(target), { recursive: true });
    await writeFile(draft, content);
    if (draft !== target) await rename(draft, target);
  } catch (error) {
    if (draft !== target) await rm(draft, { force: true }).catch(() => undefined);
    throw unwritable(path, error);
  }
}

/** True for the folder itself too. Links are not followed. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** A path as git and GitHub write it. */
export function repositoryPath(root: string, path: string): string {
  return relative(root, path).split(sep).join('/');
}

/** `dir`, then each folder above it, ending with `root`. */
export function foldersUpTo(root: string, dir: string): string[] {
  return dir === root || !isInside(root, dir) ? [dir] : [dir, ...foldersUpTo(root, dirname(dir))];
}

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The path with its links followed, or as it is when it leads to nothing. */
export function realPathOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}

export function isFile(path: string): boolean {
  return statOf(path)?.isFile() === true;
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() === true;
}

/** A path as it is, as if it was typed on Windows, and with its accents composed in either way. */
function spellingsOf(path: string): string[] {
  return [...new Set([path, path.replaceAll('\\', '/'), path.normalize('NFC'), path.normalize('NFD')])];
}

/** The file that a path names, with no wildcards. */
export function literalFile(path: string, dir: string): string | undefined {
  return spellingsOf(path)
    .map((form) => resolve(dir, form))
    .find(isFile);
}

async function expand(pattern: string, dir: string): Promise<string[]> {
  const literal = literalFile(pattern, dir);
  if (literal !== undefined) return [literal];
  if (!/[*?[{(]/.test(pattern)) return [];
  const { glob } = await import('tinyglobby');
  const ignore = pattern.includes('node_modules') ? [] : ['**/node_modules/**'];
  for (const form of spellingsOf(pattern)) {
    // A folder may have brackets in its name, which a glob would misread, so the glob starts below the fixed folders.
    const folder = /^[^*?]*\//.exec(form)?.[0] ?? '';
    const [cwd, rest] = isFolder(resolve(dir, folder))
      ? [resolve(dir, folder), form.slice(folder.length)]
      : [dir, form];
    const found = rest === '' ? [] : await glob(rest, { cwd, ignore, absolute: true, expandDirectories: false });
    if (found.length > 0) return found.map((path) => resolve(path));
  }
  return [];
}

export function isExclusion(pattern: string, dir: string): boolean {
  return /^![^(]/.test(pattern) && literalFile(pattern, dir) === undefined;
}

/**
 * The files that the patterns name, absolute and sorted. A pattern that is a file's own name means that file, and one
 * that starts with `!` takes files out. Wildcards skip hidden files and node_modules.
 */
export async function findFiles(patterns: string | readonly string[], dir: string): Promise<string[]> {
  const found = new Set<string>();
  const excluded = new Set<string>();
  for (const pattern of [patterns].flat()) {
    const excludes = isExclusion(pattern, dir);
    for (const path of await expand(excludes ? pattern.slice(1) : pattern, dir))
      (excludes ? excluded : found).add(path);
  }
  return [...found].filter((path) => !excluded.has(path)).sort();
}
