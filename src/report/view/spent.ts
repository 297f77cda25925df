// The line that says what a gate paid, such as "44 of 50 cases untouched; 6 ran live for $0.31".
import type { Spent } from '../../model/spent.js';
import type { Side, Verdict } from '../../model/verdict.js';
import { knownCost } from '../../results/spent.js';
import { capitalized, dollars, grouped, plural } from '../../text/format.js';

const AND = new Intl.ListFormat('en-GB');

/** Undefined when the verdict does not tell, and when its results were paid for elsewhere, as with `goldgate compare`. */
export function spentLine(verdict: Verdict): string | undefined {
  const { spent, head } = verdict;
  if (!spent) return undefined;
  const free = head ? freeCases(head, verdict) : undefined;
  if (spent.agent_runs === 0 && spent.model_calls === 0) {
    // Any cases that ran live were paid for by an earlier command.
    return free && (head?.sources.live ? free : `${free}; no model call`);
  }
  const price = priceOf(spent);
  if (!head)
    return `${spent.agent_runs > 0 ? `${plural(spent.agent_runs, 'trial')} ran live` : callsOf(spent)} ${price}`;

  // Under replay-or-live, a note names the cases that ran live, and gives their own cost.
  const live = head.mode === 'replay-or-live' ? 0 : (head.sources.live ?? 0);
  const paidFor = live === 0 ? callsOf(spent) : `${free ? grouped(live) : plural(live, 'case')} ran live`;
  const others = othersPaid(verdict, spent);
  const resumed = spent.resumed_trials ? `; the sum leaves out ${plural(spent.resumed_trials, 'resumed trial')}` : '';
  const paid = `${paidFor} ${price}${others && `, counting ${others}`}${resumed}`;
  return free ? `${free}; ${paid}` : capitalized(paid);
}

/** The cases whose agent called no model, as in "44 of 50 cases untouched". */
function freeCases({ cases, sources, untouched }: Side, verdict: Verdict): string | undefined {
  const { live = 0, replay = 0, scripted = 0 } = sources;
  const outOf = (count: number, word: string): string => `${grouped(count)} of ${plural(cases, 'case')} ${word}`;
  if (untouched !== undefined) {
    // A side leaves out its void cases, and "2 of 2" would then read as if nothing had changed.
    const share = verdict.cases.unevaluated?.length
      ? `${plural(untouched, 'case')} untouched`
      : outOf(untouched, 'untouched');
    return scripted > 0 ? `${share}, and ${grouped(scripted)} scripted` : share;
  }
  if (replay + scripted === 0) return undefined;
  const word = [replay > 0 && 'replayed', scripted > 0 && 'scripted'].filter(Boolean).join(' or ');
  return outOf(cases - live, word);
}

function callsOf({ model_calls }: Spent): string {
  return model_calls === null ? 'live model calls' : plural(model_calls, 'model call');
}

function priceOf(spent: Spent): string {
  const usd = knownCost(spent);
  const amount = `${dollars(usd)}${spent.cost_estimated ? ' (estimated)' : ''}`;
  if (spent.cost_usd !== null) return `for ${amount}`;
  return usd > 0 ? `for at least ${amount}` : 'at an unknown cost';
}

/** What the sum holds beside head's planned trials. It is empty when that is nothing, or there is no sum. */
function othersPaid({ base, extra_runs }: Verdict, spent: Spent): string {
  if (knownCost(spent) === 0) return '';
  const ranBase = base?.origin === 'run' && (base.sources.live ?? 0) > 0;
  return AND.format([...(ranBase ? ["base's run"] : []), ...(extra_runs > 0 ? ['the confirming trials'] : [])]);
}
