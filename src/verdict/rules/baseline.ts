import type { Note } from '../../model/verdict.js';
import { isBroken } from '../../results/broken.js';
import { casePassed } from '../../results/summary.js';
import { grouped, plural, someOf } from '../../text/format.js';
import { type Rule, raised } from './rule.js';

const ACCEPT_ID = 'missing-base';
const NOT_SAVED = 'This run passes no check that needs an answer or a call, so it is not saved as a baseline.';
const LOOSEST_FIRST = ['skip', 'run', 'fail'];

/** With no baseline, a failing case may be a regression. So it is an ERROR, unless it is accepted or base was waived. */
export const baseline: Rule = {
  looser: {
    on_missing_baseline: (base, head) => LOOSEST_FIRST.indexOf(head) < LOOSEST_FIRST.indexOf(base),
    baseline_max_age_days: raised,
  },

  conclude({ base, head, gate, accepted, errors }) {
    if ('run' in base || errors.length > 0) return { causes: [] };
    const failing = head.cases.filter(({ trials }) => !casePassed(trials, gate));
    const total = plural(head.cases.length, 'case');
    const results = failing.length > 0 ? `${grouped(failing.length)} of ${total} failed` : `${total} passed`;
    if (base.missing === 'not_wanted') {
      const message = `${results}: ${someOf(failing.map(({ id }) => id).sort())}.`;
      const notes: Note[] = isBroken(head) ? [{ kind: 'baseline', message: NOT_SAVED }] : [];
      return { causes: failing.length > 0 ? [{ rule: 'baseline', effect: 'WARN', message }] : [], notes };
    }
    const message = `There is no baseline to compare with${base.cause ? `, as ${base.cause}` : ''}, and ${results}.`;
    // Where no regression could block, one that a broken base hides is no graver.
    const waived = base.missing === 'waived' || (base.broken && !gate.block_on_regression);
    if (waived || accepted.coversRule(ACCEPT_ID) || failing.every((kase) => accepted.coversFailure(kase))) {
      return { causes: [{ rule: 'baseline', effect: 'WARN', message }] };
    }
    return {
      causes: [{ rule: 'baseline', effect: 'ERROR', message }],
      comesFirst: true,
      accept: { rules: [ACCEPT_ID] },
    };
  },
};
