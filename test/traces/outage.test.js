// The Python and JavaScript texts are what the SDKs threw at a loopback server. The others follow their SDK's source.
import { inspect } from 'node:util';
import Anthropic from '@anthropic-ai/sdk';
import OpenAI from 'openai';
import { describe, expect, it } from 'vitest';
import { withTail } from '../../src/system/process.js';
import { outageIn } from '../../src/traces/outage.js';
import { readTrace } from '../../src/traces/read.js';

const printed = (text) => withTail('The agent exited with code 1.', text);
const traceback = (last, source = 'main()') =>
  `Traceback (most recent call last):\n  File "agent.py", line 9, in <module>\n    ${source}\n${last}`;
const python = (last, source) => printed(traceback(last, source));
const threw = (text) => `The agent threw ${text}`;
const ended = (error) => `The trace ends in an error: ${error}`;
const body = (value) => ended(readTrace({ value }, { format: 'auto' }).error);
const answered = (value) => `The agent answered HTTP 500.\n${JSON.stringify(value)}`;
const aiSdk = (status) => threw(`APICallError [AI_APICallError]: No.\n  statusCode: ${status},\n  isRetryable: false,`);
const RATE_LIMIT = 'openai.RateLimitError: Error code: 429 - No.';

describe.each([
  ['OpenAI in Python', (s) => python(`openai.APIStatusError: Error code: ${s} - {'error': {'message': 'No.'}}`)],
  ['Anthropic in Python', (s) => python(`anthropic.APIStatusError: ${s} No. (path: /v1/messages, type: api_error)`)],
  ['Google in Python', (s) => python(`google.genai.errors.ClientError: ${s} SOME_STATUS. {'error': {'code': ${s}}}`)],
  ['LangChain on OpenAI', (s) => python(`langchain_openai.chat_models.base.OpenAIAPIError: Error code: ${s} - No.`)],
  ['LangChain on Anthropic', (s) => python(`langchain_anthropic.chat_models.AnthropicAPIError: ${s} No.`)],
  [
    'LangChain on Google',
    (s) => python(`GoogleAPIError: Error calling model 'm' (X): ${s} SOME_STATUS. {'error': {}}`),
  ],
  ['Pydantic AI', (s) => python(`pydantic_ai.exceptions.ModelHTTPError: status_code: ${s}, model_name: m, body: None`)],
  ['OpenAI in JavaScript', (s) => threw(inspect(OpenAI.APIError.generate(s, { error: {} }, 'No.', new Headers())))],
  ['Anthropic in JavaScript', (s) => threw(inspect(Anthropic.APIError.generate(s, {}, 'No.', new Headers())))],
  ['Google in JavaScript', (s) => threw(`ApiError: {"error":{"code":${s},"message":"No.","status":"SOME_STATUS"}}`)],
  ["Google's older SDK", (s) => threw(`[GoogleGenerativeAI Error]: Error fetching from http://h/m: [${s} No] No.`)],
  ['the AI SDK', aiSdk],
  ['OpenAI in Go', (s) => printed(`panic: POST "https://api.openai.com/v1/chat/completions": ${s} No {}`)],
  ['Anthropic in Go', (s) => printed(`POST "http://h/v1/messages?beta=true": ${s}  (Request-ID: r) {}`)],
  ['Google in Go', (s) => printed(`Error ${s}, Message: No., Status: SOME_STATUS, Details: []`)],
  [
    'Bedrock in Go',
    (s) => printed(`operation error Bedrock Runtime: Converse, https response error StatusCode: ${s},`),
  ],
  ['OpenAI in Java', (s) => printed(`Caused by: com.openai.errors.UnexpectedStatusCodeException: ${s}: No.`)],
  ['Anthropic in Java', (s) => printed(`com.anthropic.errors.UnexpectedStatusCodeException: ${s}: {}`)],
  ['Google in Java', (s) => printed(`com.google.genai.errors.ClientException: ${s} . No.`)],
  ['Bedrock in Java', (s) => printed(`No. (Service: BedrockRuntime, Status Code: ${s}, Request ID: r)`)],
  ['Claude Code', (s) => ended(`API Error: ${s} {"type":"error","error":{"type":"api_error"}}`)],
  ['Codex, after its retries', (s) => ended(`exceeded retry limit, last status: ${s} Some Reason, request id: r`)],
  ['Codex', (s) => printed(`ERROR: unexpected status ${s} Some Reason: No., url: https://api.openai.com/v1/responses`)],
  ['Gemini CLI', (s) => ended(`[API Error: got status: ${s} Some Reason. {}]`)],
  [
    'Gemini CLI on Vertex',
    (s) => printed(`[API Error: [{\n  "error": {\n    "code": ${s},\n    "message": "No."\n  }\n}\n]]`),
  ],
  ['a span', (s) => ended(`${s} No.`)],
  ["an http agent's body", (s) => answered({ detail: `Error code: ${s} - {'error': {}}` })],
])('%s', (_, messageOf) => {
  it('is an outage on 401, 403, 408, 429 and 5xx, and on no other status', () => {
    for (const status of [401, 403, 408, 429, 500, 503, 529]) expect(outageIn(messageOf(status))).toEqual({ status });
    for (const status of [400, 404, 413, 422]) expect(outageIn(messageOf(status))).toBeUndefined();
  });
});

it.each([
  [429, python('litellm.exceptions.RateLimitError: litellm.RateLimitError: RateLimitError: OpenAIException - No.')],
  [503, python('litellm.exceptions.ServiceUnavailableError: litellm.ServiceUnavailableError: AnthropicException - {}')],
  [429, python('ThrottlingException: An error occurred (ThrottlingException) when calling the Converse operation: No')],
  [429, threw('ThrottlingException: Too many tokens, please wait before trying again.')],
  [429, threw("ThrottlingException: No.\n  '$metadata': {\n    httpStatusCode: 429,")],
  [429, threw('RateLimitError [RateLimitCapacityError]: 429 No.')],
  [529, python('anthropic.APIStatusError: Overloaded (path: /v1/messages, type: overloaded_error)')],
  [529, printed('received error while streaming: {"type":"error","error":{"type":"overloaded_error"}}')],
  [500, python('openai.APIError: The server had an error while processing your request. Sorry about that!')],
  [401, python("google.genai.errors.ClientError: 400 INVALID_ARGUMENT. {'error': {'reason': 'API_KEY_INVALID'}}")],
  [401, body({ error: { status: 'INVALID_ARGUMENT', message: 'API key not valid. Please pass a valid API key.' } })],
  [429, body({ error: { code: 429, status: 'RESOURCE_EXHAUSTED', message: 'No.' } })],
  [529, body({ type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } })],
  [401, body({ error: { type: 'invalid_request_error', code: 'invalid_api_key', message: 'No.' } })],
  [429, answered({ error: { message: 'No.', type: 'tokens', param: null, code: 'rate_limit_exceeded' } })],
  [529, ended('API Error: Repeated 529 Overloaded errors. The API is at capacity')],
  [429, ended('API Error: Request rejected (429) · this may be a temporary capacity issue.')],
  [429, ended("You've hit your usage limit. Try again later.")],
  [503, ended('Selected model is at capacity. Please try a different model.')],
  [503, ended('[API Error: No. (Status: UNAVAILABLE)]')],
  [429, ended('[API Error: You have exhausted your daily quota on this model.]')],
  [429, ended('[API Error: No.]\nPlease wait and try again later. To increase your limits, request a quota increase')],
  [529, ended('Failed after 3 attempts. Last error: Overloaded')],
  [
    429,
    printed(
      `${traceback(RATE_LIMIT)}\n\nDuring handling of the above exception, another exception occurred:\n\n${traceback('RuntimeError: gave up')}`,
    ),
  ],
])('finds %i in %j', (status, message) => {
  expect(outageIn(message)).toEqual({ status });
});

it('reads an uncaught error whose headers pushed its status out of the message', () => {
  const headers = new Headers(Array.from({ length: 30 }, (_, at) => [`x-${at}`, 'v']));
  const error = { message: 'No.', type: 'tokens', param: null, code: 'rate_limit_exceeded' };
  const message = printed(inspect(OpenAI.APIError.generate(429, { error }, undefined, headers)));
  expect(message).not.toContain('429');
  expect(outageIn(message)).toEqual({ status: 429 });
});

it.each([
  python('openai.APIConnectionError: Connection error.'),
  python('anthropic.APITimeoutError: Request to 127.0.0.1:8123 timed out after 0.5s'),
  python('langchain_openai.chat_models.base.OpenAITimeoutError: Request timed out.'),
  python('litellm.exceptions.Timeout: litellm.Timeout: APITimeoutError - Request timed out.'),
  python('pydantic_ai.exceptions.ModelConnectionError: Connection error.'),
  python('botocore.exceptions.ReadTimeoutError: Read timeout on endpoint URL: "http://h/model/m/converse"'),
  printed('  File "google/genai/_api_client.py", line 9, in _request\n    send()\nhttpx.ReadTimeout: timed out'),
  threw(inspect(new OpenAI.APIConnectionError({}))),
  threw(inspect(new OpenAI.APIConnectionTimeoutError())),
  threw('TypeError: fetch failed\n    at async runFetch (/a/node_modules/@google/genai/dist/node/index.mjs:1:2)'),
  threw('RetryError [AI_RetryError]: Failed after 2 attempts. Last error: Cannot connect to API: other side closed'),
  printed('  isRetryable: true,\n  [Symbol(vercel.ai.error.AI_APICallError)]: true\n}'),
  printed('Post "https://api.openai.com/v1/responses": context deadline exceeded'),
  printed('doRequest: error sending request: Post "http://h/v1beta/models/m:generateContent": EOF'),
  printed('com.anthropic.errors.AnthropicIoException: Request failed'),
  printed('com.google.genai.errors.GenAiIOException: Failed to execute HTTP request.'),
  printed(
    '      at async OpenAI.fetchWithTimeout (openai/client.mjs:549:20) {\n    [cause]: SocketError: other side closed',
  ),
  ended('API Error: Connection error.'),
  ended('stream disconnected before completion: error sending request for url (http://h/v1/responses)'),
  ended('[API Error: exception TypeError: fetch failed sending request]'),
  ended('Request timed out.'),
])('finds an outage with no status in %j', (message) => {
  expect(outageIn(message)).toStrictEqual({});
});

it.each([
  ended('[API Error: No. (Status: INVALID_ARGUMENT)]'),
  ended('[API Error: Model stream ended with an invalid chunk or missing finish reason.]'),
  ended('stream disconnected before completion: Incomplete response returned, reason: content_filter'),
  printed('unexpected status 503 Service Unavailable: No., url: https://shop.example/orders'),
  python("ImportError: cannot import name 'RateLimitError' from 'openai'", 'from openai import RateLimitError'),
  python("AttributeError: module 'openai' has no attribute 'error'", 'except openai.error.RateLimitError: pass'),
  python("NameError: name 'x' is not defined", 'except openai.APIConnectionError: x("Error code: 429 - no")'),
  python('litellm.exceptions.BadRequestError: litellm.BadRequestError: OpenAIException - Rate limit reached for x'),
  python('werkzeug.exceptions.InternalServerError: 500 Internal Server Error: The server is overloaded.'),
  python('psycopg2.OperationalError: connection to server at "db" failed: Connection refused'),
  python('httpx.ConnectError: [Errno 111] Connection refused'),
  python('requests.exceptions.HTTPError: 503 Server Error: Service Unavailable for url: http://orders/'),
  python('stripe.APIConnectionError: Unexpected error communicating with Stripe.'),
  python('ClientError: An error occurred (ThrottlingException) when calling the PutItem operation: Rate exceeded'),
  printed(`${RATE_LIMIT}\n${traceback("KeyError: 'answer'")}`),
  printed(`${RATE_LIMIT}\nopenai.BadRequestError: Error code: 400 - No.`),
  printed('Post "http://orders/v1/orders": dial tcp 127.0.0.1:80: connect: connection refused'),
  printed('com.google.genai.errors.GenAiIOException: Failed to deserialize the JSON node'),
  threw(
    'InternalServerError: Internal Server Error\n    at createError (http-errors/index.js:1:2) {\n  statusCode: 500,',
  ),
  threw(
    'TypeError: fetch failed\n    at lookUp (/a/tools.js:1:2)\n    at run (/a/node_modules/@google/genai/i.mjs:1:2)',
  ),
  threw('Error: 14 UNAVAILABLE: No connection established'),
  threw('Error: API Error: 503'),
  threw("SyntaxError: The requested module 'openai' does not provide an export named 'RateLimitError'"),
  body({ error: { type: 'invalid_request_error', code: 'model_not_found', message: 'No.' } }),
  ended('503 Server Error: Service Unavailable for url: http://orders/'),
  answered({ error: { type: 'server_error', message: 'KeyError' } }),
  'The agent answered HTTP 503 after 3 attempts.\nService Unavailable',
  'The agent answered HTTP 500.\n<p>Error code: 500</p>',
  'The request to http://127.0.0.1:1/v1/chat/completions failed (ECONNREFUSED).',
])('finds none in %j', (message) => {
  expect(outageIn(message)).toBeUndefined();
});

// Ollama's words are from its users' reports. The others are what llama.cpp answered.
describe.each([
  'Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 13',
  `Failed to parse messages: Missing 'role' in message: {"content":"x"}`,
  'Failed to parse tools: Missing tool function: {"name":"x","type":"function"}',
  'image input is not supported - hint: if this is unexpected, you may need to provide the mmproj',
  'Failed to parse input at pos 22: \ufffd',
  "error parsing tool call: raw='ls -R', err=invalid character 'l' looking for beginning of value",
])('a 500 that says %j', (message) => {
  const error = { code: 500, message, type: 'server_error' };
  const thrownAt = (status) => threw(inspect(new OpenAI.InternalServerError(status, error, undefined, new Headers())));

  it("is the agent's own doing, also inside a stream", () => {
    expect(outageIn(thrownAt(500))).toBeUndefined();
    expect(outageIn(threw(inspect(new OpenAI.APIError(undefined, error, undefined, new Headers()))))).toBeUndefined();
    expect(
      outageIn(python(`openai.InternalServerError: Error code: 500 - ${JSON.stringify({ error })}`)),
    ).toBeUndefined();
  });

  it('leaves any other status an outage', () => {
    expect(outageIn(thrownAt(503))).toEqual({ status: 503 });
  });
});

// At this size, a pattern that took quadratic time would not end.
it.each([' ', 'a', '\n', 'File "', 'Post "', '"error": ', 'fetch failed\n', 'litellm.', 'type:', 'status: 429, '])(
  'gets through a megabyte of %j',
  (piece) => {
    expect(outageIn(`requestID: "status":"X" ${piece.repeat(2 ** 20 / piece.length)}`)).toBeUndefined();
  },
);
