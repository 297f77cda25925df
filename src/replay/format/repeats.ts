// Each request of a conversation repeats the ones before it, so written whole they grow with the square of its length.
// Here a value, a range of a list or a range of a text's lines that an earlier body holds becomes a pointer to it.
// Earlier values are found by their content and not by their place, so it does not matter how conversations interleave
// or where a history is cut.
import { isRecord, keyOfPointerStep, own } from '../../model/json.js';
import { ItemsReference, SameReference, TextReference } from '../../model/recording-file.js';
import { type Bounds, checkDepth } from './bounds.js';
import { Corrupt, checked } from './corrupt.js';

/** A pointer takes about 60 characters. Replies are what a reviewer reads, so only a large part of one is replaced. */
const LEAST_REPEAT = { request: 100, response: 500 };
/** A shorter text is not searched for repeated lines. */
const LEAST_TEXT = 1000;

/** A JSON value. There is one node for each distinct value, so nodes are compared by identity. */
interface Node {
  id: number;
  /** Roughly its length as JSON. */
  size: number;
  /** Of a list or an object. */
  parts?: Node[];
  /** Of an object. */
  keys?: string[];
  /** Of anything else. */
  value?: unknown;
  /** The first place where a body held it. */
  pointer?: string;
}

/** An item's place in an earlier list. */
interface Place<T> {
  pointer: string;
  list: readonly T[];
  index: number;
}

interface Range {
  pointer: string;
  from: number;
  to: number;
  size: number;
}

/** An item that is new, or a range of an earlier list. */
type Piece<T> = { item: T } | Range;

/** Finds the ranges that a list has in common with earlier lists. */
class Ranges<T> {
  /** A list most often continues the latest one with its first item. The longest serves when items recur. */
  readonly #places = new Map<T, { latest: Place<T>; longest: Place<T> }>();
  readonly #sizeOf: (item: T) => number;

  constructor(sizeOf: (item: T) => number) {
    this.#sizeOf = sizeOf;
  }

  remember(list: readonly T[], pointer: string): void {
    list.forEach((item, index) => {
      const known = this.#places.get(item);
      if (known?.latest.list === list) return;
      const latest = { pointer, list, index };
      const longest = known && known.longest.list.length > list.length ? known.longest : latest;
      this.#places.set(item, { latest, longest });
    });
  }

  split(list: readonly T[]): Piece<T>[] {
    const pieces: Piece<T>[] = [];
    let end = 0;
    for (const [start, item] of list.entries()) {
      if (start < end) continue;
      const [range] = Object.values(this.#places.get(item) ?? {})
        .map((place) => this.#rangeAt(place, list, start))
        .filter(({ size }) => size >= LEAST_REPEAT.request)
        .sort((a, b) => b.size - a.size);
      pieces.push(range ?? { item });
      if (range) end = start + range.to - range.from;
    }
    return pieces;
  }

  #rangeAt({ pointer, list: earlier, index: from }: Place<T>, list: readonly T[], start: number): Range {
    let size = 0;
    let to = from;
    for (let item = list[start]; item !== undefined && item === earlier[to]; item = list[start + to - from]) {
      size += this.#sizeOf(item);
      to++;
    }
    return { pointer, from, to, size };
  }
}

function linesOf({ value }: Node): string[] | undefined {
  return typeof value === 'string' && value.length >= LEAST_TEXT ? value.split('\n') : undefined;
}

/** Replaces the repeats in the bodies of one recording, which it is given in order. */
export class RepeatPacker {
  readonly #leaves = new Map<unknown, Node>();
  readonly #branches = new Map<string, Node>();
  readonly #items = new Ranges<Node>(({ size }) => size);
  readonly #lines = new Ranges<string>((line) => line.length + 1);

  pack(body: unknown, pointer: string, side: 'request' | 'response'): unknown {
    const node = this.#nodeOf(body);
    const packed = this.#pack(node, side);
    this.#remember(node, pointer, side);
    return packed;
  }

  #nodeOf(value: unknown): Node {
    if (typeof value !== 'object' || value === null) {
      const size = String(value).length + 2;
      return this.#leaves.get(value) ?? this.#add(this.#leaves, value, { size, value });
    }
    const keys = Array.isArray(value) ? undefined : Object.keys(value);
    const parts = Object.values(value).map((part) => this.#nodeOf(part));
    const names = keys ? JSON.stringify(keys) : '';
    const signature = names + parts.map(({ id }) => id).join();
    const size = parts.reduce((sum, part) => sum + part.size + 1, names.length + 2);
    return this.#branches.get(signature) ?? this.#add(this.#branches, signature, { size, parts, keys });
  }

  #add<K>(nodes: Map<K, Node>, key: K, fields: Omit<Node, 'id'>): Node {
    const node = { id: this.#leaves.size + this.#branches.size, ...fields };
    nodes.set(key, node);
    return node;
  }

  #pack(node: Node, side: 'request' | 'response'): unknown {
    const { parts, keys, pointer, size } = node;
    if (pointer !== undefined && size >= LEAST_REPEAT[side]) return { $same: pointer };
    if (!parts) return side === 'request' ? this.#packLeaf(node) : node.value;
    if (keys) return Object.fromEntries(parts.map((part, index) => [keys[index], this.#pack(part, side)]));
    if (side === 'response') return parts.map((part) => this.#pack(part, side));
    return this.#items
      .split(parts)
      .map((piece) =>
        'item' in piece ? this.#pack(piece.item, side) : { $items: piece.pointer, from: piece.from, to: piece.to },
      );
  }

  #packLeaf(node: Node): unknown {
    const lines = linesOf(node);
    if (!lines) return node.value;
    const $text = this.#lines
      .split(lines)
      .map((piece) => ('item' in piece ? piece.item : { $lines: piece.pointer, from: piece.from, to: piece.to }));
    return JSON.stringify($text).length < node.size / 2 ? { $text } : node.value;
  }

  #remember(node: Node, pointer: string, side: 'request' | 'response'): void {
    const { parts, keys, size } = node;
    if (size < LEAST_REPEAT.request || node.pointer !== undefined) return;
    node.pointer = pointer;
    parts?.forEach((part, index) => {
      const step = keys?.[index]?.replaceAll('~', '~0').replaceAll('/', '~1') ?? index;
      this.#remember(part, `${pointer}/${step}`, side);
    });
    if (side === 'response') return;
    if (parts && !keys) this.#items.remember(parts, pointer);
    this.#lines.remember(linesOf(node) ?? [], pointer);
  }
}

const BODY_POINTER = /^\/\w+\/\d+\/(?:request|response(?:\/events\/\d+)?)\/(?:json|text|base64)/;

/** Fills the repeats in. It knows only the bodies that it was given before, so no pointer can lead back to itself. */
export class RepeatUnpacker {
  readonly #bodies = new Map<string, unknown>();
  readonly #lines = new Map<string, string[]>();
  readonly #bounds: Bounds;

  constructor(bounds: Bounds) {
    this.#bounds = bounds;
  }

  unpack(body: unknown, where: string): unknown {
    const whole = this.#unpack(body, where, 0);
    this.#bodies.set(where, whole);
    return whole;
  }

  #unpack(value: unknown, where: string, nesting: number): unknown {
    checkDepth(nesting, where);
    const inner = (part: unknown): unknown => this.#unpack(part, where, nesting + 1);
    if (Array.isArray(value)) {
      return value.flatMap((item) => (isRecord(item) && '$items' in item ? this.#itemsOf(item, where) : [inner(item)]));
    }
    if (!isRecord(value)) return value;
    if ('$same' in value) return this.#at(checked(SameReference, value, `a $same in ${where}: `).$same, where);
    if ('$text' in value) return this.#textOf(value, where);
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, inner(member)]));
  }

  #at(pointer: string, where: string): unknown {
    const body = BODY_POINTER.exec(pointer)?.[0] ?? '';
    const [before, ...steps] = pointer.slice(body.length).split('/');
    let value = before === '' ? this.#bodies.get(body) : undefined;
    for (const step of steps) {
      if (Array.isArray(value)) value = value[Number(step)];
      else value = isRecord(value) ? own(value, keyOfPointerStep(step)) : undefined;
    }
    if (value === undefined) throw new Corrupt(`${where} refers to ${shown(pointer)}, which no earlier body holds`);
    return value;
  }

  #itemsOf(reference: object, where: string): unknown[] {
    const { $items, from, to } = checked(ItemsReference, reference, `an $items in ${where}: `);
    const list = this.#at($items, where);
    if (!Array.isArray(list) || from > to || to > list.length) {
      throw new Corrupt(`${where} refers to items ${from} to ${to} of ${shown($items)}, which has no such items`);
    }
    this.#bounds.make({ items: to - from }, where);
    return list.slice(from, to);
  }

  #textOf(reference: object, where: string): string {
    const pieces = checked(TextReference, reference, `a $text in ${where}: `).$text.map((piece) => {
      if (typeof piece === 'string') return piece;
      const { $lines, from, to } = piece;
      const lines = this.#linesAt($lines, where);
      if (from >= to || to > lines.length) {
        throw new Corrupt(`${where} refers to lines ${from} to ${to} of ${shown($lines)}, which has no such lines`);
      }
      const text = lines.slice(from, to).join('\n');
      this.#bounds.make({ characters: text.length }, where);
      return text;
    });
    return pieces.join('\n');
  }

  #linesAt(pointer: string, where: string): string[] {
    const text = this.#at(pointer, where);
    if (typeof text !== 'string') return [];
    const known = this.#lines.get(text);
    if (known) return known;
    const lines = text.split('\n');
    this.#bounds.make({ items: lines.length }, where);
    this.#lines.set(text, lines);
    return lines;
  }
}

function shown(pointer: string): string {
  return JSON.stringify(pointer.slice(0, 200));
}
