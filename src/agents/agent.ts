// What every kind of agent offers the runner, and the failures that they have in common.
import type { AgentRequest, Environment } from '../model/context.js';
import { inMib, LIMITS } from '../model/limits.js';
import type { Fault } from '../model/run.js';
import { type ChildSetup, withTail } from '../system/process.js';
import { duration } from '../text/format.js';
import type { AgentLogs } from './logs.js';

/** What an agent gave for one turn, before it is read as a trace. */
export type Output = { text: string } | { value: unknown };

export interface Failure {
  fault: Fault;
  /** The process died or froze while it also served other trials, so one of those may have caused the fault. */
  shared?: boolean;
  /** What the process printed on stderr. The fault's message has only the last lines of it. */
  printed?: string;
  /** The fault's message with every field of the error that a module threw. Those may be all that tells of an outage. */
  fullMessage?: string;
}

/** `ms` is the latency. Retries are not latency but do use up the timeout, so `spentMs` is the time with them. */
export type AgentReply = { output: Output; ms: number; spentMs?: number } | Failure;

/** One trial's connection to the agent. All its turns go to the same process. */
export interface Session {
  /** What the hooks need in order to reach that process. */
  variables?: Environment;
  /** Runs one turn, and never rejects. After a failure, nothing of the trial is still running. */
  ask(request: AgentRequest, timeoutMs: number): Promise<AgentReply>;
  end?(): void;
}

export interface Agent {
  /** It can run only one trial at a time. */
  serial?: boolean;
  /** A slot may have several one-turn trials open, which the agent runs one after another. */
  queues?: boolean;
  /** Starts a process if the slot needs one. That time is no part of the trial. */
  begin(slot: number): Session | Promise<Session | Failure>;
  close(): Promise<void>;
}

export interface AgentContext extends ChildSetup {
  /** The config, for errors in it. */
  file: string;
  /** For a whole trial. */
  timeoutMs: number;
  /** Once it is aborted, every call returns promptly. */
  signal: AbortSignal;
  /** Where a slot's process finds the model endpoint, when that is in use. No process may then serve two slots. */
  modelVariables?(slot: number): Environment;
  /** Where a slot's process logs, under `run --verbose`. No process may then serve two slots either. */
  logs?: AgentLogs;
  warn(message: string): void;
}

export function slotEnvironment({ env, modelVariables }: AgentContext, slot: number): Environment {
  return { ...env, ...modelVariables?.(slot) };
}

/** `timeout_ms` is meant for trials and may be tight, so a process gets at least 15 seconds to start. */
export function startUpMs(timeoutMs: number): number {
  return Math.max(timeoutMs, 15_000);
}

export function crashed(message: string): Failure {
  return { fault: { kind: 'crashed', message } };
}

export function timedOut(message: string): Failure {
  return { fault: { kind: 'timed_out', message } };
}

/** The failure, with the last lines of what its process printed added to the message. */
export function withPrinted({ fault }: Failure, printed: string): Failure {
  return { fault: { ...fault, message: withTail(fault.message, printed) } };
}

export function tooSlow(subject: string, timeoutMs: number): string {
  return `${subject} timed out after ${duration(timeoutMs)}. If it needs longer, raise timeout_ms.`;
}

export function tooLarge(subject: string): string {
  return `${subject} gave more than the limit of ${inMib(LIMITS.agentOutputBytes)} of output.`;
}
