import type { Outcome } from '../model/check.js';
import { messageOf } from '../model/errors.js';
import type { Trace } from '../model/trace.js';
import { clip } from '../model/words.js';
import { FORMATS } from '../traces/list.js';

export const PASS: Outcome = { status: 'pass' };
export const SKIP: Outcome = { status: 'skip' };

/** A sentence that ends in a clipped value needs no full stop after its ellipsis. */
function messageFrom(lines: string[]): string {
  return lines.join('\n').replace(/…\.$/gm, '…');
}

export function fail(...lines: string[]): Outcome {
  return { status: 'fail', message: messageFrom(lines) };
}

export function cannotTell(...lines: string[]): Outcome {
  return { status: 'error', message: messageFrom(lines) };
}

export function thrown(error: unknown): Outcome {
  return cannotTell(`Could not be evaluated: ${messageOf(error)}`);
}

/** The error for a check on something that the trace leaves out. */
export function untold(trace: Trace, what: string, remedy: string): Outcome {
  const message = `The trace does not tell ${what}. ${remedy}`;
  if (trace.format !== 'text') return cannotTell(message);
  const formats = FORMATS.map(({ name }) => name).join(', ');
  return cannotTell(
    message,
    `The agent's output was in no trace format, so it was taken as the answer. Supported formats: ${formats}.`,
  );
}

export function untoldAnswer(trace: Trace): Outcome {
  return untold(trace, 'the answer', 'Return it as "output", or as the last assistant text in "messages".');
}

export function untoldCalls(trace: Trace): Outcome {
  return untold(trace, 'which tools were called', 'Return "tool_calls" or "messages", or set "capture: true".');
}

/** A JSON value on one short line. */
export function show(value: unknown, length = 80): string {
  return clip(JSON.stringify(typeof value === 'string' ? clip(value, length) : value) ?? 'nothing', length + 2);
}

const MOST_FINDINGS = 5;

/** The first findings, a line each, and a count of the rest. */
export function firstOf(findings: readonly string[]): string[] {
  if (findings.length <= MOST_FINDINGS) return [...findings];
  return [...findings.slice(0, MOST_FINDINGS), `… and ${findings.length - MOST_FINDINGS} more.`];
}

/** All must pass. A failure outranks an error, since it settles the matter; skips count only when nothing else does. */
export function combine(outcomes: readonly Outcome[]): Outcome {
  if (outcomes.length === 1 && outcomes[0]) return outcomes[0];
  const failed = outcomes.filter(({ status }) => status === 'fail');
  const erred = outcomes.filter(({ status }) => status === 'error');
  if (failed.length + erred.length === 0) return outcomes.some(({ status }) => status === 'pass') ? PASS : SKIP;
  const messages = firstOf([...new Set([...failed, ...erred].map(({ message }) => message ?? ''))]);
  return failed.length > 0 ? fail(...messages) : cannotTell(...messages);
}
