// Each slot has one route for each upstream that the agent may call. The agent finds a route in its variables.
import type { Environment } from '../model/context.js';
import { namedUpstreams, PROVIDERS, type Upstreams } from '../model/suite.js';
import { LOOPBACK, type ModelCall } from './http.js';
import { CONVENTIONS } from './providers/provider.js';

export interface Route extends Pick<ModelCall, 'provider' | 'upstream'> {
  /** The last step of its address. */
  name: string;
  variables: string[];
  /** What the variables hold after the address. */
  suffix: string;
  /** Set when live calls may go to the value that this variable had, and not to the provider's upstream. */
  ownVariable?: string;
}

export function routesOf(upstreams: Upstreams, inherited: Environment): Route[] {
  const providers = PROVIDERS.flatMap((provider): Route[] => {
    const { variable, alternatives, liteLlm, suffix } = CONVENTIONS[provider];
    const variables = [variable, ...alternatives.filter((other) => inherited[other] !== undefined)];
    const own = { name: provider, provider, variables, suffix };
    if (!liteLlm) return [own];
    return [own, { name: `${provider}.litellm`, provider, variables: [liteLlm], suffix: '', ownVariable: liteLlm }];
  });
  // One agent writes `${url}/orders` and another `${url}orders`. With a slash at its end, the address serves both.
  const named = namedUpstreams(upstreams).map(
    ([name, { env, api }]): Route => ({
      name,
      provider: api,
      upstream: name,
      variables: [env],
      suffix: '/',
      ownVariable: env,
    }),
  );
  // The named ones come last, so that one may take over a variable of LangChain's or LiteLLM's.
  return [...providers, ...named];
}

/** The variables that send an agent's calls to these routes, and past any proxy. */
export function variablesFor(
  routes: Route[],
  addressOf: (route: Route) => string,
  inherited: Environment,
): Record<string, string> {
  const variables = routes.flatMap((route) => route.variables.map((name) => [name, addressOf(route) + route.suffix]));
  const direct = new Set(
    [inherited.no_proxy, inherited.NO_PROXY, LOOPBACK].flatMap((hosts) => hosts?.match(/[^,\s]+/g) ?? []),
  );
  const noProxy = direct.has('*') ? '*' : [...direct].join(',');
  return { ...Object.fromEntries(variables), NO_PROXY: noProxy, no_proxy: noProxy };
}

/** Where a call is going, given what followed the route's address in its URL. The bare base URL has an empty path. */
export function placeOf(route: Route, rest: string): Pick<ModelCall, 'provider' | 'upstream' | 'path' | 'via'> {
  const { provider, upstream, suffix, ownVariable } = route;
  const afterSuffix = rest.startsWith(suffix === '/' ? suffix : `${suffix}/`) ? rest.slice(suffix.length) : rest;
  const sent = /^($|[/?])/.test(afterSuffix) ? afterSuffix : `/${afterSuffix}`;
  const via = ownVariable === undefined ? undefined : { variable: ownVariable, path: sent };
  return { provider, upstream, path: withVersion(route, sent), via };
}

/** The vendors' SDKs add the API's version to the base URL. The AI SDK and LiteLLM may take that URL to hold it. */
function withVersion({ provider, ownVariable }: Route, path: string): string {
  if (provider === 'anthropic' && !/^\/(v\d|api\/)/.test(path)) return `/v1${path}`;
  return provider === 'gemini' && ownVariable && /^\/(models\/|cachedContents)/.test(path) ? `/v1beta${path}` : path;
}
