// Most cases of a suite send the same prompts, tool lists and images. These move out of the bodies, into files that are
// named after their content. A body refers to one by its index in the recording's list of names, so an edited prompt
// changes that list and nothing else.
import { createHash } from 'node:crypto';
import { canonicalJson, isRecord } from '../../model/json.js';
import type { Generated } from '../../model/recording.js';
import { NumberReference, PromptFile, REFERENCE_KEY, SharedReference } from '../../model/recording-file.js';
import { escapeForPattern } from '../../text/pattern.js';
import { longestFirst } from '../../text/secrets.js';
import { parseExactly } from '../bodies.js';
import { PROMPT_FIELDS, PROMPT_ROLES } from '../providers/apis.js';
import { type Bounds, checkDepth } from './bounds.js';
import { Corrupt, checked } from './corrupt.js';
import { escapeKey, numberIn, unescapeKey } from './spelling.js';

export interface SharedFile {
  name: string;
  content: unknown;
}

type Kind = 'prompt' | 'tools' | 'data';

/** Within a prompt, the other fields hold such things as a block's type. */
const TEXT_FIELDS = new Set([...PROMPT_FIELDS, 'content', 'text', 'parts']);
const TOOL_FIELDS = new Set(['tools', 'functions']);
/** A Responses event has the reply under `response`, and an MCP reply has its tools under `result`. */
const ENVELOPES = new Set(['response', 'result']);
/** Embeddings and signatures are base64 too, but no two cases have the same. */
const DATA_FIELDS = new Set(['data', 'base64', 'b64_json', 'file_data', 'result']);
const DATA_URL = /^data:[^,]{0,200};base64,/;
const NOT_BASE64 = /[^\w+/=-]/;
/** A stream of audio is hundreds of small pieces, so data in a reply has to be larger to get a file. */
const LEAST_DATA = { request: 1024, response: 32 * 1024 };
/** A prompt or a tool list may change on every turn. Past this many, they stay in the recording, as their changes. */
const MOST_OF_A_KIND = 16;

function hash(text: string, digits: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, digits);
}

/**
 * A reply keeps the order of its keys, so the last digits tell two orders apart. A formatter may sort keys, so only the
 * first digits, which ignore the order, are checked.
 */
function nameOf(kind: Kind, content: unknown): string {
  return `${kind}-${hash(canonicalJson(content), 18)}${hash(JSON.stringify(content), 6)}.json`;
}

export function fitsItsName({ name, content }: SharedFile): boolean {
  return name.includes(`-${hash(canonicalJson(content), 18)}`);
}

interface Place {
  side: 'request' | 'response';
  /** Only a model is sent prompts. */
  ofModel: boolean;
  /** The key of the value, or of the list that it is in. */
  key: string;
  /** `top` is a body or its envelope, and `field` is a member of one. Nothing is taken out of a shared `file`. */
  within: 'top' | 'field' | 'prompt' | 'file' | 'other';
}

function placeOf(key: string, parent: Record<string, unknown>, { side, ofModel, within }: Place): Place {
  const at = (inner: Place['within']): Place => ({ side, ofModel, key, within: inner });
  if (within === 'prompt' || within === 'file') return at(within);
  const isPrompt = within === 'top' ? PROMPT_FIELDS.has(key) : key === 'content' && PROMPT_ROLES.has(parent.role);
  if (ofModel && isPrompt) return at('prompt');
  if (within !== 'top') return at('other');
  return at(ENVELOPES.has(key) ? 'top' : 'field');
}

/** Takes the shared parts out of the bodies of one recording. */
export class SharedPacker {
  readonly files: SharedFile[] = [];
  readonly #references = new Map<string, unknown>();
  readonly #generated: RegExp | undefined;

  constructor(generated: readonly Generated[]) {
    const patterns = longestFirst(generated.map(({ value }) => value)).map(escapeForPattern);
    this.#generated = patterns.length > 0 ? new RegExp(patterns.join('|'), 'g') : undefined;
  }

  pack(body: unknown, place: Omit<Place, 'within'>): unknown {
    return this.#pack(body, { ...place, within: 'top' });
  }

  #pack(value: unknown, place: Place): unknown {
    if (typeof value === 'string') return this.#packText(value, place);
    if (isRecord(value)) {
      const members = Object.entries(value).filter(([, member]) => member !== undefined);
      return Object.fromEntries(
        members.map(([key, member]) => [escapeKey(key), this.#pack(member, placeOf(key, value, place))]),
      );
    }
    if (!Array.isArray(value)) return value ?? null;
    if (place.within === 'field' && TOOL_FIELDS.has(place.key) && isRecord(value[0])) {
      const reference = this.#share('tools', this.#pack(value, { ...place, within: 'file' }));
      if (reference) return reference;
    }
    const inner: Place = place.within === 'top' ? { ...place, within: 'other' } : place;
    return value.map((item) => this.#pack(item, inner));
  }

  #packText(text: string, { side, key, within }: Place): unknown {
    const $number = numberIn(text);
    if ($number !== undefined) return { $number };
    if (within === 'file' || text === '') return text;
    const isPrompt = within === 'prompt' && TEXT_FIELDS.has(key);
    if (!isPrompt && text.length < LEAST_DATA[side]) return text;
    const known = this.#references.get(text);
    if (known !== undefined) return known;
    const isData = DATA_URL.test(text) || (DATA_FIELDS.has(key) && !NOT_BASE64.test(text));
    if (!isPrompt && !isData) return text;
    const reference = (isPrompt ? this.#sharePrompt(text) : this.#share('data', text)) ?? text;
    this.#references.set(text, reference);
    return reference;
  }

  /** A time or an id would give each case a prompt of its own, so generated values stay in the recording. */
  #sharePrompt(text: string): object | undefined {
    const generated = this.#generated;
    const values: string[] = [];
    const lines = text.split('\n').map((line) => {
      const found = generated && line.match(generated);
      if (!found) return line;
      values.push(...found);
      return line.split(generated);
    });
    const reference = this.#share('prompt', lines);
    return reference && values.length > 0 ? { ...reference, values } : reference;
  }

  #share(kind: Kind, content: unknown): { $shared: number } | undefined {
    const name = nameOf(kind, content);
    const index = this.files.findIndex((file) => file.name === name);
    if (index >= 0) return { $shared: index };
    const ofKind = this.files.filter((file) => file.name.startsWith(kind));
    if (kind !== 'data' && ofKind.length >= MOST_OF_A_KIND) return undefined;
    return { $shared: this.files.push({ name, content }) - 1 };
  }
}

/** Puts the shared parts back. An object that several bodies hold gives one object, and so does a shared file. */
export class SharedUnpacker {
  readonly #files: readonly SharedFile[];
  readonly #bounds: Bounds;
  readonly #unpacked = new Map<object, unknown>();
  readonly #contents = new Map<string, unknown>();

  constructor(files: readonly SharedFile[], bounds: Bounds) {
    this.#files = files;
    this.#bounds = bounds;
  }

  unpack(body: unknown, where: string): unknown {
    return this.#unpack(body, where, 0, false);
  }

  #unpack(value: unknown, where: string, nesting: number, inFile: boolean): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (!this.#unpacked.has(value)) this.#unpacked.set(value, this.#unpackAnew(value, where, nesting, inFile));
    return this.#unpacked.get(value);
  }

  #unpackAnew(value: object, where: string, nesting: number, inFile: boolean): unknown {
    checkDepth(nesting, where);
    const inner = (part: unknown): unknown => this.#unpack(part, where, nesting + 1, inFile);
    if (Array.isArray(value)) return value.map(inner);
    const mark = Object.keys(value).find((key) => REFERENCE_KEY.test(key));
    if (mark === undefined) {
      return Object.fromEntries(Object.entries(value).map(([key, member]) => [unescapeKey(key), inner(member)]));
    }
    const reference = `a ${mark} in ${where}: `;
    if (mark === '$number') return parseExactly(checked(NumberReference, value, reference).$number);
    // A shared file refers to nothing, so references cannot go round in a circle.
    if (mark !== '$shared' || inFile) throw new Corrupt(`${where} has a ${mark} where none can stand`);
    const { $shared, values = [] } = checked(SharedReference, value, reference);
    const key = JSON.stringify([$shared, values]);
    if (!this.#contents.has(key)) this.#contents.set(key, this.#contentOf($shared, values, where));
    return this.#contents.get(key);
  }

  #contentOf(index: number, values: string[], where: string): unknown {
    const file = this.#files[index];
    if (!file) throw new Corrupt(`${where} refers to shared file ${index}, which "shared" does not list`);
    const shown = `its shared file ${file.name}`;
    if (!file.name.startsWith('prompt')) return this.#unpack(file.content, shown, 0, true);
    const lines = checked(PromptFile, file.content, `${shown} `);
    const pieces = [...lines.flat(), ...values];
    const gaps = pieces.length - values.length - lines.length;
    if (gaps !== values.length) {
      throw new Corrupt(`${where} has values for ${values.length} of the ${gaps} gaps in ${file.name}`);
    }
    this.#bounds.make({ characters: pieces.reduce((sum, piece) => sum + piece.length + 1, 0) }, where);
    let next = 0;
    const filled = (line: string[]): string => line.reduce((text, piece) => text + values[next++] + piece);
    return lines.map((line) => (typeof line === 'string' ? line : filled(line))).join('\n');
  }
}
