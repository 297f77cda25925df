// What one live run of the agent paid. Its judges and its simulated user are counted in graders/chat.ts.
import { NOTHING_SPENT, type Spent } from '../model/spent.js';
import type { Case } from '../model/suite.js';
import type { Trace } from '../model/trace.js';
import type { LiveCalls } from '../replay/live-calls.js';
import { addSpent } from '../results/spent.js';
import { findCost } from '../traces/cost.js';
import type { EvaluatedTrial } from './evaluate.js';

type Traced = Pick<EvaluatedTrial, 'fault' | 'trace' | 'turns'>;
type Cost = Pick<Trace, 'cost_usd' | 'cost_source'>;

/** For a trial that was free to call its model. `calls` are those that the endpoint saw, if the agent uses it. */
export async function spentByAgent(kase: Case, trial: Traced, calls: LiveCalls | undefined): Promise<Spent> {
  if (!calls || calls.count + calls.others === 0) return spentByTrace(kase, trial);
  if (calls.count === 0) return NOTHING_SPENT;
  return { agent_runs: 1, model_calls: calls.count, ...paid(await costOfCalls(kase, trial, calls)) };
}

/** A turn that failed may have left no trace, and then what it paid is unknown. */
function spentByTrace({ inputs }: Case, { fault, trace, turns = [trace] }: Traced): Spent {
  const parts: Trace[] = fault && turns.length < inputs.length ? [...turns, {}] : turns;
  return parts
    .map((part): Spent => ({ agent_runs: 0, model_calls: part.turns ?? null, ...paid(part) }))
    .reduce(addSpent, { ...NOTHING_SPENT, agent_runs: 1 });
}

/** A trial's own cost is that of its whole conversation, so it stands only if no call of that was replayed. */
async function costOfCalls(kase: Case, { fault, trace }: Traced, calls: LiveCalls): Promise<Cost> {
  const { others, allFailed, trace: live } = calls;
  if (others === 0 && trace.cost_usd !== undefined) return trace;
  if (live) return live.cost_usd === undefined ? findCost(live, kase.checkSettings, kase.inputs[0]) : live;
  // A provider charges nothing for the calls that it fails.
  return allFailed || fault?.kind === 'void' ? { cost_usd: 0 } : {};
}

function paid({ cost_usd, cost_source }: Cost): Pick<Spent, 'cost_usd' | 'cost_estimated'> {
  return { cost_usd: cost_usd ?? null, ...(cost_source === 'estimated' && { cost_estimated: true }) };
}
