// The checks that need a process or a model: custom checks and judges.

import { errorOutcome, thrown } from '../checks/check.js';
import type { Graders, Outcome } from '../model/check.js';
import { type Outage, outageCause } from '../model/outage.js';
import type { Case } from '../model/suite.js';
import { CostTally } from './chat.js';
import { openCustomChecks } from './custom.js';
import { askJudge } from './judge.js';
import type { GraderSettings } from './settings.js';

interface TrialGraders extends Graders {
  /** Undefined when no judge was called, or when a call could not be priced. */
  judgeCost(): number | undefined;
}

export interface SuiteGraders {
  /** The graders of one trial. `judgeFetch` carries the judges' requests when they are recorded or replayed. */
  bind(kase: Case, judgeFetch?: typeof fetch): TrialGraders;
  /** Ends the processes of custom checks. A later check starts its own again. */
  close(): Promise<void>;
}

/** Waits for an outage that work which began at `began` has met. Gives whether to try that work again. */
type WaitOut = (outage: Outage, began: number) => Promise<boolean>;

/** The agent's answer is at hand and paid for, so after an outage only the judge is asked again. */
async function despiteOutages(ask: () => Promise<Outcome | Outage>, waitOut: WaitOut): Promise<Outcome> {
  for (;;) {
    const began = performance.now();
    const reply = await ask();
    if (!('source' in reply)) return reply;
    if (!(await waitOut(reply, began))) return { ...errorOutcome(reply.detail), outage: outageCause(reply) };
  }
}

export function openGraders(settings: GraderSettings, waitOut: WaitOut): SuiteGraders {
  const customChecks = openCustomChecks(settings);
  return {
    bind(kase, judgeFetch) {
      const cost = new CostTally();
      return {
        custom: (check, trace) => customChecks.run(check, kase, trace).catch(thrown),
        judge: (check, trace, place) =>
          despiteOutages(
            () => askJudge({ check, kase, trace, place }, { ...settings, fetch: judgeFetch, charge: cost.add }),
            waitOut,
          ).catch(thrown),
        judgeCost: cost.total,
      };
    },
    close: customChecks.close,
  };
}
