// The user's side of a trial, and the request that the agent is given for each turn. `goldgate exec` asks these too.
import type { AgentRequest } from '../model/context.js';
import type { Fault } from '../model/run.js';
import type { Case } from '../model/suite.js';
import type { Trace } from '../model/trace.js';
import type { EndpointTrial } from '../replay/trial.js';
import { withoutReasoning } from '../traces/reasoning.js';
import type { RunContext } from './context.js';
import { simulateUser, type TurnSource } from './simulated-user.js';

/** The request for a turn, or why the simulated user gave none. */
type RequestOrFault = AgentRequest | { fault: Fault };

/** The case's simulated user, or else its `input` or the turns of its `conversation`. */
export function userOf(kase: Case, context: RunContext, simulatorFetch: typeof fetch | undefined): TurnSource {
  if (kase.user) return simulateUser(kase, kase.user, context, simulatorFetch);
  const left = kase.inputs.map((input) => ({ input }));
  return { next: async () => left.shift() };
}

export async function firstRequest(current: EndpointTrial, user: TurnSource): Promise<RequestOrFault> {
  const { case: kase, trial, trialId, slot } = current;
  const turn = await user.next();
  if (turn && 'fault' in turn) return turn;
  return { id: kase.id, input: turn?.input, vars: kase.vars ?? {}, trial, trial_id: trialId, slot, history: [] };
}

/** The request that follows the agent's answer to the last one. Undefined when the conversation is over. */
export async function nextRequest(
  last: AgentRequest,
  answer: Trace,
  user: TurnSource,
  format: string,
): Promise<RequestOrFault | undefined> {
  const turn = await user.next(withoutReasoning(answer, format).output);
  if (!turn || 'fault' in turn) return turn;
  // The agent may send its history to the model, so it gets its answers back as it gave them, reasoning and all.
  const history = [...last.history, { input: last.input, output: answer.output ?? '' }];
  return { ...last, input: turn.input, history };
}
