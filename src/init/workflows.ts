import { join, posix } from 'node:path';
import { parse } from 'yaml';
import { findFiles } from '../files/glob.js';
import { readText } from '../files/text.js';
import { isRecord } from '../model/json.js';
import { CONFIG_NAMES } from '../suite/locate.js';

export const WORKFLOWS = '.github/workflows';

function fieldOf(value: unknown, key: string): unknown {
  return isRecord(value) ? value[key] : undefined;
}

function gates(step: unknown, config: string): boolean {
  const inputs = fieldOf(step, 'with');
  if (!/\/goldgate@/i.test(String(fieldOf(step, 'uses'))) || fieldOf(inputs, 'publish')) return false;
  const named = String(fieldOf(inputs, 'config') ?? '.');
  return ['', ...CONFIG_NAMES].some((name) => posix.join(named, name) === config);
}

/** The workflow and job that already gate a config, given by its path in the repository. A second would run it twice. */
export async function findGate(root: string, config: string): Promise<{ path: string; job: string } | undefined> {
  for (const path of await findFiles(['*.yml', '*.yaml'], join(root, WORKFLOWS))) {
    const workflow: unknown = await readText(path)
      .then((text) => parse(text, { logLevel: 'error' }))
      .catch(() => undefined);
    const jobs = fieldOf(workflow, 'jobs');
    for (const [id, job] of Object.entries(isRecord(jobs) ? jobs : {})) {
      const steps = fieldOf(job, 'steps');
      if (Array.isArray(steps) && steps.some((step) => gates(step, config))) {
        return { path, job: String(fieldOf(job, 'name') ?? id) };
      }
    }
  }
  return undefined;
}
