import { randomBytes } from 'node:crypto';
import type { Environment } from '../model/agent.js';
import { secretsIn } from '../model/secrets.js';
import type { Suite } from '../model/suite.js';
import type { ModelEndpoint, TapeRequest } from '../model/tape.js';
import { refusal } from './call.js';
import { matcherFor } from './match.js';
import { PLACEHOLDER_KEY, upstreamOf, variablesFor } from './providers.js';
import { type Answer, openServer } from './server.js';
import { type Deck, loadTape } from './tape.js';

/** How many of a slot's earlier trials a late call is traced back to. */
const TRIALS_REMEMBERED = 4;

interface Slot {
  /** Begins the slot's paths, so that no other process on this machine can spend upstream's credit through it. */
  token: string;
  answer: Answer;
  earlier: TapeRequest[];
}

const noTrial: Answer = async () =>
  refusal('no trial is running. Make model calls only while a case is being answered.');

export async function openEndpoint(
  suite: Suite,
  { environment, offline }: { environment: Environment; offline: boolean },
): Promise<ModelEndpoint> {
  const deck: Deck = {
    suite,
    upstream: offline ? undefined : (provider) => upstreamOf(provider, suite.upstream, environment),
    secrets: [...secretsIn(environment), PLACEHOLDER_KEY],
    matcher: matcherFor(suite.volatile),
  };
  // Where every call is live, a placeholder could only hide the key that the agent loads from its own `.env`.
  const placeholders = offline || suite.mode !== 'live' || suite.cases.some((kase) => kase.model_script);
  const longLived = suite.agent.kind !== 'command' || suite.agent.persistent;
  const byNumber = new Map<number, Slot>();
  const byToken = new Map<string, Slot>();
  const server = await openServer((token) => byToken.get(token)?.answer);

  function slotAt(number: number): Slot {
    const slot = byNumber.get(number) ?? { token: randomBytes(16).toString('hex'), answer: noTrial, earlier: [] };
    byNumber.set(number, slot);
    byToken.set(slot.token, slot);
    return slot;
  }

  return {
    environment: (slot) => variablesFor(`${server.origin}/${slotAt(slot).token}`, environment, placeholders),
    async insert(request) {
      const slot = slotAt(request.slot);
      const tape = await loadTape(deck, request, slot.earlier);
      slot.answer = tape.answer;
      if (longLived) slot.earlier = [...slot.earlier, request].slice(-TRIALS_REMEMBERED);
      return tape;
    },
    close: server.close,
  };
}
