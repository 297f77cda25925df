// In a CSV file, a column such as `vars.locale` sets one key of a case's `vars`, `metadata` or `user`.

import { valueOfCell } from './cells.js';
import { memberColumn } from './csv.js';
import { Cell, type DocumentPart, isMapping } from './document.js';

/** The row with those cells in their objects. The other keys come from the row's cell for the whole, or else the default. */
export function withMemberColumns(
  raw: unknown,
  defaults: Record<string, unknown> | undefined,
  part: DocumentPart,
): unknown {
  if (!isMapping(raw) || !Object.keys(raw).some((heading) => heading.includes('.'))) return raw;
  const row = { ...raw };
  for (const [heading, cell] of Object.entries(raw)) {
    const [key, name] = memberColumn(heading) ?? [];
    if (key === undefined || name === undefined || !(cell instanceof Cell)) continue;
    const given = row[key] ?? defaults?.[key];
    const whole = (given instanceof Cell ? valueOfCell(given, {}, [key], part) : given) ?? {};
    // The keys of `user` have types, so their cells are read later, by the schema.
    const value = key === 'user' ? cell : valueOfCell(cell, {}, [key, name], part);
    if (isMapping(whole)) row[key] = { ...whole, [name]: value };
    else
      part.problem(
        [key],
        `must be an object, since the column "${heading}" sets one of its keys. Keep one of the two.`,
      );
    delete row[heading];
  }
  return row;
}
