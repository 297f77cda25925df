// Reads JSON and JSON Lines. `JSON.parse` tells no lines, drops a repeated key in silence and forgets how a number was
// written, so values are built from the events of jsonc-parser.

import { visit } from 'jsonc-parser/lib/esm/main.js';
// The package's main file is UMD, whose `require` calls the bundler cannot follow.
import type { JsonPath } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { type FileNotes, type ParsedDocument, put, repeatedKey, TOO_DEEP, Unquoted } from './document.js';

const A_VALUE = 'a value';
const A_KEY = 'a key in double quotes';
const VALID_ESCAPE = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/g;

/** Where a value starts. A member's line is that of its key. */
interface JsonPosition {
  offset: number;
  line: number;
  members?: Map<string | number, JsonPosition>;
}

interface JsonProblem {
  line: number;
  message: string;
}

/** A list or an object whose closing bracket is still to come. */
interface OpenValue {
  value: unknown[] | Record<string, unknown>;
  /** The key that was read last, and its line. */
  key: string;
  keyLine: number;
  /** Set when the positions of its members are kept. */
  position: JsonPosition | undefined;
}

/** `visit` reads on after an error and after the first value, and only a throw ends it. */
const STOP = Symbol('stop');

/** Reads the one value that starts at a position, or up to the first error in it. */
class ValueReader {
  value: unknown;
  error: JsonProblem | undefined;
  readonly repeatedKeys: JsonProblem[] = [];
  /** Just past the value. */
  end: JsonPosition | undefined;
  readonly #text: string;
  readonly #open: OpenValue[] = [];
  /** What may come next, in the words of the message that says it did not. */
  #expected = A_VALUE;
  /** Set from a comma until the item after it. */
  #commaLine: number | undefined;

  constructor(
    text: string,
    private readonly start: JsonPosition,
  ) {
    this.#text = text.slice(start.offset);
  }

  read(): this {
    // The library counts lines from 0.
    const first = this.start.line;
    try {
      visit(
        this.#text,
        {
          onObjectBegin: (offset, _length, line) => this.#begin({}, offset, first + line),
          onArrayBegin: (offset, _length, line) => this.#begin([], offset, first + line),
          onObjectEnd: (offset, _length, line) => this.#close(offset, first + line),
          onArrayEnd: (offset, _length, line) => this.#close(offset, first + line),
          onObjectProperty: (key, _offset, _length, line) => this.#key(key, first + line),
          onSeparator: (sign, offset, _length, line) =>
            sign === ':' ? this.#colon(offset) : this.#comma(first + line),
          onLiteralValue: (value, offset, length, line) => this.#literal(value, offset, length, first + line),
          onError: (_code, offset, length, line) => this.#unexpected(offset, length, first + line),
        },
        { disallowComments: true },
      );
    } catch (thrown) {
      if (thrown !== STOP) throw thrown;
    }
    return this;
  }

  #begin(value: OpenValue['value'], offset: number, line: number): void {
    const root = this.#open[0];
    const depth = this.#open.length;
    if (depth >= LIMITS.nesting) this.#fail(line, TOO_DEEP);
    // Positions take more memory than values do, so they are kept only as far down as the cases.
    let position = root ? undefined : this.start;
    if (depth === 1 && root?.key === 'cases') position = root.position?.members?.get('cases');
    this.#add(value, offset, line);
    this.#open.push({ value, key: '', keyLine: line, position });
    this.#expected = Array.isArray(value) ? A_VALUE : A_KEY;
  }

  #close(offset: number, line: number): void {
    // The library also closes a value where the text ends, and reports the error next.
    if (offset === this.#text.length) return;
    this.#open.pop();
    this.#afterValue(offset + 1, line);
  }

  #key(key: string, line: number): void {
    const parent = this.#open.at(-1);
    if (!parent) return;
    parent.key = key;
    parent.keyLine = line;
    this.#commaLine = undefined;
    this.#expected = '":"';
  }

  #colon(offset: number): void {
    const parent = this.#open.at(-1);
    if (!parent) return;
    const { value, key, keyLine: line } = parent;
    if (Object.hasOwn(value, key) && !key.startsWith('_')) this.repeatedKeys.push({ line, message: repeatedKey(key) });
    this.#keepPosition(parent, key, offset + 1, line);
    this.#expected = A_VALUE;
  }

  #comma(line: number): void {
    this.#commaLine = line;
    this.#expected = Array.isArray(this.#open.at(-1)?.value) ? A_VALUE : A_KEY;
  }

  #literal(value: unknown, offset: number, length: number, line: number): void {
    const end = offset + length;
    if (typeof value === 'number') {
      // The library takes 007 or 1.2.3 for a number and then something else, but the mistake is the whole word.
      if (/[\w.]/.test(this.#text.charAt(end))) this.#unexpected(offset, length, line);
      const written = this.#text.slice(offset, end);
      this.#add(String(value) === written ? value : new Unquoted(written, value, 'json'), offset, line);
    } else this.#add(value, offset, line);
    this.#afterValue(end, line);
  }

  #add(value: unknown, offset: number, line: number): void {
    const parent = this.#open.at(-1);
    this.#commaLine = undefined;
    if (!parent) this.value = value;
    else if (!Array.isArray(parent.value)) put(parent.value, parent.key, value);
    else this.#keepPosition(parent, parent.value.push(value) - 1, offset, line);
  }

  #keepPosition({ position }: OpenValue, member: string | number, offset: number, line: number): void {
    if (!position) return;
    position.members ??= new Map();
    position.members.set(member, { offset: this.start.offset + offset, line });
  }

  #afterValue(end: number, line: number): void {
    if (this.#open.length === 0) {
      this.end = { offset: this.start.offset + end, line };
      throw STOP;
    }
    this.#expected = this.#closingBracket() === ']' ? '"," or "]"' : '"," or "}"';
  }

  #closingBracket(): string {
    return Array.isArray(this.#open.at(-1)?.value) ? ']' : '}';
  }

  #unexpected(offset: number, length: number, line: number): never {
    const token = this.#text.slice(offset, offset + length);
    // In `true;` the library sees one unknown word, but the mistake is only what follows the value.
    const word = this.#expected === A_VALUE && /^(true|false|null)/.exec(token)?.[0];
    if (word) {
      this.#literal(JSON.parse(word), offset, word.length, line);
      this.#unexpected(offset + word.length, length - word.length, line);
    }
    if (this.#commaLine !== undefined && token === this.#closingBracket()) {
      this.#fail(this.#commaLine, 'not valid JSON: a comma follows the last item. Remove it.');
    }
    const isText = token.startsWith('"') && [A_VALUE, A_KEY].includes(this.#expected);
    const cause = isText ? badText(token) : notExpected(this.#expected, this.#text.slice(offset, offset + 20));
    this.#fail(line, `not valid JSON: ${cause}`);
  }

  #fail(line: number, message: string): never {
    this.error = { line, message };
    throw STOP;
  }
}

/** The first mistake in a quoted text. */
function badText(token: string): string {
  const first = /\\|[^ -\uffff]/.exec(token.replace(VALID_ESCAPE, ''))?.[0];
  if (first === '\\') return 'a stray backslash. Write it as \\\\.';
  return 'text is not closed, or holds a control character. Close it with ", or write a line break as \\n and a tab as \\t.';
}

function notExpected(expected: string, found: string): string {
  if (found === '') return `the file ends where ${expected} should be. Was it cut short?`;
  if (/^(\/[/*]|#)/.test(found)) return 'it has no comments. Use a key that starts with "_" for a note.';
  if (/^['‘’“”]/.test(found)) return 'text needs straight double quotes ("). Replace these.';
  return `expected ${expected}, found ${JSON.stringify(found.split('\n')[0])}. Correct it.`;
}

function lineOf(text: string, root: JsonPosition, path: JsonPath): number {
  let position = root;
  for (const step of path) {
    // Only a problem asks for a line inside a case, so those positions are found by reading that part again.
    if (!position.members) new ValueReader(text, position).read();
    const member = position.members?.get(step);
    if (!member) break;
    position = member;
  }
  return position.line;
}

/** Where the next value starts. Files that were joined together have a byte order mark before each part. */
function nextStart(text: string, from: JsonPosition): JsonPosition | undefined {
  const space = /^[ \t\n\uFEFF]*/.exec(text.slice(from.offset))?.[0] ?? '';
  const offset = from.offset + space.length;
  return offset < text.length ? { offset, line: from.line + space.split('\n').length - 1 } : undefined;
}

/** Reads one value after another. With `lines`, a bad record does not end the reading. Lines end in LF. */
export function readJson(text: string, notes: FileNotes, { lines = false } = {}): ParsedDocument[] {
  const documents: ParsedDocument[] = [];
  const repeats: JsonProblem[] = [];
  let next = nextStart(text, { offset: 0, line: 1 });
  while (next) {
    const start = next;
    const { value, end, error, repeatedKeys } = new ValueReader(text, start).read();
    for (const repeat of repeatedKeys) repeats.push(repeat);
    if (!error) {
      documents.push({ value, lineOf: (path) => lineOf(text, start, path) });
      next = end && nextStart(text, end);
    } else if (lines) {
      // A record has a line to itself, so an error on a later line means that this one was left open.
      const unclosed = 'not valid JSON: the record is not closed. Write each one whole, on a line of its own.';
      notes.problem(start.line, error.line > start.line ? unclosed : error.message);
      const lineEnd = text.indexOf('\n', start.offset);
      next = lineEnd < 0 ? undefined : nextStart(text, { offset: lineEnd, line: start.line });
    } else {
      notes.problem(error.line, error.message);
      break;
    }
  }
  for (const { line, message } of repeats) notes.problem(line, message);
  return documents;
}
