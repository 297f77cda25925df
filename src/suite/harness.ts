// A harness has tests of its own, and tells them only when it has run. So its suite lists no cases, and the config's keys
// for cases and their trials do not apply to it.
import { resolve } from 'node:path';
import { UserError } from '../model/errors.js';
import type { Case, Mode, Selection, Suite } from '../model/suite.js';
import { isInside } from '../system/files.js';
import type { ConfigFile } from './config.js';
import type { Config } from './config-schema.js';

/** For a harness, `timeout_ms` covers all of its tests together. */
export const HARNESS_TIMEOUT_MS = 3_600_000;

const IN_COMMAND = 'Make it part of agent.harness.command.';
/** These keys promise something that would not happen. Each has what to do instead. */
const REFUSED: [keyof Config, string][] = [
  ['cases', 'Its tests are the cases. To evaluate cases on the traces that a command writes, use a "traces" agent.'],
  ['defaults', 'Its tests have their own checks. For the scores that pass, use agent.harness.min_scores.'],
  ['before_each', IN_COMMAND],
  ['after_each', IN_COMMAND],
  ['trials_per_minute', "Use the harness's own limit."],
];
const WITHOUT_EFFECT: (keyof Config)[] = [
  'concurrency',
  'capture',
  'upstream',
  'volatile',
  'recordings',
  'judge',
  'simulator',
];

export function validateHarnessKeys({ config, part, inline }: ConfigFile, mode: Mode = config.mode ?? 'live'): void {
  const given = { ...config, ...(inline && { cases: inline }) };
  for (const [key, remedy] of REFUSED) {
    if (given[key] !== undefined) part.problem([key], `does not apply to a "harness" agent. ${remedy}`);
  }
  for (const key of WITHOUT_EFFECT) {
    if (config[key]) part.warning([key], 'has no effect, since a "harness" agent runs its tests itself. Remove it.');
  }
  for (const key of ['tags', 'tag_threshold'] as const) {
    if (config.gate?.[key] !== undefined) part.problem(['gate', key], `${NO_TAGS} Remove it.`);
  }
  if (mode !== 'live') {
    part.problem(['mode'], `${mode} needs each trial's model calls, which a "harness" agent does not show. Use live.`);
  }
}

const NO_TAGS = 'the tests of a "harness" agent have no tags.';
export const NO_SHARDS =
  'A "harness" agent cannot be split into shards, since its tests are not known before it runs. Run it in one job.';

/** Where a harness's tests may lie: any word of its command can be a file or a folder of them. */
export function testPathsOf({ agent, folders: { root, dir } }: Suite): string[] {
  if (agent.kind !== 'harness') return [];
  const words = [...agent.command.split(/[\s"'=;&|@]+|::/), 'promptfooconfig.yaml'];
  const paths = words.filter((word) => !agent.results.includes(word)).map((word) => resolve(dir, word));
  return paths.filter((path) => isInside(root, path) && !isInside(path, dir));
}

/** Whether `suite.cases` holds its cases. */
export function listsCases({ agent }: Pick<Suite, 'agent'>): boolean {
  return agent.kind !== 'harness';
}

/** Those of the suite's cases that have one of these ids. A harness may have a test of any id. */
export function casesWithIds(suite: Suite, ids: Iterable<string>): Case[] {
  const wanted = new Set(ids);
  return listsCases(suite)
    ? suite.cases.filter(({ id }) => wanted.has(id))
    : [...wanted].map((id) => testOf(suite, id));
}

/** Empty when all of its tests are wanted. */
export function selectTests(suite: Suite, { ids = [], tags = [], shard }: Selection): Case[] {
  if (shard) throw new UserError(NO_SHARDS);
  if (tags.length > 0) throw new UserError(`--tag: ${NO_TAGS} Use --case, or select them in the harness's command.`);
  return casesWithIds(suite, ids);
}

/** All that is known of a test before it has run. */
function testOf({ file, folders, checkSettings }: Suite, id: string): Case {
  const checks = { criteria: [], judged: [], custom: [], negativeCriteria: () => [], evaluate: async () => [] };
  const nothing = { inputs: [], conversation: false, tags: [], critical: false, definition: {}, digest: '' };
  return { id, file, line: 1, folders, checkSettings, checks, ...nothing };
}
