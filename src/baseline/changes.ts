// Which files differ from an earlier commit, and which of those can affect a suite's results.
// See "Skipping a pull request" in docs/cost.md.
import { join, posix, resolve } from 'node:path';
import { commandOf, type Suite } from '../model/suite.js';
import { acceptFolder } from '../store/acceptances.js';
import { namedBy } from '../suite/command-files.js';
import { CONFIG_NAMES } from '../suite/discover.js';
import { testPathsOf } from '../suite/harness.js';
import { type FileTest, pythonFiles } from '../suite/imports.js';
import { filterTest } from '../suite/paths.js';
import { filesOfEntry, installedEntryAmong } from '../suite/python-entry.js';
import { foldersUpTo, isFolder, realPathOf } from '../system/files.js';
import { GIT_MODES, gitPaths, type Repository, trackedEntries } from '../system/git.js';
import { ensureCommit } from './commit.js';

const WORKFLOW =
  /^(\.github\/(workflows|actions)|\.circleci|\.buildkite)\/|(^|\/)(action\.ya?ml|Jenkinsfile|(\.gitlab-ci|azure-pipelines|bitbucket-pipelines)\.ya?ml)$/;
const MANIFEST = new RegExp(
  `(^|/)(${[
    '[^/]+\\.(lock|lockb|lockfile)|\\.gitmodules|\\.tool-versions|\\.nvmrc|\\.(node|python|ruby)-version',
    '(package|package-lock|npm-shrinkwrap|composer)\\.json|pnpm-(lock|workspace)\\.yaml|deno\\.jsonc?',
    'pyproject\\.toml|setup\\.(py|cfg)|Pipfile|pylock[^/]*\\.toml|(environment|conda-lock)\\.ya?ml|pixi\\.toml',
    '[^/]*(requirements|constraints)[^/]*\\.(txt|in)|requirements/[^/]+\\.(txt|in)',
    'go\\.(mod|sum|work|work\\.sum)|Cargo\\.toml|Gemfile|[^/]+\\.gemspec|mix\\.exs|Package\\.(swift|resolved)',
    'pom\\.xml|[^/]+\\.gradle(\\.kts)?|libs\\.versions\\.toml',
    '[^/]+\\.[cf]sproj|packages\\.lock\\.json|Directory\\.Packages\\.props',
  ].join('|')})$`,
);
/** A Python server is given its entry as `shop.main:app`. */
const PYTHON_ENTRY = /[A-Za-z_][\w.]*(?=:[A-Za-z_])/g;

interface ChangedFile {
  /** From the repository's root. */
  file: string;
  isSubmodule: boolean;
}

/** A renamed file is there under both of its names. Throws a UserError when git cannot tell. */
export async function changesSince(
  repository: Repository,
  commit: string,
  upTo: 'last commit' | 'working tree',
): Promise<ChangedFile[]> {
  await ensureCommit(repository, commit);
  const sides = upTo === 'last commit' ? [commit, 'HEAD'] : [commit];
  const diff = ['diff', '--raw', '-z', '--no-renames', '--ignore-submodules=none', '--end-of-options', ...sides, '--'];
  // Each change is two fields: ":OLD_MODE NEW_MODE ..." and the path.
  const fields = await gitPaths(repository, diff);
  const changes = fields.flatMap((file, at) =>
    at % 2 === 0
      ? []
      : { file, isSubmodule: fields[at - 1]?.slice(1).split(' ').includes(GIT_MODES.submodule) === true },
  );
  if (upTo === 'last commit') return changes;
  // git lists a repository inside this one as a folder.
  const untracked = await gitPaths(repository, ['ls-files', '-z', '--others', '--exclude-standard']);
  return [...changes, ...untracked.map((file) => ({ file, isSubmodule: file.endsWith('/') }))];
}

/**
 * The changed files that the suite's `paths` count, and those that always do. Schemas, the files of custom checks and
 * case files that are gone are not looked for: a change to one of them changes the suite's digest.
 */
export async function filesThatCount(
  repository: Repository,
  suite: Suite,
  changes: ChangedFile[],
  alsoCounted: string[] = [],
): Promise<string[]> {
  const { root, dir, recordings } = suite.folders;
  const isInPaths = await filterTest(suite);
  const links = [...(await trackedEntries(repository, 'link')).keys()];
  const inCheckout = (file: string): string => join(root, file);
  const changed = changes.map(({ file }) => inCheckout(file));
  const isChanged = overlapsWith(root, changed);
  const isOwn = overlapsWith(
    root,
    [
      ...[suite.file, ...new Set(suite.cases.map(({ file }) => file)), ...suite.unreadFiles].map(inCheckout),
      // Deleting one config can leave the next in its place.
      ...(CONFIG_NAMES.includes(posix.basename(suite.file)) ? CONFIG_NAMES.map((name) => join(dir, name)) : []),
      recordings,
      acceptFolder(suite.folders),
      ...testPathsOf(suite),
      ...entryFiles(suite, (path) => !isFolder(path) && withTarget(path).some(isChanged)),
      ...(suite.agent.kind === 'python' ? installedEntryAmong(suite.agent.python, suite.folders, changed) : []),
      ...links.filter(isInPaths).map(inCheckout),
      ...alsoCounted,
    ].flatMap(withTarget),
  );
  const counts = ({ file, isSubmodule }: ChangedFile): boolean =>
    isSubmodule || isInPaths(file) || WORKFLOW.test(file) || MANIFEST.test(file) || isOwn(inCheckout(file));
  return changes.filter(counts).map(({ file }) => file);
}

/**
 * Tells whether a path is one of these, lies inside one, or holds one, as a link to a folder can. A file system may
 * compose a name's accents in another way than git does, so names are compared in one form.
 */
function overlapsWith(root: string, paths: string[]): FileTest {
  const lineageOf = (path: string): string[] => foldersUpTo(root, path).map((each) => each.normalize('NFC'));
  const own = new Set(paths.map((path) => path.normalize('NFC')));
  const holding = new Set(paths.flatMap(lineageOf));
  return (path) => holding.has(path.normalize('NFC')) || lineageOf(path).some((each) => own.has(each));
}

/** git reports a change under the file's own path, and not under that of a link to it. */
function withTarget(path: string): string[] {
  return [path, realPathOf(path)];
}

/** The agent's module, and the changed files that the config's commands name. One that was deleted is among them. */
function entryFiles({ agent, setup, before_each, after_each, folders }: Suite, isChanged: FileTest): string[] {
  const { root, dir } = folders;
  const named = [commandOf(agent), setup, before_each, after_each].flatMap((command = '') => {
    const { files, modules, searchPath } = namedBy(command, folders, isChanged);
    const dirs = [...searchPath, dir, join(dir, 'src'), root, join(root, 'src')];
    const entries = [...modules, ...(command.match(PYTHON_ENTRY) ?? [])];
    return [...files, ...entries.flatMap((name) => pythonFiles(name, dirs, isChanged))];
  });
  if (agent.kind === 'python') return [...filesOfEntry(agent.python, folders, isChanged), ...named];
  return agent.kind === 'module' ? [resolve(dir, agent.module), ...named] : named;
}
