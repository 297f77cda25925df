import type { Run, Trial } from '../../model/run.js';
import type { Traffic } from '../../model/traffic.js';

/** The traffic that base's run kept. */
export class BaseTraffic {
  /** When that run was made, which tells it from any other. */
  readonly createdAt: string;
  readonly all: Traffic[];
  private readonly trials: Map<string, Trial[]>;

  constructor({ created_at, cases }: Run) {
    this.createdAt = created_at;
    this.all = cases.flatMap(({ trials }) => trials.flatMap(({ traffic }) => traffic ?? []));
    this.trials = new Map(cases.map(({ id, trials }) => [id, trials]));
  }

  of(id: string, number: number): Traffic | undefined {
    return this.trials.get(id)?.find(({ trial }) => trial === number)?.traffic;
  }
}
