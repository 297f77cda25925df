// The criterion `tool_args`: whether each expectation has a call of its own with fitting arguments.

import type { FailureCause, Outcome } from '../../model/check.js';
import type { JsonPath } from '../../model/json.js';
import type { ToolCall, Trace } from '../../model/trace.js';
import { fail, failFor, firstOf, notInTrace, PASS, SKIP, show } from '../check.js';
import { describeDifference, differences } from '../json-diff.js';
import { type Expectation, hasArguments, keepsOrder, sameName, type ToolOptions } from './expectations.js';
import { type Fits, firstOutOfOrder, pairUp } from './pairing.js';

interface Mismatch {
  text: string;
  cause?: FailureCause;
}

export function checkArguments(wants: Expectation[], turns: ToolCall[][], options: ToolOptions, trace: Trace): Outcome {
  const calls = turns.flat();
  const fits: Fits = (want, call) =>
    sameName(want, call) && (!hasArguments(want) || mismatches(want, call, options).length === 0);
  // A search tries each schema on calls that it was not meant for, where a pattern could run out of time. Calls that
  // fit the list as it stands pass in every mode, so they are spared the search.
  if (calls.length === wants.length && wants.every((want, at) => calls[at] && fits(want, calls[at]))) return PASS;
  const outcome = compare(wants, turns, fits, options);
  const unknown = calls.filter(hasUnknownArguments);
  if (outcome.status !== 'fail' || unknown.length === 0) return outcome;
  // Arguments that the trace leaves out may have been right, so it is a failure only if it would be one even then.
  const mayFit: Fits = (want, call) => (hasUnknownArguments(call) ? sameName(want, call) : fits(want, call));
  const atBest = compare(wants, turns, mayFit, options);
  if (atBest.status === 'fail') return atBest;
  const call = unknown.find((each) => wants.some((want) => hasArguments(want) && sameName(want, each)));
  return notInTrace(trace, `the arguments of ${call?.name}`, 'Return "arguments" with each tool call.');
}

function hasUnknownArguments(call: ToolCall): boolean {
  return call.arguments === undefined && call.unparsed_arguments === undefined;
}

function compare(wants: Expectation[], turns: ToolCall[][], fits: Fits, options: ToolOptions): Outcome {
  const calls = turns.flat();
  if (options.match === 'within') return compareAllowed(wants, calls, fits, options);
  // Entries with arguments choose first, so that a bare name does not take the one call that fits them.
  const { missing, extra } = pairUp(
    [...wants.filter(hasArguments), ...wants.filter((want) => !hasArguments(want))],
    calls,
    fits,
  );
  if (missing.length > 0) return failWith(explainMissing(missing, extra, calls, options));
  // When even the names are out of order, tool_choice has said so.
  if (!keepsOrder(options.match) || firstOutOfOrder(wants, turns, sameName)) return PASS;
  const early = firstOutOfOrder(wants, turns, fits);
  if (early === undefined) return PASS;
  return fail(`Expected ${signature(early)} after the calls listed before it, but it came earlier.`);
}

/** Under `within` the list says what is allowed: no call is required, and each that is made must fit an entry. */
function compareAllowed(wants: Expectation[], calls: ToolCall[], fits: Fits, options: ToolOptions): Outcome {
  const constrained = calls.filter((call) => wants.some((want) => sameName(want, call) && hasArguments(want)));
  if (constrained.length === 0) return SKIP;
  const findings = constrained
    .filter((call) => !wants.some((want) => fits(want, call)))
    .flatMap((call) => {
      const candidates = wants.filter((want) => sameName(want, call));
      return closest(candidates, (want) => mismatches(want, call, options))?.found ?? [];
    });
  return findings.length === 0 ? PASS : failWith(findings);
}

/** `tool_choice` already names a missing call as a cause, so only the wrong arguments are named here. */
function failWith(found: Mismatch[]): Outcome {
  return failFor(
    found.flatMap(({ cause }) => cause ?? []),
    ...firstOf(found.map(({ text }) => text)),
  );
}

/** Says how each expectation differs from the unpaired call that is most like it. */
function explainMissing(
  missing: Expectation[],
  extra: ToolCall[],
  calls: ToolCall[],
  options: ToolOptions,
): Mismatch[] {
  const spare = new Set(extra);
  return missing.flatMap((want): Mismatch[] => {
    const candidates = [...spare].filter((call) => sameName(want, call));
    const nearest = closest(candidates, (call) => mismatches(want, call, options));
    if (nearest) {
      spare.delete(nearest.item);
      return nearest.found;
    }
    const more = calls.some((call) => sameName(want, call)) ? 'further ' : '';
    return [{ text: `Expected ${signature(want)}, got no ${more}call to it.` }];
  });
}

function closest<T>(items: T[], mismatchesOf: (item: T) => Mismatch[]): { item: T; found: Mismatch[] } | undefined {
  return items.map((item) => ({ item, found: mismatchesOf(item) })).sort((a, b) => a.found.length - b.found.length)[0];
}

function mismatches(want: Expectation, call: ToolCall, options: ToolOptions): Mismatch[] {
  // Cases differ in which item of a list is wrong, so the cause names the keys alone.
  const mismatch = (text: string, path: JsonPath = []): Mismatch => ({
    text: `${call.name}: ${text}`,
    cause: { kind: 'wrong_argument', name: [call.name, ...path.filter((step) => typeof step === 'string')].join('.') },
  });
  if (call.arguments === undefined)
    return [mismatch(`Expected arguments in JSON, got ${show(call.unparsed_arguments)}.`)];
  const differing = want.arguments === undefined ? [] : differences(want.arguments, call.arguments, options);
  return [
    ...differing.map((each) => mismatch(describeDifference(each), each.path)),
    ...(want.validator?.(call.arguments) ?? []).map((text) => mismatch(text)),
  ];
}

function signature(want: Expectation): string {
  return want.arguments === undefined ? want.name : `${want.name}(${show(want.arguments)})`;
}
