// Reads what unfinished commands left, and chooses the one to go on from.
import { tryParseJson } from '../model/json.js';
import { type KeptFacts, KeptLine, type KeptTrial, type UnfinishedTrials } from '../model/resume.js';
import { validatorFor } from '../model/schema.js';
import { plural, someOf } from '../text/format.js';
import { type CurrentState, compareStates, type EarlierState, type StateChange } from './fingerprint.js';

/** A vendor may change a model at any time, and a run should tell of one model. */
export const OLDEST_TRIAL_MS = 24 * 3_600_000;

export interface EarlierCommand extends EarlierState {
  /** In the order in which they finished. */
  trials: KeptTrial[];
  facts: KeptFacts;
}

type Resumption = { earlier: EarlierCommand; written: string[] } | { refused: StateChange | { kind: 'none' | 'old' } };

/** A kill or a full disk can cut a line short. Lines stand alone, so one that cannot be read is passed over. */
function* linesIn(bytes: Buffer): Iterable<KeptLine> {
  const isLine = validatorFor(KeptLine);
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf('\n', start) + 1 || bytes.length;
    const line = tryParseJson(bytes.toString('utf8', start, end));
    if (isLine(line)) yield line;
    start = end;
  }
}

function readEarlier(bytes: Buffer, now: number): EarlierCommand | undefined {
  const [first, ...lines] = linesIn(bytes);
  if (!first?.fingerprint) return undefined;
  const recent = lines.filter(({ at }) => now - at <= OLDEST_TRIAL_MS);
  return {
    fingerprint: first.fingerprint,
    from: first.at,
    to: (lines.at(-1) ?? first).at,
    written: new Set(lines.flatMap(({ written = [] }) => written)),
    trials: recent.flatMap(({ kept }) => kept ?? []),
    facts: Object.assign({}, ...recent.map(({ facts }) => facts)),
  };
}

/** Takes over the most trials that can be used. When none can, the reason is that of the newest. */
export function resumeFrom(unfinished: UnfinishedTrials[], root: string, current: CurrentState): Resumption {
  const now = Date.now();
  const found = unfinished.flatMap(({ lines, takeOver }) => {
    const earlier = readEarlier(lines, now);
    return earlier ? { takeOver, resumption: resumptionOf(earlier, root, current) } : [];
  });
  const taken = found
    .filter(({ resumption }) => trialsIn(resumption) > 0)
    .sort((a, b) => trialsIn(b.resumption) - trialsIn(a.resumption))
    .find(({ takeOver }) => takeOver());
  return (
    (taken ?? found.find(({ resumption }) => 'refused' in resumption))?.resumption ?? { refused: { kind: 'none' } }
  );
}

function resumptionOf(earlier: EarlierCommand, root: string, current: CurrentState): Resumption {
  if (Date.now() - earlier.to > OLDEST_TRIAL_MS) return { refused: { kind: 'old' } };
  const compared = compareStates(root, earlier, current);
  return 'kind' in compared ? { refused: compared } : { earlier, written: compared.written };
}

function trialsIn(resumption: Resumption): number {
  return 'earlier' in resumption ? resumption.earlier.trials.length : 0;
}

const REASONS = {
  none: 'no unfinished run with these settings has left any',
  old: 'the kept ones are more than a day old',
  goldgate: 'another version of Goldgate ran the kept ones',
  commit: 'the commit has changed',
  base: 'base has changed',
  options: 'the command or its options have changed',
};

export function describeResumption(resumption: Resumption): string {
  if ('earlier' in resumption) {
    const { earlier, written } = resumption;
    const passedOver =
      written.length > 0 ? ` Taken to be written by the agent, and not compared: ${someOf(written, 5)}.` : '';
    return `Resuming with ${plural(earlier.trials.length, 'kept trial')}.${passedOver}`;
  }
  const { refused } = resumption;
  const reason =
    'names' in refused ? `these ${refused.kind} have changed: ${someOf(refused.names, 5)}` : REASONS[refused.kind];
  return `Running all trials, since ${reason}.`;
}
