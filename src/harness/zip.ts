// Reads JSON files out of a zip archive. Inspect compresses with Zstandard, which Node 20 does not have.
import { buffer } from 'node:stream/consumers';
import { inflateRawSync } from 'node:zlib';
import { messageOf, UserError } from '../model/errors.js';
import { inMib, LIMITS } from '../model/limits.js';
import { parsePythonJson } from '../text/python-json.js';

/** The compression methods, by their numbers in the zip format. */
const [STORED, DEFLATE, ZSTANDARD] = [0, 8, 93];

/** An archive that was appended to may hold a name twice. Both are given, the newer one last. */
export async function* jsonFilesIn(
  path: string,
  file: string,
  isWanted: (name: string) => boolean,
): AsyncIterable<{ name: string; json: unknown }> {
  const { default: yauzl } = await import('yauzl');
  try {
    const archive = await yauzl.openPromise(path);
    for await (const entry of archive.eachEntry()) {
      const { fileName: name, compressionMethod, uncompressedSize } = entry;
      if (!isWanted(name)) continue;
      if (uncompressedSize > LIMITS.fileBytes) throw new Error(`${name} is over ${inMib(LIMITS.fileBytes)}`);
      const packed = await buffer(await archive.openReadStreamPromise(entry, { decodeFileData: false }));
      const json = parsePythonJson(new TextDecoder().decode(await unpack(packed, compressionMethod)));
      if (json === undefined) throw new Error(`${name} is not valid JSON`);
      yield { name, json };
    }
  } catch (error) {
    const message = `cannot be read as a zip archive (${messageOf(error)}). Let the harness run to its end.`;
    throw new UserError({ file, message });
  }
}

async function unpack(packed: Buffer, method: number): Promise<Uint8Array> {
  if (method === STORED) return packed;
  if (method === DEFLATE) return inflateRawSync(packed, { maxOutputLength: LIMITS.fileBytes });
  if (method === ZSTANDARD) return (await import('fzstd')).decompress(packed);
  throw new Error(`compression method ${method} is not supported`);
}
