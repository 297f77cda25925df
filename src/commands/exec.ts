// `goldgate exec` runs one trial of a case with the user's own command, such as a debugger, in place of the agent. The
// hooks run, and the model's replies come from where `run` would take them. No check is evaluated.
import { randomUUID } from 'node:crypto';
import type { Failure } from '../agents/agent.js';
import { openTraceFiles, takeTraceFile } from '../agents/trace-file.js';
import type { AgentRequest, Context, Environment } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { Fault } from '../model/run.js';
import type { Case, Overrides, Suite } from '../model/suite.js';
import type { Trace } from '../model/trace.js';
import { readRecording } from '../replay/recordings.js';
import type { EndpointTrial } from '../replay/trial.js';
import type { TrialTraffic } from '../replay/trial-traffic.js';
import { openRunContext, type RunContext } from '../runner/context.js';
import { readOutput } from '../runner/conversation.js';
import { hooksOf } from '../runner/hooks.js';
import { maskerFor } from '../runner/mask.js';
import { needsEndpoint, sourceOf } from '../runner/schedule.js';
import type { TurnSource } from '../runner/simulated-user.js';
import { missingRecording } from '../runner/trial.js';
import { firstRequest, nextRequest, userOf } from '../runner/turns.js';
import { openSuite } from '../suite/open.js';
import { selectCases } from '../suite/options.js';
import { runInForeground } from '../system/foreground.js';
import { childEnvironment } from '../system/process.js';
import { asText } from '../traces/fields.js';

interface ExecOptions {
  config?: string;
  overrides: Overrides;
  id: string;
  trial: number;
  command: [string, ...string[]];
}

/** One trial on the terminal. */
interface TerminalTrial {
  context: RunContext;
  current: EndpointTrial;
  command: ExecOptions['command'];
  env: Environment;
  traffic?: TrialTraffic;
}

const SOURCES = {
  live: 'Model calls are live.',
  replay: 'Model calls are replayed from its recording.',
  scripted: 'Model calls are answered from its model_script.',
};
const UNSEEN_ANSWER =
  'The answer to this turn was not seen, so the next has an empty one in its history. Write it to GOLDGATE_TRACE_FILE.';

/** Gives the command's exit code. In a conversation, that is the last turn's, or the first that is not 0. */
export async function exec(options: ExecOptions, outer: Context): Promise<number> {
  const { environment, progress, signal } = outer;
  const suite = await openSuite(options, outer);
  if (suite.agent.kind === 'harness') {
    throw new UserError('A harness takes no request, so exec has none to give it. Debug the test in its own tool.');
  }
  const [kase] = selectCases(suite, { ids: [options.id] });
  if (!kase) throw new UserError('--case: name the case to run.');
  const mask = maskerFor(environment, suite);
  let traffic: TrialTraffic | undefined;
  const masked = (message: string): string => mask.message(message, traffic?.credentials());
  const context = openRunContext({
    suite,
    environment,
    signal,
    recording: false,
    verifying: false,
    note: (message) => progress.note(masked(message)),
    warn: (message) => progress.warn(masked(message)),
  });
  try {
    const current = await trialOf(context, kase, options.trial);
    // What the command prints goes to the terminal, so a conversation's answers are read from its model calls.
    const endpoint = needsEndpoint(context, kase) || hasTurns(kase) ? await context.endpoint() : undefined;
    traffic = await endpoint?.beginTrial(current);
    const missing = missingRecording(current, traffic);
    if (missing !== undefined) throw new UserError(missing);
    const env = { ...childEnvironment(environment, suite.folders), ...endpoint?.environment(current.slot) };
    context.note(`Case ${JSON.stringify(kase.id)}, trial ${current.trial}. ${SOURCES[current.source]}`);
    return await runWithHooks({ context, current, command: options.command, env, traffic });
  } catch (error) {
    throw error instanceof UserError ? new UserError(masked(error.message)) : error;
  } finally {
    await context.close();
  }
}

/** A case with a simulated user has no written input. */
function hasTurns({ inputs }: Case): boolean {
  return inputs.length !== 1;
}

/** Under replay-or-live, `run` starts a trial again once it diverges. Here only one with no recording goes live. */
async function trialOf(context: RunContext, kase: Case, trial: number): Promise<EndpointTrial> {
  const live = context.suite.mode === 'replay-or-live' && 'problem' in (await readRecording(kase, trial));
  return { case: kase, trial, trialId: randomUUID(), slot: 0, source: sourceOf(context, { case: kase, trial, live }) };
}

async function runWithHooks(running: TerminalTrial): Promise<number> {
  const { context, current, traffic } = running;
  const { suite, environment, signal, warn } = context;
  const user = userOf(current.case, context, traffic?.simulatorFetch);
  const first = await firstRequest(current, user);
  if ('fault' in first) throw new UserError(traffic?.finish() ?? first.fault.message);
  const setup = { cwd: suite.folders.dir, env: childEnvironment(environment, suite.folders) };
  const hooks = hooksOf(suite, { ...setup, timeoutMs: suite.timeout_ms, signal });
  let last = first;
  try {
    const failure = await hooks?.run('before_each', first);
    if (failure) throw new UserError(failure.fault.message);
    const ended = await runTurns(running, user, first);
    last = ended.request;
    const divergence = traffic?.finish();
    if (divergence !== undefined) warn(`The trial diverged. ${divergence}`);
    if (ended.userFault) throw new UserError(`The conversation could not go on. ${ended.userFault.message}`);
    return ended.code;
  } finally {
    const failure = await hooks?.run('after_each', last);
    if (failure) warn(failure.fault.message);
    await hooks?.end();
  }
}

/** Starts the command once for each turn, as a `command` agent is. */
async function runTurns(
  { context, current, command, env, traffic }: TerminalTrial,
  user: TurnSource,
  first: AgentRequest,
): Promise<{ code: number; request: AgentRequest; userFault?: Fault }> {
  const { suite, signal, note, warn } = context;
  const files = openTraceFiles();
  try {
    for (let request = first; ; ) {
      if (hasTurns(current.case)) note(`Turn ${request.history.length + 1}: ${asText(request.input)}`);
      const traceFile = files.next();
      const variables = { GOLDGATE_REQUEST: JSON.stringify(request), GOLDGATE_TRACE_FILE: traceFile };
      const code = await runInForeground(command, { cwd: suite.folders.dir, env: { ...env, ...variables }, signal });
      if (code !== 0 || signal.aborted || !hasTurns(current.case)) return { code, request };

      const captured = traffic?.takeTrace();
      const trace = writtenTrace(takeTraceFile(traceFile), suite, request) ?? captured ?? {};
      const next = await nextRequest(request, trace, user, suite.agent.format);
      if (!next || 'fault' in next) return { code, request, userFault: next?.fault };
      if (trace.output === undefined) warn(UNSEEN_ANSWER);
      request = next;
    }
  } finally {
    files.close();
  }
}

function writtenTrace(written: string | Failure | undefined, suite: Suite, request: AgentRequest): Trace | undefined {
  if (written === undefined) return undefined;
  const read =
    typeof written === 'string' ? readOutput({ text: written }, suite.agent.format, request) : written.fault.message;
  if (typeof read === 'string') throw new UserError(read);
  return read;
}
