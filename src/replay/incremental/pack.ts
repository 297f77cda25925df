// Packs a trial's calls for its run. Each request repeats the one before it, so each field of a body, and each item of a
// list in it, is written once and referred to by its number.
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { Type } from '@sinclair/typebox';
import { LIMITS } from '../../model/limits.js';
import { validatorFor } from '../../model/schema.js';
import { type TrafficCall, TrafficCalls } from '../../model/traffic.js';
import { mapBodyParts } from '../json-pool.js';

const TRAFFIC_FORMAT = 1;
/** The default, 11, would take longer than many a trial. */
const QUALITY = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

const Packed = Type.Object({
  ...TrafficCalls.properties,
  format: Type.Literal(TRAFFIC_FORMAT),
  parts: Type.Array(Type.Unknown()),
});

export function packTraffic(kept: TrafficCalls): string {
  const numbers = new Map<unknown, number>();
  const numberOf = (part: unknown): unknown => numbers.get(part) ?? numbers.set(part, numbers.size).get(part);
  const packed = { format: TRAFFIC_FORMAT, ...mapParts(kept, numberOf), parts: [...numbers.keys()] };
  return brotliCompressSync(JSON.stringify(packed), QUALITY).toString('base64');
}

/** Traffic only saves money, so what cannot be read is no error. It gives undefined, and its trial runs live. */
export function unpackTraffic(text: string): TrafficCalls | undefined {
  try {
    const json = brotliDecompressSync(Buffer.from(text, 'base64'), { maxOutputLength: LIMITS.fileBytes });
    const packed: unknown = JSON.parse(json.toString());
    return validatorFor(Packed)(packed) ? mapParts(packed, (number) => packed.parts[Number(number)]) : undefined;
  } catch {
    return undefined;
  }
}

function mapParts(kept: TrafficCalls, map: (part: unknown) => unknown): TrafficCalls {
  const { trial_id, generated, calls, simulator_calls, judge_calls } = kept;
  function inCall(call: TrafficCall): TrafficCall {
    return { ...call, request: { ...call.request, json: mapBodyParts(call.request.json, map) } };
  }
  return {
    trial_id,
    generated,
    calls: calls.map(inCall),
    simulator_calls: simulator_calls?.map(inCall),
    judge_calls: judge_calls.map(inCall),
  };
}
