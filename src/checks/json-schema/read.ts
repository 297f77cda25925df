// A meta-schema lets a misspelt keyword through, and that keyword then checks nothing. So we read a user's schema
// ourselves, and report every keyword that is unknown or has a wrong value.

import { formatNames } from 'ajv-formats/dist/formats.js';
import { messageOf } from '../../model/errors.js';
import type { JsonPath } from '../../model/json.js';
import { isRecord, own } from '../../model/json.js';
import { compilePattern } from '../../text/pattern.js';
import { nearest } from '../../text/suggest.js';
import { type ReportProblem, show } from '../check.js';
import { DRAFT_URIS, type Draft, draftNamed, KEYWORDS, type KeywordValue, UNSUPPORTED } from './keywords.js';

export type JsonSchema = boolean | Record<string, unknown>;

export interface Subschema {
  schema: JsonSchema;
  path: JsonPath;
}

const TYPES = ['array', 'boolean', 'integer', 'null', 'number', 'object', 'string'];

export class SchemaReader {
  private readonly subschemas: Subschema[] = [];

  constructor(
    private readonly draft: Draft,
    private readonly report: ReportProblem,
  ) {}

  /** A copy without annotations, and each schema in that copy at any depth, itself included. */
  read(root: JsonSchema): { copy: JsonSchema; subschemas: Subschema[] } {
    return { copy: this.schema(root, []), subschemas: this.subschemas };
  }

  private schema(value: unknown, path: JsonPath): JsonSchema {
    const schema = this.copyOf(value, path);
    this.subschemas.push({ schema, path });
    return schema;
  }

  private copyOf(value: unknown, path: JsonPath): JsonSchema {
    if (typeof value === 'boolean') return value;
    if (!isRecord(value)) {
      this.report(path, `expected a schema (an object, true or false), got ${show(value)}.`);
      return true;
    }
    if (value.$schema !== undefined && draftNamed(value.$schema) !== this.draft) {
      const supported = `Use ${Object.values(DRAFT_URIS).join(' or ')}, and only one of them`;
      this.report([...path, '$schema'], `"$schema" is ${show(value.$schema)}, which is not supported. ${supported}.`);
    }
    const keywords: Record<string, unknown> = {};
    for (const [keyword, item] of Object.entries(value)) {
      const kind = keyword.startsWith('x-') ? 'annotation' : own(KEYWORDS[this.draft], keyword);
      if (kind === undefined) this.report([...path, keyword], this.unknownKeyword(keyword));
      else if (kind !== 'annotation') keywords[keyword] = this.value(kind, item, [...path, keyword]);
    }
    if (this.draft !== '7' || keywords.$ref === undefined) return keywords;
    // In draft 7 a reference replaces all that stands beside it, though it may still point into the definitions.
    const kept = ['$ref', '$defs', 'definitions', ...(path.length === 0 ? ['$id'] : [])];
    return Object.fromEntries(Object.entries(keywords).filter(([keyword]) => kept.includes(keyword)));
  }

  private unknownKeyword(keyword: string): string {
    const instead = own(UNSUPPORTED, keyword);
    if (instead) return `the schema keyword ${show(keyword)} is not supported. ${instead}`;
    const other = this.draft === '7' ? '2020-12' : '7';
    if (own(KEYWORDS[other], keyword)) {
      return `${show(keyword)} is not a keyword of draft ${this.draft}. Set "$schema" to ${DRAFT_URIS[other]}.`;
    }
    const otherwise = 'A field goes under "properties"; start a note of your own with "x-".';
    return unknown('schema keyword', keyword, Object.keys(KEYWORDS[this.draft]), otherwise);
  }

  private value(kind: KeywordValue, value: unknown, path: JsonPath): unknown {
    const expect = (holds: boolean, what: string): unknown => {
      if (!holds) this.report(path, `${show(path.at(-1))} must be ${what}, got ${show(value)}.`);
      return value;
    };
    const byName = (each: (item: unknown, name: string) => KeywordValue): unknown => {
      if (!isRecord(value)) return expect(false, 'an object');
      const entries = Object.entries(value);
      return Object.fromEntries(
        entries.map(([name, item]) => [name, this.value(each(item, name), item, [...path, name])]),
      );
    };
    switch (kind) {
      case 'annotation':
      case 'any':
        return value;
      case 'boolean':
        return expect(typeof value === 'boolean', 'true or false');
      case 'count':
        return expect(Number.isInteger(value) && Number(value) >= 0, 'a whole number, 0 or more');
      case 'number':
        return expect(Number.isFinite(value), 'a number');
      case 'positive':
        return expect(Number.isFinite(value) && Number(value) > 0, 'a number above 0');
      case 'text':
        return expect(typeof value === 'string', 'text');
      case 'list':
        return expect(Array.isArray(value), 'a list');
      case 'names':
        return expect(Array.isArray(value) && value.every((name) => typeof name === 'string'), 'a list of names');
      case 'namesByName':
        return byName(() => 'names');
      case 'dependencies':
        return byName((item) => (Array.isArray(item) ? 'names' : 'schema'));
      case 'schemasByName':
        return byName(() => 'schema');
      case 'schemasByPattern':
        for (const source of isRecord(value) ? Object.keys(value) : []) this.pattern(source, [...path, source]);
        return byName(() => 'schema');
      case 'schema':
        if (Array.isArray(value) && path.at(-1) === 'items') {
          return expect(false, 'one schema (a list goes in "prefixItems")');
        }
        return this.schema(value, path);
      case 'schemas':
        if (!Array.isArray(value) || value.length === 0) return expect(false, 'a list of one or more schemas');
        return value.map((item, index) => this.schema(item, [...path, index]));
      case 'schemaOrSchemas':
        return this.value(Array.isArray(value) ? 'schemas' : 'schema', value, path);
      case 'pattern':
        if (typeof value === 'string') this.pattern(value, path);
        return expect(typeof value === 'string', 'text');
      case 'format':
        this.word('format', value, formatNames, path);
        return value;
      case 'types':
        for (const type of [value].flat()) this.word('type', type, TYPES, path);
        return expect([value].flat().length > 0, 'a type or a list of types');
    }
  }

  private pattern(source: string, path: JsonPath): void {
    try {
      compilePattern(source);
    } catch (error) {
      this.report(path, messageOf(error));
    }
  }

  private word(what: string, value: unknown, known: readonly string[], path: JsonPath): void {
    if (typeof value === 'string' && known.includes(value)) return;
    // YAML reads a bare `null` as no value at all.
    if (value === null) this.report(path, `the ${what} has no value. For the type of null, write "null" in quotes.`);
    else this.report(path, unknown(`schema ${what}`, value, known, `Known: ${known.join(', ')}.`));
  }
}

function unknown(what: string, word: unknown, known: readonly string[], otherwise: string): string {
  const meant = typeof word === 'string' ? nearest(word, known) : undefined;
  return `unknown ${what} ${show(word)}. ${meant === undefined ? otherwise : `Did you mean ${show(meant)}?`}`;
}
