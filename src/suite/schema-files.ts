// A case may give a JSON Schema by its path, and a schema may refer to other files. Checks read no files, so each schema
// is made whole here, with the files that it refers to moved inside it.

import { dirname, posix } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';
import { draftNamed, KEYWORDS } from '../checks/json-schema/keywords.js';
import { digestOf, isRecord, own } from '../model/json.js';
import type { Folders } from '../model/suite.js';
import { literalFile, repositoryPath } from '../system/files.js';
import { quoted } from '../text/suggest.js';
import { dataOf } from './parse/coerce.js';
import type { DocumentPart, ProblemList } from './parse/document.js';
import { readDocument } from './parse/read.js';

/** Their values are data, where a `$ref` is no reference. */
const DATA_KEYWORDS = new Set(['const', 'enum', 'default', 'examples']);
/** Their keys are names that a user chose, and each value is a schema. */
const NAMING_KEYWORDS = new Set([
  'properties',
  'patternProperties',
  '$defs',
  'definitions',
  'dependentSchemas',
  'dependencies',
]);
const NOT_A_RELATIVE_FILE = /^([a-z][a-z0-9+.-]*:|\/|$)/i;

type SchemaObject = Record<string, unknown>;
type ReportRefProblem = (message: string) => void;

/** The schema and each one inside it, in an order that does not depend on how its keys are written. */
function subschemas(node: unknown, found: SchemaObject[], enters: (schema: SchemaObject) => boolean): SchemaObject[] {
  if (Array.isArray(node)) for (const item of node) subschemas(item, found, enters);
  if (!isRecord(node) || (found.length > 0 && !enters(node))) return found;
  found.push(node);
  for (const keyword of Object.keys(node).sort()) {
    const value = node[keyword];
    if (DATA_KEYWORDS.has(keyword)) continue;
    if (NAMING_KEYWORDS.has(keyword) && isRecord(value)) {
      for (const name of Object.keys(value).sort()) subschemas(value[name], found, enters);
    } else subschemas(value, found, enters);
  }
  return found;
}

function constrainsValue(keyword: string): boolean {
  const kind = own(KEYWORDS['7'], keyword);
  return kind !== undefined && kind !== 'annotation' && !keyword.startsWith('$') && keyword !== 'definitions';
}

/**
 * A schema that names no draft takes that of a file which it refers to. Draft 7 ignores the keywords beside a `$ref`,
 * and this schema's author never asked for that. So each such `$ref` moves into `allOf`, where it hides nothing.
 */
function keepKeywordsBesideRefs(schema: SchemaObject): void {
  for (const node of subschemas(schema, [], () => true)) {
    if (typeof node.$ref !== 'string' || !Object.keys(node).some(constrainsValue)) continue;
    node.allOf = [node.allOf ?? [], { $ref: node.$ref }].flat();
    delete node.$ref;
  }
}

/** Reads each schema once, and gives equal schemas as one object, so that each is compiled and digested once. */
export class SchemaFiles {
  /** The digest of each schema that was handed out. */
  readonly digests = new Map<unknown, string>();
  readonly #byText = new Map<string, unknown>();
  readonly #documents = new Map<string, unknown>();

  constructor(
    private readonly folders: Folders,
    private readonly findings: ProblemList,
  ) {}

  /** Puts the whole schema in each of the part's slots. False when one of them could not be read. */
  async fill(part: DocumentPart): Promise<boolean> {
    let isComplete = true;
    for (const { holder, key, path } of part.slots.toReversed()) {
      const text = JSON.stringify(holder[key]);
      const schema = this.#byText.get(text) ?? (await this.#read(text, (message) => part.problem(path, message)));
      if (schema === undefined) isComplete = false;
      else holder[key] = schema;
    }
    return isComplete;
  }

  /** As `fill`, when each of the schemas has been read before. Otherwise it changes nothing, and gives false. */
  fillFromMemory({ slots }: DocumentPart): boolean {
    const schemas = slots.map(({ holder, key }) => this.#byText.get(JSON.stringify(holder[key])));
    if (schemas.includes(undefined)) return false;
    slots.forEach(({ holder, key }, index) => {
      holder[key] = schemas[index];
    });
    return true;
  }

  /** `text` is the JSON of a schema or of its path. */
  async #read(text: string, report: ReportRefProblem): Promise<unknown> {
    const problemsBefore = this.findings.problemCount;
    const written: unknown = JSON.parse(text);
    let schema: unknown;
    if (typeof written !== 'string') schema = await this.#bundle(written, undefined, report);
    else {
      const path = this.#find(written, this.folders.dir, report);
      schema = path && (await this.#bundle(await this.#document(path), path, report));
    }
    if (schema === undefined || this.findings.problemCount > problemsBefore) return undefined;
    this.#byText.set(text, schema);
    if (isRecord(schema)) this.digests.set(schema, digestOf(schema));
    return schema;
  }

  #find(name: string, dir: string, report: ReportRefProblem): string | undefined {
    const path = literalFile(name, dir);
    const from = dir === this.folders.dir ? "the config's folder" : 'the schema that refers to it';
    if (!path) report(`there is no schema file ${quoted(name)}. Give its path from ${from}.`);
    return path;
  }

  /** A copy of the file's schema. */
  async #document(path: string): Promise<unknown> {
    if (!this.#documents.has(path)) {
      const file = repositoryPath(this.folders.root, path);
      const document = await readDocument(path, file, this.findings, '{ "type": "object" }');
      const value = dataOf(document?.value);
      const isSchema = isRecord(value) || typeof value === 'boolean';
      if (document && !isSchema)
        this.findings.problem({ file, message: 'is not a JSON Schema. Start with: { "type": "object" }' });
      this.#documents.set(path, isSchema ? value : undefined);
    }
    const value = this.#documents.get(path);
    return value === undefined ? undefined : JSON.parse(JSON.stringify(value));
  }

  /** Moves the files that a schema refers to under its `$defs`, numbered so that no path of this checkout shows. */
  async #bundle(root: unknown, rootPath: string | undefined, report: ReportRefProblem): Promise<unknown> {
    if (!isRecord(root)) return root;
    const pointers = new Map([[rootPath, '']]);
    const queue: { schema: unknown; path: string | undefined }[] = [{ schema: root, path: rootPath }];
    const embedded: [string, unknown][] = [];
    const withoutDraft: SchemaObject[] = [];
    for (const { schema, path } of queue) {
      if (!isRecord(schema)) continue;
      if (schema.$schema === undefined) withoutDraft.push(schema);
      const ids = subschemas(schema, [], () => true).flatMap(({ $id }) => (typeof $id === 'string' ? [`/${$id}`] : []));
      // Inside a part with an `$id` of its own, references start from that id and not from this file.
      for (const node of subschemas(schema, [], ({ $id }) => typeof $id !== 'string' || $id.startsWith('#'))) {
        if (typeof node.$ref !== 'string') continue;
        const [name = '', fragment = ''] = node.$ref.split('#');
        const isId = ids.some((id) => id.endsWith(`/${posix.normalize(name)}`));
        const isOwnId = isId && `/${schema.$id}`.endsWith(`/${posix.normalize(name)}`);
        const isLocal = name === '' || isOwnId;
        if (isLocal ? schema === root : isId || NOT_A_RELATIVE_FILE.test(name)) continue;
        const target = isLocal
          ? path
          : this.#find(percentDecoded(name), path ? dirname(path) : this.folders.dir, report);
        if (!target) continue;
        if (!pointers.has(target)) {
          const entry = { schema: await this.#document(target), path: target };
          if (entry.schema === undefined) return undefined;
          queue.push(entry);
          embedded.push([`goldgate-file-${pointers.size}`, entry.schema]);
          pointers.set(target, `/$defs/goldgate-file-${pointers.size}`);
        }
        node.$ref = /^(\/|$)/.test(fragment) ? `#${pointers.get(target)}${fragment}` : `#${fragment}`;
      }
      if (schema === root) continue;
      if (schema.$schema !== undefined) root.$schema ??= schema.$schema;
      if (schema.$schema !== undefined && draftNamed(schema.$schema) !== draftNamed(root.$schema)) {
        report('the schema refers to a file that follows another draft. Give them all the same "$schema".');
      }
      delete schema.$schema;
      delete schema.$id;
    }
    if (withoutDraft.includes(root) && draftNamed(root.$schema) === '7') withoutDraft.forEach(keepKeywordsBesideRefs);
    if (embedded.length > 0) root.$defs = { ...(isRecord(root.$defs) && root.$defs), ...Object.fromEntries(embedded) };
    return root;
  }
}
