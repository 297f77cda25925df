// No two live runs are quite the same: ids, time stamps and latencies differ. Recordings are committed, so a case that
// is recorded again keeps as much of its old file as still holds, and the diff shows only what really changed.
import { canonicalJson, isRecord } from '../model/json.js';
import type { Generated, RecordedCall, RecordedRequest, RecordedResponse, Recording } from '../model/recording.js';
import type { Case } from '../model/suite.js';
import { GeneratedValues, isId, patternOf } from './generated/values.js';
import { rewriterOf, textsIn } from './json-pool.js';
import { firstOf, type RequestMatcher } from './match/match.js';
import { replaceInCall, replaceInResponse } from './streamed-text.js';

/** Fields of a reply's envelope that differ on every call. */
const STAMPS = new Set(['created', 'created_at', 'completed_at', 'system_fingerprint', 'obfuscation', 'responseId']);
/** Fields in which the Responses API repeats the request. */
const ECHOES = ['instructions', 'tools'];
const ID_FIELDS = ['id', 'call_id', 'item_id'];
/** The ids that providers make up for a reply, a message or a tool call. Later requests quote them. */
const ISSUED_ID = /^(chatcmpl-|(call|toolu|srvtoolu|msg|resp|fc|rs)_)[\w-]+$/;
/** A latency counts as the same within this much, or within half of itself. */
const LATENCY_SLACK_MS = 1000;

export interface Revision {
  /** Undefined when the old file says the same already. */
  recording?: Recording;
  /** From an id that the recording keeps to what the fresh trial made in its place. */
  liveIds: LiveIds;
}

export type LiveIds = ReadonlyMap<string, string>;

/** `since` is when the fresh trial began. */
export function revise(
  old: Recording,
  fresh: Recording,
  { kase, matcher, since }: { kase: Case; matcher: RequestMatcher; since: number },
): Revision {
  const turns = sameFigures(old.turns, fresh.turns, kase) ? old.turns : fresh.turns;
  const renaming = new Renaming(old, since);
  const calls = old.trial_id === fresh.trial_id ? keepReplies(old.calls, fresh.calls, renaming, matcher) : undefined;
  // The simulator's and the judges' requests quote the agent's answers, so all the lists are kept or replaced together.
  const simulated = calls && keepReplies(old.simulator_calls ?? [], fresh.simulator_calls ?? [], renaming, matcher);
  const judged = simulated && keepReplies(old.judge_calls ?? [], fresh.judge_calls ?? [], renaming, matcher);
  if (!calls || !simulated || !judged) return { recording: { ...fresh, turns }, liveIds: new Map() };

  const kept = [...calls, ...simulated, ...judged];
  const sent = [...textsIn(kept.map(({ request }) => request))];
  const values = new Map([...(old.generated ?? []), ...(fresh.generated ?? [])].map((it) => [it.value, it]));
  const generated = [...values.values()].filter(({ value }) => sent.some((text) => text.includes(value)));
  const revised: Recording = {
    ...fresh,
    turns,
    generated: generated.length > 0 ? generated : undefined,
    calls,
    simulator_calls: simulated.length > 0 ? simulated : undefined,
    judge_calls: judged.length > 0 ? judged : undefined,
  };
  const rest = ({ calls, simulator_calls, judge_calls, ...others }: Recording): string => canonicalJson(others);
  const oldCalls = new Set([...old.calls, ...(old.simulator_calls ?? []), ...(old.judge_calls ?? [])]);
  const same = kept.every((call) => oldCalls.has(call)) && rest(old) === rest(revised);
  const liveIds = new Map(renaming.generated.replaced().map(([{ value }, live]) => [value, live]));
  return { recording: same ? undefined : revised, liveIds };
}

/** Turns the fresh run's ids and times into those that stood in their places in the old recording. */
class Renaming {
  readonly generated: GeneratedValues;
  /** From a fresh id that a provider made up to the old one. */
  readonly issued = new Map<string, string>();

  constructor(old: Recording, since: number) {
    this.generated = GeneratedValues.of(old.generated ?? [], [], since);
  }

  /** What finds the fresh values in a text, and what gives the old one for each. */
  toOld(generated: GeneratedValues): [RegExp, (value: string) => string] {
    const pairs: [Generated, string][] = [
      ...generated.replaced().map(([old, value]): [Generated, string] => [{ ...old, value }, old.value]),
      ...[...this.issued].map(([value, old]): [Generated, string] => [{ kind: 'text', value }, old]),
    ];
    const olds = new Map(pairs.map(([{ value }, old]) => [value, old]));
    return [patternOf(pairs.map(([fresh]) => fresh)), (value) => olds.get(value) ?? value];
  }
}

/**
 * If each fresh call got the reply that an old one did: the old calls, with the fresh request in place of each that
 * changed. Concurrent calls arrive in any order, so a fresh call may pair with any old one.
 */
function keepReplies(
  old: RecordedCall[],
  fresh: RecordedCall[],
  renaming: Renaming,
  matcher: RequestMatcher,
): RecordedCall[] | undefined {
  if (old.length !== fresh.length) return undefined;
  const kept = [...old];
  const unpaired = new Map(old.entries());
  for (const call of fresh) {
    const pair = bestPair(call, unpaired, renaming, matcher);
    if (!pair) return undefined;
    unpaired.delete(pair.index);
    kept[pair.index] = pair.call;
  }
  return kept;
}

/** Among the old calls with the same reply, one whose request is the same too comes first. */
function bestPair(
  fresh: RecordedCall,
  unpaired: Map<number, RecordedCall>,
  renaming: Renaming,
  matcher: RequestMatcher,
): { index: number; call: RecordedCall } | undefined {
  const renameIssued = rewriterOf((text) => renaming.issued.get(text) ?? text);
  const request = { ...fresh.request, json: renameIssued(fresh.request.json) };
  let best: { index: number; old: RecordedCall; generated: GeneratedValues; changed: boolean } | undefined;
  for (const [index, old] of unpaired) {
    const generated = renaming.generated.copy();
    if (best && firstOf(matcher(old.request, request, renaming.generated.copy()))) continue;
    // Comparing is what finds this run's generated values, so it goes on past the first difference.
    const changed = [...matcher(old.request, request, generated)].length > 0;
    const reply = fresh.response && replaceInResponse(fresh.response, ...renaming.toOld(generated));
    if (comparable(reply) !== comparable(old.response)) continue;
    best = { index, old, generated, changed };
    if (!changed) break;
  }
  if (!best) return undefined;

  const { index, old, generated, changed } = best;
  renaming.generated.keep(generated);
  const oldIds = issuedIn(old.response);
  for (const [place, id] of issuedIn(fresh.response).entries()) renaming.issued.set(id, oldIds[place] ?? id);
  if (!changed) return { index, call: old };
  if (!timesKeepTheirPlaces(old.request, fresh.request, generated)) return undefined;
  const renamed = replaceInCall(fresh, ...renaming.toOld(generated));
  const response = old.response && withEchoes(old.response, renamed.response);
  return { index, call: { ...old, request: renamed.request, response } };
}

/** Today's date may also be a fixed one in the request. That one must not be turned into the old recording's today. */
function timesKeepTheirPlaces(old: RecordedRequest, fresh: RecordedRequest, generated: GeneratedValues): boolean {
  const count = (request: RecordedRequest, time: string): number => JSON.stringify(request).split(time).length;
  return generated.replaced().every(([was, is]) => isId(was) || count(fresh, is) <= count(old, was.value));
}

function issuedIn(response: RecordedResponse | undefined): string[] {
  return valuesUnder(ID_FIELDS, response).flatMap((id) => (typeof id === 'string' && ISSUED_ID.test(id) ? [id] : []));
}

/** A reply without what upstream makes up afresh each time or repeats from the request. */
function comparable(response: RecordedResponse | undefined): string {
  const events = response?.events?.map((event) => ({ ...event, json: withoutStamps(event.json) }));
  const issued = new Set(issuedIn(response));
  const text = canonicalJson({ ...response, json: withoutStamps(response?.json), events });
  return text.replace(/[\w-]+/g, (word) => (issued.has(word) ? 'id' : word));
}

function withoutStamps(body: unknown): unknown {
  if (!isRecord(body)) return body;
  const fields = Object.entries(body).filter(([key]) => !STAMPS.has(key) && !isEcho(body, key));
  return Object.fromEntries(fields.map(([key, value]) => [key, key === 'response' ? withoutStamps(value) : value]));
}

function isEcho(body: Record<string, unknown>, key: string): boolean {
  return body.object === 'response' && ECHOES.includes(key);
}

/** The old reply, repeating the fresh request. */
function withEchoes(old: RecordedResponse, fresh: RecordedResponse | undefined): RecordedResponse {
  function merge(was: unknown, is: unknown): unknown {
    if (!isRecord(was) || !isRecord(is)) return was;
    const fields = Object.entries(was).map(([key, value]) => [
      key,
      isEcho(was, key) ? is[key] : key === 'response' ? merge(value, is[key]) : value,
    ]);
    return Object.fromEntries(fields);
  }
  const events = old.events?.map((event, index) => ({
    ...event,
    json: merge(event.json, fresh?.events?.[index]?.json),
  }));
  return { ...old, json: merge(old.json, fresh?.json), events };
}

/** Whether the costs are equal, and the latencies are close and on the same side of each of the case's limits. */
function sameFigures(old: Recording['turns'], fresh: Recording['turns'], kase: Case): boolean {
  const limits = valuesUnder(['max_latency_ms'], kase.definition).filter((limit) => typeof limit === 'number');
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

/** The values under any of these keys, at any depth. */
function valuesUnder(keys: string[], value: unknown): unknown[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => [
    ...(keys.includes(key) ? [item] : []),
    ...valuesUnder(keys, item),
  ]);
}
