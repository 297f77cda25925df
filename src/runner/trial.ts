// One trial, once: `before_each`, the agent, the checks, `after_each`.

import { randomUUID } from 'node:crypto';
import type { Failure, Session } from '../agents/agent.js';
import type { Outage } from '../model/outage.js';
import type { Extra, Fault, Trial } from '../model/run.js';
import type { Spent } from '../model/spent.js';
import type { Case } from '../model/suite.js';
import type { Trace } from '../model/trace.js';
import type { Traffic } from '../model/traffic.js';
import type { SourceKind } from '../replay/http.js';
import type { EndpointTrial } from '../replay/trial.js';
import type { TrialTraffic } from '../replay/trial-traffic.js';
import type { RunContext, StartedAgent } from './context.js';
import { converse } from './conversation.js';
import { checksOfFault, type EvaluatedTrial, evaluateTrial } from './evaluate.js';
import { hooksOf } from './hooks.js';
import { outageOfAgent, voidFault } from './outage.js';
import { spentByAgent } from './spent.js';
import { firstRequest, userOf } from './turns.js';

export interface TrialRequest {
  case: Case;
  /** From 1. */
  trial: number;
  extra?: Extra;
  /** Do not try the recording, and keep no traffic. */
  live?: boolean;
  /** The traffic of base's trial, to be replayed from. */
  base?: Traffic;
}

export interface FinishedTrial {
  trial: Trial;
  /** The agent's process failed while it served other trials too, so the fault may be another's. */
  sharedFault?: boolean;
  /** What made the trial void. */
  outage?: Outage;
  /** What a recording is made from. Absent when the agent was never asked, or does not use the endpoint. */
  captured?: { traffic: TrialTraffic; turns: Trace[] };
  /** The input of each turn that the agent was asked. */
  inputs?: unknown[];
  /** Under `run --verbose`: what the agent logged. */
  logged?: string;
}

export type OnFinished = (request: TrialRequest, finished: FinishedTrial) => Promise<void>;

type SessionResult = Omit<FinishedTrial, 'trial'> & { evaluated: EvaluatedTrial; spent?: Spent; userCost?: number };

export async function runTrial(
  context: RunContext,
  started: StartedAgent,
  { case: kase, trial, extra, base }: TrialRequest,
  slot: number,
  source: SourceKind,
): Promise<FinishedTrial> {
  const session = await started.agent.begin(slot);
  const { verifying } = context;
  const current = { case: kase, trial, trialId: randomUUID(), slot, source, base, since: started.since, verifying };
  try {
    const { evaluated, sharedFault, outage, captured, inputs, spent, userCost } =
      'fault' in session ? neverAsked(kase, session) : await runInSession(context, started, session, current);
    const { fault, checks, trace, turns, judge_cost_usd } = evaluated;
    const origin = originOf(source, captured?.traffic, fault);
    if (spent) context.budget?.add(spent);
    if (origin.incremental?.difference) origin.incremental.live_cost_usd = spent?.cost_usd ?? undefined;
    return {
      trial: { trial, ...origin, extra, fault, checks, trace, turns, judge_cost_usd, simulator_cost_usd: userCost },
      sharedFault,
      outage,
      captured,
      inputs: inputs ?? [],
      logged: await context.logs?.take(slot),
    };
  } finally {
    if ('ask' in session) session.end?.();
  }
}

/** Where the trial's replies really came from. */
function originOf(
  source: SourceKind,
  traffic: TrialTraffic | undefined,
  fault: Fault | undefined,
): Pick<Trial, 'source' | 'unseen' | 'incremental'> {
  if (traffic?.unseen && fault?.kind !== 'diverged') return { source: 'live', unseen: true };
  const incremental = traffic?.incremental?.outcome();
  return incremental ? { source: incremental.difference ? 'live' : 'replay', incremental } : { source };
}

async function runInSession(
  context: RunContext,
  { endpoint, agentContext }: StartedAgent,
  session: Session,
  current: EndpointTrial,
): Promise<SessionResult> {
  const { suite, graders } = context;
  const { case: kase, source } = current;
  const traffic = endpoint && (await endpoint.beginTrial(current));
  const missing = missingRecording(current, traffic);
  if (missing !== undefined) return neverAsked(kase, { fault: { kind: 'diverged', message: missing } });

  const user = userOf(kase, context, traffic?.simulatorFetch);
  // `before_each` gets the agent's first request, so the user's first turn comes before it.
  const first = await firstRequest(current, user);
  if ('fault' in first) {
    const fault = faultOf(traffic?.finish(), undefined, []) ?? first.fault;
    return { ...neverAsked(kase, { fault }), userCost: user.cost?.() };
  }
  const hooks = hooksOf(suite, agentContext, session.variables);
  try {
    const beforeFailure = await hooks?.run('before_each', first);
    if (beforeFailure) {
      traffic?.finish();
      await hooks?.run('after_each', first);
      return { ...neverAsked(kase, beforeFailure), userCost: user.cost?.() };
    }
    const { turns, failure, userFault, lastRequest } = await converse(kase, first, user, session, traffic, suite);
    const divergence = traffic?.finish();
    // Replayed and scripted replies never fail, so only a live trial can be void.
    const outage =
      source === 'live'
        ? (traffic?.outage(failure?.fault.kind === 'timed_out') ?? outageOfAgent(turns, failure, suite.outage_pattern))
        : undefined;
    // A trial that could not go on is thrown away, so no judge is paid for it.
    const obstacle = traffic?.incremental?.obstacle();
    const fault =
      outage && divergence === undefined
        ? voidFault(outage)
        : (faultOf(divergence ?? obstacle, failure?.fault, turns) ?? userFault);
    // Custom checks may look at what the agent left behind, so they run before `after_each` cleans it up.
    let evaluated = await evaluateTrial(kase, { turns, fault }, graders, traffic?.judgeFetch);
    const afterFault = (await hooks?.run('after_each', lastRequest))?.fault;
    if (afterFault && !fault) evaluated = { ...evaluated, fault: afterFault, checks: checksOfFault(kase, afterFault) };
    const mayHavePaid = (source === 'live' || traffic?.unseen) && !outage?.keyless;
    return {
      evaluated,
      spent: mayHavePaid ? await spentByAgent(kase, evaluated, traffic?.liveCalls()) : undefined,
      userCost: user.cost?.(),
      sharedFault: failure?.shared,
      outage: fault?.kind === 'void' ? outage : undefined,
      captured: traffic && { traffic, turns },
      inputs: [...lastRequest.history, lastRequest].map(({ input }) => input),
    };
  } finally {
    await hooks?.end();
  }
}

/** A replay with no usable recording has diverged already, so running the agent could tell nothing more. Gives the message. */
export function missingRecording({ source }: EndpointTrial, traffic: TrialTraffic | undefined): string | undefined {
  return source === 'replay' && !traffic?.recordedTurns ? traffic?.finish() : undefined;
}

function neverAsked(kase: Case, { fault, shared }: Failure): SessionResult {
  return { evaluated: { fault, checks: checksOfFault(kase, fault), trace: {} }, sharedFault: shared };
}

/**
 * A call that diverges is refused, which often crashes the agent, so the divergence is the fault to report. But an
 * agent that crashes by itself, on import say, also diverges by leaving recorded calls unused. So when no call
 * failed, the crash is the fault.
 */
function faultOf(divergence: string | undefined, crash: Fault | undefined, turns: Trace[]): Fault | undefined {
  if (divergence === undefined || (crash && !turns.some((turn) => turn.model_errors))) return crash;
  return { kind: 'diverged', message: divergence };
}
