// Reads CSV and TSV as spreadsheets save them: with any separator, a title above the header, and empty rows.

import { plural } from '../../text/format.js';
import { unknownName } from '../../text/suggest.js';
import { Cell, type FileNotes, type ParsedDocument } from './document.js';

const SEPARATORS = [',', ';', '\t', '|'];
const MOST_TITLE_LINES = 50;

interface CsvHeader {
  separator: string;
  offset: number;
  line: number;
}

interface CsvRow {
  cells: string[];
  line: number;
}

/** `Must Mention`, `must-mention` and `mustMention` are all `must_mention`. The NAME of `vars.NAME` stays as it is. */
function keyOf(heading: string): string {
  const member = memberColumn(heading);
  if (member) return member.join('.');
  return heading
    .normalize('NFKC')
    .trim()
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/[\s-]+/g, '_');
}

/** The key and the name in a heading such as `vars.locale`; undefined for any other. */
export function memberColumn(heading: string): [key: string, name: string] | undefined {
  const [, key, name] = /^(vars|metadata|user)\.(.+)$/i.exec(heading.trim()) ?? [];
  return key && name ? [key.toLowerCase(), name] : undefined;
}

function isKnown(key: string, keys: readonly string[]): boolean {
  return keys.includes(memberColumn(key)?.[0] ?? key);
}

/** The header is the first line that names two keys, which also tells the separator. Lines above it are a title. */
function findHeader(text: string, keys: readonly string[]): CsvHeader | undefined {
  const declared = /^"?sep=(.)/i.exec(text)?.[1];
  let firstWithOneKey: CsvHeader | undefined;
  let offset = 0;
  for (const [index, line] of text.split('\n', MOST_TITLE_LINES).entries()) {
    let best = { separator: ',', known: 0 };
    for (const separator of declared ? [declared] : SEPARATORS) {
      const known = line.split(separator).filter((cell) => isKnown(keyOf(cell.replaceAll('"', '')), keys)).length;
      if (known > best.known) best = { separator, known };
    }
    const header = { separator: best.separator, offset, line: index + 1 };
    if (best.known > 1) return header;
    if (best.known === 1) firstWithOneKey ??= header;
    offset += line.length + 1;
  }
  return firstWithOneKey;
}

async function readRows(text: string, header: CsvHeader, notes: FileNotes): Promise<CsvRow[]> {
  const { CsvError, parse } = await import('csv-parse/sync');
  const rows: CsvRow[] = [];
  let { line } = header;
  try {
    parse(text.slice(header.offset), {
      delimiter: header.separator,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record(cells: string[]): null {
        if (cells.some((cell) => /\S/.test(cell))) rows.push({ cells: cells.map((cell) => cell.trim()), line });
        line += cells.join('').split('\n').length;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    notes.problem(line, 'a quote in this row is out of place or never closed. Inside a quoted cell, write " as "".');
  }
  return rows;
}

/** The key of each column: `_` for a comment, and empty for no heading. Undefined when a heading is refused. */
function readColumns({ cells, line }: CsvRow, keys: readonly string[], notes: FileNotes): string[] | undefined {
  const seen = new Set<string>();
  const faults: string[] = [];
  const columns = cells.map((heading) => {
    if (heading === '' || heading.startsWith('_')) return heading.slice(0, 1);
    const key = keyOf(heading);
    if (!isKnown(key, keys)) {
      faults.push(`${unknownName('column', heading, keys)} To keep it as a note, start its heading with "_".`);
    } else if (seen.has(key)) {
      faults.push(`there are two "${key}" columns. Keep one, and separate the items of a list with "|".`);
    }
    seen.add(key);
    return key;
  });
  for (const fault of faults) notes.problem(line, fault);
  return faults.length === 0 ? columns : undefined;
}

/** A document for each row of a CSV or TSV file. An empty cell leaves its key out. */
export async function readCsv(text: string, keys: readonly string[], notes: FileNotes): Promise<ParsedDocument[]> {
  if (!/\S/.test(text)) return [];
  const header = findHeader(text, keys);
  if (!header) {
    notes.problem(1, 'has no header row. Start with one that names the columns, such as: id,input,must_mention');
    return [];
  }
  const [headings, ...rows] = await readRows(text, header, notes);
  const columns = headings && readColumns(headings, keys, notes);
  if (!headings || !columns) return [];
  const named = columns.findLastIndex((key) => key !== '') + 1;

  for (const [index, title] of text.slice(0, header.offset).split('\n').entries()) {
    if (title.split(header.separator).filter((cell) => /[^\s"]/.test(cell)).length < Math.max(named, 3)) continue;
    notes.warning(index + 1, 'this row is above the header, so it is read as a title. If it is a case, move it down.');
  }

  const documents: ParsedDocument[] = [];
  for (const { cells, line } of rows) {
    // Tables that were joined together repeat their header.
    if (cells.every((cell, index) => cell === (headings.cells[index] ?? ''))) continue;
    const stray = cells.findIndex((cell, index) => cell !== '' && !columns[index]);
    if (stray >= 0) {
      const next = `Put a cell that holds ${JSON.stringify(header.separator)} in double quotes, or give the column a heading.`;
      notes.problem(line, `cell ${stray + 1} of this row is under no heading. ${next}`);
      continue;
    }
    if (cells.length < named) {
      const counts = `this row has ${plural(cells.length, 'cell')} and the header ${named}`;
      notes.warning(line, `${counts}, so the last columns are read as empty. Check that none is missing.`);
    }
    const value: Record<string, Cell> = {};
    for (const [index, cell] of cells.entries()) {
      const key = columns[index];
      if (key && key !== '_' && cell !== '') value[key] = new Cell(cell, header.separator === ';');
    }
    if (Object.keys(value).length > 0) documents.push({ value, lineOf: () => line });
  }
  return documents;
}
