// Base's commit on disk, made ready to run. Checking out, installing and starting each take time, so each is done once,
// and only when something needs it.
import { posix } from 'node:path';
import type { Context, Environment } from '../model/context.js';
import { UserError } from '../model/errors.js';
import { hasCustomChecks, type Overrides, type Suite } from '../model/suite.js';
import { openRunner, type Runner } from '../runner/runner.js';
import { gitPaths, type Repository } from '../system/git.js';
import { shortCommit } from '../text/format.js';
import type { NoBaseline } from '../verdict/comparison.js';
import { type Checkout, checkOut } from './checkout.js';
import { ensureCommit } from './commit.js';
import { changesWorkflow } from './differences.js';
import { prepareEnvironment } from './environment.js';
import { commandsOf, refuseHeadCommands, refuseHeadFiles, refuseHeadServer } from './isolation.js';
import { clearAbandoned } from './scratch.js';
import { findBaseSuite } from './suite.js';

interface WorktreeOptions {
  commit: string;
  /** The branch or ref that people know the commit by. */
  label?: string;
  /** Head's repository and suite. */
  repository: Repository;
  head: Suite;
  overrides: Overrides;
  context: Context;
}

/** Its methods throw a UserError that says why base cannot be run. `unavailable` turns that into a value. */
export class Worktree {
  readonly commit: string;
  readonly label: string | undefined;
  #checkout?: Promise<Checkout>;
  #suite?: Promise<Suite | undefined>;
  #environment?: Promise<Environment>;
  #runner?: Runner;

  constructor(private readonly options: WorktreeOptions) {
    this.commit = options.commit;
    this.label = options.label;
  }

  /** An accept file for `missing-base` must count even when the checkout fails. So this reads the commit without one. */
  async acceptFileNames(): Promise<string[]> {
    const { repository, commit } = this.options;
    await ensureCommit(repository, commit);
    const paths = await gitPaths(repository, ['ls-tree', '-r', '-z', '--name-only', commit]);
    return paths.filter((path) => /(^|\/)accepted\/[^/]+$/.test(path)).map((path) => posix.basename(path));
  }

  differsInWorkflow(): Promise<boolean> {
    return changesWorkflow(this.options.repository, this.commit);
  }

  /** Undefined when base has no config. */
  suite(): Promise<Suite | undefined> {
    const build = (dir: string, setup?: string): Promise<unknown> =>
      this.#install(dir, setup, commandsOf(this.options.head, this.options.context.environment));
    this.#suite ??= this.#checkOut().then(({ root }) => findBaseSuite({ ...this.options, root, build }));
    return this.#suite;
  }

  /** Installs what base's code needs, and gives the variables to run it with. */
  async prepare(): Promise<Environment> {
    const suite = await this.#requireSuite();
    return this.#install(suite.folders.dir, suite.setup, commandsOf(suite, this.options.context.environment));
  }

  /** Base's suite, and a runner for base's own agent. */
  async open(): Promise<{ suite: Suite; runner: Runner }> {
    const { repository, context } = this.options;
    const suite = await this.#requireSuite();
    if (!this.#runner) {
      refuseHeadServer(suite);
      const runsNoCode = suite.agent.kind === 'traces' && !suite.setup && !hasCustomChecks(suite.cases);
      const environment = runsNoCode ? context.environment : await this.prepare();
      refuseHeadCommands(commandsOf(suite, environment), repository.root, environment);
      await refuseHeadFiles(suite);
      this.#runner = openRunner(suite, { ...context, environment });
    }
    return { suite, runner: this.#runner };
  }

  async close(): Promise<void> {
    await this.#runner?.close();
    await (await this.#checkout?.catch(() => undefined))?.remove();
    await clearAbandoned(this.options.repository);
  }

  #checkOut(): Promise<Checkout> {
    const { repository, commit, head, context } = this.options;
    if (!this.#checkout) context.progress.note(`Checking out base (${shortCommit(commit)})`);
    this.#checkout ??= checkOut(repository, commit, head.file);
    return this.#checkout;
  }

  async #requireSuite(): Promise<Suite> {
    const suite = await this.suite();
    if (suite) return suite;
    throw new UserError('It has no config.');
  }

  #install(dir: string, setup: string | undefined, commands: string[]): Promise<Environment> {
    const { repository, head, context } = this.options;
    // Base's own command suits base's files. Head's is for a base that has none, or one that no longer works.
    const setups = [...new Set([setup, head.setup])].filter((command) => command !== undefined);
    this.#environment ??= this.#checkOut().then((checkout) =>
      prepareEnvironment({ repository, headFolders: head.folders, checkout, dir, commands, setups }, context),
    );
    return this.#environment;
  }
}

export function unavailable(error: unknown): NoBaseline {
  if (!(error instanceof UserError)) throw error;
  return { missing: 'unavailable', reason: `Base could not be run. ${error.message}` };
}
