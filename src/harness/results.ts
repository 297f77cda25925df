// Finds the files that a harness's command wrote, and reads the tests in them.
import { open, stat } from 'node:fs/promises';
import { basename, resolve, sep } from 'node:path';
import { UserError } from '../model/errors.js';
import type { Folders, HarnessSettings, Suite } from '../model/suite.js';
import { findFiles, isExclusion, isFolder, readText, repositoryPath } from '../system/files.js';
import { escapeForPattern } from '../text/pattern.js';
import { parsePythonJson } from '../text/python-json.js';
import { quoted } from '../text/suggest.js';
import type { ResultsFile, TestResult } from './formats/format.js';
import { RESULTS_FORMATS } from './formats/list.js';

const IN_A_FOLDER = '**/*.{xml,json,jsonl,ndjson,eval}';
/** Inspect keeps these lists beside its logs. */
const MANIFESTS = ['logs.json', 'listing.json', 'eval-set.json'];

const OF_LINES = /\.(jsonl|ndjson)$/;

/** By path, the result files as they were before the command ran. */
type EarlierFiles = ReadonlyMap<string, { stamp: string; text?: string }>;

/** The files that one entry of `results` stands for. */
async function filesOf(entry: string, { results }: HarnessSettings, dir: string): Promise<string[]> {
  const exclusions = results.filter((pattern) => isExclusion(pattern, dir));
  if (!isFolder(resolve(dir, entry))) return findFiles([entry, ...exclusions], dir);
  const inFolder = await findFiles([`${entry}/${IN_A_FOLDER}`, ...exclusions], dir);
  return inFolder.filter((path) => !MANIFESTS.includes(basename(path)));
}

/** It changes whenever the file is written. */
async function stampOf(path: string): Promise<string> {
  const { ino, size, mtimeNs, ctimeNs } = await stat(path, { bigint: true });
  return [ino, size, mtimeNs, ctimeNs].join();
}

/** The result files that earlier runs have left. */
export async function resultFiles({ agent, folders }: Suite): Promise<string[]> {
  if (agent.kind !== 'harness') return [];
  return (await Promise.all(agent.results.map((entry) => filesOf(entry, agent, folders.dir)))).flat();
}

/** They are the user's, so they are noted and not deleted. */
export async function noteEarlierFiles(suite: Suite): Promise<EarlierFiles> {
  const files = new Map<string, { stamp: string; text?: string }>();
  for (const path of await resultFiles(suite)) {
    const text = OF_LINES.test(path) ? await readText(path).catch(() => undefined) : undefined;
    files.set(path, { stamp: await stampOf(path), text });
  }
  return files;
}

/** The tests in the files that the command wrote. Throws a UserError unless each entry of `results` has some. */
export async function readFreshResults(
  harness: HarnessSettings,
  folders: Folders,
  { earlier, wasKilled }: { earlier: EarlierFiles; wasKilled: boolean },
): Promise<TestResult[]> {
  const fresh = new Set<string>();
  for (const entry of harness.results.filter((pattern) => !isExclusion(pattern, folders.dir))) {
    const paths = await filesOf(entry, harness, folders.dir);
    const stamps = await Promise.all(paths.map(stampOf));
    const written = paths.filter((path, at) => stamps[at] !== earlier.get(path)?.stamp);
    if (written.length === 0) {
      const found = paths.length > 0 ? 'is left from an earlier run' : 'is missing';
      throw new UserError(`The harness wrote no results: ${quoted(entry)} ${found}. Check agent.harness.results.`);
    }
    for (const path of written) fresh.add(path);
  }
  const fileById = new Map<string, string>();
  const tests: TestResult[] = [];
  for (const path of fresh) {
    const file = repositoryPath(folders.root, path);
    const written = { path, file, earlierText: earlier.get(path)?.text, wasKilled };
    for (const test of await testsIn(written, harness.format)) {
      const id = portableId(test.id, folders.root);
      const other = fileById.get(id) ?? file;
      if (other !== file) throw new UserError(inTwoFiles(id, other, file));
      fileById.set(id, file);
      tests.push({ ...test, id });
    }
  }
  return tests;
}

/** They may be of two models or two platforms, and so cannot be taken for trials of one case. */
function inTwoFiles(id: string, first: string, second: string): string {
  return `The test ${quoted(id)} is in both ${first} and ${second}. Give each its own name, or its own config.`;
}

async function testsIn(
  written: Omit<ResultsFile, 'text' | 'isZip' | 'json'>,
  traceFormat: string,
): Promise<TestResult[]> {
  const { path, file } = written;
  const isZip = await startsAsZip(path);
  const text = isZip ? '' : await readText(path, file);
  if (!isZip && text.trim() === '') throw new UserError({ file, message: 'is empty. Let the harness run to its end.' });
  const results: ResultsFile = {
    ...written,
    text,
    isZip,
    json: /^\s*\{/.test(text) ? parsePythonJson(text) : undefined,
  };
  const format = RESULTS_FORMATS.find(({ detect }) => detect(results));
  if (format) return format.read(results, traceFormat);
  const titles = RESULTS_FORMATS.map(({ title }) => title).join(', ');
  throw new UserError({ file, message: `is cut short, or in no known format. Write one of these: ${titles}.` });
}

async function startsAsZip(path: string): Promise<boolean> {
  const handle = await open(path);
  const { buffer } = await handle.read(Buffer.alloc(2), 0, 2).finally(() => handle.close());
  return buffer.toString() === 'PK';
}

/** Base's checkout lies in another folder than head's, so an id must not hold its path. Ids are listed one a line. */
function portableId(id: string, root: string): string {
  const folder = root.split(sep).map(escapeForPattern).join(String.raw`[/\\]`);
  return id
    .replace(new RegExp(String.raw`(?<![\w.-])${folder}[/\\]`, 'g'), '')
    .replace(/\s*[\r\n]\s*/g, ' ')
    .trim();
}
