import { setSecret } from '@actions/core';
import { openApi } from '../../github/api.js';
import { readEvent, type WorkflowEvent } from '../../github/event.js';
import { readInputs } from '../../github/inputs.js';
import { audienceOf, jobFor } from '../../github/job.js';
import { openLog } from '../../github/log.js';
import { secretsIn } from '../../model/secrets.js';
import type { Context } from '../context.js';
import { announce } from './announce.js';
import { readCheckout } from './checkout.js';
import { runGate } from './gate.js';
import { publish } from './publish.js';
import { refusal } from './refusal.js';
import { runShard } from './shard.js';
import type { Step } from './step.js';

/** Does what the event and the inputs ask for, and gives the step's exit code. */
export async function action(context: Omit<Context, 'progress'>): Promise<number> {
  const inputs = readInputs(context.environment);
  if (inputs.token) setSecret(inputs.token);
  const secrets = secretsIn(context.environment);
  const cwd = context.environment.GITHUB_WORKSPACE || context.cwd;
  const step: Step = { ...context, cwd, inputs, secrets, progress: openLog(secrets) };
  const api = openApi(context.environment.GITHUB_REPOSITORY ?? '', inputs.token, step.signal);

  let event: WorkflowEvent | undefined;
  try {
    event = await readEvent(step.environment);
    const job = jobFor(event, inputs, await readCheckout(step));
    if (job.kind === 'publish') return await publish(step, api, job);
    if (job.kind === 'shard') return await runShard(step, job.shard);
    const { outcome, audience } = await runGate(step, api, event, job);
    return await announce(step, outcome, { api, event, audience });
  } catch (error) {
    // The joining job speaks for its shards.
    const audience = event && !inputs.sharded ? audienceOf(event) : undefined;
    return announce(step, { verdict: refusal(step, error) }, event && audience && { api, event, audience });
  }
}
