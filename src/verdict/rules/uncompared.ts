import { canBlock } from '../../model/gate.js';
import { casePassed } from '../../results/summary.js';
import { failsWithNoFailingCheck } from '../accepted.js';
import { causeAbout, type Rule } from './rule.js';

/** The rates speak only for checks that count and that both sides evaluated. This warns where that leaves a gap. */
export const uncompared: Rule = {
  conclude({ base, gate, pairing, accepted, unevaluated }) {
    if ('missing' in base) return { causes: [] };
    const skipped = pairing.shared
      .filter(({ head }) => head.trials.every(({ fault }) => !fault))
      .filter((kase) => failsWithNoFailingCheck(kase.head, gate) && !failsWithNoFailingCheck(kase.base, gate))
      .flatMap(({ head }) => accepted.unacceptedPart(head));
    const reported = new Set(unevaluated.map(({ kase }) => kase.id));
    const critical = pairing.shared
      .filter(({ id }) => !reported.has(id))
      .filter((kase) => kase.critical && kase.baseTrials.length === 0 && !casePassed(kase.head.trials, gate))
      .flatMap(({ head }) => accepted.unacceptedPart(head));
    const causes = [
      ...causeAbout('error', 'WARN', skipped, ['case', 'had every check skipped here']),
      ...causeAbout('critical', 'WARN', critical, [
        'critical case',
        'fails, with no result on base to compare',
        'fail, with no result on base to compare',
      ]),
    ];
    if (!pairing.shared.some(({ pairs }) => pairs.some(({ criterion }) => canBlock(gate, criterion)))) {
      const message =
        reported.size > 0
          ? 'No check that counts has a valid result on both sides.'
          : 'Every criterion is advisory, so no check can block.';
      causes.push({ rule: 'overall', effect: 'WARN', message });
    }
    return { causes, accept: { cases: [...skipped, ...critical] } };
  },
};
