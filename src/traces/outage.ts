// Tells from a crash's message whether a model's API failed, and not the agent. A database or a web framework has errors
// of the same names, so each pattern holds something that only a model's SDK or API writes. The message may be long, so
// a pattern's repeats are bounded, or can start only once in a run of the same characters.

import { isOutageStatus, type Outage } from '../model/outage.js';
import { known } from './fields.js';
import { meantStatus } from './meant-status.js';

/** It has no status when the connection was lost or timed out, or when the message does not tell. */
type FailedCall = Pick<Outage, 'status'>;

/** A sign of a failed model call. */
interface Sign {
  /** Its group, if it has one, is the status or a name for one. Without a group or a `status`, no reply came. */
  pattern: RegExp;
  status?: number;
  /** What the message must also hold, where other libraries write the same. */
  beside?: RegExp;
}

/** The statuses that errors stand for, by their names in each API and SDK. */
const NAMES: Record<number, string[]> = {
  400: ['BadRequestError', 'ContextWindowExceededError', 'ValidationException', 'INVALID_ARGUMENT'],
  401: ['authentication_error', 'invalid_api_key', 'AuthenticationError', 'UNAUTHENTICATED'],
  403: ['permission_error', 'PermissionDeniedError', 'AccessDeniedException', 'PERMISSION_DENIED'],
  404: ['NotFoundError'],
  408: ['ModelTimeoutException'],
  429: [
    'rate_limit_error',
    'rate_limit_exceeded',
    'insufficient_quota',
    'RateLimitError',
    'ModelRateLimitError',
    'ThrottlingException',
    'throttlingException',
    'ModelNotReadyException',
    'RESOURCE_EXHAUSTED',
  ],
  500: ['api_error', 'server_error', 'InternalServerError', 'ModelServerError', 'InternalServerException', 'INTERNAL'],
  502: ['BadGatewayError'],
  503: [
    'ServiceUnavailableError',
    'ModelUnavailableError',
    'ServiceUnavailableException',
    'serviceUnavailableException',
    'UNAVAILABLE',
  ],
  504: ['timeout_error', 'DEADLINE_EXCEEDED'],
  529: ['overloaded_error', 'OverloadedError', 'ModelOverloadedError', 'Overloaded'],
};

const STATUS_BY_NAME = new Map(
  Object.entries(NAMES).flatMap(([status, names]) => names.map((name) => [name, Number(status)] as const)),
);

/** Signs that tell how a call ended. Those of a 400 are found too, since the last one in a message decides. */
const ENDINGS: Sign[] = [
  // OpenAI and Anthropic in Python. LangChain's classes keep their messages.
  { pattern: /\bError code: (\d{3}) - /g },
  { pattern: /Error: Error code: (\d{3})$/gm },
  { pattern: /\b(?:openai\.|anthropic\.|OpenAI|Anthropic)\w{1,30}Error: (\d{3}) /g },
  { pattern: /\b(?:openai\.API|anthropic\.API|OpenAI|Anthropic)(?:Connection|Timeout)Error: /g },
  // The same in JavaScript. Of an uncaught error, only the last fields may be left.
  {
    pattern:
      /(?<![\w.])(?:BadRequest|NotFound|Authentication|PermissionDenied|RateLimit|InternalServer|Overloaded)Error(?: \[\w+\])?: (\d{3}) (?!Internal Server Error)/g,
  },
  { pattern: /\bstatus: (\d{3}),\s+headers: /g, beside: /\brequest(?:ID|_id): / },
  { pattern: /\b(\d{3}) (?:\{"type":"error"|status code \(no body\))/g },
  {
    pattern:
      /\bAPI(?:Connection|Timeout|ConnectionTimeout)Error: (?:Connection (?:error\.|to )|Request (?:timed out|to ))/g,
  },
  { pattern: /\bat (?:async )?(?:Azure)?(?:OpenAI|Anthropic)\.fetchWithTimeout /g },
  { pattern: /\bTimeoutError\]?: Request timed out\./g, beside: /@langchain[/\\]/ },
  // The same in Go, where a lost connection is the HTTP client's error and only the route shows whose it is.
  {
    pattern:
      /\b(?:POST|Post) "[^"\s]{1,300}(?:\/chat\/completions|\/v1\/(?:responses|messages|embeddings)|:(?:streamG|g)enerateContent)(?:\?[^"\s]{1,100})?": (?:(\d{3}) |(?!unsupported protocol))/g,
  },
  // All three in Java.
  { pattern: /\bcom\.(?:openai|anthropic|google\.genai)\.errors\.\w+: ([45]\d\d)\b/g },
  { pattern: /\b(?:OpenAI|Anthropic)IoException: |\bGenAiIOException: Failed to (?:execute|read) HTTP/g },
  // Google in Python, JavaScript and Go. The first two pass on their HTTP client's error when no reply comes.
  { pattern: /\b(\d{3}) [A-Z][A-Za-z_ ]{1,30}\. \{['"](?:error|message)['"]/g },
  { pattern: /\bgenai\.errors\.\w+: (\d{3}) /g },
  { pattern: /"error":\s*\{\s*"code":\s*(\d{3}),/g, beside: /"status":\s*"[A-Z_]+"|\bApiError: / },
  { pattern: /\bError (\d{3}), Message: /g },
  { pattern: /\[GoogleGenerativeAI Error\]: Error fetching from \S{1,300} (?:\[(\d{3}) |fetch failed)/g },
  {
    pattern:
      /(?:fetch failed|This operation was aborted)\n(?:.{0,300}\(node:.{0,100}\n){0,5}.{0,300}@google[/\\]gen(?:erative-)?ai/g,
  },
  {
    pattern: /^httpx2?\.(?:Connect|Read|Write|RemoteProtocol)(?:Error|Timeout)\b/gm,
    beside: /genai[/\\]_api_client\.py/,
  },
  // The AI SDK.
  { pattern: /\bstatusCode: (\d{3}),/g, beside: /AI_(?:APICall|Retry)Error/ },
  { pattern: /\bCannot connect to API: /g },
  // LiteLLM and Pydantic AI.
  { pattern: /\blitellm\.(?:exceptions\.)?(?:Timeout|APIConnectionError): /g },
  { pattern: /\blitellm\.(?:exceptions\.)?(?!APIConnection)(\w+Error): /g },
  { pattern: /\bstatus_code: (\d{3}), model_name: /g },
  { pattern: /\bModel(?:Connection|Timeout)Error: |\bModelAPIError: (?:Connection error|Request timed out)/g },
  // Bedrock in JavaScript, Python, Go and Java.
  { pattern: /\bhttpStatusCode: (429),/g, beside: /\bThrottlingException\b/ },
  { pattern: /\((\w+Exception)\) when calling the (?:Converse|InvokeModel)/g },
  { pattern: /endpoint URL: "[^"\s]{1,200}\/model\/[^"\s]{1,200}\/(?:converse|invoke)/g },
  { pattern: /operation error Bedrock Runtime: .{1,150}StatusCode: ([45]\d\d)/g },
  { pattern: /\(Service: BedrockRuntime, Status Code: (\d{3})/g },
  // Claude Code. Many programs write "API Error" of other APIs, but after words of their own.
  {
    pattern:
      /(?:^|in an error: |error result: |Failed to authenticate\. )API Error:? \(?(?:(?:Repeated |Request rejected \()?(\d{3})\b|Connection error|Request timed out|Unable to connect)/gm,
  },
  // Codex.
  { pattern: /\bexceeded retry limit, last status: (\d{3})\b/g },
  { pattern: /\bunexpected status (\d{3}) [^:\n]{1,40}: .{0,2000}, url: \S{1,300}\/responses\b/g },
  {
    pattern:
      /\bstream disconnected before completion: (?:error sending request|stream closed|idle timeout|Transport error)/g,
  },
  // Gemini CLI puts any error in brackets: the API's body, its message with the status's name, or the HTTP client's.
  { pattern: /\[API Error: (?:got status: |\[?\{\s*"error":\s*\{\s*"code":\s*)(\d{3})\b/g },
  { pattern: /\[API Error: .{1,1000} \(Status: ([A-Z_]+)\)\]/g },
  { pattern: /\[API Error: (?:exception )?(?:TypeError: )?fetch failed/g },
  // A failed span often has the error's message without its class.
  { pattern: /in an error: ([45]\d\d)(?:$| (?!(?:Client|Server|Internal Server) Error))/g },
  {
    pattern:
      /in an error: (?:Connection error\.|Request timed out\.?$|Request timed out or interrupted|Unable to connect to API)/g,
  },
];

/** What surrounds an error's code in the bodies of OpenAI and Anthropic, and in their SDKs' errors. */
const ERROR_BODY =
  /\bparam['"]?: ?(?:null|None)|\btype['"]: ?['"]error['"]|\brequestID: |\(path: \/|error while streaming: /;

/** Signs that tell only the kind of failure: an error inside a stream has no status, and a message may have lost it. */
const KINDS: Sign[] = [
  { pattern: /\b(?:type|code)['"]?: ?['"]?([a-z_]+)/g, beside: ERROR_BODY },
  { pattern: /in an error: ([a-z_]+|[A-Z_]+): /g },
  { pattern: /(?:in an error|Last error): (RateLimitError|OverloadedError|Overloaded)\b/g },
  { pattern: /\b(?:openai|anthropic|pydantic_ai\.exceptions)\.(\w+Error): /g },
  {
    pattern: /\bRate limit reached for |\bYou exceeded your current quota|\bServer is temporarily limiting requests/g,
    status: 429,
  },
  { pattern: /\b[Tt]hrottlingException: Too many (?:requests|tokens)/g, status: 429 },
  { pattern: /\bIncorrect API key provided|\bInvalid API key · /g, status: 401 },
  { pattern: /\bThe server had an error (?:while )?processing your request/g, status: 500 },
  { pattern: /\bThe model is overloaded\b/g, status: 503 },
  // Codex and Gemini CLI have sentences of their own for some statuses.
  {
    pattern: /\bYou['’]ve hit your usage limit\b|\bQuota exceeded\. Check your plan and billing details/g,
    status: 429,
  },
  { pattern: /\bWe['’]re currently experiencing high demand, which may cause temporary errors/g, status: 500 },
  { pattern: /\bSelected model is at capacity\b/g, status: 503 },
  {
    pattern:
      /\[API Error: You have exhausted your |\]\n(?:Please wait and try again later\. To increase your limits|Possible quota limitations in place)/g,
    status: 429,
  },
];

/** The last field of an AI SDK error that tells anything. It is true for 408, 409, 429, 5xx and a lost connection. */
const RETRYABLE: Sign[] = [{ pattern: /\bisRetryable: true,/g, beside: /AI_APICallError/ }];

/** Gemini reports a bad key as 400. */
const BAD_GEMINI_KEY = /\bAPI_KEY_INVALID['"]|\bAPI key not valid\. Please pass/;

/** The failure of a model's API that the message reports; undefined for any other error, a 400 or a 404 included. */
export function outageIn(message: string): FailedCall | undefined {
  const text = lastError(message);
  const found = lastSign(ENDINGS, text) ?? lastSign(KINDS, text) ?? lastSign(RETRYABLE, text);
  if ((found === undefined || found.status === 400) && BAD_GEMINI_KEY.test(text)) return { status: 401 };
  return found?.status === undefined || isOutageStatus(meantStatus(found.status, text)) ? found : undefined;
}

/** A traceback that is not chained to the one before it. What precedes it was logged, and did not end the agent. */
const NEW_TRACEBACK = /(?<!(?:exception|occurred):\n\n)^Traceback \(most recent call last\):/m;
const SOURCE_LINE = /^(([ |]*)File ".*)\n\2 {2}.*/gm;

/** The message from its last error on, without the code that a traceback quotes or the escapes of a JSON body. */
function lastError(message: string): string {
  const text = message.replaceAll('\\"', '"').replace(/\r\n|\\n(?!ode_modules)/g, '\n');
  return (text.split(NEW_TRACEBACK).at(-1) ?? text).replace(SOURCE_LINE, '$1');
}

function lastSign(signs: Sign[], text: string): FailedCall | undefined {
  let last: { at: number; status?: number } | undefined;
  for (const sign of signs) {
    if (sign.beside?.test(text) === false) continue;
    for (const { 1: word, index: at } of text.matchAll(sign.pattern)) {
      const status = word === undefined ? sign.status : Number(word) || STATUS_BY_NAME.get(word);
      const isUnknownName = word !== undefined && status === undefined;
      if (!isUnknownName && at >= (last?.at ?? 0)) last = { at, status };
    }
  }
  return last && known({ status: last.status });
}
