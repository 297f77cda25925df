// One shard's part of a gate. It decides nothing, but it needs base as a whole gate does: to tell whether it has to run at
// all, and for the traffic to replay from.
import { type Base, closeBase, resolveBase } from '../baseline/resolve.js';
import { usableBaseline } from '../baseline/run.js';
import type { Context } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { Run } from '../model/run.js';
import { hasPathFilter, type Shard, type Suite } from '../model/suite.js';
import type { BaseTraffic } from '../replay/incremental/base-traffic.js';
import { makeRun } from '../runner/assemble.js';
import { skipHeadline } from '../verdict/skipped.js';
import { trafficToReplay } from './incremental.js';
import { findSkip, type SkipOptions } from './skip.js';

interface ShardPlan {
  /**
   * The run of a shard that needs none. The job that joins the shards decides for itself, and if it comes to another
   * answer, as when the cache is down, this run tells it to run the shard's cases.
   */
  skipped?: Run;
  traffic?: BaseTraffic;
}

export async function planShard(
  suite: Suite,
  shard: Shard,
  baseOptions: () => Promise<SkipOptions>,
  context: Context,
): Promise<ShardPlan> {
  if (!hasPathFilter(suite) && suite.mode !== 'incremental') return {};
  let base: Base | undefined;
  try {
    const options = await baseOptions();
    base = await resolveBase(suite, options, context);
    const skip = await findSkip(suite, base, options, context);
    if (skip) {
      const run = await makeRun(suite, { shard }, context, async () => []);
      return { skipped: { ...run, skipped: true, errors: [`${skipHeadline(skip)}.`] } };
    }
    if (suite.mode !== 'incremental' || options.base.kind === 'none') return {};
    return { traffic: trafficToReplay(usableBaseline(base, suite.gate)?.run, suite.gate, context) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    context.progress.note(`The shard runs in full, since its base is not known (${error.message}).`);
    return {};
  } finally {
    if (base) await closeBase(base);
  }
}
