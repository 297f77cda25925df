import { UserError } from '../model/errors.js';
import type { Recording } from '../model/recording.js';
import { maskJson } from '../model/secrets.js';
import type { Provider, Suite } from '../model/suite.js';
import type { Tape, TapeRequest } from '../model/tape.js';
import type { Trace } from '../model/trace.js';
import { FORMAT } from '../model/version.js';
import { shellWord } from '../model/words.js';
import { readExchanges } from '../traces/exchange.js';
import { type Call, type Reply, refusal } from './call.js';
import { fetchThrough } from './judge-fetch.js';
import { lateCalls } from './late.js';
import { Mask } from './masking.js';
import type { Matcher } from './match.js';
import { divergedSource, Player, type Playing, recordingSource } from './player.js';
import { type Reading, readRecording, writeRecording } from './recording-file.js';
import { pruneRecordings, recordingPath } from './recordings.js';
import { scriptSource } from './script.js';
import type { Source } from './source.js';
import { Traffic } from './traffic.js';
import { revise } from './unchanged.js';
import { forward, upstreamSource } from './upstream.js';

/** What the tapes of one endpoint share. */
export interface Deck {
  suite: Suite;
  /** Gives a provider's base URL. It is absent when offline, and with it every way to reach upstream. */
  upstream?: (provider: Provider) => string;
  secrets: readonly string[];
  matcher: Matcher;
}

export interface LoadedTape extends Tape {
  answer(call: Call): Promise<Reply>;
}

const AWAIT_CALLS = 'Have the agent wait for its model calls before it answers.';
const AS_ON_BASE = "Base's form of the case plays base's recording: recording again will not help. Accept the change.";

function remedyFor(suite: Suite, { case: { id, home }, trial }: TapeRequest): string {
  // Such a case is read from base's checkout, and so are its recordings.
  if (home.root !== suite.home.root) return AS_ON_BASE;
  const config = /^goldgate\.(ya?ml|json)$/.test(suite.file) ? '' : ` -c ${shellWord(suite.file)}`;
  const trials = Math.max(trial, suite.trials) > 1 ? ` --trials ${Math.max(trial, suite.trials)}` : '';
  return `To record it again: goldgate record${config} --case ${shellWord(id)}${trials}`;
}

function explain(reading: Extract<Reading, { problem: string }>, remedy: string): string {
  return reading.newer ? reading.problem : `${reading.problem}\n${remedy}`;
}

function sourceFor(deck: Deck, request: TapeRequest, reading: Reading | undefined, playing: Playing): Source {
  if (request.source === 'scripted') return scriptSource(request.case.model_script ?? []);
  if (request.source === 'replay' && reading) {
    if ('recording' in reading) return recordingSource(reading.recording.calls, playing);
    return divergedSource(explain(reading, playing.remedy));
  }
  if (!deck.upstream) return divergedSource('No call goes live under `mode: replay`.');
  return upstreamSource(deck.upstream, deck.suite.mode === 'replay-or-live');
}

/** A judge's mismatch fails that one check. Where going live is allowed, the judge goes live instead. */
function judgeFor(
  deck: Deck,
  reading: Reading | undefined,
  playing: Playing,
): (call: Call, url: URL) => Promise<Reply> {
  const recorded = reading && 'recording' in reading ? (reading.recording.judge_calls ?? []) : [];
  const player = new Player(recorded, 'Judge request', playing);
  return async (call, url) => {
    const played = reading && ('problem' in reading ? explain(reading, playing.remedy) : player.play(call));
    if (typeof played === 'object') return played;
    return deck.upstream ? forward(call, url) : refusal(played ?? 'no call goes live under `mode: replay`.');
  };
}

/** `earlier` holds the last trials of the same process, whose calls may still arrive. */
export async function loadTape(deck: Deck, request: TapeRequest, earlier: TapeRequest[]): Promise<LoadedTape> {
  const { suite, matcher } = deck;
  const { case: kase, trial, trialId, source: origin } = request;
  const judgesReplay =
    origin === 'scripted' && kase.checks.judged.length > 0 && (!deck.upstream || suite.mode !== 'live');
  const reading = origin === 'replay' || judgesReplay ? await readRecording(kase, trial) : undefined;
  const recording = reading && 'recording' in reading ? reading.recording : undefined;
  const mask = new Mask(deck.secrets, recording?.trial_id ? [trialId, recording.trial_id] : [trialId]);
  const playing = { matcher, mask, trialId, remedy: remedyFor(suite, request) };
  const source = sourceFor(deck, request, reading, playing);
  const judge = judgeFor(deck, reading, playing);
  const agent = new Traffic('Request', mask);
  const judges = new Traffic('Judge request', mask);
  let taken = 0;
  let finished = false;
  let straggler = false;

  function lateCall(): string | undefined {
    const [late] = lateCalls(agent.exchanges, request, earlier);
    if (!late) return undefined;
    return `${agent.nameOf(late[0])} belongs to an earlier trial, of case ${JSON.stringify(late[1])}. ${AWAIT_CALLS}`;
  }

  function flaw(): string | undefined {
    if (straggler) return `A model call arrived after the trial had ended. ${AWAIT_CALLS}`;
    const failure = [...agent.failures(), ...judges.failures()].find(({ keep }) => !keep);
    if (failure) return lateCall() ?? failure.message;
    if (agent.speltOut(mask.secrets))
      return 'A streamed reply spells out a secret over several events, so it cannot be masked.';
    return lateCall();
  }

  return {
    recorded: origin === 'replay' ? recording?.turns : undefined,
    judgeFetch: fetchThrough((call, url) => judges.pass(call, () => judge(call, url))),
    credentials: () => mask.credentials,
    flaw,

    async answer(call) {
      if (!finished) return agent.pass(call, source.answer);
      straggler = true;
      return refusal(`this call arrived after its trial had ended. ${AWAIT_CALLS}`);
    },

    takeTrace() {
      const late = lateCalls(agent.exchanges, request, earlier);
      const turn = agent.exchanges.slice(taken).filter((exchange) => !late.has(exchange));
      taken = agent.exchanges.length;
      const errors = agent.failures(turn).flatMap(({ unfinished, message }) => (unfinished ? [] : [message]));
      const understood = turn
        .toSorted((a, b) => (a.reply?.place ?? 0) - (b.reply?.place ?? 0))
        .flatMap((exchange) => agent.outcome(exchange).understood ?? [])
        .map((it) => ({
          ...it,
          request: maskJson(it.request, mask.credentials),
          response: maskJson(it.response, mask.credentials),
        }));
      if (understood.length === 0) return errors.length === 0 ? undefined : { model_errors: errors };
      const trace = readExchanges(understood);
      return errors.length === 0 ? trace : { ...trace, model_errors: [...(trace.model_errors ?? []), ...errors] };
    },

    finish() {
      finished = true;
      for (const exchange of agent.exchanges) agent.outcome(exchange);
      const divergence = source.divergence();
      return origin === 'scripted' || divergence ? (lateCall() ?? divergence) : undefined;
    },

    async save(turns: Trace[]) {
      const reason = flaw();
      if (reason) throw new UserError(`Case ${JSON.stringify(kase.id)} cannot be recorded: ${reason}`);
      const judge_calls = judges.stored();
      // A script is its own recording. Only its judges need one.
      if (origin === 'scripted' && judge_calls.length === 0) return pruneRecordings([recordingPath(kase, trial)]);
      const fresh: Recording = {
        format: FORMAT,
        config: suite.file,
        case: kase.id,
        trial,
        trial_id: agent.speltOut([trialId]) ? trialId : undefined,
        turns: origin === 'scripted' ? [] : turns.map(({ latency_ms, cost_usd }) => ({ latency_ms, cost_usd })),
        calls: origin === 'scripted' ? [] : agent.stored(),
        judge_calls: judge_calls.length > 0 ? judge_calls : undefined,
      };
      const old = await readRecording(kase, trial);
      const revised = 'recording' in old ? revise(old.recording, fresh, kase, matcher) : fresh;
      if (revised) await writeRecording(kase, revised);
    },
  };
}
