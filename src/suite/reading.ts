import { clip } from '../model/words.js';
import type { Findings } from './findings.js';
import type { Path, Source } from './source.js';

/** A place in a conformed value that holds a JSON Schema or its path. */
export interface SchemaSlot {
  holder: Record<string, unknown>;
  key: string;
  path: Path;
}

/** `expected_tools[0].name`, with items counted from 0. */
function labelOf(path: Path): string {
  return path
    .map((step, index) => (typeof step === 'number' ? `[${step}]` : `${index > 0 ? '.' : ''}${clip(step, 60)}`))
    .join('');
}

/** One part of a file as it is being read, such as a case. It gives each finding its file, line and subject. */
export class Reading {
  readonly slots: SchemaSlot[] = [];
  /** Goes before each message, as in `case "refund"`. */
  subject?: () => string;
  /** The keys that were written under another name, from the canonical one. */
  writtenAs?: Map<string, string>;

  constructor(
    readonly findings: Findings,
    readonly file: string,
    private readonly source: Source,
    private readonly start: Path = [],
  ) {}

  /** A reading of the part at this path. */
  part(path: Path): Reading {
    return new Reading(this.findings, this.file, this.source, this.pathTo(path));
  }

  lineOf(path: Path): number {
    return this.source.lineOf(this.pathTo(path));
  }

  /** With `key`, the message is about the object at `path`, and the line is that key's. */
  problem(path: Path, message: string, key?: string): void {
    this.findings.problem(this.locate(path, message, key));
  }

  warning(path: Path, message: string): void {
    this.findings.warning(this.locate(path, message));
  }

  private pathTo(path: Path): Path {
    if (path.length === 0) return this.start;
    return this.start.length === 0 ? path : [...this.start, ...path];
  }

  private locate(path: Path, message: string, key?: string): { file: string; line: number; message: string } {
    const written = path.map((step) => (typeof step === 'string' && this.writtenAs?.get(step)) || step);
    return {
      file: this.file,
      line: this.lineOf(key === undefined ? written : [...written, key]),
      message: [this.subject?.(), labelOf(written), message].filter(Boolean).join(': '),
    };
  }
}
