import type { Verdict } from '../model/verdict.js';
import { clip } from '../model/words.js';
import { oneLine, plainText, withoutLogCommands } from './plain.js';
import { explain } from './view/entries.js';
import { verdictView } from './view/verdict.js';

const LONGEST_TITLE = 200;
const LONGEST_MESSAGE = 4000;

export interface Annotation {
  file?: string;
  line?: number;
  level: 'error' | 'warning' | 'notice';
  title: string;
  message: string;
}

function annotation(
  place: Pick<Annotation, 'file' | 'line'>,
  level: Annotation['level'],
  title: string,
  message: string,
): Annotation {
  return {
    ...(place.file !== undefined && { file: place.file }),
    ...(place.line !== undefined && { line: place.line }),
    level,
    title: withoutLogCommands(oneLine(title, LONGEST_TITLE)),
    message: clip(plainText(clip(message, LONGEST_MESSAGE)), LONGEST_MESSAGE),
  };
}

/** One for each problem and each case that needs a look, the gravest first. Only a verdict that fails gives errors. */
export function annotationsOf(verdict: Verdict): Annotation[] {
  const { problems, findings, baseName } = verdictView(verdict);
  const level = verdict.verdict === 'BLOCK' || verdict.verdict === 'ERROR' ? 'error' : 'warning';
  const onCases = findings.flatMap(({ title, entries }) =>
    entries
      .flatMap((entry) => [entry, ...entry.alike])
      .map((entry) => {
        const message = [...explain(entry, baseName), entry.outcome].filter(Boolean).join('\n') || title;
        // A case that was removed has no line on head to point at.
        return annotation(entry.tags.includes('removed here') ? {} : entry, level, `${title}: ${entry.id}`, message);
      }),
  );
  return [...problems.map((problem) => annotation(problem, 'error', 'Goldgate', problem.message)), ...onCases];
}
