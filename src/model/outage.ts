// An outage is a failure outside the agent, such as a model's rate limit. It says nothing about the agent, so a trial or a
// check that meets one is void. See docs/outages.md.

/** The default of `outage_wait_ms`. */
export const OUTAGE_WAIT_MS = 300_000;

export interface Outage {
  /** What failed. For `pattern` that is unknown: the agent's words matched `outage_pattern`. */
  source: 'model' | 'judge' | 'simulator' | 'pattern';
  /** The HTTP status; absent when the connection was lost, or no answer came. */
  status?: number;
  /** Set when no answer came, to how long it was waited for. */
  unansweredMs?: number;
  /** The call was not sent, since it has no key, as on a fork. */
  keyless?: boolean;
  /** How long the server asked us to wait. */
  retryAfterMs?: number;
  /** The words in which it showed. */
  detail: string;
}

/** Any other status, such as 400 or 404, comes from the request itself. So it is the agent's own doing. */
export function isOutageStatus(status: number): boolean {
  return [401, 403, 408, 429].includes(status) || (status >= 500 && status < 600);
}

/** A key that is missing or was refused will be so again, so there is no use in waiting. */
export function mayPass({ status, keyless }: Outage): boolean {
  return !keyless && status !== 401 && status !== 403;
}

/** A few words that are the same for like outages, as in "the model returned 429". */
export function outageCause({ source, status, unansweredMs, keyless }: Outage): string {
  if (keyless) return `there is no key for the ${source}`;
  if (source === 'pattern') return 'the agent matched outage_pattern';
  if (unansweredMs !== undefined) return `the ${source} did not answer`;
  return status === undefined ? `the connection to the ${source} failed` : `the ${source} returned ${status}`;
}
