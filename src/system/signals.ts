import { constants } from 'node:os';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

let childHasCtrlC = false;

/** A terminal sends Ctrl-C to us as well as to a debugger that we started. While `task` runs, it does not stop us. */
export async function leavingCtrlC<T>(task: () => Promise<T>): Promise<T> {
  childHasCtrlC = true;
  try {
    return await task();
  } finally {
    childHasCtrlC = false;
  }
}

/** The first signal asks for an orderly stop, which keeps finished trials and cleans up. A third ends the process. */
export function abortOnSignals(): AbortSignal {
  const controller = new AbortController();
  let received = 0;
  for (const name of STOP_SIGNALS) {
    process.on(name, () => {
      if (name === 'SIGINT' && childHasCtrlC) return;
      // One Ctrl-C arrives twice under npm, and GitHub follows SIGINT with SIGTERM, so two mean no more than one.
      if (++received > 2) process.exit(128 + constants.signals[name]);
      controller.abort();
    });
  }
  return controller.signal;
}
