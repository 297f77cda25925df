// A verdict as GitHub shows it outside the comment: a title for the check run, and annotations on lines of files.

import type { Verdict } from '../model/verdict.js';
import { clip } from '../text/format.js';
import { oneLine, plainText, withoutLogCommands } from './escape.js';
import { explainWithOutcome } from './view/entries.js';
import { verdictView } from './view/of-verdict.js';
import { statusOf } from './view/view.js';

const LONGEST_TITLE = 255;
const LONGEST_ANNOTATION_TITLE = 200;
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
    title: withoutLogCommands(oneLine(title, LONGEST_ANNOTATION_TITLE)),
    message: clip(plainText(clip(message, LONGEST_MESSAGE)), LONGEST_MESSAGE),
  };
}

/** One for each problem and each case that needs a look, the worst first. Only a verdict that fails gives errors. */
export function annotationsOf(verdict: Verdict): Annotation[] {
  const { problems, findings, baseName } = verdictView(verdict);
  const level = verdict.verdict === 'BLOCK' || verdict.verdict === 'ERROR' ? 'error' : 'warning';
  const onCases = findings.flatMap(({ title, entries }) =>
    entries.map((entry) => {
      // A case that was removed has no line on head to point at.
      const place = entry.removed ? {} : entry;
      return annotation(place, level, `${title}: ${entry.id}`, explainWithOutcome(entry, baseName) || title);
    }),
  );
  return [...problems.map((problem) => annotation(problem, 'error', 'Goldgate', problem.message)), ...onCases];
}

/** The verdict and its cause, as one line of plain text. */
export function titleOf(verdict: Verdict): string {
  const view = verdictView(verdict);
  return clip(withoutLogCommands(`${statusOf(view).words}: ${oneLine(view.headline, LONGEST_TITLE)}`), LONGEST_TITLE);
}
