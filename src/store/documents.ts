import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import type { Static, TSchema } from '@sinclair/typebox';
import type { ValidateFunction } from 'ajv';
import { codeOf, messageOf, UserError } from '../model/errors.js';
import { HISTORY_FORMAT, History } from '../model/history.js';
import { isRecord } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { Run } from '../model/run.js';
import { validatorFor } from '../model/schema.js';
import { Verdict } from '../model/verdict.js';
import { FORMAT } from '../model/version.js';
import type { ShardFile } from '../results/shards.js';
import { decodeText, findFiles, refuseUnmarkedUtf16, writeAtomically } from '../system/files.js';
import { inChunks, jsonPieces, parseLargeJson } from '../text/large-json.js';

const UTF8_MARK = Buffer.from('\uFEFF');

/** `readFile` is the quicker way, and stops at 2 GiB. */
function readBytes(file: string): Promise<Buffer> {
  return readFile(file).catch(async (error: unknown) => {
    if (codeOf(error) !== 'ERR_FS_FILE_TOO_LARGE') throw error;
    return Buffer.concat(await createReadStream(file, { highWaterMark: LIMITS.jsonPieceBytes }).toArray());
  });
}

/** Goldgate writes UTF-8. A file in another encoding went through some other tool, and is read as one string. */
function parseBytes(bytes: Buffer): unknown {
  if (bytes.length <= LIMITS.jsonPieceBytes || !isUtf8(bytes)) return JSON.parse(decodeText(bytes));
  return parseLargeJson(
    UTF8_MARK.equals(bytes.subarray(0, UTF8_MARK.length)) ? bytes.subarray(UTF8_MARK.length) : bytes,
  );
}

async function readJson(file: string): Promise<unknown> {
  const bytes = await readBytes(file).catch((error: unknown) => {
    const cause = codeOf(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${messageOf(error)})`;
    throw new UserError({ file, message: `${cause}. Check the path.` });
  });
  refuseUnmarkedUtf16(bytes, file);
  try {
    return parseBytes(bytes);
  } catch (error) {
    const cause = messageOf(error).replace(/\s+/g, ' ');
    throw new UserError({ file, message: `is not JSON (${cause}). Save it again with --out.` });
  }
}

export function refuseNewerFormat(value: unknown, format: number, file: string): void {
  if (!isRecord(value) || typeof value.format !== 'number' || value.format <= format) return;
  const message = `is in format ${value.format}, and this Goldgate reads format ${format}. Upgrade Goldgate.`;
  throw new UserError({ file, message });
}

/** What is wrong with the value that this validator has just refused. */
export function firstFault({ errors }: ValidateFunction): string {
  const first = errors?.[0];
  const unknown: unknown = first?.params.additionalProperty;
  return `${first?.instancePath || 'it'} ${unknown ? `has the unknown key "${unknown}"` : first?.message}`;
}

/** Validates a stored document. `kind` names it in messages, as in "a run". */
function parseDocument<S extends TSchema>(
  schema: S,
  kind: string,
  value: unknown,
  file: string,
  format: number = FORMAT,
): Static<S> {
  refuseNewerFormat(value, format, file);
  const validate = validatorFor(schema);
  if (validate(value)) return value;
  throw new UserError({ file, message: `is not ${kind} (${firstFault(validate)}). Use a file that Goldgate wrote.` });
}

export function parseRun(value: unknown, file: string): Run {
  const run = parseDocument(Run, 'a run', value, file);
  const ids = new Set<string>();
  for (const { id } of run.cases) {
    if (ids.has(id)) throw new UserError({ file, message: `holds case "${id}" twice. Save the run again.` });
    ids.add(id);
  }
  return run;
}

function isVerdict(value: unknown): boolean {
  return isRecord(value) && 'verdict' in value;
}

function isHistory(value: unknown): boolean {
  return isRecord(value) && 'runs' in value && 'suite' in value;
}

export async function readRun(file: string): Promise<Run> {
  const value = await readJson(file);
  if (isVerdict(value)) throw new UserError({ file, message: 'is a verdict. Give a run, from "goldgate run --out".' });
  if (isHistory(value)) throw new UserError({ file, message: 'is a history. Give a run, from "goldgate run --out".' });
  return parseRun(value, file);
}

export async function readVerdict(file: string): Promise<Verdict> {
  return parseDocument(Verdict, 'a verdict', await readJson(file), file);
}

export async function readDocument(file: string): Promise<Run | Verdict | History> {
  const value = await readJson(file);
  if (isHistory(value)) return parseDocument(History, 'a history', value, file, HISTORY_FORMAT);
  return isVerdict(value) ? parseDocument(Verdict, 'a verdict', value, file) : parseRun(value, file);
}

/** A case a line: small, never one huge string, and still of use to grep and diff. */
function* piecesOfRun({ cases, ...rest }: Run): Iterable<string> {
  yield `${JSON.stringify(rest).slice(0, -1)},"cases":[`;
  for (const [index, result] of cases.entries()) {
    yield index === 0 ? '\n' : ',\n';
    yield* jsonPieces(result);
  }
  yield '\n]}\n';
}

export function writeDocument(file: string, document: Run | Verdict): Promise<void> {
  const pieces = 'verdict' in document ? [...jsonPieces(document, '  '), '\n'] : piecesOfRun(document);
  return writeAtomically(file, inChunks(pieces));
}

export async function readShards(patterns: string[], cwd: string): Promise<ShardFile[]> {
  const shards: ShardFile[] = [];
  for (const pattern of patterns) {
    const paths = await findFiles([pattern], cwd);
    if (paths.length === 0) throw new UserError(`No file matches ${pattern}. Check that the shards' runs are there.`);
    for (const path of paths) shards.push({ file: relative(cwd, path), run: await readRun(path) });
  }
  return shards;
}
