import { randomUUID } from 'node:crypto';
import type { Trial } from '../model/run.js';
import type { Case } from '../model/suite.js';
import { usedRecording } from '../results/trials.js';
import type { RunContext } from './context.js';
import { type EvaluatedTrial, evaluateTrial, judgeErred } from './evaluate.js';

/** Evaluates the checks of `kase` on a trial that ran as `ranAs`, another definition of the same case. */
export async function recheckTrial(context: RunContext, kase: Case, finished: Trial, ranAs: Case): Promise<Trial> {
  const { fault, checks, trace, turns, judge_cost_usd, ...unchanged } = finished;
  const { trial } = unchanged;
  const source = usedRecording(finished) ? 'replay' : unchanged.incremental ? 'live' : unchanged.source;
  // A trial keeps traffic of its own only when it was not given base's.
  const base = unchanged.traffic ? undefined : context.base?.of(kase.id, trial);
  const raw = turns && source !== 'traces' ? { turns, fault } : { turns: [], whole: trace, fault };
  if ((source === 'live' && !base) || source === 'traces' || fault || kase.checks.judged.length === 0) {
    return { ...unchanged, ...(await evaluateTrial(kase, raw, context.graders)) };
  }

  const withRecordingOf = async (owner: Case): Promise<EvaluatedTrial> => {
    const endpoint = await context.endpoint();
    // The trial may have run long ago, so any earlier time in its answer can be its own.
    const again = { case: owner, trial, trialId: randomUUID(), slot: 0, source, base, since: 0 };
    const traffic = await endpoint.beginTrial(again);
    traffic.finish();
    return evaluateTrial(kase, raw, context.graders, traffic.judgeFetch);
  };
  // A judge's recorded request holds an answer and a rubric. The recording of `ranAs` has this answer, and that of
  // `kase` has this rubric, so either may hold the request.
  const evaluated = await withRecordingOf(ranAs);
  return {
    ...unchanged,
    ...(ranAs !== kase && !base && judgeErred(kase, evaluated) ? await withRecordingOf(kase) : evaluated),
  };
}
