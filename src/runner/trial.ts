// One trial, once: `before_each`, the agent, the checks, `after_each`.

import { randomUUID } from 'node:crypto';
import type { Session } from '../agents/agent.js';
import { type AgentContext, crashed, type Failure, timedOut, tooLarge, tooSlow } from '../agents/agent.js';
import type { AgentRequest, Environment } from '../model/context.js';
import type { Outage } from '../model/outage.js';
import type { Extra, Fault, Trial } from '../model/run.js';
import type { Spent } from '../model/spent.js';
import type { Case, Suite } from '../model/suite.js';
import type { Trace } from '../model/trace.js';
import type { Traffic } from '../model/traffic.js';
import type { SourceKind } from '../replay/http.js';
import type { EndpointTrial } from '../replay/trial.js';
import type { TrialTraffic } from '../replay/trial-traffic.js';
import { type Child, runShell, withTail } from '../system/process.js';
import type { RunContext, StartedAgent } from './context.js';
import { converse, writtenTurns } from './conversation.js';
import { checksOfFault, type EvaluatedTrial, evaluateTrial } from './evaluate.js';
import { outageOfAgent, voidFault } from './outage.js';
import { simulateUser } from './simulated-user.js';
import { spentByAgent } from './spent.js';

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
  const { case: kase, trial, trialId, slot, source } = current;
  const traffic = endpoint && (await endpoint.beginTrial(current));
  // A replay with no usable recording has diverged already, so running the agent could tell nothing more.
  const noRecording = source === 'replay' && !traffic?.recordedTurns ? traffic?.finish() : undefined;
  if (noRecording !== undefined) return neverAsked(kase, { fault: { kind: 'diverged', message: noRecording } });

  const user = kase.user ? simulateUser(kase, kase.user, context, traffic?.simulatorFetch) : writtenTurns(kase);
  // `before_each` gets the agent's first request, so the user's first turn comes before it.
  const opening = await user.next();
  if (opening && 'fault' in opening) {
    const fault = faultOf(traffic?.finish(), undefined, []) ?? opening.fault;
    return { ...neverAsked(kase, { fault }), userCost: user.cost?.() };
  }
  const vars = kase.vars ?? {};
  const first: AgentRequest = { id: kase.id, input: opening?.input, vars, trial, trial_id: trialId, slot, history: [] };
  const hooks = hooksOf(suite, agentContext, session.variables);
  try {
    const beforeFailure = hooks && (await hooks.run('before_each', first));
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
    const afterFault = hooks && (await hooks.run('after_each', lastRequest))?.fault;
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
    if (hooks) await hooks.end();
  }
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

interface Hooks {
  /** Does nothing when the suite has no such hook. */
  run(name: 'before_each' | 'after_each', request: AgentRequest): Promise<Failure | undefined>;
  /** Ends what the hooks left in the background, such as a database that `before_each` started for the trial. */
  end(): Promise<unknown>;
}

/** The hooks of one trial. Each has `timeout_ms` to itself. */
export function hooksOf(
  suite: Suite,
  context: Pick<AgentContext, 'cwd' | 'env' | 'timeoutMs' | 'signal'>,
  variables: Environment | undefined,
): Hooks | undefined {
  if (suite.before_each === undefined && suite.after_each === undefined) return undefined;
  const { cwd, timeoutMs, signal } = context;
  const children: Child[] = [];
  return {
    async run(name, request) {
      const command = suite[name];
      if (command === undefined) return undefined;
      const env = { ...context.env, ...variables };
      const input = `${JSON.stringify(request)}\n`;
      const keep = (child: Child): void => void children.push(child);
      const result = await runShell(command, { cwd, env, input, timeoutMs, signal, keep });
      const printed = /\S/.test(result.stderr) ? result.stderr : result.stdout;
      if (result.timedOut) return timedOut(withTail(tooSlow(name, timeoutMs), printed));
      if (result.overflowed) return crashed(tooLarge(name));
      return result.code === 0 ? undefined : crashed(withTail(`${name} ${result.how}.`, printed));
    },
    end: () => Promise.all(children.map((child) => child.kill())),
  };
}
