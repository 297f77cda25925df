import type { Verdict } from '../model/verdict.js';
import { clip } from '../model/words.js';
import { oneLine, withoutLogCommands } from './plain.js';

const LONGEST_TITLE = 255;

/** The verdict and its cause, as one line of plain text. */
export function titleOf({ verdict, headline }: Verdict): string {
  return clip(withoutLogCommands(`${verdict}: ${oneLine(headline, LONGEST_TITLE)}`), LONGEST_TITLE);
}
