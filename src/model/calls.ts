import type { ProviderCall, ToolCall, Trace } from './trace.js';

export interface AnyCall extends ToolCall {
  /** The provider ran it, and not the agent. */
  provider?: boolean;
}

type Calls = Pick<Trace, 'tool_calls' | 'provider_calls'>;

/** The calls of both kinds in the order in which they were made, which is the list that `after_calls` counts in. */
export function allCalls({ tool_calls: own = [], provider_calls: hosted }: Calls): readonly AnyCall[] {
  if (hosted === undefined) return own;
  const calls: AnyCall[] = [];
  let taken = 0;
  for (const { after_calls: after = 0, ...call } of hosted) {
    const before = own.slice(taken, taken + Math.max(0, after - calls.length));
    for (const earlier of before) calls.push(earlier);
    taken += before.length;
    calls.push({ ...call, provider: true });
  }
  return calls.concat(own.slice(taken));
}

/** The reverse of `allCalls`. `ownKnown` says whether the list can be trusted to hold the agent's own calls. */
export function separateCalls(calls: readonly AnyCall[], ownKnown: boolean): Calls {
  const own: ToolCall[] = [];
  const hosted: ProviderCall[] = [];
  for (const [index, { provider, ...call }] of calls.entries()) {
    if (provider) hosted.push(index === 0 ? call : { ...call, after_calls: index });
    else own.push(call);
  }
  return { ...(ownKnown && { tool_calls: own }), ...(hosted.length > 0 && { provider_calls: hosted }) };
}
