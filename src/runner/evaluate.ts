import type { SuiteGraders } from '../graders/graders.js';
import type { CheckPlan, CheckResult, TrialTraces } from '../model/check.js';
import { messageOf } from '../model/errors.js';
import type { Fault, Trial } from '../model/run.js';
import type { Case } from '../model/suite.js';
import type { Trace } from '../model/trace.js';
import { markUnscored } from '../results/scores.js';
import { clip, firstLine } from '../text/format.js';
import { enrichTrace } from '../traces/enrich.js';
import { joinTurns, splitTurns, userTurnIn } from '../traces/turns.js';

/** What a trial left, before any setting or check is applied. */
export interface RawTrial {
  /** One for each turn that the agent was asked for. */
  turns: Trace[];
  /** In their place: one trace that was made elsewhere, and covers every turn. */
  whole?: Trace;
  fault?: Fault;
}

export type EvaluatedTrial = Pick<Trial, 'fault' | 'checks' | 'trace' | 'turns' | 'judge_cost_usd'>;

/** Evaluates a case's checks on what a trial left. */
export async function evaluateTrial(
  written: Case,
  raw: RawTrial,
  graders: SuiteGraders,
  judgeFetch?: typeof fetch,
): Promise<EvaluatedTrial> {
  const kase = withInputsOf(raw, written);
  let { fault } = raw;
  let traces: TrialTraces;
  try {
    traces = await applyCheckSettings(kase, raw);
  } catch (error) {
    // This happens when `tool_error_pattern` runs past its time limit, for example.
    fault ??= { kind: 'crashed', message: `The trace cannot be evaluated: ${messageOf(error)}` };
    traces = { trace: raw.whole ?? joinTurns(raw.turns) };
  }
  if (fault) return { fault, checks: checksOfFault(kase, fault), ...traces };

  const trialGraders = graders.bind(kase, judgeFetch);
  const results = await kase.checks.evaluate(traces, trialGraders);
  const checks = results.map((check) => markUnscored(check, traces.trace));
  return { checks, trace: traces.trace, turns: traces.turns, judge_cost_usd: trialGraders.judgeCost() };
}

/** A simulated user says something else in each trial. Its case is evaluated as a `conversation` of this trial's turns. */
function withInputsOf({ turns, whole }: RawTrial, kase: Case): Case {
  return kase.user ? { ...kase, inputs: (whole ? splitTurns(whole) : turns).map(userTurnIn) } : kase;
}

/** The traces as checks see them: priced and timed, and for a conversation both whole and turn by turn. */
async function applyCheckSettings(kase: Case, raw: RawTrial): Promise<TrialTraces> {
  const { conversation, inputs, checkSettings } = kase;
  const whole = raw.whole ?? (conversation ? undefined : raw.turns[0]);
  if (whole) {
    const trace = await enrichTrace(whole, checkSettings, conversation ? inputs : inputs[0]);
    const turns = conversation ? splitTurns(trace) : [];
    return turns.length > 0 ? { trace, turns } : { trace };
  }
  const turns: Trace[] = [];
  for (const [index, turn] of raw.turns.entries()) turns.push(await enrichTrace(turn, checkSettings, inputs[index]));
  return turns.length > 0 ? { trace: joinTurns(turns), turns } : { trace: {} };
}

/** A fault makes every check an error. The fault holds the whole message, so each check repeats only its first line. */
export function checksOfFault(kase: { checks: Pick<CheckPlan, 'criteria'> }, fault: Fault): CheckResult[] {
  const [message, outage] = [clip(firstLine(fault.message), 300), fault.outage];
  return kase.checks.criteria.map((criterion) => ({ criterion, status: 'error', message, ...(outage && { outage }) }));
}

export function judgeErred(kase: Case, { checks }: Pick<Trial, 'checks'>): boolean {
  return checks.some(({ criterion, status }) => status === 'error' && kase.checks.judged.includes(criterion));
}

export function faultOfTrace({ error }: Trace): Fault | undefined {
  return error === undefined ? undefined : { kind: 'crashed', message: `The trace ends in an error: ${error}` };
}
