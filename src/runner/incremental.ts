// Runs planned trials on base's traffic or, once one of them cannot go on, all of them live.
import type { KeptTrials } from '../model/resume.js';
import type { Run } from '../model/run.js';
import type { BaseTraffic } from '../replay/incremental/base-traffic.js';
import { CannotGoOn, secretObstacle } from '../replay/incremental/obstacles.js';
import { NamedSecrets } from '../replay/incremental/secrets.js';
import { envFilesOf } from '../suite/env-files.js';
import type { RunContext } from './context.js';
import type { TrialRequest } from './trial.js';

export class IncrementalRun {
  private whyLive: string | undefined;

  constructor(
    private readonly base: BaseTraffic,
    private readonly context: RunContext,
    private readonly keptTrials?: KeptTrials,
  ) {
    const secrets = new NamedSecrets([context.environment, ...envFilesOf(context.suite)]);
    const lacking = base.all.flatMap((traffic) => traffic.secrets ?? []).find((name) => !secrets.has(name));
    // A command that is resumed after it went live would otherwise start again only the trial that could not go on.
    const why = keptTrials?.facts.why_live ?? (lacking && secretObstacle(lacking));
    if (why) this.goLive(why);
  }

  goLive(why: string): void {
    this.whyLive = why;
    this.context.note(`Running every trial live, since ${why}.`);
  }

  outcome(): Pick<Run, 'replayed_from' | 'why_live'> {
    return this.whyLive ? { why_live: this.whyLive } : { replayed_from: this.base.createdAt };
  }

  /**
   * A trial that is started again may take another path than the one on which it differed. So starting only those again
   * would hide a fault that lies on only some paths.
   */
  async run<T>(requests: TrialRequest[], run: (requests: TrialRequest[]) => Promise<T>): Promise<T> {
    if (this.whyLive) return run(requests);
    try {
      return await run(requests.map((request) => ({ ...request, base: this.base.of(request.case.id, request.trial) })));
    } catch (error) {
      if (!(error instanceof CannotGoOn)) throw error;
      this.goLive(error.message);
      this.keptTrials?.keepFacts({ why_live: error.message });
      return run(requests);
    }
  }
}
