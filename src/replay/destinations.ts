// Decides where a live call goes. Its credentials go with it, so when the address is in doubt it goes nowhere.
import type { Environment } from '../model/context.js';
import { type NamedUpstream, namedUpstreams, type Provider, type Upstreams } from '../model/suite.js';
import { type ModelCall, routeOf } from './http.js';
import { AZURE_VARIABLE, azureBaseUrl, isForAzure } from './providers/azure.js';
import { CONVENTIONS, firstSet } from './providers/provider.js';
import { WHOLE_HOST } from './services/links.js';

/** Goldgate's own environment, then the assignments of the `.env` files. */
export type Environments = readonly [Environment, ...Environment[]];

type Problem = { problem: string };

export interface Destination {
  base: URL;
  url: URL;
  /** The provider, when this is its own API and not a server that stands in for it. */
  vendor?: Provider;
}

/** Gives the URL that a call goes to, or why it has none. */
export type DestinationOf = (call: ModelCall) => Destination | Problem;

export function destinationsOf(upstreams: Upstreams, environments: Environments): DestinationOf {
  const named = new Map(namedUpstreams(upstreams));
  const azureUrl = [...named.values()].find(({ env }) => env === AZURE_VARIABLE)?.url;

  function ofProvider(call: ModelCall, provider: Provider): Destination | Problem {
    const { via } = call;
    const own = via && upstreams[provider] === undefined ? ownValue(via.variable, environments) : undefined;
    if (via && own) {
      const base =
        typeof own === 'string' ? parseBase(own.replace(/\/v1\/messages\/?$/, ''), provider, via.variable) : own;
      return under(base, via.path, provider);
    }
    const upstream = upstreamOf(provider, upstreams, environments);
    if (typeof upstream !== 'string') return upstream;
    const base = isForAzure(call, upstream) ? ofAzure(upstream) : upstream;
    if (typeof base !== 'string') return base;
    return under(parseBase(base, provider, CONVENTIONS[provider].variable), call.path, provider);
  }

  function ofAzure(upstream: string): string | Problem {
    const endpoint = azureUrl?.trim() ?? ownValue(AZURE_VARIABLE, environments);
    if (typeof endpoint === 'object') return endpoint;
    const problem = `this call is for Azure OpenAI, so it is not sent to OpenAI. Set ${AZURE_VARIABLE}.`;
    return azureBaseUrl(upstream, endpoint) ?? { problem };
  }

  return (call) => {
    const { provider, upstream: name = '', via, path } = call;
    const upstream = named.get(name);
    if (upstream) return under(baseUrlOfNamed(name, upstream, environments), via?.path ?? path, provider);
    return provider ? ofProvider(call, provider) : { problem: `there is no upstream named ${name}.` };
  };
}

export function upstreamOf(provider: Provider, configured: Upstreams, environments: Environments): string | Problem {
  const { variable, alternatives, keys, vendor } = CONVENTIONS[provider];
  const url = configured[provider];
  if (typeof url === 'string') return url;
  // A variable that a named upstream has taken holds that upstream's URL, where this provider's key must not go.
  const free = alternatives.filter((name) => !namedUpstreams(configured).some(([, { env }]) => env === name));
  const variables = [variable, ...free];
  // A key that is not exported may come from a `.env` file, and is then meant for the URL that those files give.
  const inFiles = firstSet(environments[0], keys) ? [] : variables.map((name) => ownValue(name, environments));
  return firstSet(environments[0], variables) ?? inFiles.find(Boolean) ?? vendor;
}

export function baseUrlOfNamed(name: string, { env, url }: NamedUpstream, environments: Environments): URL | Problem {
  const base = url ?? ownValue(env, environments);
  if (base === undefined) return { problem: `the upstream ${name} has no URL. Set ${env}, or upstream.${name}.url.` };
  return typeof base === 'string' ? parseBase(base, name, env) : base;
}

/** Which `.env` file the agent loads is not known, so files that disagree give no value. */
function ownValue(variable: string, [environment, ...files]: Environments): string | Problem | undefined {
  const inFiles = files.flatMap((file) => file[variable]?.replace(/#.*/s, '').trim() || []);
  const [value, other] = environment[variable]?.trim() ? [environment[variable].trim()] : new Set(inFiles);
  if (other === undefined) return value;
  return { problem: `the .env files give ${variable} different values. Set it in Goldgate's environment.` };
}

function parseBase(base: string, name: string, variable: string): URL | Problem {
  if (/^https?:\/\//i.test(base) && URL.canParse(base) && !base.includes('${')) return new URL(base);
  return { problem: `the upstream for ${name} is not an http URL. Correct \`upstream\` or ${variable}.` };
}

function leavesBase(path: string): boolean {
  const route = routeOf(path).replace(/%2e/gi, '.');
  return route.split(/[/\\;#]|%2f|%5c/i).includes('..');
}

function under(base: URL | Problem, path: string, provider: Provider | undefined): Destination | Problem {
  if ('problem' in base) return base;
  if (leavesBase(path)) return { problem: 'that path leads out of the upstream base URL.' };
  const route = routeOf(path);
  const url = new URL(base);
  url.pathname = pathUnder(base.pathname, route, provider);
  url.search = [base.search.slice(1), path.slice(route.length + 1)].filter(Boolean).join('&');
  const isVendor = provider && base.href === new URL(CONVENTIONS[provider].vendor).href;
  return { base, url, vendor: isVendor ? provider : undefined };
}

function pathUnder(basePath: string, route: string, provider: Provider | undefined): string {
  if (route === '') return basePath;
  const prefix = basePath.replace(/\/+$/, '');
  if (!provider) return route.startsWith(`${WHOLE_HOST}/`) ? route.slice(WHOLE_HOST.length) : prefix + route;
  // A base that already ends in the path's version, as the AI SDK's does, keeps one.
  const version = /^\/v\d\w*(?=\/)/.exec(route)?.[0];
  return prefix + (version && prefix.endsWith(version) ? route.slice(version.length) : route);
}
