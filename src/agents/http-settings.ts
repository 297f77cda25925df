// Fills the environment variables into `agent.http`, and refuses what no request could be made from.
import { validateHeaderName, validateHeaderValue } from 'node:http';
import type { Environment } from '../model/context.js';
import { UserError } from '../model/errors.js';
import { own } from '../model/json.js';
import type { AgentSettings } from '../model/suite.js';

export type HttpSettings = Extract<AgentSettings, { kind: 'http' }>;

export interface HttpTarget {
  url: URL;
  headers: Record<string, string>;
  /** Fills the `${NAME}` in the body of each request. */
  env: Environment;
}

export const VARIABLE = /\$\{([A-Za-z_]\w*)\}/g;

/** The names in each `${NAME}`. */
export function variablesIn(text: string): string[] {
  return [...text.matchAll(VARIABLE)].map(([, name = '']) => name);
}

/** Each text among the values of a body. */
export function textsOfBody(body: unknown): string[] {
  if (typeof body === 'string') return [body];
  return typeof body === 'object' && body !== null ? Object.values(body).flatMap(textsOfBody) : [];
}

function fillVariables(text: string, env: Environment): string {
  return text.replace(VARIABLE, (_, name: string) => own(env, name) ?? '');
}

/** A value put into a command could be read as code, so the shell fills them in. Windows spells them `%NAME%`. */
export function forShell(command: string): string {
  return process.platform === 'win32' ? command.replace(VARIABLE, '%$1%') : command;
}

/** Whether Goldgate picks the server's port. Only then can several servers be up at once. */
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

/** What is filled in may be a secret, so messages show the settings as they are written. */
export function targetOf(settings: HttpSettings, env: Environment, file: string): HttpTarget {
  const inBody = textsOfBody(settings.body);
  const used = [settings.url, settings.start ?? '', ...Object.values(settings.headers), ...inBody].flatMap(variablesIn);
  // A workflow gives a secret that it does not have as an empty variable, so empty counts as not set.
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
  return { url: new URL(address), headers: Object.fromEntries(headers), env };
}
