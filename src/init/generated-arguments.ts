// A drafted case must pass when the agent does the same again, so it cannot expect a value that each run makes afresh.
// One trace does not show which values those are. We go by how a value looks, and in doubt we do not expect it.
import { isRecord } from '../model/json.js';
import { escapeForPattern } from '../text/pattern.js';

/** What shows that a value is the same on each run. */
export interface Constants {
  /** All that the user wrote, in lower case. */
  said: string;
  /** The values that several conversations pass to a tool. */
  shared: ReadonlySet<string>;
}

const ANY_VALUE = { $any: true };

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
/** People ask for whole minutes, so a time with seconds was read from a clock. So was a count of them since 1970. */
const CLOCK_TIME = /\d:\d\d:(?!00(?!\.0*[1-9]))\d\d|^1\d{9}(?:\d{3})?(?:\.\d+)?$/;
const DAY_OF_DATE = /\d{4}-\d\d-0?(\d\d?)/;
const NAMES_AN_ID = /(?:^|[^a-z])(?:id|uuid|key|token|nonce|ref|reference|code|number|cursor)s?$/i;
/** Words and names have no digits, and seldom a capital after a small letter. */
const UNLIKE_A_WORD = /\d|[a-z][A-Z]/;
/** A model words a sentence, such as a summary or a message, differently each time. */
const WORDS_OF_A_SENTENCE = 6;

/** The arguments, with a matcher for any value in place of each that is generated. `key` is the name that they stand under. */
export function withoutGenerated(value: unknown, constants: Constants, key = ''): unknown {
  if (Array.isArray(value)) return value.map((item) => withoutGenerated(item, constants, key));
  if (isRecord(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, withoutGenerated(item, constants, name)]),
    );
  }
  return (typeof value === 'string' || typeof value === 'number') && isGenerated(value, key, constants)
    ? ANY_VALUE
    : value;
}

function isGenerated(value: string | number, key: string, { said, shared }: Constants): boolean {
  const text = String(value);
  if (holds(said, text.toLowerCase())) return false;
  if (UUID.test(text) || CLOCK_TIME.test(text) || text.trim().split(/\s+/).length >= WORDS_OF_A_SENTENCE) return true;
  // The date for "May 20th" stays the same, and the date for "tomorrow" does not.
  const day = DAY_OF_DATE.exec(text)?.[1];
  if (day !== undefined) return !holds(said, day) && !holds(said, `0${day}`);
  const isId = NAMES_AN_ID.test(key.replace(/(?<=[a-z])(?=[A-Z])/g, '_'))
    ? UNLIKE_A_WORD.test(text)
    : typeof value === 'string' && (text.match(/[a-z\d]{5,}/gi) ?? []).some(looksRandom);
  return isId && !shared.has(text);
}

/** A word that only ends in a number, as `python3` and `sha256` do, is a name. */
function looksRandom(word: string): boolean {
  return /\d/.test(word) && !/^[a-z]*[g-z][a-z]*\d{1,3}$/.test(word);
}

/** Whether the text has this part, other than within a longer number. */
function holds(text: string, part: string): boolean {
  // Only a part that the text has is made a pattern, since an argument can be a whole file.
  return text.includes(part) && new RegExp(`(?<!\\d)${escapeForPattern(part)}(?!\\d)`).test(text);
}
