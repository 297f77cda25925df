// Decides when each trial runs, where its model's replies come from, and whether it has to run again.
import type { RunnableSettings } from '../agents/open.js';
import { type Case, usesRecordings } from '../model/suite.js';
import type { SourceKind } from '../replay/http.js';
import { CannotGoOn } from '../replay/incremental/obstacles.js';
import { plural, someOf } from '../text/format.js';
import type { RunContext, StartedAgent } from './context.js';
import { fillSlots } from './slots.js';
import { type FinishedTrial, type OnFinished, runTrial, type TrialRequest } from './trial.js';

export async function scheduleTrials(
  context: RunContext,
  settings: RunnableSettings,
  requests: TrialRequest[],
  onFinished: OnFinished,
): Promise<void> {
  // Some agents cannot use the endpoint. The trials that need it go first, so that this shows before any is paid for.
  for (const withEndpoint of [true, false]) {
    const group = requests.filter((request) => needsEndpoint(context, request.case) === withEndpoint);
    if (group.length === 0 || context.signal.aborted) continue;
    await runOnAgent(context, await context.startAgent(settings, withEndpoint), group, onFinished);
  }
}

async function runOnAgent(
  context: RunContext,
  started: StartedAgent,
  requests: TrialRequest[],
  onFinished: OnFinished,
): Promise<void> {
  const { suite, signal, pace, budget } = context;
  const { agent } = started;
  const toRunAlone: TrialRequest[] = [];
  const toTryAgain: TrialRequest[] = [];
  const voidTries = new Map<TrialRequest, number>();

  /** Every trial of an agent starts here, and here its result is taken or dropped. */
  async function runInSlot(request: TrialRequest, slot: number, alone = false): Promise<void> {
    if (budget?.allowsMore() === false) return;
    const source = sourceOf(context, request);
    let finished = source === 'live' ? undefined : await runTrial(context, started, request, slot, source);
    // Under replay-or-live, a trial that diverges from its recording runs again from its start, live.
    const goesLive =
      source === 'replay' && finished?.trial.fault?.kind === 'diverged' && suite.mode === 'replay-or-live';
    if (!finished || goesLive) {
      if (pace.isHeld) await pace.waitToStart();
      if (signal.aborted || budget?.allowsMore() === false) return;
      const began = performance.now();
      finished = await runTrial(context, started, request, slot, 'live');
      const obstacle = finished.captured?.traffic.incremental?.obstacle();
      if (obstacle) throw new CannotGoOn(obstacle);
      if (!finished.outage) pace.succeeded(began);
      else if (!signal.aborted && pace.pause(finished.outage, began)) {
        voidTries.set(request, (voidTries.get(request) ?? 0) + 1);
        return void toTryAgain.push(request);
      }
    }
    // A trial that ends after an abort was cut short by it, so it says nothing about the agent.
    if (signal.aborted) return;
    if (finished.sharedFault && !alone) return void toRunAlone.push(request);
    if (voidTries.has(request)) finished.trial.void_tries = voidTries.get(request);
    if (suite.mode === 'incremental') await keepTraffic(request, finished);
    await onFinished(request, finished);
  }

  /** A case that is always void must not hold up the others, so a void trial is tried again after them. */
  async function runAll(some: TrialRequest[], count: number, alone: boolean): Promise<void> {
    // A trial that waits in a queue has started already, so a budget could not stop it.
    const queues = !alone && agent.queues === true && budget?.state().limit === undefined;
    const canQueue = (request: TrialRequest): boolean => queues && isOneCall(request.case);
    const options = { count, signal, canQueue, inUse: () => pace.slots };
    for (let left = some; left.length > 0 && !signal.aborted; left = toTryAgain.splice(0)) {
      await fillSlots(left, options, (request, slot) => runInSlot(request, slot, alone));
    }
  }

  await runAll(requests, agent.serial ? 1 : suite.concurrency, false);
  if (toRunAlone.length === 0 || signal.aborted) return;

  const ids = [...new Set(toRunAlone.map((request) => request.case.id))];
  context.warn(
    `The agent's process died or froze while it served ${plural(toRunAlone.length, 'trial')} (${someOf(ids, 10)}). ` +
      'Each runs again alone, with a new trial_id, to find the one at fault. What the first attempt did is not undone.',
  );
  await runAll(toRunAlone, 1, true);
}

/** Any run that is not replayed from another may become a baseline. It keeps each valid trial's calls, whatever its result. */
async function keepTraffic({ live, base }: TrialRequest, { trial, captured }: FinishedTrial): Promise<void> {
  if (live || base || !captured || trial.fault?.kind === 'void') return;
  await captured.traffic.awaitCancellations();
  trial.traffic = captured.traffic.keep();
}

export function sourceOf({ suite, recording, live }: RunContext, request: TrialRequest): SourceKind {
  if (request.case.model_script) return 'scripted';
  if (recording || !usesRecordings(suite.mode)) return 'live';
  return suite.mode === 'replay-or-live' && (request.live || live?.has(request.case.id)) ? 'live' : 'replay';
}

export function needsEndpoint({ suite, recording }: RunContext, kase: Case): boolean {
  return recording || suite.capture || suite.mode !== 'live' || kase.model_script !== undefined;
}

/** The trial is over once the agent has answered: no turn follows, and no custom check or judge. */
function isOneCall({ conversation, checks }: Case): boolean {
  return !conversation && checks.custom.length === 0 && checks.judged.length === 0;
}
