import { resolve } from 'node:path';
import { isFile } from '../files/glob.js';
import { messageOf } from '../model/errors.js';
import type { Gate } from '../model/gate.js';
import { compilePattern } from '../model/pattern.js';
import { AGENT_KINDS, type AgentSettings, type Judging } from '../model/suite.js';
import type { ConfigFile } from './config.js';
import type { Reading } from './reading.js';
import { readShare, type ShareKind } from './share.js';
import type { Path } from './source.js';
import { quoted } from './suggestion.js';

const SHARES = [
  ['overall_threshold', 'drop'],
  ['criterion_threshold', 'drop'],
  ['min_passing', 'portion'],
  ['max_errors', 'portion'],
  ['cost_threshold', 'rise'],
  ['latency_threshold', 'rise'],
] as const;

// The address is not quoted, since it may hold a key.
function checkUrl(url: string | undefined, path: Path, reading: Reading): void {
  if (url === undefined || url.includes('${') || (/^https?:\/\//i.test(url) && URL.canParse(url))) return;
  reading.problem(path, 'is not a web address. Write it in full, starting with http:// or https://.');
}

function checkPattern(source: string | undefined, path: Path, reading: Reading): void {
  try {
    if (source !== undefined) compilePattern(source);
  } catch (error) {
    reading.problem(path, messageOf(error));
  }
}

/** The config's own `gate`, with its shares as fractions. */
export function gateOf({ config, reading }: ConfigFile): Partial<Gate> {
  function fraction(written: string | number, kind: ShareKind, path: Path): number {
    const share = readShare(written, kind);
    if (typeof share === 'number') return share;
    reading.problem(['gate', ...path], share);
    return 0;
  }

  const written = config.gate ?? {};
  const {
    overall_threshold,
    criterion_threshold,
    min_passing,
    max_errors,
    cost_threshold,
    latency_threshold,
    criteria,
    ...plain
  } = written;
  const gate: Partial<Gate> = plain;
  for (const [key, kind] of SHARES) {
    const share = written[key];
    if (share !== undefined) gate[key] = fraction(share, kind, [key]);
  }
  if (!criteria) return gate;
  const rules = Object.entries(criteria).map(([name, { threshold, ...rule }]) => [
    name,
    threshold === undefined
      ? rule
      : { ...rule, threshold: fraction(threshold, 'drop', ['criteria', name, 'threshold']) },
  ]);
  return { ...gate, criteria: Object.fromEntries(rules) };
}

/** With `dir`, a module must be there. */
export function agentOf({ config, refused, reading }: ConfigFile, dir: string | undefined): AgentSettings | undefined {
  if (!config.agent) {
    if (!refused('agent')) reading.problem([], '"agent" is missing. Add: agent: { command: ... }');
    return undefined;
  }
  const { command, persistent, module, http, traces, format = 'auto' } = config.agent;
  const kinds = AGENT_KINDS.filter((kind) => config.agent?.[kind] !== undefined);
  if (kinds.length !== 1) {
    const found = kinds.length === 0 ? 'does not say how to run the agent' : `has ${kinds.map(quoted).join(' and ')}`;
    reading.problem(['agent'], `${found}. Give exactly one of: ${AGENT_KINDS.join(', ')}.`);
    return undefined;
  }
  if (command !== undefined) return { kind: 'command', command, persistent: persistent ?? false, format };
  if (persistent) reading.problem(['agent', 'persistent'], 'applies only to a "command" agent. Remove it.');
  if (module !== undefined) {
    if (dir !== undefined && !isFile(resolve(dir, module))) {
      reading.problem(
        ['agent', 'module'],
        `there is no file ${quoted(module)}. Give its path from the config's folder, or build it first.`,
      );
    }
    return { kind: 'module', module, format };
  }
  if (!http) return { kind: 'traces', traces: [traces ?? []].flat(), format };
  checkUrl(http.url, ['agent', 'http', 'url'], reading);
  return { kind: 'http', ...http, headers: http.headers ?? {}, format };
}

export function judgingOf({ config, reading }: ConfigFile): Judging {
  const { judge, prices, tool_latency_ms, tool_error_pattern, estimate_tokens } = config;
  checkPattern(tool_error_pattern, ['tool_error_pattern'], reading);
  checkUrl(judge?.base_url, ['judge', 'base_url'], reading);
  if (judge?.api_key_env !== undefined && !/^[A-Za-z_]\w*$/.test(judge.api_key_env)) {
    reading.problem(['judge', 'api_key_env'], "takes a variable's name, not its value. Write it as in OPENAI_API_KEY.");
  }
  return {
    ...(judge && { judge }),
    ...(prices && { prices }),
    ...(tool_latency_ms && { tool_latency_ms }),
    ...(tool_error_pattern && { tool_error_pattern }),
    ...(estimate_tokens && { estimate_tokens }),
  };
}

/** The settings of the model endpoint. */
export function checkTraffic(
  { config, reading }: ConfigFile,
  agent: AgentSettings | undefined,
  mode = config.mode,
): void {
  for (const [provider, url] of Object.entries(config.upstream ?? {})) checkUrl(url, ['upstream', provider], reading);
  for (const [index, part] of (config.volatile ?? []).entries()) {
    if ('pattern' in part) checkPattern(part.pattern, ['volatile', index, 'pattern'], reading);
  }
  if (agent?.kind !== 'traces') return;
  if (mode !== undefined && mode !== 'live') {
    reading.problem(
      ['mode'],
      `${mode} runs the agent, and a "traces" agent is never run. Use live, or another kind of agent.`,
    );
  }
  if (config.capture) reading.warning(['capture'], 'has no effect, since a "traces" agent is never run. Remove it.');
}
