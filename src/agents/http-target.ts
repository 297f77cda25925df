import { validateHeaderName, validateHeaderValue } from 'node:http';
import type { Environment } from '../model/agent.js';
import { UserError } from '../model/errors.js';
import { own } from '../model/json.js';
import type { AgentSettings } from '../model/suite.js';
import { fillVariables, variablesIn } from './variables.js';

export type HttpSettings = Extract<AgentSettings, { kind: 'http' }>;

export interface Target {
  url: URL;
  headers: Record<string, string>;
}

/** Goldgate picks the port, so any number of these servers can be up at once. */
export function picksPort({ url, start }: HttpSettings): boolean {
  return start !== undefined && variablesIn(url).includes('PORT');
}

function isHeader(name: string, value: string): boolean {
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
    return true;
  } catch {
    return false;
  }
}

/** Messages show the settings as they are written, since what is filled in may be a secret. */
export function targetOf(settings: HttpSettings, env: Environment, file: string): Target {
  const used = [settings.url, settings.start ?? '', ...Object.values(settings.headers)].flatMap(variablesIn);
  // A workflow gives a secret that it does not have as an empty variable.
  const problems = [...new Set(used)]
    .filter((name) => !own(env, name))
    .map((name) => `agent.http uses \${${name}}, which is not set or is empty. Set that environment variable.`);
  const address = fillVariables(settings.url, env);
  const headers = Object.entries(settings.headers).map(([name, value]): [string, string] => [
    name.toLowerCase(),
    fillVariables(value, env).trim(),
  ]);
  if (problems.length === 0 && !(/^https?:\/\//i.test(address) && URL.canParse(address))) {
    problems.push(`agent.http.url "${settings.url}" does not give an http:// or https:// address. Correct it.`);
  }
  for (const [name, value] of headers) {
    if (!isHeader(name, value)) problems.push(`agent.http.headers: "${name}" holds a character that HTTP forbids.`);
  }
  if (problems.length > 0) throw new UserError(problems.map((message) => ({ file, message })));
  return { url: new URL(address), headers: Object.fromEntries(headers) };
}
