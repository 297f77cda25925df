import type { Call, Reply } from './call.js';

/** Where one trial's replies come from: upstream, a recording or a script. */
export interface Source {
  answer(call: Call): Promise<Reply>;
  /** Asked once the traffic has ended: where it left the recording or the script. */
  divergence(): string | undefined;
}
