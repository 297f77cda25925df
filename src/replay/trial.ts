// What the parts of the endpoint tell each other of a trial.
import type { Recording } from '../model/recording.js';
import type { Case, Suite } from '../model/suite.js';
import type { Traffic } from '../model/traffic.js';
import type { CallLog } from './call-log.js';
import type { DestinationOf } from './destinations.js';
import type { SourceKind } from './http.js';
import type { NamedSecrets } from './incremental/secrets.js';
import type { Mask } from './mask.js';
import type { RequestMatcher } from './match/match.js';

/** What the endpoint needs to know of a trial. */
export interface EndpointTrial {
  case: Case;
  trial: number;
  /** It differs on every run, so it is ignored wherever it occurs in a request. */
  trialId: string;
  slot: number;
  source: SourceKind;
  /** Under `mode: incremental`: the traffic of base's trial, from which its model calls are answered while they match. */
  base?: Traffic;
  /** When the agent's process started, if that was before the trial: it may have read its clock then. */
  since?: number;
  /** `record` has just saved the recording that is replayed, so the code is the same. */
  verifying?: boolean;
}

/** What all the trials of one endpoint share. */
export interface EndpointSettings {
  suite: Suite;
  /** It is absent when offline, and with it every way to reach upstream. */
  upstream?: DestinationOf;
  secrets: readonly string[];
  namedSecrets: NamedSecrets;
  matcher: RequestMatcher;
}

/** What a recording, or the traffic that a run keeps, is made from. */
export interface TrialLogs {
  agent: CallLog;
  simulator: CallLog;
  judges: CallLog;
  mask: Mask;
  /** From when the agent may have read its clock. */
  since: number;
  slot: SeenBySlot;
}

/** What a slot knows of a trial beyond its calls. */
export interface SeenBySlot {
  /** The last trials of the same process, whose calls may still arrive. */
  earlier: EndpointTrial[];
  /** The keys that the agent had, and the calls that connected it to MCP servers. The mask learns their credentials. */
  recordedWith(mask: Mask): { keys: string[]; connection_calls: Recording['connection_calls'] };
}
