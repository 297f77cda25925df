import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { codeOf, messageOf, UserError } from '../model/errors.js';
import { inMib, LIMITS } from '../model/limits.js';

const LF = 0x0a;
const CR = 0x0d;
// What Windows-1252 has at 0x80 to 0x9F. Some Node versions decode that encoding as Latin-1, which lacks these.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, the zero half of a leading ASCII character gives it away.
  if (bytes.length < 4) return undefined;
  if (bytes[0] !== 0 && bytes[1] === 0) return 'utf-16le';
  if (bytes[0] === 0 && bytes[1] !== 0) return 'utf-16be';
  return undefined;
}

/** Decides line by line, so that one line pasted in from another encoding does not garble the rest. */
function decodeNarrow(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString('utf8');
  return bytes
    .toString('latin1')
    .replace(/^\xEF\xBB\xBF/, '')
    .replace(/[^\r\n]+/g, (line) => {
      const raw = Buffer.from(line, 'latin1');
      if (isUtf8(raw)) return raw.toString('utf8');
      return line.replace(/[\x80-\x9F]/g, (char) => WINDOWS_1252.charAt(char.charCodeAt(0) - 0x80));
    });
}

function withoutMark(text: string): string {
  return text.replace(/^\uFEFF+/, '');
}

/** UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. Line endings are left as they are. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return withoutMark(new TextDecoder(order).decode(bytes));
  return withoutMark(decodeNarrow(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)));
}

export function withUnixLines(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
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
    return decodeText(await readFile(path));
  } catch (error) {
    throw unreadable(error, shownAs);
  }
}

/** The file's bytes, with UTF-16 turned into UTF-8, so that a line end is always a byte of its own. */
async function* narrowChunks(path: string): AsyncIterable<Buffer> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let first = true;
  const chunks: AsyncIterable<Buffer> = createReadStream(path, { highWaterMark: 1 << 20 });
  for await (const chunk of chunks) {
    const order = first ? utf16Order(chunk) : undefined;
    if (order) decoder = new TextDecoder(order);
    first = false;
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
  if (decoder) yield Buffer.from(decoder.decode());
}

/** The lines that are not blank, without their endings and numbered from 1. The file is never held whole. */
export async function* readLines(path: string, shownAs = path): AsyncIterable<{ text: string; line: number }> {
  let line = 1;
  let held: Buffer[] = [];
  let heldBytes = 0;
  let endedInCr = false;

  function tooLong(): UserError {
    const message = `this line is over the limit of ${inMib(LIMITS.agentOutputBytes)}. Write one record a line, and shorten the largest.`;
    return new UserError({ file: shownAs, line, message });
  }

  function* heldLines(): Iterable<{ text: string; line: number }> {
    const bytes = Buffer.concat(held);
    const block = decodeNarrow(endedInCr && bytes[0] === LF ? bytes.subarray(1) : bytes);
    endedInCr = bytes.at(-1) === CR;
    for (const [index, marked] of withUnixLines(block).split('\n').entries()) {
      if (index > 0) line++;
      if (marked.length > LIMITS.agentOutputBytes) throw tooLong();
      // Files that were joined together have a mark at the start of each part.
      const text = withoutMark(marked);
      if (/\S/.test(text)) yield { text, line };
    }
  }

  try {
    for await (const chunk of narrowChunks(path)) {
      const end = Math.max(chunk.lastIndexOf(LF), chunk.lastIndexOf(CR)) + 1;
      if (end > 0) {
        held.push(chunk.subarray(0, end));
        yield* heldLines();
        held = [];
        heldBytes = 0;
      }
      held.push(chunk.subarray(end));
      heldBytes += chunk.length - end;
      if (heldBytes > LIMITS.agentOutputBytes) throw tooLong();
    }
    yield* heldLines();
  } catch (error) {
    throw unreadable(error, shownAs);
  }
}
