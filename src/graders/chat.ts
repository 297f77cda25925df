// Asks one of Goldgate's own models, the judge or the simulator, through OpenAI's chat API.

import { show } from '../checks/check.js';
import { messageOf } from '../model/errors.js';
import { isRecord } from '../model/json.js';
import { isOutageStatus, type Outage } from '../model/outage.js';
import type { ChatModel, CheckSettings } from '../model/suite.js';
import { isReplayed, type OwnRequestInit } from '../replay/own-fetch.js';
import { LONGEST_TIMER_MS } from '../system/process.js';
import { retryAfterMs } from '../system/retry-after.js';
import { clip, duration } from '../text/format.js';
import { maskText } from '../text/secrets.js';
import { priceUsage, readCost } from '../traces/cost.js';
import { fieldsOf, recordsOf } from '../traces/fields.js';
import { meantStatus } from '../traces/meant-status.js';
import { readUsage, sumOf } from '../traces/usage.js';
import type { GraderSettings } from './settings.js';

export interface ChatMessage {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

interface ChatRequest {
  /** The config's key that sets the model. */
  party: 'judge' | 'simulator';
  model: ChatModel;
  prices: CheckSettings['prices'];
  messages: ChatMessage[];
  /** The messages as earlier releases worded them, for a recording that does not hold `messages`. */
  olderMessages?(): ChatMessage[][];
}

export interface ChatSettings extends GraderSettings {
  /** Carries the requests when they are recorded or replayed. */
  fetch: typeof fetch | undefined;
  /** Called for each reply, replayed or not, with its cost if that is known. */
  charge(usd: number | undefined): void;
}

export interface ChatReply {
  /** What is not a message, such as a refusal or a gateway's error, is given whole. */
  text: string;
  /** Whether `text` is what the model wrote as its message. */
  isMessage: boolean;
  ranOutOfTokens: boolean;
}

/** A failure that is no outage, such as a model that the server does not know. */
interface ChatError {
  error: string;
}

/** Adds up what one party's replies cost in a trial. */
export class CostTally {
  readonly #costs: (number | undefined)[] = [];
  readonly add = (usd: number | undefined): void => void this.#costs.push(usd);
  /** Undefined when there was no reply, or when one could not be priced. */
  readonly total = (): number | undefined => sumOf(this.#costs);
}

const OPENAI_URL = 'https://api.openai.com/v1';
export const MORE_TOKENS =
  "Goldgate sets no limit, so raise the server's limit or its context size, or choose another model.";

/** Asks once, and adds the call to the budget unless its reply was replayed. */
export async function askModel(request: ChatRequest, settings: ChatSettings): Promise<ChatReply | ChatError | Outage> {
  const pay = (cost_usd: number | null): void => settings.budget?.add({ agent_runs: 0, model_calls: 1, cost_usd });
  const { fetch: send } = settings;
  const olderBodies = (): string[] =>
    (request.olderMessages?.() ?? []).map((messages) => JSON.stringify({ model: request.model.model, messages }));
  let replayed = false;
  const watched: typeof send =
    send &&
    (async (input, init) => {
      const options: OwnRequestInit = { ...init, olderBodies };
      const response = await send(input, options);
      replayed = isReplayed(response);
      return response;
    });
  const result = await complete(request, { ...settings, fetch: watched });
  // A provider charges nothing for a call that it fails, but may for one that we stopped waiting for.
  if ('source' in result) pay(result.unansweredMs === undefined ? 0 : null);
  if (!('completion' in result)) return result;
  const usd = await costOf(result.completion, request.model.model, request.prices);
  settings.charge(usd);
  if (!replayed) pay(usd ?? null);
  return replyOf(result.completion);
}

async function complete(
  { party: source, model, messages }: ChatRequest,
  settings: ChatSettings,
): Promise<{ completion: unknown } | ChatError | Outage> {
  const keyName = model.api_key_env ?? 'OPENAI_API_KEY';
  const key = settings.environment[keyName]?.trim();
  const baseURL = model.base_url ?? (settings.environment.OPENAI_BASE_URL || OPENAI_URL);
  const noKey = `${keyName} is not set. Set it, or name another variable in "${source}.api_key_env".`;
  // A recording needs no key, and nor do most servers that people run themselves.
  const needsKey = settings.fetch === undefined && (model.api_key_env !== undefined || baseURL === OPENAI_URL);
  if (!key && needsKey) return { error: `The ${source} has no key: ${noKey}` };

  const { OpenAI } = await import('openai');
  let completion: unknown;
  try {
    completion = await withDeadline(settings, (signal) => {
      const client = new OpenAI({
        baseURL,
        apiKey: key || 'none',
        adminAPIKey: null,
        organization: settings.environment.OPENAI_ORG_ID ?? null,
        project: settings.environment.OPENAI_PROJECT_ID ?? null,
        fetch: settings.fetch,
        logLevel: 'off',
        // The run waits out an outage for all its trials at once, so the client must not do that too.
        maxRetries: 0,
      });
      // Many servers refuse `response_format`, and reasoning models refuse `temperature`, so nothing optional is sent.
      return client.chat.completions.create({ model: model.model, messages }, { signal });
    });
  } catch (error) {
    const cause = clip(maskText(causesOf(error), key ? [key] : []), 500);
    const refused = !key && error instanceof OpenAI.APIError && error.status === 401;
    const detail = [`The ${source} could not be asked: ${cause}`, ...(refused ? [noKey] : [])].join('\n');
    if (error instanceof TimedOut) return { source, unansweredMs: settings.timeoutMs, detail };
    // A body that is cut after its headers fails in `fetch` itself, as a TypeError that has the socket's error as its cause.
    const torn = error instanceof TypeError && error.cause !== undefined;
    if (torn || error instanceof OpenAI.APIConnectionError) return { source, detail };
    if (!(error instanceof OpenAI.APIError && isOutageStatus(meantStatus(error.status, error.message))))
      return { error: detail };
    const headers = Object.fromEntries(error.headers ?? []);
    return { source, status: error.status, retryAfterMs: retryAfterMs(headers), detail };
  }
  // Some gateways send their status before the model has answered, and so report its error inside a 200.
  const { code, message } = fieldsOf(fieldsOf(completion).error);
  if (typeof code === 'number' && isOutageStatus(code)) {
    return { source, status: code, detail: `The ${source} could not be asked: ${show(message, 500)}` };
  }
  return { completion };
}

class TimedOut extends Error {}

/** The client's timeout does not cover a stalled body, so this one does. */
async function withDeadline<T>(
  { timeoutMs, signal }: GraderSettings,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const stopped = new Promise<never>((_, reject) => {
    controller.signal.addEventListener('abort', () => reject(controller.signal.reason));
  });
  const interrupt = (): void => controller.abort(new Error('the run was interrupted.'));
  const timer = setTimeout(
    () =>
      controller.abort(
        new TimedOut(`it timed out after ${duration(timeoutMs)}. If it needs longer, raise timeout_ms.`),
      ),
    Math.min(timeoutMs, LONGEST_TIMER_MS),
  );
  signal.addEventListener('abort', interrupt);
  if (signal.aborted) interrupt();
  try {
    return await Promise.race([stopped, Promise.resolve(controller.signal).then(work)]);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', interrupt);
  }
}

/** "Connection error." says little without the errors beneath it. */
function causesOf(error: unknown): string {
  const beneath = error instanceof Error && error.cause instanceof Error ? ` (${causesOf(error.cause)})` : '';
  return `${messageOf(error)}${beneath}`;
}

/** A compatible server can return anything, so what is not a completion is shown whole. */
function replyOf(completion: unknown): ChatReply {
  const [choice] = recordsOf(fieldsOf(completion).choices);
  const { content, refusal } = fieldsOf(choice?.message);
  const said = Array.isArray(content)
    ? content.map((part) => (isRecord(part) && part.type === 'text' ? part.text : '')).join('')
    : content;
  const shown = said ?? refusal ?? completion;
  return {
    text: typeof shown === 'string' ? shown : (JSON.stringify(shown) ?? ''),
    isMessage: typeof said === 'string',
    ranOutOfTokens: choice?.finish_reason === 'length',
  };
}

async function costOf(
  completion: unknown,
  model: string,
  prices: CheckSettings['prices'],
): Promise<number | undefined> {
  const reply = fieldsOf(completion);
  const usage = readUsage(reply.usage) ?? {};
  const cost = readCost(reply.usage) ?? (await priceUsage(model, usage, prices));
  // The configured name may be that of a deployment, which no price table knows, so the reply's is tried too.
  return cost ?? (typeof reply.model === 'string' ? priceUsage(reply.model, usage, prices) : undefined);
}
