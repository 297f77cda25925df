// The schemas of the config and of a case guide reading as well as validating: they say what type a scalar should get,
// and which branch of a union a wrong value was meant for. These are the questions that reading asks of them.

import { own } from '../../model/json.js';
import { isMapping, Unquoted } from './document.js';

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
  /** A JSON Schema goes here, or the path of one. */
  'x-schema-file'?: boolean;
  /** This key is another name for `of`. */
  'x-alias'?: { of: string; convert?(value: unknown): unknown };
  /** Validate member by member, so that a key which many sections share has one validator. */
  'x-by-member'?: boolean;
  /** The next step when a value of the wrong kind is given. */
  'x-hint'?: string;
}

type ValueKind = 'string' | 'number' | 'boolean' | 'null' | 'array' | 'object';

export function kindOf(value: unknown): ValueKind {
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

// Every value of every case asks for its shape's branches, and the shapes never change.
const BRANCHES = new WeakMap<Shape, Shape[]>();

/** The alternatives of a union, or else the shape itself. */
export function branchesOf(shape: Shape): Shape[] {
  let branches = BRANCHES.get(shape);
  if (!branches) {
    const { anyOf, type } = shape;
    branches =
      anyOf?.flatMap(branchesOf) ?? (Array.isArray(type) ? type.map((one) => ({ ...shape, type: one })) : [shape]);
    BRANCHES.set(shape, branches);
  }
  return branches;
}

/** The first branch that asks for this kind by name. */
export function branchOfKind(shape: Shape, kind: ValueKind): Shape | undefined {
  for (const branch of branchesOf(shape)) if (kindTaken(branch) === kind) return branch;
  return undefined;
}

export function takesAnything(shape: Shape): boolean {
  return branchesOf(shape).some((branch) => kindTaken(branch) === undefined);
}

/** Each key that the branch knows counts a little, and a matching tag such as `type: text` outweighs them all. */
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
  const objects = shape.anyOf && isMapping(value) ? branchesOf(shape).filter(({ type }) => type === 'object') : [];
  if (objects.length < 2 || !isMapping(value)) return branchOfKind(shape, kindOf(value));
  return objects.reduce((best, branch) => (likeness(value, branch) > likeness(value, best) ? branch : best));
}

/** The shape of each value in an object whose keys a user chose. */
export function entryShape({ additionalProperties }: Shape): Shape | undefined {
  return typeof additionalProperties === 'object' ? additionalProperties : undefined;
}
