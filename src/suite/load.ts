// Loads a config and its cases into a `Suite`. It goes on after a problem, so that the user sees them all at once.

import { dirname, resolve } from 'node:path';
import { problemOfCase } from '../agents/http-body.js';
import { type Gate, resolveGate } from '../model/gate.js';
import type { AgentSettings, CheckSettings, Folders, Overrides, Suite } from '../model/suite.js';
import { casesOfList, readCaseFile, type WrittenCase } from './case-file.js';
import { CaseBuilder } from './cases.js';
import { agentOf, type ConfigFile, checkSettingsOf, readConfig, validateEndpointSettings } from './config.js';
import { suiteDigest } from './digest.js';
import { findCaseFiles } from './discover.js';
import {
  criteriaOf,
  gateOf,
  judgedAsAdvisory,
  refuseUnknownCriteria,
  refuseUnknownTags,
  warnOfAdvisory,
} from './gate-settings.js';
import { HARNESS_TIMEOUT_MS, validateHarnessKeys } from './harness.js';
import { ProblemList } from './parse/document.js';
import { pathFilterOf, refuseUnmatchedGlobs } from './paths.js';
import { SchemaFiles } from './schema-files.js';

/** Text among the inline cases is a glob. */
function* withoutGlobs(inline: Iterable<WrittenCase>): Iterable<WrittenCase> {
  for (const written of inline) if (typeof written.raw !== 'string') yield written;
}

async function loadCases(
  file: ConfigFile,
  folders: Folders,
  checkSettings: CheckSettings,
  agent: AgentSettings | undefined,
): Promise<Pick<Suite, 'cases' | 'unreadFiles'>> {
  const { part, inline } = file;
  const { findings } = part;
  const schemas = new SchemaFiles(folders, findings);
  const hasAllDefaults = !file.refused('defaults') && (await schemas.fill(part));
  const builder = new CaseBuilder(file, folders, checkSettings, schemas, hasAllDefaults);
  await builder.add(withoutGlobs(casesOfList(inline ?? [], part.at(['cases']))));
  const { read, unread } = file.refused('cases') ? { read: [], unread: [] } : await findCaseFiles(file, folders, agent);
  for (const path of read) {
    await builder.add(await readCaseFile(path, folders.root, findings));
  }
  for (const kase of builder.cases) {
    const problem = agent?.kind === 'http' && problemOfCase(agent.body, kase);
    if (problem) findings.in(kase.file).problem(kase.line, problem);
  }
  return { cases: builder.cases, unreadFiles: unread };
}

interface LoadOptions {
  /** The config and the checkout, both absolute. */
  path: string;
  root: string;
  overrides?: Overrides;
  /** The checkout is fresh, so an agent's module may be built later. */
  unbuilt?: boolean;
}

/** Throws one UserError with every problem. */
export async function loadSuite({ path, root, overrides = {}, unbuilt }: LoadOptions): Promise<Suite> {
  const findings = new ProblemList();
  const file = await readConfig(path, root, findings);
  if (!file) throw findings.error();
  const { config, part, isHarness } = file;
  const dir = dirname(path);
  const agent = agentOf(file, unbuilt ? undefined : dir);
  const ownGate = gateOf(file);
  validateEndpointSettings(file, agent, overrides.mode);
  const recordings = resolve(dir, config.recordings ?? 'golden/recordings');
  const folders: Folders = { root, dir, recordings };
  const checkSettings = checkSettingsOf(file);
  const { trials = 1, mode = 'live', capture = false, volatile = [], setup, before_each, after_each } = config;
  const { outage_pattern, outage_wait_ms, trials_per_minute, budget_usd, upstream = {} } = config;
  const pathFilter = pathFilterOf(file);
  // A pull request must be able to mend a glob that matches nothing on base.
  if (!unbuilt) await refuseUnmatchedGlobs(file, root);

  if (isHarness) validateHarnessKeys(file, overrides.mode);
  const problemsBefore = findings.problemCount;
  const { cases, unreadFiles } = isHarness
    ? { cases: [], unreadFiles: [] }
    : await loadCases(file, folders, checkSettings, agent);
  const criteria = criteriaOf(cases);
  // A case that did not load may be the one that has the criterion.
  if (!isHarness && findings.problemCount === problemsBefore && !file.refused('cases') && !file.refused('defaults')) {
    if (cases.length === 0) part.problem(['cases'], 'no cases. Name at least one case file.');
    else {
      refuseUnknownCriteria(criteria, ownGate, overrides.gate ?? {}, part);
      refuseUnknownTags(cases, ownGate, part);
    }
  }
  if (findings.problemCount > 0 || !agent) throw findings.error();

  // Flags and inputs belong to one run and not to the suite, so its digest is made without them.
  const gate = resolveGate(judgedAsAdvisory(criteria), ownGate);
  if (!isHarness) warnOfAdvisory(cases, criteria, gate, ownGate, part);
  return {
    name: config.name ?? part.file,
    file: part.file,
    folders,
    checkSettings,
    agent,
    ...(setup && { setup }),
    ...(before_each && { before_each }),
    ...(after_each && { after_each }),
    trials: overrides.trials ?? trials,
    concurrency: config.concurrency ?? 4,
    timeout_ms: config.timeout_ms ?? (isHarness ? HARNESS_TIMEOUT_MS : 120_000),
    outage_pattern,
    outage_wait_ms,
    trials_per_minute,
    budget_usd,
    ...pathFilter,
    mode: overrides.mode ?? mode,
    volatile,
    capture,
    upstream,
    gate: resolveGate(judgedAsAdvisory(criteria), ownGate, overrides.gate ?? {}),
    cases,
    digest: suiteDigest({
      cases,
      gate,
      trials,
      mode,
      agent,
      volatile,
      upstream,
      checkSettings,
      outage_pattern,
      outage_wait_ms,
      budget_usd,
      ...pathFilter,
    }),
    warnings: findings.warnings(),
    defaults: config.defaults,
    unreadFiles,
  };
}

/** The config's own `gate`. The agent and the cases are not looked at, and need not be there. */
export async function loadGateSettings(path: string, root: string): Promise<Partial<Gate>> {
  const findings = new ProblemList();
  const file = await readConfig(path, root, findings, 'gate');
  const gate = file && gateOf(file);
  if (!gate || findings.problemCount > 0) throw findings.error();
  return gate;
}
