import type { TapeRequest } from '../model/tape.js';
import { contentOf } from './bodies.js';
import type { Exchange } from './exchange.js';

/** A shorter phrase could turn up in another case by chance. */
const SHORTEST_PHRASE = 16;

/** For each input, its longest run of characters that no JSON encoder escapes. */
function phrasesOf({ case: { inputs } }: TapeRequest): string[] {
  return inputs.flatMap((input) => {
    const runs = (JSON.stringify(input) ?? '').replace(/\\(u....|.)/g, '"').match(/[\w ,.?!-]+/g) ?? [];
    return runs.sort((a, b) => b.length - a.length).slice(0, 1);
  });
}

/**
 * A process that outlives a trial keeps its address, so what it sends late arrives among the next trial's calls. Such a
 * call shows by the earlier trial's id, or by holding that trial's input when this trial's own calls do not.
 * Gives the id of the earlier case for each of them.
 */
export function lateCalls(exchanges: Exchange[], current: TapeRequest, earlier: TapeRequest[]): Map<Exchange, string> {
  const late = new Map<Exchange, string>();
  if (earlier.length === 0) return late;
  const phrases = phrasesOf(current);
  const calls = exchanges.map((exchange) => {
    const { call } = exchange;
    const text = `${call.path} ${Object.values(call.headers).join(' ')} ${contentOf(call)}`;
    return { exchange, text, ours: text.includes(current.trialId) || phrases.some((phrase) => text.includes(phrase)) };
  });
  const ours = calls.filter((call) => call.ours);
  if (ours.length === calls.length) return late;
  for (const trial of earlier) {
    const telling = phrasesOf(trial).filter(
      (phrase) =>
        phrase.length >= SHORTEST_PHRASE && ours.length > 0 && !ours.some(({ text }) => text.includes(phrase)),
    );
    for (const call of calls) {
      if (!call.ours && [trial.trialId, ...telling].some((sign) => call.text.includes(sign))) {
        late.set(call.exchange, trial.case.id);
      }
    }
  }
  return late;
}
