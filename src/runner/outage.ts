// Finds the signs of an outage in what an agent left. The endpoint sees one more directly, in replay/call-result.ts.
import type { Failure } from '../agents/agent.js';
import { type Outage, outageCause } from '../model/outage.js';
import type { Fault } from '../model/run.js';
import type { Trace } from '../model/trace.js';
import { capitalized } from '../text/format.js';
import { compilePattern } from '../text/pattern.js';
import { outageIn } from '../traces/outage.js';

/** `turns` are the trial's traces, and `pattern` is the config's `outage_pattern`. */
export function outageOfAgent(
  turns: Trace[],
  failure: Partial<Failure> | undefined,
  pattern: string | undefined,
): Outage | undefined {
  const { fault, printed, fullMessage = fault?.message } = failure ?? {};
  // An SDK's error can be printed with so many headers or frames that its status is not in the message's last lines.
  const known = fault && (outageIn(fullMessage ?? '') ?? outageIn(printed ?? ''));
  if (fault && known) return { source: 'model', status: known.status, detail: fault.message };
  if (pattern === undefined) return undefined;
  const said = [fullMessage, ...turns.map(({ output }) => output)].find((text) => text && matches(pattern, text));
  return said === undefined ? undefined : { source: 'pattern', detail: said };
}

/** A pattern that runs out of time has not shown the trial to be valid, so it counts as a match. */
function matches(pattern: string, text: string): boolean {
  try {
    return compilePattern(pattern).test(text);
  } catch {
    return true;
  }
}

export function voidFault(outage: Outage): Fault {
  return voidFor(outageCause(outage), outage.detail);
}

/** `cause` is a few words that are the same for like failures. */
export function voidFor(cause: string, detail: string): Fault {
  return { kind: 'void', message: `${capitalized(cause)}.\n${detail}`, outage: cause };
}
