import { atLeast, errorOutcome, fail, PASS, show } from '../checks/check.js';
import type { Outcome } from '../model/check.js';
import { isRecord, tryParseJson } from '../model/json.js';
import type { Outage } from '../model/outage.js';
import { clip } from '../text/format.js';
import { askModel, type ChatMessage, type ChatSettings, MORE_TOKENS } from './chat.js';
import { type JudgeQuestion, missingEvidence, olderPromptsFor, promptFor, scoreToReach } from './judge-prompt.js';

export async function askJudge(question: JudgeQuestion, settings: ChatSettings): Promise<Outcome | Outage> {
  const { judge, prices } = question.kase.checkSettings;
  if (judge === undefined) return errorOutcome('No judge is set up. Add "judge: { model: ... }" to the config.');
  const missing = missingEvidence(question);
  if (missing) return missing;

  const messages = promptFor(question);
  const olderMessages = (): ChatMessage[][] => olderPromptsFor(question);
  const reply = await askModel({ party: 'judge', model: judge, prices, messages, olderMessages }, settings);
  if ('source' in reply) return reply;
  if ('error' in reply) return errorOutcome(reply.error);
  const outcome = readReply(reply.text, scoreToReach(question.check));
  if (outcome.status !== 'error' || !reply.ranOutOfTokens) return outcome;
  return errorOutcome(`The judge ran out of tokens before its verdict: ${show(reply.text, 500)}`, MORE_TOKENS);
}

/** How many opening braces are tried, from the end, as the start of the closing JSON object. */
const MOST_OPENINGS = 50;
const VERDICT_LINE = /^[#*\s]*(?:verdict[*\s]*:[*\s]*)?(pass|fail)[.*\s]*$/i;
const SCORE_LINE = /^[#*\s]*(?:score[*\s]*:[*\s]*)?(\d*\.?\d+)[.*\s]*$/i;

/**
 * A verdict in the middle of a reply may be a quotation from the answer, so only one that ends the reply counts. With a
 * threshold, the same goes for a score.
 */
export function readReply(reply: string, threshold?: number): Outcome {
  const text = reply.trim().replace(/```$/, '').trimEnd();
  const { verdict, score, reason } = closingObject(text) ?? closingLine(text);
  const why = typeof reason === 'string' ? clip(reason.replace(/\s+/g, ' ').trim(), 500) : '';
  if (threshold !== undefined) {
    const given = typeof score === 'string' ? Number(SCORE_LINE.exec(clip(score, 100))?.[1]) : score;
    if (typeof given !== 'number' || !(given >= 0 && given <= 1)) {
      return errorOutcome(`The judge's reply holds no score from 0 to 1: ${show(reply, 500)}`);
    }
    return atLeast(threshold, given, `The judge scored it ${given}, below ${threshold}${why ? `: ${why}` : '.'}`);
  }
  const word = typeof verdict === 'string' ? verdict.trim().toLowerCase() : undefined;
  if (word === 'pass') return PASS;
  if (word !== 'fail') return errorOutcome(`The judge's reply holds no verdict: ${show(reply, 500)}`);
  return fail(why === '' ? 'The judge failed it, and gave no reason.' : `The judge failed it: ${why}`);
}

function closingObject(text: string): Record<string, unknown> | undefined {
  let at = text.endsWith('}') ? text.length : 0;
  for (let tried = 0; at > 0 && tried < MOST_OPENINGS; tried++) {
    at = text.lastIndexOf('{', at - 1);
    const value = at < 0 ? undefined : tryParseJson(mended(text.slice(at)));
    if (isRecord(value)) return value;
  }
  return undefined;
}

/**
 * A model writes its reason as prose, and may leave a line break, a tab or a backslash unescaped, or a comma at the end.
 * Mending those moves no string's end. An unescaped quote does, and could pass a quotation off as the verdict, so it stays.
 */
function mended(json: string): string {
  return json
    .replace(/\p{Cc}/gu, ' ')
    .replace(/\\(?:["\\/bfnrt]|u[\da-fA-F]{4})?/g, (sequence) => (sequence === '\\' ? '\\\\' : sequence))
    .replace(/, *\}$/, '}');
}

function closingLine(text: string): { verdict?: string; score: string; reason: string } {
  const start = text.lastIndexOf('\n') + 1;
  const line = clip(text.slice(start), 100);
  return { verdict: VERDICT_LINE.exec(line)?.[1], score: line, reason: text.slice(0, start) };
}
