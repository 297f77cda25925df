import type { Recording } from '../model/recording.js';
import type { Case, Suite } from '../model/suite.js';
import type { Traffic } from '../model/traffic.js';
import type { SourceKind } from './http.js';
import type { NamedSecrets } from './incremental/secrets.js';
import type { Matcher } from './match/match.js';
import type { Mask } from './redact.js';
import type { BaseOf } from './sources/upstream.js';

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
  upstream?: BaseOf;
  secrets: readonly string[];
  namedSecrets: NamedSecrets;
  matcher: Matcher;
  /** What the endpoint knows of a trial beyond its calls, for its recording. */
  recordedWith?(trial: EndpointTrial, mask: Mask): Pick<Recording, 'keys' | 'connection_calls'>;
}
