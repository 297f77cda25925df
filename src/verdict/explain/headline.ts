import type { CaseDetail, Cause, Verdict } from '../../model/verdict.js';
import { clip, grouped, plural, someOf } from '../../text/format.js';

const LONGEST = 240;
const RATE_RULES = ['criterion', 'overall', 'tag'];

type VerdictBody = Pick<Verdict, 'causes' | 'base' | 'head' | 'cases' | 'details' | 'accepted' | 'scores' | 'tags'>;

export function inOneLine(text: string): string {
  return clip(text.trim().replace(/\s+/g, ' ').replace(/\.$/, ''), LONGEST);
}

/** The first cause or, for SHIP, what is worth knowing all the same. */
export function headlineOf(verdict: VerdictBody): string {
  const [first, ...rest] = verdict.causes;
  return inOneLine(first ? withCount(withOthers(first, rest), first, verdict.details) : allClear(verdict));
}

function withOthers({ rule, effect, message }: Cause, rest: Cause[]): string {
  const others = rest.filter((cause) => rule === 'criterion' && cause.rule === rule && cause.effect === effect).length;
  const first = message.replace(/\.$/, '');
  return others === 0 ? first : `${first}; ${plural(others, 'more criterion', 'more criteria')} fell too`;
}

/** Each rule has its own cases behind it. A report lists them all, so the headline counts them all. */
function withCount(text: string, { rule }: Cause, details: CaseDetail[]): string {
  const regressed = details.filter(({ change, accepted }) => change === 'regressed' && !accepted);
  const count = `${plural(regressed.length, 'case')} regressed`;
  if (rule === 'critical') return regressed.every(({ critical }) => critical) ? text : `${text}; ${count} in all`;
  if (regressed.length === 0 || !RATE_RULES.includes(rule)) return text;
  return `${text}${/[:;] /.test(text) ? ';' : ':'} ${count}`;
}

function fallenFar(changes: Record<string, { fell_far?: boolean }>): string[] {
  return Object.keys(changes).filter((name) => changes[name]?.fell_far);
}

function allClear({ base, head, cases, details, accepted, scores = {}, tags = {} }: VerdictBody): string {
  const total = head?.cases ?? 0;
  if (!base) return total === 1 ? 'The 1 case passed' : `All ${plural(total, 'case')} passed`;
  const regressed = details.filter(({ change }) => change === 'regressed');
  const open = regressed.filter((detail) => !detail.accepted).map(({ id }) => id);
  const excused = details.filter((detail) => detail.accepted && detail.change !== 'still_failing').length;
  const [lowScores, lowTags] = [fallenFar(scores), fallenFar(tags)];
  const parts = [
    open.length > 0 && `${plural(open.length, 'case')} regressed, within the thresholds: ${someOf(open)}`,
    open.length === 0 && `No ${regressed.length > 0 ? 'unaccepted ' : ''}regressions in ${plural(total, 'case')}`,
    lowScores.length > 0 && `the mean score of ${someOf(lowScores, 2)} fell`,
    lowTags.length > 0 && `the ${lowTags.length === 1 ? 'tag' : 'tags'} ${someOf(lowTags, 2)} fell`,
    accepted.length > 0 && `${plural(excused || accepted.length, 'change')} accepted`,
    cases.fixed.length > 0 && `${grouped(cases.fixed.length)} fixed`,
    cases.flaky.length > 0 && `${grouped(cases.flaky.length)} flaky`,
    cases.still_failing.length > 0 && `${grouped(cases.still_failing.length)} still failing`,
  ];
  return parts.filter(Boolean).join('; ');
}
