import type { Trial } from '../../model/run.js';
import { modelsIn } from '../../model/trace.js';
import type { Verdict } from '../../model/verdict.js';
import type { SharedCase } from '../pairs.js';

function modelsOf(trials: Trial[]): string[] {
  return [...new Set(trials.flatMap(({ trace }) => modelsIn(trace)))].sort();
}

/** A case that crashed or was added would make one side's models differ, so only those count that name one on both. */
export function changedModels(shared: SharedCase[]): Pick<Verdict, 'models'> {
  const namesOne = (trials: Trial[]): boolean =>
    trials.some(({ fault, trace }) => !fault && modelsIn(trace).length > 0);
  const compared = shared.filter(({ baseTrials, headTrials }) => namesOne(baseTrials) && namesOne(headTrials));
  const base = modelsOf(compared.flatMap(({ baseTrials }) => baseTrials));
  const head = modelsOf(compared.flatMap(({ headTrials }) => headTrials));
  return base.join() === head.join() ? {} : { models: { base, head } };
}
