// What flags and Action inputs change about a suite: its settings, and which of its cases run.

import { createHash } from 'node:crypto';
import { type Problem, UserError } from '../model/errors.js';
import { type Gate, PRESET_NAMES } from '../model/gate.js';
import { LIMITS } from '../model/limits.js';
import { type Case, MODES, type Overrides, type Selection, type Shard, type Suite } from '../model/suite.js';
import { grouped } from '../text/format.js';
import { quoted, suggestion } from '../text/suggest.js';
import { readShare } from './gate-settings.js';
import { listsCases, selectTests } from './harness.js';
import { booleanOf } from './parse/cells.js';

type OverrideName =
  | 'preset'
  | 'overall-threshold'
  | 'criterion-threshold'
  | 'criterion-thresholds'
  | 'block-on-regression'
  | 'mode'
  | 'trials';
type Refuse = (message: string) => undefined;

function threshold(text: string, refuse: Refuse): number | undefined {
  const share = readShare(text, 'drop');
  return typeof share === 'string' ? refuse(share) : share;
}

function word<W extends string>(text: string, words: readonly W[], refuse: Refuse): W | undefined {
  return (
    words.find((known) => known === text) ??
    refuse(`${quoted(text)} is not a value that it takes. ${suggestion(text, words)}`)
  );
}

function thresholds(text: string, refuse: Refuse): Gate['criteria'] {
  const rules = new Map<string, { threshold: number }>();
  for (const line of text.split(/[\r\n]+/).map((row) => row.trim())) {
    if (line === '' || line.startsWith('#')) continue;
    const colon = line.lastIndexOf(':');
    const name = line
      .slice(0, Math.max(colon, 0))
      .trim()
      .replace(/^(["'])(.*)\1$/, '$2');
    if (name === '') refuse(`${quoted(line)} is not "name: share". Write one a line, as in "tool_args: 0%".`);
    else if (rules.has(name)) refuse(`${quoted(name)} is given twice. Keep one.`);
    else {
      const share = threshold(line.slice(colon + 1).trim(), (message) => refuse(`${name}: ${message}`));
      if (share !== undefined) rules.set(name, { threshold: share });
    }
  }
  return Object.fromEntries(rules);
}

function trialCount(text: string, refuse: Refuse): number | undefined {
  if (/^\d{1,9}$/.test(text) && Number(text) >= 1 && Number(text) <= LIMITS.trials) return Number(text);
  return refuse(`must be a whole number from 1 to ${grouped(LIMITS.trials)}, not ${quoted(text)}.`);
}

/** Reads CLI flags and Action inputs. A blank value is not set, as GitHub passes an input that was left out. */
export function parseOverrides(values: Partial<Record<OverrideName, string>>): Overrides {
  const problems: Problem[] = [];
  function read<K extends string, T>(
    name: OverrideName,
    key: K,
    parse: (text: string, refuse: Refuse) => T | undefined,
    into: { [key in K]?: T },
  ): void {
    const text = values[name]?.trim();
    if (!text) return;
    const value = parse(text, (message) => void problems.push({ message: `${name}: ${message}` }));
    if (value !== undefined) into[key] = value;
  }

  const gate: Partial<Gate> = {};
  const overrides: Overrides = {};
  read('preset', 'preset', (text, refuse) => word(text, PRESET_NAMES, refuse), gate);
  read('overall-threshold', 'overall_threshold', threshold, gate);
  read('criterion-threshold', 'criterion_threshold', threshold, gate);
  read('criterion-thresholds', 'criteria', thresholds, gate);
  read(
    'block-on-regression',
    'block_on_regression',
    (text, refuse) => booleanOf(text) ?? refuse(`must be true or false, not ${quoted(text)}.`),
    gate,
  );
  read('mode', 'mode', (text, refuse) => word(text, MODES, refuse), overrides);
  read('trials', 'trials', trialCount, overrides);
  if (problems.length > 0) throw new UserError(problems);
  return Object.keys(gate).length > 0 ? { gate, ...overrides } : overrides;
}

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
  if (!listsCases(suite)) return selectTests(suite, { ids, tags, shard });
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
