import { randomUUID } from 'node:crypto';
import type { Agent, AgentContext, Failure, Session } from '../agents/agent.js';
import type { AgentRequest } from '../model/agent.js';
import type { Extra, Fault, Trial } from '../model/run.js';
import type { Case, Suite } from '../model/suite.js';
import type { ModelEndpoint, Tape, TapeRequest } from '../model/tape.js';
import type { Trace } from '../model/trace.js';
import { converse } from './converse.js';
import { checksOfFault, type Graded, type Grading } from './grade.js';
import { hooksOf } from './hooks.js';

export interface TrialRequest {
  case: Case;
  /** From 1. */
  trial: number;
  extra?: Extra;
  /** Under replay-or-live: do not try the recording. */
  live?: boolean;
}

/** All that is open while trials run. */
export interface Stage {
  suite: Suite;
  agent: Agent;
  context: AgentContext;
  endpoint?: ModelEndpoint;
  grading: Grading;
}

export interface Attempt {
  trial: Trial;
  /** The fault may be another trial's. */
  shared?: boolean;
  /** What a recording needs. */
  taped?: { tape: Tape; turns: Trace[] };
}

type Played = Omit<Attempt, 'trial'> & { graded: Graded };

function unplayed(kase: Case, { fault, shared }: Failure): Played {
  return { graded: { fault, checks: checksOfFault(kase, fault), trace: {} }, shared };
}

/**
 * A divergence wins over the crash that it caused. An agent that crashed with no call refused, on import say, has
 * left recorded calls unused only because it crashed.
 */
function faultOf(divergence: string | undefined, crash: Fault | undefined, turns: Trace[]): Fault | undefined {
  if (divergence === undefined || (crash && !turns.some((turn) => turn.model_errors))) return crash;
  return { kind: 'diverged', message: divergence };
}

async function play(stage: Stage, session: Session, wanted: TapeRequest): Promise<Played> {
  const { suite, endpoint, grading } = stage;
  const { case: kase, trial, trialId, slot, source } = wanted;
  const tape = endpoint && (await endpoint.insert(wanted));
  // With no recording to play, running the agent could tell nothing more.
  const missing = source === 'replay' && !tape?.recorded ? tape?.finish() : undefined;
  if (missing !== undefined) return unplayed(kase, { fault: { kind: 'diverged', message: missing } });

  const vars = kase.vars ?? {};
  const first: AgentRequest = { id: kase.id, input: kase.inputs[0], vars, trial, trial_id: trialId, slot, history: [] };
  const hooks = suite.before_each || suite.after_each ? hooksOf(suite, stage.context, session.variables) : undefined;
  try {
    const unready = hooks && (await hooks.run('before_each', first));
    if (unready) {
      tape?.finish();
      await hooks.run('after_each', first);
      return unplayed(kase, unready);
    }
    const { turns, failure, request } = await converse(kase, first, session, tape, suite);
    const fault = faultOf(tape?.finish(), failure?.fault, turns);
    // Custom checks may look at what the agent left, so they come before the cleaning up.
    let graded = await grading.grade(kase, { turns, fault }, tape?.judgeFetch);
    const unclean = hooks && (await hooks.run('after_each', request));
    if (unclean && !fault) graded = { ...graded, fault: unclean.fault, checks: checksOfFault(kase, unclean.fault) };
    return { graded, shared: failure?.shared, taped: tape && { tape, turns } };
  } finally {
    if (hooks) await hooks.end();
  }
}

/** Runs a trial once, hooks included. */
export async function attempt(
  stage: Stage,
  { case: kase, trial, extra }: TrialRequest,
  slot: number,
  source: TapeRequest['source'],
): Promise<Attempt> {
  const begun = stage.agent.begin(slot);
  const session = begun instanceof Promise ? await begun : begun;
  try {
    const { graded, shared, taped } =
      'fault' in session
        ? unplayed(kase, session)
        : await play(stage, session, { case: kase, trial, trialId: randomUUID(), slot, source });
    return { trial: extra ? { trial, source, extra, ...graded } : { trial, source, ...graded }, shared, taped };
  } finally {
    if ('ask' in session) session.end?.();
  }
}
