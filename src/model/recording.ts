import { type Static, Type } from '@sinclair/typebox';
import { Amount, oneOfWords } from './schema.js';

/** Stands where a secret was. In a request it matches any run of characters without white space or `"`. */
export const SECRET_MARK = '{{secret}}';
/** Stands where the trial's id was. Replay puts the id of the running trial in its place. */
export const TRIAL_ID_MARK = '{{trial_id}}';

/** A body has one of these, and an empty body has none. */
const Content = Type.Object({
  json: Type.Optional(Type.Unknown()),
  text: Type.Optional(Type.String()),
  base64: Type.Optional(Type.String()),
});
export type Content = Static<typeof Content>;

export const RecordedEvent = Type.Object({
  event: Type.Optional(Type.String()),
  id: Type.Optional(Type.String()),
  json: Content.properties.json,
  text: Content.properties.text,
});

/** It holds no headers, so that no credential can be among them. */
export const RecordedRequest = Type.Object({
  /** Whose API a model call speaks. A call to a service has none. */
  provider: Type.Optional(oneOfWords(['openai', 'anthropic', 'gemini'])),
  /** The name of its upstream in the config, unless that is the provider's own. */
  upstream: Type.Optional(Type.String()),
  method: Type.String(),
  /** Relative to the upstream's base URL. Its query is sorted, and holds no credentials. */
  path: Type.String(),
  ...Content.properties,
});
export type RecordedRequest = Static<typeof RecordedRequest>;

export const RecordedResponse = Type.Object({
  status: Type.Integer({ minimum: 200, maximum: 599 }),
  content_type: Type.Optional(Type.String({ pattern: '^[ -~]*$' })),
  /** A service's headers that its client may act on, such as `location`. */
  headers: Type.Optional(Type.Record(Type.String(), Type.String({ pattern: '^[ -~]*$' }))),
  ...Content.properties,
  /** The body, when it was a stream of server-sent events. */
  events: Type.Optional(Type.Array(RecordedEvent)),
});
export type RecordedResponse = Static<typeof RecordedResponse>;

export const RecordedCall = Type.Object({
  request: RecordedRequest,
  /** Of a cancelled call: as much as had come, if any had. */
  response: Type.Optional(RecordedResponse),
  /** The agent cancelled the call after this long. */
  cancelled_after_ms: Type.Optional(Amount),
  /** Later calls were made before its reply began. This is how many calls the agent had made by then. */
  after_calls: Type.Optional(Type.Integer({ minimum: 2 })),
});
export type RecordedCall = Static<typeof RecordedCall>;

/** A value in the requests that the agent makes afresh on each run: a time, or an id of one of three kinds. */
const Generated = Type.Object({
  kind: oneOfWords(['time', 'uuid', 'hex', 'text']),
  value: Type.String({ minLength: 1 }),
  /** The start of the value that is the same on each run, such as `ORD-`. */
  prefix: Type.Optional(Type.String()),
});
export type Generated = Static<typeof Generated>;

/** The model traffic of one trial of one case. Each request is whole, and equal parts may be one object. */
export const Recording = Type.Object({
  /** The format of the file that it was read from. */
  format: Type.Union([Type.Literal(1), Type.Literal(2)]),
  /** The path in the repository of the config that it was recorded with. */
  config: Type.String(),
  case: Type.String(),
  trial: Type.Integer({ minimum: 1 }),
  /** Present only when a stream spelt the trial's id out over several events, where no mark can stand for it. */
  trial_id: Type.Optional(Type.String({ minLength: 1 })),
  /** What each turn of the conversation took when it was recorded. */
  turns: Type.Array(Type.Object({ latency_ms: Type.Optional(Amount), cost_usd: Type.Optional(Amount) })),
  /** The providers and named upstreams that had a key. Without this list, all of them count as having had one. */
  keys: Type.Optional(Type.Array(Type.String())),
  generated: Type.Optional(Type.Array(Generated)),
  calls: Type.Array(RecordedCall),
  /** The calls that open a connection to an MCP server. A process may make them once for many trials, or not at all. */
  connection_calls: Type.Optional(Type.Array(RecordedCall)),
  simulator_calls: Type.Optional(Type.Array(RecordedCall)),
  judge_calls: Type.Optional(Type.Array(RecordedCall)),
});
export type Recording = Static<typeof Recording>;
