import { randomUUID } from 'node:crypto';
import type { Trial } from '../model/run.js';
import type { Case } from '../model/suite.js';
import type { Graded } from './grade.js';
import type { Resources } from './resources.js';

function judgeErred(kase: Case, { checks }: Graded): boolean {
  return checks.some(({ criterion, status }) => status === 'error' && kase.checks.judged.includes(criterion));
}

/**
 * Another definition's checks on a trial's traces. For a replayed trial, a judge's call is looked for in the recording
 * of each of `holders` in turn: the one that was played holds the answer, and the definition's own holds its rubric.
 */
export async function rejudgeTrial(
  kase: Case,
  { fault, checks, trace, turns, judge_cost_usd, ...kept }: Trial,
  holders: Case[],
  { grading, endpoint }: Resources,
): Promise<Trial> {
  const observed = turns && kept.source !== 'traces' ? { turns, fault } : { turns: [], whole: trace, fault };
  let graded: Graded | undefined;
  const taped = kept.source === 'replay' || kept.source === 'scripted' ? kept.source : undefined;
  if (taped && !fault && kase.checks.judged.length > 0) {
    const model = await endpoint();
    for (const holder of holders) {
      const tape = await model.insert({
        case: holder,
        trial: kept.trial,
        trialId: randomUUID(),
        slot: 0,
        source: taped,
      });
      tape.finish();
      graded = await grading.grade(kase, observed, tape.judgeFetch);
      if (!judgeErred(kase, graded)) break;
    }
  }
  return { ...kept, ...(graded ?? (await grading.grade(kase, observed))) };
}
