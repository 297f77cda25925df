// A recording lists the values in its requests that the agent makes afresh on each run. While it is replayed, this keeps
// track of what the run has in the place of each.
import type { Generated, RecordedCall } from '../../model/recording.js';
import { escapeForPattern } from '../../text/pattern.js';
import { textsIn } from '../json-pool.js';
import { ESCAPE, idsAt, idsThatDiffer } from './ids.js';
import { type FoundTime, type Period, takeTimes, timeAt } from './times.js';

/** How much of the text beside a value tells its place. */
const CONTEXT = 16;

/** Finds these values in a text, but not as a part of a longer number or, if they are short, of a longer word. */
export function patternOf(values: readonly Generated[]): RegExp {
  const sources = values
    .toSorted((a, b) => b.value.length - a.value.length)
    .map(({ kind, value }) => {
      if (kind === 'uuid') return escapeForPattern(value);
      const edge = kind === 'time' || /^\d+$/.test(value) ? '\\d' : '[A-Za-z\\d]';
      return `(?<=^|(?!${edge})[^]|${ESCAPE})${escapeForPattern(value)}(?!${edge})`;
    });
  return new RegExp(`(${sources.join('|') || '(?!)'})`, 'g');
}

/** A time with a prefix, as in `order_1767225600`, is an id made from the clock. One that is a single number often is. */
export function isId({ kind, value, prefix }: Generated): boolean {
  return kind !== 'time' || prefix !== undefined || /^\d{10,}$/.test(value);
}

/** The times in these calls' requests that fall within the period. */
export function timesIn(calls: readonly RecordedCall[], period: Period): Generated[] {
  const texts = textsIn(calls.map(({ request: { path, json, text } }) => [path, json, text]));
  const times = [...texts].flatMap((text) => takeTimes(text, period).times).map(withPrefix);
  return [...new Map(times.map((time) => [time.value, time])).values()];
}

function withPrefix({ time, before }: FoundTime): Generated {
  const letters = /[A-Za-z]+[_-]?$/.exec(before.replace(new RegExp(ESCAPE, 'g'), ' '))?.[0];
  const prefix = isOneWord(time) && letters;
  return prefix ? { kind: 'time', value: prefix + time, prefix } : { kind: 'time', value: time };
}

function isOneWord(time: string): boolean {
  return /^\d[\w-]*$/.test(time);
}

/** A list of generated values. The same texts recur in each request of a conversation, so each is searched only once. */
class ValueList {
  readonly byValue: ReadonlyMap<string, Generated>;
  private readonly pattern: RegExp;
  private readonly pieces = new Map<string, string[]>();

  constructor(readonly values: readonly Generated[]) {
    this.byValue = new Map(values.map((generated) => [generated.value, generated]));
    this.pattern = patternOf(values);
  }

  /** The text in pieces, every second of which is a generated value. */
  split(text: string): string[] {
    const pieces = this.pieces.get(text) ?? text.split(this.pattern);
    this.pieces.set(text, pieces);
    return pieces;
  }
}

interface RunOfRecording {
  /** From the trial's start until now. */
  period(): Period;
  /** Whether the value is somewhere in the recording. */
  isRecorded(value: string): boolean;
}

export class GeneratedValues {
  private constructor(
    private readonly run: RunOfRecording,
    private list: ValueList,
    /** From a recorded value to this run's. One recorded time may stand for several, and this holds the first. */
    private current: Map<string, string>,
    /** The code is the one that was recorded, so an id that differs is generated. */
    private readonly learning = false,
  ) {}

  /** For a run that began at `since`, and replays these calls. */
  static of(values: readonly Generated[], calls: readonly RecordedCall[], since: number): GeneratedValues {
    let texts: string[] | undefined;
    const run: RunOfRecording = {
      period: () => ({ from: since, to: Date.now() }),
      isRecorded(value) {
        texts ??= [...textsIn(calls)];
        const pattern = patternOf([{ kind: 'text', value }]);
        return texts.some((text) => text.includes(value) && text.search(pattern) >= 0);
      },
    };
    return new GeneratedValues(run, new ValueList(values), new Map());
  }

  get values(): readonly Generated[] {
    return this.list.values;
  }

  /** What this run has in the place of a recorded value, once a request has shown it. */
  madeFor({ value }: Generated): string | undefined {
    return this.current.get(value);
  }

  /** Each recorded value that this run has made another for, with that other. */
  replaced(): [Generated, string][] {
    return this.values.flatMap((id): [Generated, string][] => {
      const current = this.current.get(id.value) ?? id.value;
      return current === id.value ? [] : [[id, current]];
    });
  }

  /** The recorded ids that this run has made others for. */
  remappedIds(): string[] {
    return this.replaced().flatMap(([id]) => (isId(id) ? id.value : []));
  }

  /** A request may be tried against several recorded ones. So each try works on a copy, and the one that fits is kept. */
  copy(learning = false): GeneratedValues {
    return new GeneratedValues(this.run, this.list, new Map(this.current), learning);
  }

  keep(copy: GeneratedValues): void {
    this.list = copy.list;
    this.current = copy.current;
  }

  /** The recorded text as this run should send it. A value that is new to the run is read from its place in `actual`. */
  fillIn(recorded: string, actual: string): string {
    if (this.values.length === 0) return recorded;
    const pieces = this.list.split(recorded);
    let filled = pieces[0] ?? '';
    /** Where in `actual` the last value ended. */
    let end = 0;
    for (let index = 1; index < pieces.length; index += 2) {
      const [before = '', value = '', after = ''] = pieces.slice(index - 1, index + 2);
      const isLast = index + 2 === pieces.length;
      const endsWell = (at: number): boolean =>
        after === '' && isLast ? at === actual.length : actual.startsWith(after.charAt(0), at);
      let current: string | undefined;
      for (const start of placesAfter(before, actual, end)) {
        current = this.read(value, actual, start, after, endsWell);
        if (current === undefined) continue;
        end = start + current.length;
        break;
      }
      filled += (current ?? this.current.get(value) ?? value) + after;
    }
    return filled;
  }

  /** What stands for the recorded value at this place in the text, if anything may. */
  private read(
    value: string,
    text: string,
    start: number,
    after: string,
    endsWell: (at: number) => boolean,
  ): string | undefined {
    const generated = this.list.byValue.get(value);
    const known = this.current.get(value);
    const standsHere = (it: string): boolean => text.startsWith(it, start) && endsWell(start + it.length);
    // A clock may be read several times, and give one value when recording and two now. But an id stays one id.
    if (generated?.kind === 'time' && (known === undefined || !generated.prefix)) {
      const time = standsHere(value) ? value : this.timeAt(text, start, generated);
      if (time && known === undefined) this.current.set(value, time);
      return time;
    }
    if (!generated || known !== undefined) return known !== undefined && standsHere(known) ? known : undefined;
    const candidates = idsAt(text, start, generated).filter((it) => standsHere(it) && this.isFresh(it, value));
    const id = candidates.find((it) => text.startsWith(after.slice(0, CONTEXT), start + it.length)) ?? candidates[0];
    if (id !== undefined) this.current.set(value, id);
    return id;
  }

  private timeAt(text: string, start: number, { value, prefix = '' }: Generated): string | undefined {
    const time = timeAt(text, start + prefix.length, value.slice(prefix.length), this.run.period());
    return time && text.startsWith(prefix, start) ? prefix + time : undefined;
  }

  /** An id that the recording holds as a constant was not made by this run, and two ids never become one. */
  private isFresh(id: string, recorded: string): boolean {
    if ([...this.current.values()].includes(id)) return false;
    return id === recorded || this.list.byValue.has(id) || !this.run.isRecorded(id);
  }

  /** In a run of unchanged code, adds the ids that differ between the texts to the list. Tells whether there were any. */
  learn(recorded: string, actual: string): boolean {
    if (!this.learning) return false;
    // A time that is one word may be a part of an id, so it stays until the ids are known.
    const pairs = idsThatDiffer(...this.withoutTimes(recorded, actual, (time) => !isOneWord(time)));
    const learnt = new Map<string, Generated>();
    for (const [id, other] of pairs) {
      const [was, is] = this.withoutTimes(id.value, other, () => true);
      if (was !== is && !this.list.byValue.has(id.value) && this.isFresh(other, id.value)) learnt.set(id.value, id);
    }
    if (learnt.size > 0) this.list = new ValueList([...this.values, ...learnt.values()]);
    return learnt.size > 0;
  }

  /** Both texts, with a space in place of each generated time that `goes`. */
  private withoutTimes(recorded: string, actual: string, goes: (time: string) => boolean): [string, string] {
    const pieces = this.list.split(recorded).map((piece, index) => {
      const { kind, prefix = '' } = (index % 2 === 1 && this.list.byValue.get(piece)) || {};
      return kind === 'time' && goes(piece.slice(prefix.length)) ? `${prefix} ` : piece;
    });
    return [pieces.join(''), takeTimes(actual, this.run.period(), goes).rest];
  }
}

/**
 * Where a value may stand that follows `before`. If the text since the last value is the recorded one, that is one place.
 * Otherwise it has a secret, a volatile part or a change in it, and each place after its last few characters is tried.
 */
function* placesAfter(before: string, text: string, from: number): Iterable<number> {
  if (text.startsWith(before, from)) return yield from + before.length;
  for (const length of [CONTEXT, CONTEXT / 4]) {
    const context = before.slice(-length);
    for (let at = text.indexOf(context, from); at >= 0; at = text.indexOf(context, at + 1)) yield at + context.length;
  }
}
