// A whole recording to format 2, and back. Each body loses its shared parts first, and then what earlier bodies hold.
// In that order no pointer depends on a prompt's text, so an edited prompt leaves every body as it was.
import { Recording } from '../../model/recording.js';
import type { Format2, PackedCall, PackedEvent } from '../../model/recording-file.js';
import { Bounds } from './bounds.js';
import { checked } from './corrupt.js';
import { joinEvents, splitEvents } from './events.js';
import { RepeatPacker, RepeatUnpacker } from './repeats.js';
import { type SharedFile, SharedPacker, SharedUnpacker } from './shared.js';

const BODY_FIELDS = new Set(['json', 'text', 'base64']);

type Calls = Pick<Format2, 'calls' | 'connection_calls' | 'simulator_calls' | 'judge_calls'>;
type Change = (
  body: unknown,
  place: { pointer: string; side: 'request' | 'response'; key: string; ofModel: boolean },
) => unknown;

/** A pointer may lead only to an earlier body, so the order of the visits is part of the format. */
function mapCalls(
  { calls, connection_calls, simulator_calls, judge_calls }: Calls,
  change: (call: PackedCall, at: string) => PackedCall,
): Calls {
  const mapList = (list: PackedCall[], name: string): PackedCall[] =>
    list.map((call, index) => change(call, `/${name}/${index}`));
  return {
    calls: mapList(calls, 'calls'),
    ...(connection_calls && { connection_calls: mapList(connection_calls, 'connection_calls') }),
    ...(simulator_calls && { simulator_calls: mapList(simulator_calls, 'simulator_calls') }),
    ...(judge_calls && { judge_calls: mapList(judge_calls, 'judge_calls') }),
  };
}

function mapEvents(call: PackedCall, change: (events: PackedEvent[]) => PackedEvent[]): PackedCall {
  const { response } = call;
  return response?.events ? { ...call, response: { ...response, events: change(response.events) } } : call;
}

function mapBodies(call: PackedCall, at: string, change: Change): PackedCall {
  const ofModel = call.request.provider !== undefined;
  function mapContent<T extends object>(content: T, side: 'request' | 'response', below = ''): T {
    const bodies = Object.entries(content)
      .filter(([key, body]) => BODY_FIELDS.has(key) && body !== undefined)
      .map(([key, body]) => [key, change(body, { pointer: `${at}/${side}${below}/${key}`, side, key, ofModel })]);
    return { ...content, ...Object.fromEntries(bodies) };
  }
  const request = mapContent(call.request, 'request');
  if (!call.response) return { ...call, request };
  return mapEvents({ ...call, request, response: mapContent(call.response, 'response') }, (events) =>
    events.map((event, index) => mapContent(event, 'response', `/events/${index}`)),
  );
}

export function pack(recording: Recording): { file: Format2; shared: SharedFile[] } {
  const shared = new SharedPacker(recording.generated ?? []);
  const repeats = new RepeatPacker();
  const packBody: Change = (body, place) => repeats.pack(shared.pack(body, place), place.pointer, place.side);
  const packed = mapCalls(recording, (call, at) => mapEvents(mapBodies(call, at, packBody), joinEvents));
  const { calls, connection_calls, simulator_calls, judge_calls, ...fields } = recording;
  const { format, config, case: id, trial, trial_id, turns, ...rest } = fields;
  const names = shared.files.map(({ name }) => name).join(' ') || undefined;
  return {
    file: { format: 2, config, case: id, trial, trial_id, shared: names, turns, ...rest, ...packed },
    shared: shared.files,
  };
}

/** `files` are in the order of the file's `shared`. */
export function unpack({ shared: _names, ...file }: Format2, files: readonly SharedFile[]): Recording {
  const bounds = new Bounds();
  const repeats = new RepeatUnpacker(bounds);
  const shared = new SharedUnpacker(files, bounds);
  const unpackBody: Change = (body, { pointer }) => {
    const whole = shared.unpack(repeats.unpack(body, pointer), pointer);
    bounds.checkBody(whole, pointer);
    return whole;
  };
  const calls = mapCalls(file, (call, at) => {
    const withEachEvent = mapEvents(call, (events) => splitEvents(events, `${at}/response/events`, bounds));
    return mapBodies(withEachEvent, at, unpackBody);
  });
  return checked(Recording, { ...file, ...calls });
}
