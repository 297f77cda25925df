// Finds and loads base's config, which the pull request may have renamed or moved.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../model/errors.js';
import { resolveGate } from '../model/gate.js';
import type { Overrides, Suite } from '../model/suite.js';
import { readConfig } from '../suite/config.js';
import { findConfig, looksLikeConfig } from '../suite/discover.js';
import { loadSuite } from '../suite/load.js';
import { ProblemList } from '../suite/parse/document.js';
import { readText } from '../system/files.js';
import type { Repository } from '../system/git.js';
import { deletedYamlAndJson } from './commit.js';

interface SuiteSearch {
  /** Head's suite and repository. */
  head: Suite;
  repository: Repository;
  /** Base's commit, and its checkout. */
  commit: string;
  root: string;
  overrides: Overrides;
  /** Runs `setup` for the config in this folder. */
  build(dir: string, setup: string | undefined): Promise<unknown>;
}

async function loadAt(path: string, { head, root, overrides, build }: SuiteSearch): Promise<Suite> {
  // An override may name a criterion that only head has. The loader would refuse that, so those are applied afterwards.
  const { criteria, ...gate } = overrides.gate ?? {};
  const load = (): Promise<Suite> => loadSuite({ path, root, unbuilt: true, overrides: { ...overrides, gate } });
  const suite = await load().catch(async (error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    // The missing case, schema or check file may be one that `setup` builds, so the load is tried again after that.
    const setup = (await readConfig(path, root, new ProblemList(), 'setup'))?.config.setup;
    if (!setup && !head.setup) throw error;
    await build(dirname(path), setup);
    return load();
  });
  return { ...suite, gate: resolveGate(suite.gate, { criteria }) };
}

/** The suite of base that head's takes the place of. Undefined when base has no config. */
export async function findBaseSuite(search: SuiteSearch): Promise<Suite | undefined> {
  const { head, repository, commit, root } = search;
  const path = join(root, head.file);
  if (existsSync(path)) return loadAt(path, search);

  // A new config has no base to answer to. So one that was renamed, moved or put in front of another must not pass for new.
  const beside = /(^|\/)goldgate\.\w+$/.test(head.file) && findConfig(dirname(path));
  if (beside) return loadAt(beside, search);
  const suites: Suite[] = [];
  const failures: unknown[] = [];
  for (const file of await deletedYamlAndJson(repository, commit)) {
    if (!looksLikeConfig(await readText(join(root, file)).catch(() => ''))) continue;
    await loadAt(join(root, file), search).then(
      (suite) => suites.push(suite),
      (error: unknown) => failures.push(error),
    );
  }
  if (suites.length === 0 && failures.length > 0) throw failures[0];
  const ids = new Set(head.cases.map(({ id }) => id));
  const likeness = (suite: Suite): number =>
    suite.name === head.name ? Number.MAX_SAFE_INTEGER : suite.cases.filter(({ id }) => ids.has(id)).length;
  return suites.sort((a, b) => likeness(b) - likeness(a))[0];
}
