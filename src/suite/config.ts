// Reads the config, and turns its keys into the suite's settings, refusing what a schema cannot. `gate` is read in
// gate-settings.ts.

import { resolve } from 'node:path';
import { bodyProblems } from '../agents/http-body.js';
import { isPath } from '../agents/http-output.js';
import { messageOf } from '../model/errors.js';
import type { JsonPath } from '../model/json.js';
import { isRecord } from '../model/json.js';
import {
  AGENT_KINDS,
  type AgentSettings,
  type CheckSettings,
  namedUpstreams,
  PROVIDERS,
  type Upstreams,
} from '../model/suite.js';
import { CONVENTIONS } from '../replay/providers/provider.js';
import { isFile, repositoryPath } from '../system/files.js';
import { compilePattern } from '../text/pattern.js';
import { nearest, quoted } from '../text/suggest.js';
import { CONFIG_SCHEMA, type Config } from './config-schema.js';
import { coerce } from './parse/coerce.js';
import { DocumentPart, isMapping, type ProblemList } from './parse/document.js';
import { readDocument } from './parse/read.js';
import { validate } from './parse/validate.js';
import { problemOfEntry } from './python-entry.js';

export interface ConfigFile {
  path: string;
  /** The keys that are valid. Loading goes on with these, to find the other problems too. */
  config: Config;
  /** Whether the key was given and refused, in which case its absence is not reported as well. */
  refused(key: keyof Config): boolean;
  part: DocumentPart;
  /** `cases` as it is written, when it holds cases and not only globs. */
  inline?: unknown[];
  /** Its agent is a harness, whether or not that is written correctly. */
  isHarness: boolean;
}

/** Undefined when the file gives nothing to go on with. With `only`, the other keys that it knows are left unread. */
export async function readConfig(
  path: string,
  root: string,
  findings: ProblemList,
  only?: keyof Config,
): Promise<ConfigFile | undefined> {
  const file = repositoryPath(root, path);
  const document = await readDocument(path, file, findings, 'agent: { command: ... }');
  if (!document) return undefined;
  const part = new DocumentPart(findings, file, document);
  const shape = CONFIG_SCHEMA;
  const raw = document.value;
  if (!isMapping(raw)) {
    validate(coerce(raw, shape, part), shape, part);
    return undefined;
  }

  const inline = Array.isArray(raw.cases) && raw.cases.some(isMapping) ? raw.cases : undefined;
  const config: Config = {};
  const refused = new Set<string>();
  // Each key is validated on its own, so that one mistake does not cost the others.
  for (const [key, value] of Object.entries(raw)) {
    const isKnown = Object.hasOwn(shape.properties, key);
    if ((key === 'cases' && inline) || (only && isKnown && key !== only)) continue;
    const problemsBefore = findings.problemCount;
    const one = coerce({ [key]: value }, shape, part);
    if (isRecord(one) && validate(one, shape, part) && findings.problemCount === problemsBefore)
      Object.assign(config, one);
    else refused.add(isKnown ? key : (nearest(key, Object.keys(shape.properties)) ?? key));
  }
  const isHarness = isMapping(raw.agent) && 'harness' in raw.agent;
  return { path, config, refused: (key) => refused.has(key), part, isHarness, ...(inline && { inline }) };
}

const VARIABLE_NAME = /^[A-Za-z_]\w*$/;

/** An address may hold a key, so the message does not quote it. */
function validateUrl(url: string | undefined, path: JsonPath, part: DocumentPart): void {
  if (url === undefined || url.includes('${') || (/^https?:\/\//i.test(url) && URL.canParse(url))) return;
  part.problem(path, 'is not a web address. Write it in full, starting with http:// or https://.');
}

function validatePattern(source: string | undefined, path: JsonPath, part: DocumentPart): void {
  try {
    if (source !== undefined) compilePattern(source);
  } catch (error) {
    part.problem(path, messageOf(error));
  }
}

/** With `dir`, an agent's module must exist in that folder. */
export function agentOf({ config, refused, part }: ConfigFile, dir: string | undefined): AgentSettings | undefined {
  if (!config.agent) {
    if (!refused('agent')) part.problem([], '"agent" is missing. Add: agent: { command: ... }');
    return undefined;
  }
  const { command, persistent, module, python, http, traces, harness, format = 'auto' } = config.agent;
  const kinds = AGENT_KINDS.filter((kind) => config.agent?.[kind] !== undefined);
  if (kinds.length !== 1) {
    const found = kinds.length === 0 ? 'does not say how to run the agent' : `has ${kinds.map(quoted).join(' and ')}`;
    part.problem(['agent'], `${found}. Give exactly one of: ${AGENT_KINDS.join(', ')}.`);
    return undefined;
  }
  if (command !== undefined) return { kind: 'command', command, persistent: persistent ?? false, format };
  if (persistent) part.problem(['agent', 'persistent'], 'applies only to a "command" agent. Remove it.');
  if (module !== undefined) {
    if (dir !== undefined && !isFile(resolve(dir, module))) {
      part.problem(
        ['agent', 'module'],
        `there is no file ${quoted(module)}. Give its path from the config's folder, or build it first.`,
      );
    }
    return { kind: 'module', module, format };
  }
  if (python !== undefined) {
    const problem = problemOfEntry(python, dir);
    if (problem) part.problem(['agent', 'python'], problem);
    return { kind: 'python', python, format };
  }
  if (harness) return { kind: 'harness', ...harness, results: [harness.results].flat(), format };
  if (!http) return { kind: 'traces', traces: [traces ?? []].flat(), format };
  validateUrl(http.url, ['agent', 'http', 'url'], part);
  for (const { path, message } of bodyProblems(http.body)) part.problem(['agent', 'http', 'body', ...path], message);
  if (http.output !== undefined && !isPath(http.output)) {
    part.problem(['agent', 'http', 'output'], 'is not a path. Write it as in data.reply or choices[0].message.');
  }
  return { kind: 'http', ...http, headers: http.headers ?? {}, format };
}

export function checkSettingsOf({ config, part }: ConfigFile): CheckSettings {
  const { judge, simulator, prices, tool_latency_ms, tool_error_pattern, estimate_tokens } = config;
  validatePattern(tool_error_pattern, ['tool_error_pattern'], part);
  for (const [key, model] of Object.entries({ judge, simulator })) {
    validateUrl(model?.base_url, [key, 'base_url'], part);
    if (model?.api_key_env !== undefined && !VARIABLE_NAME.test(model.api_key_env)) {
      part.problem([key, 'api_key_env'], "takes a variable's name, not its value. Write it as in OPENAI_API_KEY.");
    }
  }
  return {
    ...(judge && { judge }),
    ...(simulator && { simulator }),
    ...(prices && { prices }),
    ...(tool_latency_ms && { tool_latency_ms }),
    ...(tool_error_pattern && { tool_error_pattern }),
    ...(estimate_tokens && { estimate_tokens }),
  };
}

function validateUpstreams(upstreams: Upstreams, part: DocumentPart): void {
  for (const [name, url] of Object.entries(upstreams)) {
    if (typeof url === 'string') validateUrl(url, ['upstream', name], part);
  }
  const nameByVariable = new Map<string, string>();
  for (const [name, { env, url }] of namedUpstreams(upstreams)) {
    const problem = (key: string, message: string): void => part.problem(['upstream', name, key], message);
    if (!/^[A-Za-z][\w-]*$/.test(name)) {
      part.problem(['upstream', name], 'is not a name. Start with a letter, and use letters, digits, "-" and "_".');
    }
    const provider = PROVIDERS.find((known) => CONVENTIONS[known].variable === env);
    const other = nameByVariable.get(env);
    if (!VARIABLE_NAME.test(env)) problem('env', "takes a variable's name, not its value. Write it as in ORDERS_URL.");
    else if (/_(KEY|TOKEN)$/i.test(env))
      problem('env', `${env} holds a key. Name the variable that holds the base URL.`);
    else if (provider) problem('env', `${env} is redirected already. Write "${provider}: URL" in place of this entry.`);
    else if (other) problem('env', `${env} is the variable of ${quoted(other)} too. Keep one of the two.`);
    nameByVariable.set(env, name);
    if (url?.includes('${')) problem('url', `does not read variables. Remove it to use the value of ${env}.`);
    else validateUrl(url, ['upstream', name, 'url'], part);
  }
}

export function validateEndpointSettings(
  { config, part }: ConfigFile,
  agent: AgentSettings | undefined,
  mode = config.mode,
): void {
  validateUpstreams(config.upstream ?? {}, part);
  for (const [index, volatile] of (config.volatile ?? []).entries()) {
    if ('pattern' in volatile) validatePattern(volatile.pattern, ['volatile', index, 'pattern'], part);
  }
  validatePattern(config.outage_pattern, ['outage_pattern'], part);
  if (agent?.kind !== 'traces') return;
  if (mode !== undefined && mode !== 'live') {
    part.problem(
      ['mode'],
      `${mode} runs the agent, and a "traces" agent is never run. Use live, or another kind of agent.`,
    );
  }
  if (config.capture) part.warning(['capture'], 'has no effect, since a "traces" agent is never run. Remove it.');
}
