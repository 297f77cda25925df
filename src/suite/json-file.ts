import { JsonFault, JsonScanner, type Place } from './json-scanner.js';
import { type FileNotes, isMapping, type Path, put, type Source, Unquoted } from './source.js';

function respell(root: unknown, path: Path, text: string): unknown {
  const spelled = new Unquoted(text, Number(text), 'json');
  const last = path.at(-1);
  if (last === undefined) return spelled;
  let holder = root;
  for (const step of path.slice(0, -1)) {
    if (Array.isArray(holder)) holder = holder[Number(step)];
    else holder = isMapping(holder) && Object.hasOwn(holder, step) ? holder[step] : undefined;
  }
  if (Array.isArray(holder) && typeof last === 'number') holder[last] = spelled;
  else if (isMapping(holder) && holder[last] === spelled.value) put(holder, String(last), spelled);
  return root;
}

function lineIn(text: string, root: Place, path: Path): number {
  let place = root;
  for (const step of path) {
    // Only a problem asks for a line inside a case, so those are found by scanning it again.
    place.members ??= new JsonScanner(text, place.offset, place.line).next()?.members ?? new Map();
    const member = place.members.get(step);
    if (!member) break;
    place = member;
  }
  return place.line;
}

/** Reads one JSON value after another, which covers JSON Lines too. */
export function readJson(text: string, notes: FileNotes, { lines = false } = {}): Source[] {
  const sources: Source[] = [];
  const scanner = new JsonScanner(text);
  for (;;) {
    const from = { offset: scanner.offset, line: scanner.line };
    try {
      const place = scanner.next();
      if (!place) break;
      let value: unknown = JSON.parse(text.slice(place.offset, scanner.offset));
      for (const number of scanner.spelled) value = respell(value, number.path, number.text);
      // Keeping the members of every line would cost more memory than the cases do.
      const kept = lines && isMapping(value) && !value.cases ? { offset: place.offset, line: place.line } : place;
      sources.push({ value, lineOf: (path) => lineIn(text, kept, path) });
    } catch (error) {
      if (!(error instanceof JsonFault)) throw error;
      if (!lines) {
        notes.problem(error.line, error.message);
        break;
      }
      // The fault is in the record's own line, even if it came to light in the next. The other lines can still be read.
      const start = /\S[^\n]*/g;
      start.lastIndex = from.offset;
      const skipped = text.slice(from.offset, start.exec(text)?.index);
      scanner.line = from.line + skipped.split('\n').length - 1;
      scanner.offset = start.lastIndex || text.length;
      const unclosed = 'not valid JSON: the record is not closed. Write each one whole, on a line of its own.';
      notes.problem(scanner.line, error.line > scanner.line ? unclosed : error.message);
    }
  }
  for (const { line, message } of scanner.repeats) notes.problem(line, message);
  return sources;
}
