import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { childEnvironment } from '../../agents/environment.js';
import { runShell } from '../../agents/process.js';
import { type Checkout, checkOut } from '../../baseline/checkout.js';
import { gitPaths, type Repository } from '../../baseline/git.js';
import { prepareBase } from '../../baseline/prepare.js';
import { movePaths } from '../../baseline/variables.js';
import { findFiles } from '../../files/glob.js';
import { isInside } from '../../files/paths.js';
import { readText } from '../../files/text.js';
import type { Environment } from '../../model/agent.js';
import { UserError } from '../../model/errors.js';
import { resolveGate } from '../../model/gate.js';
import { maskText, secretsIn } from '../../model/secrets.js';
import type { Overrides, Suite } from '../../model/suite.js';
import { shortCommit } from '../../model/words.js';
import { openRunner, type Runner } from '../../runner/runner.js';
import { loadSuite } from '../../suite/load.js';
import { findConfig, looksLikeConfig } from '../../suite/locate.js';
import type { Context } from '../context.js';

const SETUP_TIMEOUT_MS = 30 * 60_000;
const SETUP_LINES_SHOWN = 12;

function commandsOf({ agent, setup, before_each, after_each }: Suite): string[] {
  const own = agent.kind === 'command' ? agent.command : agent.kind === 'http' ? agent.start : undefined;
  return [own, setup, before_each, after_each].filter((command) => command !== undefined);
}

/** Refuses an agent that would run head's code, or read head's results, in base's name. */
async function refuseForeignAgent(suite: Suite, headRoot: string): Promise<void> {
  const { agent, home } = suite;
  const isOwn = (path: string): boolean => existsSync(path) && isInside(home.root, realpathSync(path));
  if (agent.kind === 'traces') {
    const files = await findFiles(agent.traces, home.dir);
    if (files.length > 0 && files.every(isOwn)) return;
    throw new UserError(
      `Its traces (${agent.traces.join(', ')}) are not in the commit. Commit them, or give a run file.`,
    );
  }
  if (agent.kind === 'module' && !isOwn(resolve(home.dir, agent.module))) {
    throw new UserError(`Its module ${agent.module} is not in the commit. Commit it, or build it in "setup".`);
  }
  if (commandsOf(suite).some((command) => movePaths(command, headRoot, '') !== command)) {
    throw new UserError("A command names head's checkout by its full path. Use a relative path or $GOLDGATE_ROOT.");
  }
}

/** Base's commit on disk. Each step is taken once, and only when something needs it. */
export class BaseTree {
  readonly commit: string;
  readonly #repository: Repository;
  readonly #head: Suite;
  readonly #overrides: Overrides;
  readonly #context: Context;
  #checkout?: Promise<Checkout>;
  #suite?: Promise<Suite | undefined>;
  #environment?: Promise<Environment>;
  #runner?: Runner;

  constructor(commit: string, repository: Repository, head: Suite, overrides: Overrides, context: Context) {
    this.commit = commit;
    this.#repository = repository;
    this.#head = head;
    this.#overrides = overrides;
    this.#context = context;
  }

  async #root(): Promise<string> {
    if (!this.#checkout) this.#context.progress.note(`Checking out base (${shortCommit(this.commit)})`);
    this.#checkout ??= checkOut(this.#repository, this.commit);
    return (await this.#checkout).root;
  }

  async acceptFileNames(): Promise<string[]> {
    const paths = await gitPaths({ ...this.#repository, root: await this.#root() }, ['ls-files', '-z']);
    return paths.filter((path) => /(^|\/)accepted\/[^/]+$/.test(path)).map((path) => posix.basename(path));
  }

  /** Undefined when base has no config. */
  suite(): Promise<Suite | undefined> {
    this.#suite ??= this.#findSuite();
    return this.#suite;
  }

  async #findSuite(): Promise<Suite | undefined> {
    const root = await this.#root();
    const path = join(root, this.#head.file);
    if (existsSync(path)) return this.#load(path, root);

    // The config was renamed, moved or put in front of another, and must not pass for a new one.
    const beside = /(^|\/)goldgate\.\w+$/.test(this.#head.file) && findConfig(dirname(path));
    if (beside) return this.#load(beside, root);
    const gone = ['diff', '-z', '--name-only', '--no-renames', '--diff-filter=D', this.commit, '--'];
    const suites: Suite[] = [];
    const failures: unknown[] = [];
    for (const file of await gitPaths(this.#repository, gone)) {
      if (!/\.(ya?ml|json)$/i.test(file) || !looksLikeConfig(await readText(join(root, file)).catch(() => '')))
        continue;
      await this.#load(join(root, file), root).then(
        (suite) => suites.push(suite),
        (error: unknown) => failures.push(error),
      );
    }
    if (suites.length === 0 && failures.length > 0) throw failures[0];
    const ids = new Set(this.#head.cases.map(({ id }) => id));
    const likeness = (suite: Suite): number =>
      suite.name === this.#head.name ? Number.MAX_SAFE_INTEGER : suite.cases.filter(({ id }) => ids.has(id)).length;
    return suites.sort((a, b) => likeness(b) - likeness(a))[0];
  }

  async #load(path: string, root: string): Promise<Suite> {
    // An override may name a criterion that only head has.
    const { criteria, ...gate } = this.#overrides.gate ?? {};
    const load = (): Promise<Suite> =>
      loadSuite({ path, root, unbuilt: true, overrides: { ...this.#overrides, gate } });
    const suite = await load().catch(async (error: unknown) => {
      // `setup` may build a case, schema or check file.
      if (!(error instanceof UserError) || !this.#head.setup) throw error;
      await this.#prepare({ ...this.#head, home: { ...this.#head.home, root, dir: dirname(path) } });
      return load();
    });
    return { ...suite, gate: resolveGate(suite.gate, { criteria }) };
  }

  /** Installs what base's own code needs. */
  #prepare(suite: Suite): Promise<Environment> {
    // Base's own command suits base's files. Head's is for a base that has none, or one that no longer works.
    const setups = [...new Set([suite.setup, this.#head.setup])].filter((command) => command !== undefined);
    this.#environment ??= (async () =>
      prepareBase({
        head: this.#repository,
        headEnvironment: childEnvironment(this.#context.environment, this.#head.home),
        checkout: await (this.#checkout ?? checkOut(this.#repository, this.commit)),
        dir: suite.home.dir,
        commands: [...commandsOf(suite), ...setups],
        setup: setups.length > 0 ? (environment) => this.#runSetup(setups, suite, environment) : undefined,
      }))();
    return this.#environment;
  }

  async #runSetup(commands: string[], { home }: Suite, environment: Environment): Promise<void> {
    const { progress, signal } = this.#context;
    let failure = '';
    for (const command of commands) {
      progress.note(`Setting up base: ${command}`);
      const env = childEnvironment(environment, home);
      const { code, stdout, stderr } = await runShell(command, {
        cwd: home.dir,
        env,
        timeoutMs: SETUP_TIMEOUT_MS,
        signal,
      });
      if (code === 0) return;
      const tail = (stderr.trim() || stdout.trim()).split('\n').slice(-SETUP_LINES_SHOWN).join('\n');
      failure = `Its setup (${command}) ${code === null ? 'did not finish' : `exited with ${code}`}. ${tail}`;
    }
    throw new UserError(maskText(failure.trim(), secretsIn(environment)));
  }

  async #requireSuite(): Promise<Suite> {
    const suite = await this.suite();
    if (suite) return suite;
    throw new UserError('It has no config.');
  }

  async prepare(): Promise<Environment> {
    return this.#prepare(await this.#requireSuite());
  }

  /** Throws a UserError that says why, when base cannot really be run. */
  async runner(): Promise<{ suite: Suite; runner: Runner }> {
    const suite = await this.#requireSuite();
    if (suite.agent.kind === 'http' && !suite.agent.start) {
      throw new UserError('Its http agent has no "start", so the server that answers would be head\'s. Add "start".');
    }
    if (!this.#runner) {
      const needsNothing = suite.agent.kind === 'traces' && !suite.setup && !hasCustomChecks(suite.cases);
      const environment = needsNothing ? this.#context.environment : await this.#prepare(suite);
      await refuseForeignAgent(suite, this.#repository.root);
      this.#runner = openRunner(suite, { ...this.#context, environment });
    }
    return { suite, runner: this.#runner };
  }

  async close(): Promise<void> {
    await this.#runner?.close();
    await (await this.#checkout?.catch(() => undefined))?.remove();
  }
}

export function hasCustomChecks(cases: Suite['cases']): boolean {
  return cases.some(({ checks }) => checks.custom.length > 0);
}
