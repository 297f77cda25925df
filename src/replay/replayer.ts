// Finds the recorded call that a request repeats, or else the nearest one and how the two differ.
import { messageOf } from '../model/errors.js';
import type { RecordedCall, RecordedRequest, RecordedResponse } from '../model/recording.js';
import { clip, plural } from '../text/format.js';
import { storeRequest } from './bodies.js';
import { type GeneratedValues, isId, patternOf } from './generated/values.js';
import type { ModelCall, RequestNoun } from './http.js';
import { Mask } from './mask.js';
import { showDifference } from './match/difference.js';
import { firstOf, type RequestDifference, type RequestMatcher } from './match/match.js';
import { withCurrentFolder } from './match/session-fields.js';
import { RequestMask } from './request-mask.js';
import { replaceInResponse } from './streamed-text.js';

/** Another URL counts as this many differences. Past twice as many, one recorded request is as far off as another. */
const FAR = 50;

export interface ReplaySettings {
  matcher: RequestMatcher;
  mask: Mask;
  trialId: string;
  /** The agent, its judges and its simulated user share these, since they quote each other. */
  generated: GeneratedValues;
  /** The last line of each divergence. */
  remedy: string;
  /** Present while `record` verifies the recording. A request that differs is then noted here, and still answered. */
  differences?: FoundDifference[];
}

export interface FoundDifference {
  /** Such as "Request 2". */
  subject: string;
  difference: RequestDifference;
}

/** A recorded call, with this run's ids in its reply. */
export interface Replayed extends RecordedCall {
  index: number;
}

/** A request that matches no recorded one, and how it first differs from the nearest, if any is left. */
interface Mismatch {
  actual: RecordedRequest;
  difference?: RequestDifference;
}

/** A recorded call that a request was compared with, and the generated values as they stand if the two belong together. */
interface Candidate {
  index: number;
  call: RecordedCall;
  generated: GeneratedValues;
}

/** Gives each call the first unused recorded call that it matches. */
export class Replayer {
  /** By their indexes in the recording. */
  readonly unused: Map<number, RecordedCall>;
  private readonly masked: RequestMask;
  private requests = 0;

  constructor(
    private readonly calls: RecordedCall[],
    private readonly noun: RequestNoun,
    private readonly replay: ReplaySettings,
  ) {
    this.unused = new Map(calls.entries());
    this.masked = new RequestMask(replay.mask);
  }

  /** The recorded call, or the message of a mismatch. */
  find(call: ModelCall): Replayed | string {
    this.requests += 1;
    const subject = `${this.noun} ${this.requests}`;
    try {
      const found = this.compare(call, subject);
      if (!('actual' in found)) return found;
      for (const body of call.olderBodies?.() ?? []) {
        const older = this.compare({ ...call, body: Buffer.from(body) }, subject);
        if (!('actual' in older)) return older;
      }
      return `${subject} ${this.describe(found)}\n${this.replay.remedy}`;
    } catch (error) {
      return `${subject} could not be compared with its recording: ${messageOf(error)}`;
    }
  }

  compare(call: ModelCall, subject: string = this.noun): Replayed | Mismatch {
    const actual = storeRequest(call, this.replay.mask);
    const found = this.matching(actual, call) ?? this.nearest(actual, subject);
    return 'actual' in found ? found : this.use(found, actual);
  }

  private describe({ actual, difference }: Mismatch): string {
    if (difference) return showDifference(difference);
    const held = plural(this.calls.length, this.noun.toLowerCase());
    return `(${actual.method} ${clip(actual.path, 100)}) is not in the recording, which has ${held}.`;
  }

  private use({ index, call, generated }: Candidate, actual: RecordedRequest): Replayed {
    this.unused.delete(index);
    this.replay.generated.keep(generated);
    const response = call.response && withCurrentFolder(call.response, call.request, actual);
    return { ...call, index, response: response && withCurrentIds(response, generated) };
  }

  private *candidates(learning: boolean): Iterable<Candidate> {
    for (const [index, call] of this.unused) yield { index, call, generated: this.replay.generated.copy(learning) };
  }

  private differences({ call, generated }: Candidate, actual: RecordedRequest): Iterable<RequestDifference> {
    return this.replay.matcher(this.masked.recorded(call.request), actual, generated);
  }

  private matching(actual: RecordedRequest, call: ModelCall): Candidate | undefined {
    const { matcher, mask, differences } = this.replay;
    for (const learning of differences ? [false, true] : [false]) {
      for (const candidate of this.candidates(learning)) {
        if (!firstOf(this.differences(candidate, actual))) return candidate;
      }
    }
    // A recording may mask only a part of what is a secret here, such as the password of a connection string. It then
    // fits the request as it was sent, and not as this machine would save it.
    const sent = storeRequest(call, new Mask([], mask.trialIds));
    for (const candidate of this.candidates(false)) {
      if (!firstOf(matcher(candidate.call.request, sent, candidate.generated))) return candidate;
    }
    return undefined;
  }

  /** Compares the request with the unused recorded one that is most like it. A verification goes on with that one. */
  private nearest(actual: RecordedRequest, subject: string): Candidate | Mismatch {
    const noted = this.replay.differences;
    let nearest: { candidate: Candidate; differences: RequestDifference[]; distance: number } | undefined;
    for (const candidate of this.candidates(noted !== undefined)) {
      const measured = measure(this.differences(candidate, actual), nearest?.distance ?? 2 * FAR);
      if (!nearest || measured.distance < nearest.distance) nearest = { candidate, ...measured };
    }
    const first = nearest?.differences[0];
    if (!nearest || !first || !noted) return { actual, difference: first };
    noted.push(...nearest.differences.map((difference) => ({ subject, difference })));
    return nearest.candidate;
  }
}

/** The differences, up to the one that takes the distance to `most`. */
function measure(
  all: Iterable<RequestDifference>,
  most: number,
): { differences: RequestDifference[]; distance: number } {
  const differences: RequestDifference[] = [];
  let distance = 0;
  for (const difference of all) {
    differences.push(difference);
    distance += difference.part === 'url' ? FAR : 1;
    if (distance >= most) break;
  }
  return { differences, distance };
}

/** A date in a reply may be one that the case itself names, so only ids are replaced. */
function withCurrentIds(response: RecordedResponse, generated: GeneratedValues): RecordedResponse {
  const replaced = generated.replaced().filter(([value]) => isId(value));
  if (replaced.length === 0) return response;
  const current = new Map(replaced.map(([{ value }, id]) => [value, id]));
  return replaceInResponse(response, patternOf(replaced.map(([id]) => id)), (value) => current.get(value) ?? value);
}
