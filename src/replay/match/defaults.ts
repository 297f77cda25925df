// A new release of an SDK may send a field that it used to leave out, or the reverse. The request is still the same if
// the field has the value that its API's reference gives as the default.
import type { JsonPath } from '../../model/json.js';
import { canonicalJson, isRecord, own } from '../../model/json.js';
import type { RecordedRequest } from '../../model/recording.js';
import type { ModelApi } from '../../traces/streams/api.js';
import { apiAt } from '../providers/apis.js';

/** By the field's path, in which `*` is any index. */
type Defaults = Record<string, unknown>;

const OPENAI: Defaults = {
  stream: false,
  temperature: 1,
  top_p: 1,
  tools: [],
  tool_choice: 'auto',
  parallel_tool_calls: true,
  service_tier: 'auto',
  metadata: {},
};

const DEFAULTS: Record<ModelApi['name'], Defaults> = {
  'openai-chat': {
    ...OPENAI,
    n: 1,
    store: false,
    logprobs: false,
    logit_bias: {},
    frequency_penalty: 0,
    presence_penalty: 0,
    stop: [],
    modalities: ['text'],
    response_format: { type: 'text' },
    'stream_options.include_usage': false,
    'tools.*.function.strict': false,
    'response_format.json_schema.strict': false,
    'messages.*.content': null,
    'messages.*.refusal': null,
    'messages.*.audio': null,
    'messages.*.function_call': null,
    'messages.*.tool_calls': null,
    'messages.*.annotations': [],
    'messages.*.content.*.image_url.detail': 'auto',
  },
  'openai-responses': {
    ...OPENAI,
    store: true,
    background: false,
    include: [],
    truncation: 'disabled',
    'text.format': { type: 'text' },
    'text.verbosity': 'medium',
    'input.*.type': 'message',
    'input.*.content.*.annotations': [],
    'input.*.content.*.logprobs': [],
    'input.*.content.*.detail': 'auto',
  },
  anthropic: {
    stream: false,
    temperature: 1,
    tools: [],
    stop_sequences: [],
    service_tier: 'auto',
    metadata: {},
    'tool_choice.type': 'auto',
    'tool_choice.disable_parallel_tool_use': false,
    'tools.*.type': 'custom',
    'messages.*.content.*.is_error': false,
    'messages.*.content.*.citations': null,
  },
  gemini: {
    tools: [],
    safetySettings: [],
    'generationConfig.candidateCount': 1,
    'generationConfig.stopSequences': [],
    'generationConfig.responseMimeType': 'text/plain',
    'toolConfig.functionCallingConfig.mode': 'AUTO',
  },
};

/** Tells whether a field of this request is missing or at its default. Only the APIs that are understood have any. */
export function defaultsOf(request: RecordedRequest): (path: JsonPath, value: unknown) => boolean {
  const api = apiAt(request);
  return (path, value) => value === undefined || (api !== undefined && isDefault(DEFAULTS[api.name], path, value));
}

function isDefault(defaults: Defaults, path: JsonPath, value: unknown): boolean {
  if (typeof path.at(-1) !== 'string') return false;
  const field = path.map((step) => (typeof step === 'number' ? '*' : step)).join('.');
  const given = own(defaults, field);
  // Many SDKs write a setting that is not set as null.
  if (value === null && (path.length === 1 || given !== undefined)) return true;
  if (given !== undefined && canonicalJson(value) === canonicalJson(given)) return true;
  return (
    isRecord(value) &&
    Object.keys(defaults).some((other) => other.startsWith(`${field}.`)) &&
    Object.entries(value).every(([key, member]) => isDefault(defaults, [...path, key], member))
  );
}
