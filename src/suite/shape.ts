import { own } from '../model/json.js';
import { isMapping, Unquoted } from './source.js';

/** The parts of one of Goldgate's own JSON Schemas that guide reading. */
export interface Shape {
  type?: string | string[];
  description?: string;
  const?: unknown;
  enum?: readonly unknown[];
  anyOf?: Shape[];
  items?: Shape;
  minItems?: number;
  properties?: Record<string, Shape>;
  required?: string[];
  additionalProperties?: Shape | boolean;
  patternProperties?: Record<string, Shape>;
  minProperties?: number;
  /** A JSON Schema goes here, or the path of one. */
  'x-schema-file'?: boolean;
  /** This key is another name for `of`. */
  'x-alias'?: { of: string; convert?(value: unknown): unknown };
  /** Validate member by member, so that a key which many sections share has one validator. */
  'x-by-member'?: boolean;
  /** The next step when a value of the wrong kind is given. */
  'x-hint'?: string;
}

export type Kind = 'string' | 'number' | 'boolean' | 'null' | 'array' | 'object';

export function kindOf(value: unknown): Kind {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  const type = typeof value;
  return type === 'string' || type === 'number' || type === 'boolean' ? type : 'object';
}

/** The kind of value that a branch takes, or undefined when it takes any. */
export function kindTaken(branch: Shape): string | undefined {
  if (typeof branch.type === 'string') return branch.type === 'integer' ? 'number' : branch.type;
  const word = branch.const ?? branch.enum?.[0];
  return word === undefined ? undefined : kindOf(word);
}

/** What reading asks of a shape for every value. Shapes differ in their keys, which makes asking them slow. */
interface Outline {
  branches: Shape[];
  /** The first branch that asks for each kind by name. */
  byKind: Map<string | undefined, Shape>;
  /** The branches that take an object. */
  objects: Shape[];
}

const outlines = new WeakMap<Shape, Outline>();

function outlineOf(shape: Shape): Outline {
  const known = outlines.get(shape);
  if (known) return known;
  const { anyOf, type } = shape;
  const branches =
    anyOf?.flatMap(branchesOf) ?? (Array.isArray(type) ? type.map((one) => ({ ...shape, type: one })) : [shape]);
  const byKind = new Map(branches.toReversed().map((branch) => [kindTaken(branch), branch]));
  const outline = { branches, byKind, objects: branches.filter((branch) => branch.type === 'object') };
  outlines.set(shape, outline);
  return outline;
}

export function branchesOf(shape: Shape): Shape[] {
  return outlineOf(shape).branches;
}

/** The branch that asks for this kind by name. */
export function branchOfKind(shape: Shape, kind: Kind): Shape | undefined {
  return outlineOf(shape).byKind.get(kind);
}

export function takesAnything(shape: Shape): boolean {
  return outlineOf(shape).byKind.has(undefined);
}

function likeness(value: Record<string, unknown>, branch: Shape): number {
  let score = 0;
  for (const [key, member] of Object.entries(value)) {
    const property = own(branch.properties ?? {}, key);
    if (property?.const === undefined) score += property ? 1 : 0;
    else score += property.const === (member instanceof Unquoted ? member.value : member) ? 100 : 0;
  }
  return score;
}

/** The branch that a value was meant for, whether or not it is valid. */
export function branchFor(value: unknown, shape: Shape): Shape | undefined {
  const { byKind, objects } = outlineOf(shape);
  if (objects.length < 2 || !isMapping(value)) return byKind.get(kindOf(value));
  return objects.reduce((best, branch) => (likeness(value, branch) > likeness(value, best) ? branch : best));
}

/** The shape of each value in an object whose keys a user chose. */
export function entryShape({ additionalProperties, patternProperties }: Shape): Shape | undefined {
  if (typeof additionalProperties === 'object') return additionalProperties;
  return patternProperties && Object.values(patternProperties)[0];
}
