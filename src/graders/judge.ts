import { isDeepStrictEqual } from 'node:util';
import { errorOutcome, fail, PASS, show } from '../checks/check.js';
import type { Outcome } from '../model/check.js';
import { messageOf } from '../model/errors.js';
import { isRecord, tryParseJson } from '../model/json.js';
import { isOutageStatus, type Outage } from '../model/outage.js';
import type { CheckSettings } from '../model/suite.js';
import { LONGEST_TIMER_MS } from '../system/process.js';
import { retryAfterMs } from '../system/retry-after.js';
import { clip, duration } from '../text/format.js';
import { maskText } from '../text/secrets.js';
import { priceUsage, readCost } from '../traces/cost.js';
import { fieldsOf, recordsOf } from '../traces/fields.js';
import { meantStatus } from '../traces/meant-status.js';
import { readUsage } from '../traces/usage.js';
import { asFirstReleased, type JudgeQuestion, missingEvidence, promptFor } from './judge-prompt.js';
import type { GraderSettings } from './settings.js';

export interface JudgeSettings extends GraderSettings {
  fetch: typeof fetch | undefined;
  /** Called for each reply, with its cost if that is known. */
  charge(usd: number | undefined): void;
}

const OPENAI_URL = 'https://api.openai.com/v1';
const MORE_TOKENS = "Goldgate sets no limit, so raise the server's limit or its context size, or choose another model.";

export async function askJudge(question: JudgeQuestion, settings: JudgeSettings): Promise<Outcome | Outage> {
  const { judge, prices } = question.kase.checkSettings;
  if (judge === undefined) return errorOutcome('No judge is set up. Add "judge: { model: ... }" to the config.');
  const missing = missingEvidence(question);
  if (missing) return missing;

  const keyName = judge.api_key_env ?? 'OPENAI_API_KEY';
  const key = settings.environment[keyName]?.trim();
  const baseURL = judge.base_url ?? (settings.environment.OPENAI_BASE_URL || OPENAI_URL);
  const noKey = `${keyName} is not set. Set it, or name another variable in "judge.api_key_env".`;
  // A recording needs no key, and nor do most servers that people run themselves.
  const needsKey = settings.fetch === undefined && (judge.api_key_env !== undefined || baseURL === OPENAI_URL);
  if (!key && needsKey) return errorOutcome(`The judge has no key: ${noKey}`);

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
      const ask = (messages: ReturnType<typeof promptFor>): Promise<unknown> =>
        client.chat.completions.create({ model: judge.model, messages }, { signal });
      const prompt = promptFor(question);
      return ask(prompt).catch((error: unknown) => {
        // The endpoint answers 400 to a request that its recording does not hold.
        const unrecorded = settings.fetch && error instanceof OpenAI.BadRequestError;
        const older = unrecorded ? promptFor(asFirstReleased(question)) : prompt;
        return isDeepStrictEqual(older, prompt) ? Promise.reject(error) : ask(older).catch(() => Promise.reject(error));
      });
    });
  } catch (error) {
    const cause = clip(maskText(causesOf(error), key ? [key] : []), 500);
    const refused = !key && error instanceof OpenAI.APIError && error.status === 401;
    const detail = [`The judge could not be asked: ${cause}`, ...(refused ? [noKey] : [])].join('\n');
    if (error instanceof TimedOut) return { source: 'judge', unansweredMs: settings.timeoutMs, detail };
    // A body that is cut after its headers fails in `fetch` itself, as a TypeError that has the socket's error as its cause.
    const torn = error instanceof TypeError && error.cause !== undefined;
    if (torn || error instanceof OpenAI.APIConnectionError) return { source: 'judge', detail };
    if (!(error instanceof OpenAI.APIError && isOutageStatus(meantStatus(error.status, error.message))))
      return errorOutcome(detail);
    const headers = Object.fromEntries(error.headers ?? []);
    return { source: 'judge', status: error.status, retryAfterMs: retryAfterMs(headers), detail };
  }
  // Some gateways send their status before the model has answered, and so report its error inside a 200.
  const { code, message } = fieldsOf(fieldsOf(completion).error);
  if (typeof code === 'number' && isOutageStatus(code)) {
    return { source: 'judge', status: code, detail: `The judge could not be asked: ${show(message, 500)}` };
  }
  settings.charge(await costOf(completion, judge.model, prices));
  const [choice] = recordsOf(fieldsOf(completion).choices);
  const text = textOf(choice?.message, completion);
  const outcome = readReply(text);
  if (outcome.status !== 'error' || choice?.finish_reason !== 'length') return outcome;
  return errorOutcome(`The judge ran out of tokens before its verdict: ${show(text, 500)}`, MORE_TOKENS);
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
function textOf(message: unknown, completion: unknown): string {
  const { content, refusal } = fieldsOf(message);
  if (Array.isArray(content)) {
    return content.map((part) => (isRecord(part) && part.type === 'text' ? part.text : '')).join('');
  }
  const text = content ?? refusal ?? completion;
  return typeof text === 'string' ? text : (JSON.stringify(text) ?? '');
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

/** How many opening braces are tried, from the end, as the start of the closing JSON object. */
const MOST_OPENINGS = 50;
const VERDICT_LINE = /^[#*\s]*(?:verdict[*\s]*:[*\s]*)?(pass|fail)[.*\s]*$/i;

/** A verdict in the middle of a reply may be a quotation from the answer, so only one that ends the reply counts. */
export function readReply(reply: string): Outcome {
  const text = reply.trim().replace(/```$/, '').trimEnd();
  const { verdict, reason } = closingObject(text) ?? closingLine(text);
  const word = typeof verdict === 'string' ? verdict.trim().toLowerCase() : undefined;
  if (word === 'pass') return PASS;
  if (word !== 'fail') return errorOutcome(`The judge's reply holds no verdict: ${show(reply, 500)}`);
  const why = typeof reason === 'string' ? clip(reason.replace(/\s+/g, ' ').trim(), 500) : '';
  return fail(why === '' ? 'The judge failed it, and gave no reason.' : `The judge failed it: ${why}`);
}

function closingObject(text: string): Record<string, unknown> | undefined {
  let at = text.endsWith('}') ? text.length : 0;
  for (let tried = 0; at > 0 && tried < MOST_OPENINGS; tried++) {
    at = text.lastIndexOf('{', at - 1);
    const value = at < 0 ? undefined : tryParseJson(mended(text.slice(at)));
    if (isRecord(value)) return value;
  }
  return undefined;
}

/**
 * A model writes its reason as prose, and may leave a line break, a tab or a backslash unescaped, or a comma at the end.
 * Mending those moves no string's end. An unescaped quote does, and could pass a quotation off as the verdict, so it stays.
 */
function mended(json: string): string {
  return json
    .replace(/\p{Cc}/gu, ' ')
    .replace(/\\(?:["\\/bfnrt]|u[\da-fA-F]{4})?/g, (sequence) => (sequence === '\\' ? '\\\\' : sequence))
    .replace(/, *\}$/, '}');
}

function closingLine(text: string): { verdict?: string; reason: string } {
  const start = text.lastIndexOf('\n') + 1;
  return { verdict: VERDICT_LINE.exec(clip(text.slice(start), 100))?.[1], reason: text.slice(0, start) };
}
