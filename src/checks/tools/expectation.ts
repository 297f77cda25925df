import { isRecord } from '../../model/json.js';
import type { Validator } from '../schema/compile.js';

/** One entry of `expected_tools`. */
export interface Expectation {
  name: string;
  arguments?: Record<string, unknown>;
  validator?: Validator;
}

export function hasArguments(expectation: Expectation): boolean {
  return expectation.arguments !== undefined || expectation.validator !== undefined;
}

/** The tools that a value of `expected_tools` names. */
export function namesIn(expectedTools: unknown): string[] {
  const entries: unknown[] = Array.isArray(expectedTools) ? expectedTools : [];
  return entries.map((entry) => (isRecord(entry) ? entry.name : entry)).filter((name) => typeof name === 'string');
}
