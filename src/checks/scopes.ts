import { isRecord, own } from '../model/json.js';
import type { Path } from './check.js';

/** A place in a case's definition that holds checks: the case, a turn, or a named criterion of either. */
export interface Scope {
  keys: Record<string, unknown>;
  path: Path;
  outer?: Scope;
  criterion?: string;
  /** An index into the conversation. */
  turn?: number;
}

export function scopesOf(definition: Record<string, unknown>): Scope[] {
  const kase: Scope = { keys: definition, path: [] };
  if (!Array.isArray(definition.conversation)) return withCriteria(kase);
  const turns: unknown[] = definition.conversation;
  return withCriteria(kase).concat(
    turns.flatMap((keys, turn) =>
      isRecord(keys) ? withCriteria({ keys, path: ['conversation', turn], outer: kase, turn }) : [],
    ),
  );
}

function withCriteria(outer: Scope): Scope[] {
  const scopes = [outer];
  if (!isRecord(outer.keys.criteria)) return scopes;
  for (const [criterion, keys] of Object.entries(outer.keys.criteria)) {
    const path = [...outer.path, 'criteria', criterion];
    if (isRecord(keys)) scopes.push({ keys, path, outer, criterion, turn: outer.turn });
  }
  return scopes;
}

export function inheritedIn(scope: Scope, key: string): unknown {
  return own(scope.keys, key) ?? (scope.outer && inheritedIn(scope.outer, key));
}
