import { type Gate, isAdvisory, scoreThresholdOf } from '../../model/gate.js';
import type { Cause, Note, ScoreChange } from '../../model/verdict.js';
import { meanScore, scoredCriteria } from '../../results/scores.js';
import { mean, sum, tidy } from '../../stats/averages.js';
import { dropOfMeans } from '../../stats/samples.js';
import { decimal, plural, someOf } from '../../text/format.js';
import type { FailingCase } from '../accepted.js';
import type { Evidence } from '../evidence.js';
import { CONFIRM, type Finding, holdsUp, isAtLeast, isReached } from '../noise/finding.js';
import { dropOfScore, errorOfScore, isPlainDrop, type MeanScore, measureScore } from '../noise/score-drops.js';
import type { SharedCase } from '../pairs.js';
import { pairScores, type ScorePair, type ScorePairing } from '../score-pairs.js';
import { causeOf, type Rule, raised, standingOf } from './rule.js';

/** A mean score has fallen far once it has lost this share of the highest mean that a case has. */
const FAR = 0.1;
const MOST_CASES_SHOWN = 5;

interface ScoreDrop extends Finding {
  score: MeanScore;
}

/** Trips when the mean score of a criterion drops by its threshold. */
export const scores: Rule<ScoreDrop> = {
  looser: { score_threshold: raised },

  measure(evidence) {
    const { base, gate } = evidence;
    if ('missing' in base || !hasScoreThreshold(gate)) return [];
    const gated = scoredCriteria(base.run.cases).flatMap((criterion) => {
      const threshold = scoreThresholdOf(gate, criterion);
      return threshold === undefined ? [] : [{ ...pairScores(criterion, evidence), threshold }];
    });
    return gated.map((pairing) => {
      const score = { ...pairing, levelShare: 1 / gated.length };
      const certainty = score.pairs.length > 0 ? measureScore(score, evidence) : {};
      // A trial may lack its score by chance, as when it times out.
      const untried = score.lost.filter(({ kase }) => kase.live && kase.head.trials.length < CONFIRM.tries);
      const retry = holdsUp(certainty) ? [] : untried.map(({ kase }) => kase.id);
      return { subject: 'the lower score', score, ...certainty, wants: { ...certainty.wants, retry } };
    });
  },

  conclude(assessment, measured) {
    const drops = assessment.findings.some(holdsUp) ? measured.map(withoutRounds) : measured;
    const reached = drops.filter(isReached);
    const withLost = drops.filter(({ score }) => score.lost.length > 0);
    const hidden = withLost.filter((drop) => !holdsUp(drop) && couldHideDrop(drop.score));
    const rescaled = drops
      .map(({ score }) => score)
      .filter((score) => hasLeftScale(score) && !assessment.accepted.coversRule(scaleRule(score)));
    return {
      causes: [
        ...reached.map((drop) => causeOf('score', drop, assessment.gate, describeDrop(drop.score))),
        ...hidden.map(
          ({ score }): Cause => ({
            rule: 'unevaluated',
            effect: 'ERROR',
            message: `${describeLost(score)} That could hide a drop of its mean.`,
          }),
        ),
        ...rescaled.map((score): Cause => ({ rule: 'score', effect: 'WARN', message: describeScale(score) })),
        ...idleThresholds(drops, assessment),
      ],
      notes: withLost
        .filter((drop) => !hidden.includes(drop))
        .map(
          ({ score }): Note => ({ kind: 'uncounted', message: `${describeLost(score)} Its mean leaves those out.` }),
        ),
      figures: { scores: figuresOf(drops, assessment) },
      accept: {
        rules: rescaled.map(scaleRule),
        cases: [...new Set([...reached, ...hidden])].flatMap((drop) =>
          toAccept(drop.score, [...(isReached(drop) ? fallenIn(drop.score) : []), ...drop.score.lost]),
        ),
      },
    };
  },
};

/** No rounds are paid for once another rule has tripped. A plain drop then trips too, which changes no verdict. */
function withoutRounds(drop: ScoreDrop): ScoreDrop {
  const inDoubt = drop.standing === 'inconclusive' && !drop.outage;
  return inDoubt && isPlainDrop(drop.score)
    ? { subject: drop.subject, score: drop.score, standing: 'unconfirmed' }
    : drop;
}

function hasScoreThreshold({ score_threshold, criteria }: Gate): boolean {
  return score_threshold !== undefined || Object.values(criteria).some((each) => each.score_threshold !== undefined);
}

function toAccept({ criterion }: ScorePairing, cases: { kase: SharedCase }[]): FailingCase[] {
  return cases.map(({ kase }) => ({ kase: kase.head, criteria: [criterion] }));
}

/** The pairs that went down and are not accepted, the furthest first. */
function fallenIn({ pairs }: ScorePairing): ScorePair[] {
  return pairs
    .filter(({ accepted, own }) => !accepted && dropOfMeans(own) > 0)
    .sort((a, b) => dropOfMeans(b.own) - dropOfMeans(a.own));
}

function meansOf(pairs: ScorePair[]): { base: number; head: number } {
  const meanOn = (side: 'base' | 'head'): number => tidy(mean(pairs.map(({ own }) => mean(own[side]) ?? 0)) ?? 0);
  return { base: meanOn('base'), head: meanOn('head') };
}

/** Whether the threshold would be reached if each score that is gone were 0, or the lowest seen where that is less. */
function couldHideDrop({ pairs, lost, voidPairs, threshold }: MeanScore): boolean {
  const seen = [...pairs.flatMap(({ own }) => [...own.base, ...own.head]), ...lost.flatMap(({ base }) => base)];
  const lowest = seen.reduce((least, score) => Math.min(least, score), 0);
  const drops = [
    ...pairs.map(({ accepted, own }) => (accepted ? 0 : dropOfMeans(own))),
    ...lost.map(({ base }) => dropOfMeans({ base, head: [lowest] })),
  ];
  return pairs.length === 0 || isAtLeast(sum(drops) / (drops.length + voidPairs), threshold);
}

/** Most scores run from 0 to 1. One that is now out of 5 or 100 has risen, however much worse the answers are. */
function hasLeftScale({ pairs }: ScorePairing): boolean {
  return meansOf(pairs).head > 1 && pairs.every(({ own }) => own.base.every((score) => score >= 0 && score <= 1));
}

function scaleRule({ criterion }: ScorePairing): string {
  return `scale=${criterion}`;
}

function describeScale({ criterion, pairs }: ScorePairing): string {
  const { head } = meansOf(pairs);
  return `${criterion} scored from 0 to 1 on base, and has a mean of ${decimal(head)} here. A new scale could hide a drop.`;
}

function describeDrop(score: MeanScore): string {
  const { base, head } = meansOf(score.pairs);
  const limit = score.threshold === 0 ? 'no drop allowed' : `threshold ${score.threshold}`;
  const cases = `${plural(fallenIn(score).length, 'case')} scored lower`;
  return `The mean score of ${score.criterion} fell from ${decimal(base)} to ${decimal(head)} (${limit}): ${cases}`;
}

function describeLost({ criterion, lost }: ScorePairing): string {
  const ids = lost.map(({ kase }) => kase.id);
  return `${criterion} has a score on base and none here in ${plural(ids.length, 'case')}: ${someOf(ids)}.`;
}

/** Only a run tells which checks give a score. So it is here that a threshold turns out to guard nothing. */
function idleThresholds(drops: ScoreDrop[], { gate, head, pairing, protection }: Evidence): Cause[] {
  if (!hasScoreThreshold(gate) || head.filtered) return [];
  const onBase = new Set(drops.map(({ score }) => score.criterion));
  const onHead = scoredCriteria([...head.cases, ...(protection?.redefined ?? [])]);
  const scored = [...onBase, ...onHead];
  const named = Object.entries(gate.criteria).filter(([, { score_threshold }]) => score_threshold !== undefined);
  // A case that is new or redefined has every reason to lack a score on base.
  const unchanged = pairing.shared.filter((kase) => kase.pairs.length > 0 && kase.base.digest === kase.head.digest);
  const messages = [
    ...named
      .filter(([name]) => !scored.includes(name))
      .map(([name]) => `No check of ${name} gave a score, so gate.criteria.${name}.score_threshold guards nothing.`),
    ...scoredCriteria(unchanged.map((kase) => kase.head))
      .filter((name) => !onBase.has(name) && scoreThresholdOf(gate, name) !== undefined)
      .map((name) => `Base's run has no score for ${name}, so its mean score could not be compared.`),
  ];
  if (gate.score_threshold !== undefined && scored.every((name) => scoreThresholdOf(gate, name) === undefined)) {
    const why = scored.length > 0 ? 'Only advisory criteria have scores' : 'No check gave a score';
    messages.push(`${why}, so gate.score_threshold guards nothing.`);
  }
  return messages.map((message) => ({ rule: 'score', effect: 'WARN', message }));
}

/** The means as they really are, whatever is accepted. A criterion with no pairs shows each side's own. */
function figuresOf(drops: ScoreDrop[], evidence: Evidence): Record<string, ScoreChange> {
  const { base, head, gate } = evidence;
  const onBase = 'run' in base ? base.run.cases : [];
  const figures = scoredCriteria([...onBase, ...head.cases]).map((criterion): [string, ScoreChange] => {
    const drop = drops.find(({ score }) => score.criterion === criterion);
    const pairing = drop?.score ?? pairScores(criterion, evidence);
    const threshold = scoreThresholdOf(gate, criterion) ?? null;
    const fell_far = fellFar(pairing);
    const fallen = fell_far || (drop && isReached(drop)) ? fallenIn(pairing) : [];
    const change: ScoreChange = {
      ...(pairing.pairs.length > 0
        ? meansOf(pairing.pairs)
        : { base: meanScore(onBase, criterion), head: meanScore(head.cases, criterion) }),
      threshold,
      ...standingOf(drop, evidence),
      ...(threshold === null && isAdvisory(gate, criterion) && { advisory: true }),
      ...(fell_far && { fell_far }),
      ...(fallen.length > 0 && {
        fell_most: fallen.slice(0, MOST_CASES_SHOWN).map((pair) => ({ id: pair.kase.id, ...meansOf([pair]) })),
      }),
    };
    return [criterion, change];
  });
  return Object.fromEntries(figures);
}

/** Chance moves scores both ways. So where some rose, the drop must also stand out from the noise. */
function fellFar(pairing: ScorePairing): boolean {
  const { pairs } = pairing;
  if (pairs.length === 0) return false;
  const drop = dropOfScore(pairing);
  const highest = pairs.reduce((most, { own }) => Math.max(most, Math.abs(mean(own.base) ?? 0)), 0);
  if (!isAtLeast(drop, FAR * highest)) return false;
  return pairs.every(({ own }) => dropOfMeans(own) >= 0) || drop >= CONFIRM.likelyMargin * errorOfScore(pairing);
}
