// A model that plays the user of one trial. See docs/simulated-users.md.
import { askModel, type ChatSettings, CostTally } from '../graders/chat.js';
import type { Fault } from '../model/run.js';
import { type Case, MAX_USER_TURNS, type SimulatedUser, simulatorOf } from '../model/suite.js';
import type { RunContext } from './context.js';
import { voidFault, voidFor } from './outage.js';
import { type Exchange, promptFor, readTurn, type UserTurn } from './simulator-prompt.js';

/** The agent's next input, or why a simulated user gave none. Undefined when the conversation is over. */
type NextTurn = { input: unknown } | { fault: Fault } | undefined;

/** Gives the user's side of one trial. */
export interface TurnSource {
  /** `answer` is the agent's answer to the turn before. */
  next(answer?: string): Promise<NextTurn>;
  /** What a simulated user has cost so far, if that is known. */
  cost?(): number | undefined;
}

/** A model that is up and gives no usable turn will not do better for a pause. So it is asked this often, at once. */
const TRIES = 3;
const NOT_ASKED = 'the simulator could not be asked';
const OTHER_MODEL = 'If that keeps happening, reword the goal, or name another model in "simulator".';
const NO_SIMULATOR = 'No simulator is set up. Add "simulator: { model: ... }" to the config.';

/** `fetch` carries the simulator's requests when they are recorded or replayed. */
export function simulateUser(
  { checkSettings }: Case,
  user: SimulatedUser,
  { suite, environment, signal, budget, pace }: RunContext,
  fetch: ChatSettings['fetch'],
): TurnSource {
  const cost = new CostTally();
  const settings = { environment, timeoutMs: suite.timeout_ms, signal, budget, fetch, charge: cost.add };
  const exchanges: Exchange[] = [];
  let last: UserTurn | undefined;

  async function ask(): Promise<UserTurn | Fault> {
    const model = simulatorOf(checkSettings);
    if (!model) return voidFor(NOT_ASKED, NO_SIMULATOR);
    const messages = promptFor(user, exchanges);
    for (let unusable = 0; ; ) {
      const began = performance.now();
      const reply = await askModel({ party: 'simulator', model, prices: checkSettings.prices, messages }, settings);
      if ('error' in reply) return voidFor(NOT_ASKED, reply.error);
      if ('source' in reply) {
        // The turns so far are paid for, so after an outage the conversation goes on where it stood.
        if (await pace.waitOut(reply, began)) continue;
        return voidFault(reply);
      }
      const turn = readTurn(reply, exchanges.length === 0);
      if (typeof turn !== 'string') return turn;
      if (++unusable === TRIES) return voidFor('the simulator gave no usable turn', `${turn} ${OTHER_MODEL}`);
    }
  }

  return {
    cost: cost.total,
    async next(answer): Promise<NextTurn> {
      if (last) exchanges.push({ said: last.text, answer });
      if (last?.isLast || exchanges.length >= (user.max_turns ?? MAX_USER_TURNS)) return undefined;
      const turn = await ask();
      if ('kind' in turn) return { fault: turn };
      last = turn;
      return turn.text === '' ? undefined : { input: turn.text };
    },
  };
}
