import { repositoryPath } from '../files/paths.js';
import { isRecord } from '../model/json.js';
import { nearest } from '../model/nearest.js';
import { type Config, configShape } from './config-schema.js';
import { conform } from './conform.js';
import type { Findings } from './findings.js';
import { readSource } from './read-file.js';
import { Reading } from './reading.js';
import { isMapping } from './source.js';
import { validate } from './validate.js';

export interface ConfigFile {
  /** The keys that are valid. Loading goes on with these, to find the other problems too. */
  config: Config;
  /** Whether the key was given and refused, so that what follows from its absence is no news. */
  refused(key: keyof Config): boolean;
  reading: Reading;
  /** `cases` as it is written, when it holds cases and not only globs. */
  inline?: unknown[];
}

/** Undefined when the file gives nothing to go on with. With `only`, the other keys that it knows are left unread. */
export async function readConfig(
  path: string,
  root: string,
  findings: Findings,
  only?: keyof Config,
): Promise<ConfigFile | undefined> {
  const file = repositoryPath(root, path);
  const source = await readSource(path, file, findings, 'agent: { command: ... }');
  if (!source) return undefined;
  const reading = new Reading(findings, file, source);
  const shape = configShape();
  const raw = source.value;
  if (!isMapping(raw)) {
    validate(conform(raw, shape, reading), shape, reading);
    return undefined;
  }

  const inline = Array.isArray(raw.cases) && raw.cases.some(isMapping) ? raw.cases : undefined;
  const config: Config = {};
  const refused = new Set<string>();
  for (const [key, value] of Object.entries(raw)) {
    const isKnown = Object.hasOwn(shape.properties, key);
    if ((key === 'cases' && inline) || (only && isKnown && key !== only)) continue;
    const { faults } = findings;
    const part = conform({ [key]: value }, shape, reading);
    if (isRecord(part) && validate(part, shape, reading) && findings.faults === faults) Object.assign(config, part);
    else refused.add(isKnown ? key : (nearest(key, Object.keys(shape.properties)) ?? key));
  }
  return { config, refused: (key) => refused.has(key), reading, ...(inline && { inline }) };
}
