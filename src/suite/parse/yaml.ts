// Reads YAML. The library parses it into nodes, and values are built from those here, since that keeps how each unquoted
// scalar was written, and bounds what aliases expand to.

import {
  type Alias,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  type Scalar,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import type { JsonPath } from '../../model/json.js';
import { inMib, LIMITS } from '../../model/limits.js';
import { clip, plural } from '../../text/format.js';
import { type FileNotes, isMapping, type ParsedDocument, put, repeatedKey, TOO_DEEP, Unquoted } from './document.js';

const QUOTE_IT = 'Put text that holds ": " or starts with a symbol in quotes, and line up the indentation.';
const NEXT_STEPS: Partial<Record<YAMLError['code'], string>> = {
  BAD_DQ_ESCAPE: 'Use single quotes around text that holds a backslash.',
  TAG_RESOLVE_FAILED: 'Tags are not supported. Put text that starts with "!" in quotes.',
  MISSING_CHAR: 'Check the quotes, brackets and indentation here and just above.',
};
// A long text counts as several values, so that aliases cannot multiply it without bound.
const CHARACTERS_A_VALUE = 64;

class NodeError extends Error {
  constructor(
    readonly node: unknown,
    message: string,
  ) {
    super(message);
  }
}

/** Turns a file's nodes into values. An alias shares its anchor's value, and counts as much as that would expand to. */
class ValueBuilder {
  readonly anchors = new Map<string, { value: unknown; size: number; height: number }>();
  /** The values so far, with aliases expanded. */
  private size = 0;
  /** The greatest depth inside the node that is being built, from which an anchor gets its height. */
  private deepest = 0;

  constructor(
    private readonly text: string,
    private readonly lines: LineCounter,
    private readonly notes: FileNotes,
  ) {}

  lineOf(node: unknown): number {
    return this.lines.linePos((isNode(node) && node.range?.[0]) || 0).line || 1;
  }

  /** The line of the deepest part of the path that is there. A member's line is that of its key. */
  lineAt(root: unknown, path: JsonPath): number {
    let [node, shown] = [root, root];
    for (const step of path) {
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.source === step) : undefined;
      const item = isSeq(node) && typeof step === 'number' ? node.items[step] : undefined;
      if (!pair && !item) break;
      [node, shown] = pair ? [pair.value, pair.key] : [item, item];
    }
    return this.lineOf(shown);
  }

  build(node: unknown, depth: number): unknown {
    if (isAlias(node)) return this.alias(node, depth);
    const { size, deepest } = this;
    this.deepest = depth;
    this.count(node, isScalar(node) ? 1 + Math.floor((node.source?.length ?? 0) / CHARACTERS_A_VALUE) : 1, depth);
    let value: unknown = null;
    if (isScalar(node)) value = this.scalar(node);
    else if (isSeq(node)) value = node.items.map((item) => this.build(item, depth + 1));
    else if (isMap(node)) value = this.mapping(node, depth);
    if (isNode(node) && node.anchor) {
      this.anchors.set(node.anchor, { value, size: this.size - size, height: this.deepest - depth });
    }
    this.deepest = Math.max(deepest, this.deepest);
    return value;
  }

  private count(node: unknown, size: number, depth: number): void {
    this.size += size;
    this.deepest = Math.max(this.deepest, depth);
    if (depth > LIMITS.nesting) throw new NodeError(node, TOO_DEEP);
    if (this.size <= LIMITS.yamlExpandedValues) return;
    const most = plural(LIMITS.yamlExpandedValues, 'value');
    throw new NodeError(
      node,
      `with its aliases expanded, the file holds over ${most}. Use fewer aliases, or split it.`,
    );
  }

  private alias(node: Alias, depth: number): unknown {
    const anchor = this.anchors.get(node.source);
    if (!anchor) {
      const next = 'Define it earlier in this document, or put text that starts with "*" in quotes.';
      throw new NodeError(node, `the alias *${node.source} has no complete anchor &${node.source} above it. ${next}`);
    }
    this.count(node, anchor.size, depth + anchor.height);
    return anchor.value;
  }

  private scalar({ value, source = '', type, tag, range }: Scalar): unknown {
    if (type !== 'PLAIN' || tag) return value;
    if (source === '') return null;
    if (range) this.warnIfCut(source, typeof value === 'string', range[1]);
    if (typeof value === 'number' || typeof value === 'boolean' || value === null) {
      return new Unquoted(source, value, 'yaml');
    }
    return /^(yes|no|on|off)$/i.test(source) ? new Unquoted(source, source, 'yaml') : value;
  }

  /** Unquoted text ends at " #", and in brackets at ",", which is seldom meant in "order #7" or "$1,000". */
  private warnIfCut(source: string, isText: boolean, end: number): void {
    const [rest, comment, digits] = /^(?: +(#[^\s#]\S*)|,(\d{3})(?!\d))/.exec(this.text.slice(end, end + 40)) ?? [];
    const isCut = comment ? isText : digits && /\d$/.test(source) && (isText || digits.startsWith('0'));
    if (!isCut) return;
    const taken = comment ? `"${comment}" and what follows as a comment` : `"${clip(source, 40)}${rest}" as two items`;
    this.notes.warning(this.lines.linePos(end).line, `YAML takes ${taken}. If it is one text, put it in quotes.`);
  }

  private mapping(node: YAMLMap, depth: number): Record<string, unknown> {
    const record: Record<string, unknown> = {};
    const merged: unknown[] = [];
    for (const pair of node.items) {
      const built = this.build(pair.key, depth + 1);
      const key = built instanceof Unquoted ? built.text : built;
      if (typeof key !== 'string') {
        const message = 'a key is missing or is not text. Put text that starts with "{" or "[" in quotes.';
        throw new NodeError(pair.key ?? node, message);
      }
      const value = this.build(pair.value, depth + 1);
      if (key === '<<' && isScalar(pair.key) && pair.key.type === 'PLAIN') merged.push(value);
      else if (!Object.hasOwn(record, key)) put(record, key, value);
      else if (!key.startsWith('_')) this.notes.problem(this.lineOf(pair.key), repeatedKey(key));
    }
    for (const other of merged.flat()) {
      if (!isMapping(other))
        throw new NodeError(node, '"<<" merges keys in. Give it an alias of a mapping, or a list of them.');
      for (const key of Object.keys(other)) if (!Object.hasOwn(record, key)) put(record, key, other[key]);
    }
    return record;
  }
}

function nextStep({ code }: YAMLError, line: string): string {
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) return 'Indent with spaces, not tabs.';
  if (/(^ *|[:-])\u00A0/.test(line))
    return 'This line has a no-break space, as copied text often does. Type a plain one.';
  return NEXT_STEPS[code] ?? QUOTE_IT;
}

/** The documents that are not empty. */
export function readYaml(text: string, notes: FileNotes): ParsedDocument[] {
  if (text.length > LIMITS.yamlBytes) {
    notes.problem(undefined, `is over the limit of ${inMib(LIMITS.yamlBytes)} for YAML. Split it, or use JSON Lines.`);
    return [];
  }
  const lineCounter = new LineCounter();
  const options = { lineCounter, schema: 'core', resolveKnownTags: false, uniqueKeys: false, prettyErrors: false };
  const builder = new ValueBuilder(text, lineCounter, notes);
  const documents: ParsedDocument[] = [];
  try {
    for (const { contents, errors, warnings } of parseAllDocuments(text, options)) {
      // The errors after the first mostly follow from it.
      const fault = errors[0] ?? warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
      if (fault) {
        const { line } = lineCounter.linePos(Math.min(fault.pos[0], text.trimEnd().length));
        const start = lineCounter.lineStarts[line - 1] ?? 0;
        const next = nextStep(fault, text.slice(start, lineCounter.lineStarts[line]));
        const cause = `not valid YAML: ${fault.message.replace(/\.$/, '')}. ${next}`;
        notes.problem(line, fault.code === 'RESOURCE_EXHAUSTION' ? TOO_DEEP : cause);
        continue;
      }
      builder.anchors.clear();
      const value = builder.build(contents, 0);
      if (value !== null) documents.push({ value, lineOf: (path) => builder.lineAt(contents, path) });
    }
  } catch (error) {
    if (error instanceof NodeError) notes.problem(builder.lineOf(error.node), error.message);
    else if (error instanceof RangeError) notes.problem(undefined, TOO_DEEP);
    else throw error;
  }
  return documents;
}
