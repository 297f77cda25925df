// A custom check is code, so editing that code changes the cases that use it. This finds the files behind a check, which
// are those that it names and those that they import, and gives a digest of each for the case's own digest.

import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { CustomCheck } from '../model/check.js';
import { messageOf } from '../model/errors.js';
import { inMib, LIMITS } from '../model/limits.js';
import type { Folders } from '../model/suite.js';
import { decodeText, isFile, isInside, isUnmarkedUtf16, repositoryPath, withUnixLines } from '../system/files.js';
import { TS_FILE } from '../text/file-endings.js';
import { quoted } from '../text/suggest.js';
import { type CommandFiles, namedBy } from './command-files.js';
import { type FileTest, type Imports, importsOf, jsFile, pythonFiles } from './imports.js';
import { INSTALLED, OwnPackages } from './own-packages.js';

const RUNS_A_SCRIPT =
  /^(?:(?:python[\d.]*|py|node|tsx|bun|ruby|bash|sh|uv run(?: python)?) +([\w./-]+\.(?:py|[cm]?[jt]s|rb|sh))|(\.\/[\w./-]+))(?: |$)/;

/** What a custom check is made of: a digest of each of its files, or why it cannot be run. */
type CheckContent = { digests: string[] } | { fault: string };

interface CheckFile {
  digest: string;
  imports: Imports;
}

/**
 * A check may name a binary file, such as a database, and saved runs hold the digest of its text. So bytes that are in
 * no one encoding must always give the same text: UTF-16 if they start like it, and otherwise each line on its own.
 */
function digestedText(bytes: Buffer): string {
  if (isUnmarkedUtf16(bytes)) {
    return decodeText(Buffer.concat([Buffer.from(bytes[0] === 0 ? 'feff' : 'fffe', 'hex'), bytes]));
  }
  if (isUtf8(bytes) || /^(feff|fffe)/.test(bytes.toString('hex', 0, 2))) return decodeText(bytes);
  // The space keeps the first bytes of a line from being taken for a byte order mark.
  const decodeLine = (line: string): string => decodeText(Buffer.from(` ${line}`, 'latin1')).slice(1);
  return bytes
    .toString('latin1')
    .replace(/^\xEF\xBB\xBF/, '')
    .replace(/[^\r\n]+/g, decodeLine)
    .replace(/^\uFEFF+/, '');
}

/** Many cases share a check, and many checks a file, so each is read once. */
export class CheckFiles {
  readonly #contents = new Map<string, CheckContent>();
  readonly #files = new Map<string, CheckFile>();
  #packages?: Promise<OwnPackages>;

  constructor(private readonly folders: Folders) {}

  async contentOf(check: CustomCheck): Promise<CheckContent> {
    const key = JSON.stringify(check);
    let content = this.#contents.get(key);
    if (!content) {
      content = await this.#read(check);
      this.#contents.set(key, content);
    }
    return content;
  }

  async #read(check: CustomCheck): Promise<CheckContent> {
    const { dir } = this.folders;
    const needed = 'module' in check ? check.module : RUNS_A_SCRIPT.exec(check.command)?.slice(1).find(Boolean);
    if (needed !== undefined && !isFile(resolve(dir, needed)) && ('module' in check || !INSTALLED.test(needed))) {
      return { fault: `there is no check file ${quoted(needed)}. Give its path from the config's folder.` };
    }
    try {
      const named =
        'module' in check
          ? { files: [resolve(dir, check.module)], modules: [], searchPath: [] }
          : this.#named(check.command);
      const paths = new Set(named.files);
      for (const path of paths) for (const imported of this.#importedByPath(path, isFile)) paths.add(imported);
      for (const path of await this.#inOwnPackages([...paths], named)) paths.add(path);
      if ('module' in check && TS_FILE.test(check.module)) await this.#addTypeScriptImports(paths);
      return { digests: Array.from(paths, (path) => this.#file(path).digest) };
    } catch (error) {
      return { fault: `a file of this check cannot be read (${messageOf(error)}). Check it.` };
    }
  }

  /** The files that a file imports from beside itself or the config. */
  #importedByPath(path: string, exists: FileTest): string[] {
    const { jsPaths, python } = this.#file(path).imports;
    const dir = dirname(path);
    return [
      ...jsPaths.flatMap((name) => jsFile(name, dir, exists) ?? []),
      ...python.flatMap((name) => pythonFiles(name, [dir, this.folders.dir], exists)),
    ].filter((each) => this.#isOwn(each));
  }

  /** The files that these reach through the names of the repository's own packages. */
  async #inOwnPackages(paths: string[], { modules, searchPath }: CommandFiles): Promise<Set<string>> {
    const namesPackage = (path: string): boolean => {
      const { jsPackages, python } = this.#file(path).imports;
      return jsPackages.length + python.length > 0;
    };
    if (modules.length === 0 && !paths.some(namesPackage)) return new Set();
    const packages = await this.#ownPackages();

    const inPython = (names: string[], dirs: string[]): string[] => {
      const isNear = (name: string): boolean =>
        pythonFiles(name.replace(/\..*/, ''), dirs, packages.isTracked).length > 0;
      return names
        .filter((name) => !name.startsWith('.') && !isNear(name))
        .flatMap((name) => packages.pythonFiles(name, searchPath));
    };
    const importedByName = (path: string): string[] => {
      const { jsPackages, python } = this.#file(path).imports;
      return [
        ...jsPackages.flatMap((name) => packages.jsFiles(name, dirname(path))),
        ...inPython(python, [dirname(path), this.folders.dir]),
      ];
    };
    const isOwn = (path: string): boolean => this.#isOwn(path);
    const found = new Set([...inPython(modules, [this.folders.dir]), ...paths.flatMap(importedByName)].filter(isOwn));
    for (const path of found) {
      for (const imported of this.#importedByPath(path, packages.isTracked)) found.add(imported);
      for (const imported of importedByName(path).filter(isOwn)) found.add(imported);
    }
    return found;
  }

  /**
   * A TypeScript module can import more than Node finds. Saved runs hold the digests of other checks without those
   * files, so they are added for such a module alone.
   */
  async #addTypeScriptImports(paths: Set<string>): Promise<void> {
    const packages = await this.#ownPackages();
    for (const path of paths) {
      const { typeScript } = this.#file(path).imports;
      const imported = typeScript.flatMap((name) => packages.typeScriptFiles(name, dirname(path)));
      for (const each of imported) if (this.#isOwn(each)) paths.add(each);
    }
  }

  #ownPackages(): Promise<OwnPackages> {
    this.#packages ??= OwnPackages.of(this.folders.root);
    return this.#packages;
  }

  #isOwn(path: string): boolean {
    const { root } = this.folders;
    return (
      isFile(path) && !INSTALLED.test(repositoryPath(root, path)) && isInside(realpathSync(root), realpathSync(path))
    );
  }

  #named(command: string): CommandFiles {
    const named = namedBy(command, this.folders, isFile);
    return { ...named, files: named.files.filter((path) => this.#isOwn(path)) };
  }

  #file(path: string): CheckFile {
    let file = this.#files.get(path);
    if (file) return file;
    if (statSync(path).size > LIMITS.fileBytes)
      throw new Error(`${path} is over the limit of ${inMib(LIMITS.fileBytes)}`);
    const text = withUnixLines(digestedText(readFileSync(path)));
    file = { digest: createHash('sha256').update(text).digest('base64url'), imports: importsOf(path, text) };
    this.#files.set(path, file);
    return file;
  }
}
