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
  /** Validate member by member, so that ajv compiles only the keys that a suite uses. */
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

const flattened = new WeakMap<Shape, Shape[]>();

export function branchesOf(shape: Shape): Shape[] {
  let branches = flattened.get(shape);
  if (!branches) {
    const { anyOf, type } = shape;
    branches =
      anyOf?.flatMap(branchesOf) ?? (Array.isArray(type) ? type.map((one) => ({ ...shape, type: one })) : [shape]);
    flattened.set(shape, branches);
  }
  return branches;
}

/** The branch that asks for this kind by name. */
export function branchOfKind(shape: Shape, kind: Kind): Shape | undefined {
  if (shape.type === kind) return shape;
  return branchesOf(shape).find((branch) => kindTaken(branch) === kind);
}

export function takesAnything(shape: Shape): boolean {
  return branchesOf(shape).some((branch) => kindTaken(branch) === undefined);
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
  const first = branchOfKind(shape, kindOf(value));
  if (!first || !shape.anyOf || !isMapping(value)) return first;
  let best = first;
  for (const branch of branchesOf(shape)) {
    if (branch !== first && branch.type === 'object' && likeness(value, branch) > likeness(value, best)) best = branch;
  }
  return best;
}

/** The shape of each value in an object whose keys a user chose. */
export function entryShape({ additionalProperties, patternProperties }: Shape): Shape | undefined {
  if (typeof additionalProperties === 'object') return additionalProperties;
  return patternProperties && Object.values(patternProperties)[0];
}
