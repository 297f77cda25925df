import { canonicalJson, isRecord } from '../model/json.js';
import type { RecordedCall, Recording } from '../model/recording.js';
import type { Case } from '../model/suite.js';
import { firstOf, type Matcher } from './match.js';

/** Fields of a reply's envelope that differ on every call. */
const STAMPS = new Set(['created', 'created_at', 'completed_at', 'system_fingerprint', 'obfuscation', 'responseId']);
const ISSUED_ID = /"(?:id|call_id|item_id)":"((?:chatcmpl-|(?:call|toolu|srvtoolu|msg|resp|fc|rs)_)[\w-]+)"/g;
/** A latency counts as the same within this much, or within half of itself. */
const LATENCY_SLACK_MS = 1000;

function withoutStamps(body: unknown): unknown {
  if (!isRecord(body)) return body;
  const fields = Object.entries(body).filter(([key]) => !STAMPS.has(key));
  return Object.fromEntries(fields.map(([key, value]) => [key, key === 'response' ? withoutStamps(value) : value]));
}

/** The calls without what upstream makes up afresh each time: time stamps, and ids wherever they recur. */
function essence(calls: RecordedCall[]): { request: RecordedCall['request']; reply: string }[] {
  const replies = calls.map(({ response }) => {
    const events = response.events?.map((event) => ({ ...event, json: withoutStamps(event.json) }));
    return canonicalJson({ ...response, json: withoutStamps(response.json), events });
  });
  const issued = new Set(replies.flatMap((reply) => [...reply.matchAll(ISSUED_ID)].map(([, id]) => id)));
  const blank = (text: string): string => text.replace(/[\w-]+/g, (word) => (issued.has(word) ? 'id' : word));
  return calls.map(({ request }, index) => ({
    request: {
      ...request,
      json: request.json === undefined ? undefined : JSON.parse(blank(JSON.stringify(request.json))),
    },
    reply: blank(replies[index] ?? ''),
  }));
}

function sameCalls(old: RecordedCall[], fresh: RecordedCall[], matcher: Matcher): boolean {
  if (old.length !== fresh.length) return false;
  const unpaired = new Set(essence(old));
  return essence(fresh).every(({ request, reply }) => {
    const pair = [...unpaired].find((call) => call.reply === reply && !firstOf(matcher(call.request, request)));
    return pair !== undefined && unpaired.delete(pair);
  });
}

function sameFigures(old: Recording['turns'], fresh: Recording['turns'], kase: Case): boolean {
  const limits = [...canonicalJson(kase.definition).matchAll(/"max_latency_ms":([\d.e+]+)/g)].map(([, ms]) =>
    Number(ms),
  );
  const close = (was = 0, is = 0): boolean =>
    Math.abs(was - is) <= Math.max(LATENCY_SLACK_MS, was / 2) && limits.every((limit) => was <= limit === is <= limit);
  const total = (turns: Recording['turns']): number => turns.reduce((sum, turn) => sum + (turn.latency_ms ?? 0), 0);
  return (
    old.length === fresh.length &&
    close(total(old), total(fresh)) &&
    old.every(
      (turn, index) => turn.cost_usd === fresh[index]?.cost_usd && close(turn.latency_ms, fresh[index]?.latency_ms),
    )
  );
}

/** What to write so that the diff shows only what changed; undefined when the old file says the same already. */
export function revise(old: Recording, fresh: Recording, kase: Case, matcher: Matcher): Recording | undefined {
  const calls = old.trial_id === fresh.trial_id && sameCalls(old.calls, fresh.calls, matcher);
  const judges = old.trial_id === fresh.trial_id && sameCalls(old.judge_calls ?? [], fresh.judge_calls ?? [], matcher);
  const figures = sameFigures(old.turns, fresh.turns, kase);
  // The judges were shown this traffic's answer, so the two lists are kept or replaced together.
  if (!calls || !judges) return figures ? { ...fresh, turns: old.turns } : fresh;
  if (figures && old.config === fresh.config && old.case === fresh.case && old.trial === fresh.trial) return undefined;
  return { ...fresh, turns: figures ? old.turns : fresh.turns, calls: old.calls, judge_calls: old.judge_calls };
}
