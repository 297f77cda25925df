// Notes for a gate in which the two sides cannot differ as the change does, because of how they were obtained.
import { canonicalJson } from '../../model/json.js';
import type { CaseRun, Run, Trial } from '../../model/run.js';
import type { Note } from '../../model/verdict.js';
import { casePassed } from '../../results/summary.js';
import { isPlanned } from '../../results/trials.js';
import { plural, someOf } from '../../text/format.js';
import type { Baseline, Comparison } from '../comparison.js';
import { CONFIRM } from '../noise/finding.js';

function sameTraces(base: Run, head: Run): boolean {
  const before = new Map(base.cases.map((result) => [result.id, result]));
  const tracesOf = (result?: CaseRun): string => canonicalJson(result?.trials.map(({ trace }) => trace) ?? []);
  return head.cases.every((result) => tracesOf(result) === tracesOf(before.get(result.id)));
}

function nothingChanged({ run, origin }: Baseline, head: Run): string | undefined {
  if (origin !== 'file' && head.commit !== null && head.commit === run.commit && !head.dirty) {
    return "Head is base's own commit, with no tracked file changed, so there is no change to judge.";
  }
  if (head.agent === 'traces' && run.agent === 'traces' && sameTraces(run, head)) {
    return "Head's traces are the same as base's, so they show nothing of this change. If it affects the agent, make them again.";
  }
  return undefined;
}

/** What broke head may reach base too, through the job. Base then fails its extra trials, and that clears the drop. */
function baseFailsNow({ run, origin }: Baseline, { gate }: Comparison): string | undefined {
  if (origin !== 'cache') return undefined;
  const turned = run.cases.filter(({ trials }) => {
    const fresh = trials.filter((trial) => !isPlanned(trial) && !trial.fault);
    const passesAlone = ({ extra: _extra, ...trial }: Trial): boolean => casePassed([trial], gate);
    return fresh.length >= CONFIRM.flipTrials && casePassed(trials, gate) && !fresh.some(passesAlone);
  });
  if (turned.length === 0) return undefined;
  return (
    `Base failed every new trial of ${plural(turned.length, 'case')} (${someOf(turned.map(({ id }) => id))}) that its ` +
    "stored run passed. That pass was luck, the model changed, or this job differs, as in a workflow's variable or a " +
    'file that "setup" does not build. A regression from such a difference does not show.'
  );
}

export function blindSpots(comparison: Comparison): Note[] {
  const { base, head } = comparison;
  if (!('run' in base)) return [];
  return [nothingChanged(base, head), baseFailsNow(base, comparison)].flatMap((message) =>
    message === undefined ? [] : [{ kind: 'baseline', message }],
  );
}
