// A cell of a CSV file is only text. Its column decides whether it means a list, a number, a boolean or JSON.

import type { JsonPath } from '../../model/json.js';
import { withUnixLines } from '../../system/files.js';
import { quoted } from '../../text/suggest.js';
import type { Cell, DocumentPart } from './document.js';
import { readJson } from './json.js';
import { branchOfKind, type Shape, takesAnything } from './shape.js';

/** The keys whose items are names, which hardly ever hold a comma or a semicolon. */
const NAME_LISTS = /_tools$|^ignore_args$|^expected_sources$|^tags$/;
const BOOLEANS = new Map([
  ...['true', 'yes', 'on', 'y', '1'].map((word): [string, boolean] => [word, true]),
  ...['false', 'no', 'off', 'n', '0'].map((word): [string, boolean] => [word, false]),
]);

export function booleanOf(text: string): boolean | undefined {
  return BOOLEANS.get(text.toLowerCase());
}

function jsonIn(text: string): { value?: unknown; fault?: string } {
  let fault: string | undefined;
  const note = (_line: unknown, message: string): void => {
    fault ??= message;
  };
  const documents = readJson(withUnixLines(text), { problem: note, warning: note });
  if (documents.length > 1) fault ??= 'not valid JSON: it holds several values. Put them in one list.';
  return fault === undefined ? { value: documents[0]?.value } : { fault };
}

/** A number as spreadsheets save it, or the two readings of one that is ambiguous. Text that is no number stays. */
function numberIn({ text, european }: Cell): number | string | [string, string] {
  const bare = text.replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, '').replace('−', '-');
  const unclear = /^([1-9]\d{0,2})([.,])(\d{3})$/.exec(bare);
  if (unclear && (unclear[2] === ',' || european)) {
    const fraction = String(Number(`${unclear[1]}.${unclear[3]}`));
    // Three decimals would look like a group of thousands again, so the form that we suggest has a fourth.
    return [`${unclear[1]}${unclear[3]}`, /\.\d{3}$/.test(fraction) ? `${fraction}0` : fraction];
  }
  if (/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(bare)) return Number(bare.replace(',', '.'));
  if (/^-?\d{1,3}(,\d{3})+(\.\d+)?$/.test(bare)) return Number(bare.replaceAll(',', ''));
  if (/^-?\d{1,3}(\.\d{3})+(,\d+)?$/.test(bare)) return Number(bare.replaceAll('.', '').replace(',', '.'));
  return text;
}

function listIn(cell: Cell, path: JsonPath, part: DocumentPart): unknown {
  const items = cell.text.split('|').map((item) => item.trim());
  const key = String(path.at(-1));
  // Read as one item, "refund, cancel" would forbid nothing.
  const unclear = items.find((item) => item.includes('\n') || (NAME_LISTS.test(key) && /[,;]/.test(item)));
  if (unclear !== undefined) {
    part.problem(
      path,
      `${quoted(unclear)} could be one item or several. Separate items with "|", or write a JSON list.`,
    );
    return undefined;
  }
  if (key === 'must_not_mention' && items.length === 1 && /[,;] ?\D/.test(cell.text)) {
    part.warning(path, `${quoted(cell.text)} is read as one phrase. If it is several, separate them with "|".`);
  }
  return items.filter((item) => item !== '');
}

/** What a cell means under a key of this shape. Undefined when that is unclear, which is reported. */
export function valueOfCell(cell: Cell, shape: Shape, path: JsonPath, part: DocumentPart): unknown {
  const { text } = cell;
  const anything = takesAnything(shape);
  const list = branchOfKind(shape, 'array');
  if (/^[[{]/.test(text) && (anything || list || branchOfKind(shape, 'object'))) {
    const { value, fault } = jsonIn(text);
    if (fault === undefined) return list && !Array.isArray(value) ? [value] : value;
    // Brackets also open plain text, as in "[urgent] call me".
    const meantAsJson = /^(\{\s*["'‘“]|\[\s*["'‘“[{])/.test(text) || (list && /^\[[^\]]*,[^\]]*\]$/.test(text));
    if (meantAsJson || !(anything || list)) {
      part.problem(path, fault);
      return undefined;
    }
  }
  if (list) return listIn(cell, path, part);
  if (anything || branchOfKind(shape, 'string')) return text;
  if (branchOfKind(shape, 'boolean')) return booleanOf(text) ?? text;
  const number = branchOfKind(shape, 'number') ? numberIn(cell) : text;
  if (!Array.isArray(number)) return number;
  part.problem(path, `${quoted(text)} could mean ${number[0]} or ${Number(number[1])}. Write ${number.join(' or ')}.`);
  return undefined;
}
