import { createHash } from 'node:crypto';
import { UserError } from '../model/errors.js';
import type { Case, Selection, Shard, Suite } from '../model/suite.js';
import { quoted, suggestion } from './suggestion.js';

export function parseShard(text: string): Shard {
  const [, index = 0, count = 0] = (/^\s*(\d{1,6})\s*\/\s*(\d{1,6})\s*$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new UserError(`shard: ${quoted(text)} is not I/N with I from 1 to N. Write it as in 2/4.`);
}

/** Depends on the id alone, so that adding a case moves no other, and both sides split alike. */
function shardOf(id: string, count: number): number {
  return (createHash('sha256').update(id).digest().readUInt32BE(0) % count) + 1;
}

/** The cases that have one of the ids or one of the tags, if any is given, and then those of the shard. */
export function selectCases(suite: Suite, { ids = [], tags = [], shard }: Selection): Case[] {
  let { cases } = suite;
  if (ids.length + tags.length > 0) {
    const knownIds = new Set(cases.map(({ id }) => id));
    const knownTags = new Set(cases.flatMap((kase) => kase.tags));
    const unmatched = (noun: string, names: readonly string[], known: Set<string>): string[] =>
      names
        .filter((name) => !known.has(name))
        .map((name) => `no case has the ${noun} ${quoted(name)}. ${suggestion(name, [...known])}`);
    const messages = [...unmatched('id', ids, knownIds), ...unmatched('tag', tags, knownTags)];
    if (messages.length > 0) throw new UserError(messages.map((message) => ({ message })));
    const wanted = new Set(ids);
    cases = cases.filter((kase) => wanted.has(kase.id) || kase.tags.some((tag) => tags.includes(tag)));
  }
  return shard ? cases.filter(({ id }) => shardOf(id, shard.count) === shard.index) : cases;
}
