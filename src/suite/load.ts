import { dirname, resolve } from 'node:path';
import { type Gate, resolveGate } from '../model/gate.js';
import type { AgentSettings, Case, Home, Overrides, Suite } from '../model/suite.js';
import { entriesOf, findCaseFiles, readCaseFile } from './case-files.js';
import { CaseBuilder } from './cases.js';
import { type ConfigFile, readConfig } from './config.js';
import { checkAdvisory, checkRules, criteriaOf, judgedAsAdvisory } from './criteria.js';
import { suiteDigest } from './digest.js';
import { Findings } from './findings.js';
import { SchemaFiles } from './schema-files.js';
import { agentOf, checkTraffic, gateOf, judgingOf } from './settings.js';

async function loadCases(
  file: ConfigFile,
  path: string,
  home: Home,
  agent: AgentSettings | undefined,
): Promise<Case[]> {
  const { reading, inline } = file;
  const { findings } = reading;
  const schemas = new SchemaFiles(home, findings);
  const hasAllDefaults = !file.refused('defaults') && (await schemas.fill(reading));
  const builder = new CaseBuilder(file, home, schemas, hasAllDefaults);
  if (inline)
    await builder.add([...entriesOf(inline, reading.part(['cases']))].filter(({ raw }) => typeof raw !== 'string'));
  for (const found of file.refused('cases') ? [] : await findCaseFiles(file, path, home, agent)) {
    await builder.add(await readCaseFile(found, home.root, findings));
  }
  return builder.cases;
}

/** What is known of a suite before its cases are read. */
export type Prospect = Pick<Suite, 'agent' | 'home' | 'mode' | 'capture' | 'before_each' | 'after_each'>;

interface LoadOptions {
  /** The config and the checkout, both absolute. */
  path: string;
  root: string;
  overrides?: Overrides;
  /** The checkout is fresh, so an agent's module may be built later. */
  unbuilt?: boolean;
  /** Is told once the config is found valid, so that slow work can begin while the cases load. */
  beforeCases?(prospect: Prospect): void;
}

/** Throws one UserError with every problem. */
export async function loadSuite({ path, root, overrides = {}, unbuilt, beforeCases }: LoadOptions): Promise<Suite> {
  const findings = new Findings();
  const file = await readConfig(path, root, findings);
  if (!file) throw findings.error();
  const { config, reading } = file;
  const dir = dirname(path);
  const agent = agentOf(file, unbuilt ? undefined : dir);
  const ownGate = gateOf(file);
  checkTraffic(file, agent, overrides.mode);
  const recordings = resolve(dir, config.recordings ?? 'golden/recordings');
  const home: Home = { root, dir, recordings, judging: judgingOf(file) };
  const { trials = 1, mode = 'live', capture = false, volatile = [], setup, before_each, after_each } = config;

  const { faults } = findings;
  if (agent && faults === 0)
    beforeCases?.({ agent, home, mode: overrides.mode ?? mode, capture, before_each, after_each });
  const cases = await loadCases(file, path, home, agent);
  const criteria = criteriaOf(cases);
  // A case that did not load may be the one that has the criterion.
  if (findings.faults === faults && !file.refused('cases') && !file.refused('defaults')) {
    if (cases.length === 0) reading.problem(['cases'], 'no cases. Name at least one case file.');
    else checkRules(criteria, ownGate, overrides.gate ?? {}, reading);
  }
  if (findings.faults > 0 || !agent) throw findings.error();

  const gate = resolveGate(judgedAsAdvisory(criteria), ownGate);
  checkAdvisory(cases, criteria, gate, ownGate, reading);
  return {
    name: config.name ?? reading.file,
    file: reading.file,
    home,
    agent,
    ...(setup && { setup }),
    ...(before_each && { before_each }),
    ...(after_each && { after_each }),
    trials: overrides.trials ?? trials,
    concurrency: config.concurrency ?? 4,
    timeout_ms: config.timeout_ms ?? 120_000,
    mode: overrides.mode ?? mode,
    volatile,
    capture,
    upstream: config.upstream ?? {},
    gate: resolveGate(judgedAsAdvisory(criteria), ownGate, overrides.gate ?? {}),
    cases,
    digest: suiteDigest({ cases, gate, trials, mode, agent, volatile, home }),
    warnings: findings.warnings(),
  };
}

/** The config's own `gate`. The agent and the cases are not looked at, and need not be there. */
export async function loadGateSettings(path: string, root: string): Promise<Partial<Gate>> {
  const findings = new Findings();
  const file = await readConfig(path, root, findings, 'gate');
  const gate = file && gateOf(file);
  if (!gate || findings.faults > 0) throw findings.error();
  return gate;
}
