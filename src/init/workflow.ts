// Which workflow and job gate a config: those that the repository has, or else the ones that `goldgate init` adds.

import { createHash } from 'node:crypto';
import { join, posix } from 'node:path';
import { parse } from 'yaml';
import { CONFIG_NAMES } from '../suite/discover.js';
import { findFiles, readText } from '../system/files.js';
import { slugOf } from '../text/format.js';
import { fieldsOf } from '../traces/fields.js';

const WORKFLOWS = '.github/workflows';

/** `config` is a path in the repository. A second workflow would run the suite twice, so one that gates it already is taken. */
export async function workflowFor(root: string, config: string): Promise<{ path: string; job: string }> {
  for (const path of await findFiles(['*.yml', '*.yaml'], join(root, WORKFLOWS))) {
    const workflow: unknown = await readText(path)
      .then((text) => parse(text, { logLevel: 'error' }))
      .catch(() => undefined);
    for (const [id, job] of Object.entries(fieldsOf(fieldsOf(workflow).jobs))) {
      const { name, steps } = fieldsOf(job);
      if (Array.isArray(steps) && steps.some((step) => gates(step, config))) return { path, job: String(name ?? id) };
    }
  }
  const job = nameFor(config);
  return { path: join(root, WORKFLOWS, `${job}.yml`), job };
}

function gates(step: unknown, config: string): boolean {
  const { uses, with: inputs } = fieldsOf(step);
  const { publish, config: named } = fieldsOf(inputs);
  if (!/\/goldgate@/i.test(String(uses)) || publish) return false;
  return ['', ...CONFIG_NAMES].some((name) => posix.join(String(named ?? '.'), name) === config);
}

/** The name of a new workflow and of its job. Each suite has its own. */
function nameFor(config: string): string {
  if (CONFIG_NAMES.includes(config)) return 'goldgate';
  const stem = config.replace(/\/?goldgate\.\w+$|\.\w+$/, '');
  return `goldgate-${slugOf(stem) || createHash('sha256').update(stem).digest('hex').slice(0, 6)}`;
}
