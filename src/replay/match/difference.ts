// Words the difference between a request and its recording, for the message of a divergence.

import { diffArrays } from 'diff';
import type { JsonPath } from '../../model/json.js';
import { clip } from '../../text/format.js';
import type { RequestDifference } from './match.js';
import { fitsText } from './text.js';

const WIDTH = 160;
/** Characters shown before the first one that differs, when a line is too long to show whole. */
const LEAD = 60;
const MOST_LINES = 3;

const PART_NAMES = { url: '(URL)', binary: '(binary body)', body: '(body)' };

/** Where a request differs, and a few lines of diff: `-` is the recording and `+` is this run. */
export function showDifference(difference: RequestDifference): string {
  const { recorded, actual } = difference;
  const texts = typeof recorded === 'string' && typeof actual === 'string';
  const [was = [], is = []] = [recorded, actual].map((value) => {
    if (value === undefined) return [];
    return texts ? String(value).split('\n') : [JSON.stringify(value)];
  });
  const { line, removed, added } = firstHunk(was, is);
  const place = showPath(difference) + (Math.max(was.length, is.length) > 1 ? `, line ${line}` : '');
  const diff = [...showSide('-', removed, added), ...showSide('+', added, removed)];
  return [`differs from its recording at ${place}.`, ...diff].join('\n');
}

function showPath({ part, path }: RequestDifference): string {
  return clip(volatilePath(path) || PART_NAMES[part], WIDTH);
}

/** As `volatile` takes it: `messages[0].content`. */
export function volatilePath(path: JsonPath): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
  return steps.join('').replace(/^\./, '');
}

/** The first run of lines that differ, and the number of its first line. */
function firstHunk(was: string[], is: string[]): { line: number; removed: string[]; added: string[] } {
  let same = 0;
  while (same < Math.min(was.length, is.length) && fitsText(was[same] ?? '', is[same] ?? '')) same++;
  const [restWas, restIs] = [was.slice(same), is.slice(same)];
  const changes = diffArrays(restWas, restIs, { comparator: fitsText, maxEditLength: 200 });
  if (!changes) return { line: same + 1, removed: restWas, added: restIs };
  const end = changes.findIndex((change) => !change.added && !change.removed);
  const hunk = end > 0 ? changes.slice(0, end) : changes;
  return {
    line: same + 1,
    removed: hunk.flatMap((change) => (change.removed ? change.value : [])),
    added: hunk.flatMap((change) => (change.added ? change.value : [])),
  };
}

/** The part of a long line around the first character in which it differs from the other. */
function excerpt(line: string, other = ''): string {
  if (line.length <= WIDTH) return line;
  let same = 0;
  while (same < line.length && line[same] === other[same]) same++;
  return clip(same <= LEAD ? line : `…${line.slice(same - LEAD).replace(/^[\uDC00-\uDFFF]/, '')}`, WIDTH);
}

function showSide(sign: string, lines: string[], others: string[]): string[] {
  const squeeze = (line: string): string => line.replace(/\s+/g, ' ').trim();
  const shown = lines.slice(0, MOST_LINES).map((line, index) => {
    const other = others[index];
    // Quotes and escapes show a change that is only in white space or in bytes that do not print.
    const hidden = squeeze(line) === squeeze(other ?? '') || /(?![\t\r])\p{Cc}/u.test(line);
    return `${sign} ${hidden ? JSON.stringify(excerpt(line, other)) : excerpt(line, other).trimEnd()}`;
  });
  return lines.length > MOST_LINES ? [...shown, `${sign} … and ${lines.length - MOST_LINES} more`] : shown;
}
