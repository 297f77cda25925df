import { type Problem, UserError } from '../model/errors.js';
import { type Gate, PRESET_NAMES } from '../model/gate.js';
import { MODES, type Overrides } from '../model/suite.js';
import { booleanOf } from './cells.js';
import { readShare } from './share.js';
import { quoted, suggestion } from './suggestion.js';

type Name =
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

function count(text: string, refuse: Refuse): number | undefined {
  if (/^\d{1,9}$/.test(text) && Number(text) >= 1) return Number(text);
  return refuse(`must be a whole number of at least 1, not ${quoted(text)}.`);
}

/** Reads CLI flags and Action inputs. A blank value is not set, as GitHub passes an input that was left out. */
export function parseOverrides(values: Partial<Record<Name, string>>): Overrides {
  const problems: Problem[] = [];
  function read<K extends string, T>(
    name: Name,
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
  read('trials', 'trials', count, overrides);
  if (problems.length > 0) throw new UserError(problems);
  return Object.keys(gate).length > 0 ? { gate, ...overrides } : overrides;
}
