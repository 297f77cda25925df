// A recording as its file holds it, in each format. replay/format/ reads and writes the newest.
//
//   oslo/1.json                  trial 1 of the case "oslo"
//   refund-2+<hash>/1.json       trial 1 of "Refund #2", whose id is no safe file name
//   _shared/prompt-<hash>.json   a system prompt, with a line of the file for each of its lines
//   _shared/tools-<hash>.json    a list of tools
//   _shared/data-<hash>.json     an image, or other base64 data
//
// A file lists a trial's calls in order, each as a request and its reply. Format 1 holds every request whole. But cases
// send the same prompts, and each request of a conversation repeats the one before it. So in format 2 a body holds only
// what is new, and has one of the references below in place of the rest:
//
//   "tools": {"$shared": 0},
//   "messages": [
//     {"$items": "/calls/0/request/json/messages", "from": 0, "to": 2},
//     {"$same": "/calls/0/response/json/choices/0/message"},
//     {"role": "tool", "tool_call_id": "call_1", "content": "sunny"}
//   ]
import { type Static, Type } from '@sinclair/typebox';
import { RecordedCall, RecordedEvent, RecordedRequest, RecordedResponse, Recording } from './recording.js';
import { Count, described, oneOfWords } from './schema.js';

export const TRIAL_FILE = /^[1-9]\d*\.json$/;
/** It lies beside the cases' folders. */
export const SHARED_FOLDER = '_shared';
export const SHARED_FILE = /^(prompt|tools|data)-[0-9a-f]{24}\.json$/;

const { config, case: caseId, trial, trial_id, turns } = Recording.properties;
const { method, path, json, text, base64 } = RecordedRequest.properties;
const { content_type, events } = RecordedResponse.properties;

const Format1Call = Type.Object({
  request: Type.Object({ provider: oneOfWords(['openai', 'anthropic', 'gemini']), method, path, json, text, base64 }),
  response: Type.Object({
    status: Type.Integer({ minimum: 200, maximum: 499 }),
    content_type,
    json,
    text,
    base64,
    events,
  }),
});

/** Every request is written out whole. */
export const Format1 = Type.Object({
  format: Type.Literal(1),
  config,
  case: caseId,
  trial,
  trial_id,
  turns,
  calls: Type.Array(Format1Call),
  judge_calls: Type.Optional(Type.Array(Format1Call)),
});

const closed = { additionalProperties: false };
const Pointer = described(Type.String(), 'A JSON Pointer into an earlier body, with its repeats filled in.');

export const SharedReference = described(
  Type.Object({ $shared: Count, values: Type.Optional(Type.Array(Type.String())) }, closed),
  'The shared file at this index of "shared". The values fill the gaps in a prompt.',
);
export const NumberReference = described(
  Type.Object({ $number: Type.String({ pattern: '^-?(0|[1-9][0-9]*)(\\.[0-9]+)?([eE][+-]?[0-9]+)?$' }) }, closed),
  'A number that is sent with this spelling.',
);
export const SameReference = described(Type.Object({ $same: Pointer }, closed), 'The value at that place.');
export const ItemsReference = described(
  Type.Object({ $items: Pointer, from: Count, to: Count }, closed),
  'In a list: the items of that list, starting at "from" and ending before "to".',
);
const Lines = Type.Object({ $lines: Pointer, from: Count, to: Count }, closed);
export const TextReference = described(
  Type.Object({ $text: Type.Array(Type.Union([Type.String(), Lines])) }, closed),
  'A text, as its new lines and ranges of the lines of earlier texts.',
);

export const EachReference = described(
  Type.Object({ $each: Type.Array(Type.Unknown()) }, closed),
  'In an event with "times": the value at this place in each of those events.',
);

/** The keys that make an object a reference. A body's own key of such a name is stored with one more `$`. */
export const REFERENCE_KEY = /^\$(shared|number|same|items|text|lines|each)$/;

const PackedText = Type.Optional(Type.Unsafe<unknown>({ $ref: '#/definitions/text' }));
const PackedJson = Type.Optional(Type.Unsafe<unknown>({ $ref: '#/definitions/json' }));
const PackedContent = { json: PackedJson, text: PackedText, base64: PackedText };

const PackedEvent = Type.Object({
  times: Type.Optional(described(Type.Integer({ minimum: 2 }), 'It stands for this many events in a row.')),
  ...RecordedEvent.properties,
  json: PackedJson,
  text: PackedText,
});
export type PackedEvent = Static<typeof PackedEvent>;

const PackedCall = Type.Object({
  ...RecordedCall.properties,
  request: Type.Object({ ...RecordedRequest.properties, ...PackedContent }),
  response: Type.Optional(
    Type.Object({
      ...RecordedResponse.properties,
      ...PackedContent,
      events: Type.Optional(Type.Array(PackedEvent)),
    }),
  ),
});
export type PackedCall = Static<typeof PackedCall>;

const PackedRecording = Type.Object({
  ...Recording.properties,
  format: Type.Literal(2),
  shared: Type.Optional(
    described(Type.String(), 'The names of the files in _shared/ that the recording uses, with a space between them.'),
  ),
  calls: Type.Array(PackedCall),
  connection_calls: Type.Optional(Type.Array(PackedCall)),
  simulator_calls: Type.Optional(Type.Array(PackedCall)),
  judge_calls: Type.Optional(Type.Array(PackedCall)),
});

/** A body holds references in place of what is shared or was there before. Each is validated when it is followed. */
export const Format2 = { ...PackedRecording, definitions: { json: {}, text: {} } };
export type Format2 = Static<typeof PackedRecording>;

/** The published schema. */
export const RecordingFile = {
  oneOf: [Format1, PackedRecording],
  definitions: {
    text: Type.Union([Type.String(), SharedReference, NumberReference, SameReference, TextReference]),
    json: {
      anyOf: [
        { $ref: '#/definitions/text' },
        EachReference,
        { type: 'number' },
        { type: 'boolean' },
        { type: 'null' },
        { type: 'array', items: { anyOf: [ItemsReference, { $ref: '#/definitions/json' }] } },
        {
          type: 'object',
          propertyNames: { not: { pattern: REFERENCE_KEY.source } },
          additionalProperties: { $ref: '#/definitions/json' },
        },
      ],
    },
  },
};

/** The lines of a prompt. A line with generated values in it is the list of the pieces around them. */
export const PromptFile = Type.Array(Type.Union([Type.String(), Type.Array(Type.String(), { minItems: 2 })]));
export type PromptFile = Static<typeof PromptFile>;
