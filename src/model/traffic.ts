// Under `mode: incremental`, a live trial keeps its model calls, for a pull request's trial to be replayed from.
import { type Static, Type } from '@sinclair/typebox';
import { RecordedCall, Recording } from './recording.js';
import { Amount, mapOf } from './schema.js';

/** As a run holds it. What a run has to know before its first trial stands outside the packed part. */
export const Traffic = Type.Object({
  /** The providers and named upstreams that had a key. */
  keys: Type.Array(Type.String()),
  /** The names of the secrets that were taken out of its replies. */
  secrets: Type.Optional(Type.Array(Type.String())),
  /** Its calls as JSON, compressed with Brotli, in Base64. */
  packed: Type.String(),
});
export type Traffic = Static<typeof Traffic>;

/** Digests of where a call went and of its API headers. Either may hold a secret, so neither is kept. */
export const Target = Type.Object({ address: Type.Optional(Type.String()), headers: mapOf(Type.String()) });
export type Target = Static<typeof Target>;

export const TrafficReply = Type.Object({
  status: Type.Integer({ minimum: 200, maximum: 599 }),
  content_type: Type.Optional(Type.String({ pattern: '^[ -~]*$' })),
  /** Its bytes, a character for each, in pieces. Every second piece is the name of a secret that stood there. */
  pieces: Type.Array(Type.String()),
});
export type TrafficReply = Static<typeof TrafficReply>;

export const TrafficCall = Type.Object({
  ...Type.Omit(RecordedCall, ['response']).properties,
  target: Target,
  reply: Type.Optional(TrafficReply),
  /** When it was made and when its reply ended, from the trial's first call. */
  began_ms: Amount,
  ended_ms: Amount,
});
export type TrafficCall = Static<typeof TrafficCall>;

/** The traffic of one trial, unpacked. */
export const TrafficCalls = Type.Object({
  trial_id: Type.String({ minLength: 1 }),
  generated: Recording.properties.generated,
  calls: Type.Array(TrafficCall),
  simulator_calls: Type.Optional(Type.Array(TrafficCall)),
  judge_calls: Type.Array(TrafficCall),
});
export type TrafficCalls = Static<typeof TrafficCalls>;
