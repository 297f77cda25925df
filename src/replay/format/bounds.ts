// A reference can stand for a value that is made of references, so a small file can stand for more than any machine
// holds. These bounds are checked as the references are followed, before anything walks a whole body.
import { inMib, LIMITS } from '../../model/limits.js';
import { Corrupt } from './corrupt.js';

const MAX_NESTING = 1000;
const MAX_MADE_BYTES = 2 * LIMITS.fileBytes;
/** Roughly what each takes in memory, with the copies that reading makes of it. */
const BYTES_PER = { item: 32, object: 256 };

interface Size {
  characters: number;
  nesting: number;
}

export function checkDepth(nesting: number, where: string): void {
  if (nesting > MAX_NESTING) throw new Corrupt(`${where} nests more than ${MAX_NESTING} levels deep`);
}

/** The bounds of one recording. */
export class Bounds {
  readonly #sizes = new Map<object, Size>();
  #madeBytes = 0;

  /** Counts a text, a list or events that are made from pieces. Only those take memory beyond the files' own. */
  make({ characters = 0, items = 0, objects = 0 }, where: string): void {
    this.#madeBytes += characters + items * BYTES_PER.item + objects * BYTES_PER.object;
    if (this.#madeBytes <= MAX_MADE_BYTES) return;
    throw new Corrupt(`its references expand to more than ${inMib(MAX_MADE_BYTES)} of memory at ${where}`);
  }

  checkBody(body: unknown, where: string): void {
    const { characters, nesting } = this.#sizeOf(body);
    checkDepth(nesting, where);
    if (characters > LIMITS.fileBytes) throw new Corrupt(`${where} expands to more than ${inMib(LIMITS.fileBytes)}`);
  }

  #sizeOf(value: unknown): Size {
    if (typeof value !== 'object' || value === null) return { characters: String(value).length, nesting: 0 };
    const known = this.#sizes.get(value);
    if (known) return known;
    const size = { characters: Array.isArray(value) ? 0 : Object.keys(value).join('').length, nesting: 1 };
    for (const part of Object.values(value)) {
      const { characters, nesting } = this.#sizeOf(part);
      size.characters += characters + 1;
      size.nesting = Math.max(size.nesting, nesting + 1);
    }
    this.#sizes.set(value, size);
    return size;
  }
}
