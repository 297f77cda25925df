// What a verdict's report says, above its table, of the scores and tags that fell.
import type { Change, ScoreChange, TagChange, Verdict } from '../../model/verdict.js';
import { decimal, percent, plural } from '../../text/format.js';
import { oneLine } from '../escape.js';
import { shown } from './table.js';

const MOST_CASES = 3;

/** Such a figure has a cause, which gives its fall. */
export function hasCause({ tripped, standing }: Change): boolean {
  return tripped || standing === 'inconclusive';
}

function scoreSentences(criterion: string, score: ScoreChange): string[] {
  const { base, head, threshold, fell_most = [] } = score;
  if (fell_most.length === 0) return [];
  const cases = fell_most
    .slice(0, MOST_CASES)
    .map((kase) => `${oneLine(kase.id, 60)} (${decimal(kase.base)} → ${decimal(kase.head)})`)
    .join(', ');
  if (hasCause(score)) return [`The score of ${criterion} fell most in ${cases}.`];
  const fell = `The mean score of ${criterion} fell from ${shown(base, decimal)} to ${shown(head, decimal)}`;
  const advice = threshold === null ? ` To block such a fall, set gate.criteria.${criterion}.score_threshold.` : '';
  return [`${fell}, most in ${cases}.${advice}`];
}

function tagSentences(tag: string, change: TagChange): string[] {
  const { base, head, threshold, cases, fell_far } = change;
  if (!fell_far || hasCause(change)) return [];
  const fell = `The tag ${tag} fell from ${shown(base, percent)} to ${shown(head, percent)} of its ${plural(cases, 'case')}`;
  return [`${fell}.${threshold === null ? ` To block such a fall, set gate.tags.${tag}.threshold.` : ''}`];
}

export function fellSentences({ scores = {}, tags = {} }: Verdict): string[] {
  return [
    ...Object.entries(scores).flatMap(([criterion, score]) => scoreSentences(criterion, score)),
    ...Object.entries(tags).flatMap(([tag, change]) => tagSentences(tag, change)),
  ];
}
