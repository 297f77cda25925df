// A kept trial tells of the agent as it was then. This takes note of all that could make it another agent, and tells
// what has changed since.
import { resolve } from 'node:path';
import type { Context, Environment } from '../model/context.js';
import { digestOf, own } from '../model/json.js';
import type { Fingerprint } from '../model/resume.js';
import { namedUpstreams, type Suite } from '../model/suite.js';
import { VERSION } from '../model/version.js';
import { findFiles, isInside, realPathOf, repositoryPath } from '../system/files.js';
import { secretsIn } from '../text/find-secrets.js';
import { maskText } from '../text/secrets.js';
import { type FileKind, isSameFile, listFiles, statesOf } from './files.js';
import { madeBetween, mayBeWritten } from './written.js';

/** Most variables differ between two shells or two runners, so only those that are named like a model's settings count. */
const SETTING =
  /(^|_)(MODEL(_NAME|_ID)?|DEPLOYMENT(_NAME)?|PROVIDER|TEMPERATURE|SYSTEM_PROMPT|PROMPT_VERSION|BASE_URL|API_BASE|ENDPOINT)$/;
/** A shell may send what the command prints to a file in the checkout. */
const STREAMS = ['/dev/stdout', '/dev/stderr'];

/** What a command runs, beyond the suite. */
interface Invocation {
  /** The flags or inputs that decide which trials run, and how. */
  options: unknown;
  base?: string;
  outputs: string[];
}

export interface CurrentState {
  fingerprint: Fingerprint;
  kinds: Map<string, FileKind>;
}

/** What an unfinished command left of itself. */
export interface EarlierState {
  fingerprint: Fingerprint;
  /** When it began, and when it was last known to run. */
  from: number;
  to: number;
  written: Set<string>;
}

export type StateChange =
  { kind: 'goldgate' | 'commit' | 'base' | 'options' } | { kind: 'variables' | 'files'; names: string[] };

/** Undefined when the suite lies among too many files to tell whether one changes. */
export async function currentState(
  suite: Suite,
  { options, base, outputs: named }: Invocation,
  { cwd, environment }: Context,
): Promise<CurrentState | undefined> {
  const { agent, file, folders } = suite;
  const { root, dir } = folders;
  const listed = await listFiles({ root, environment });
  if (!listed) return undefined;
  const { commit, kinds } = listed;
  // These are read wherever they lie, and are no output of the agent's.
  const traces = agent.kind === 'traces' ? await findFiles(agent.traces, dir) : [];
  for (const path of [file, ...traces.map((each) => repositoryPath(root, each))]) kinds.set(path, 'tracked');

  const outputs = [...named, ...STREAMS]
    .map((path) => realPathOf(resolve(cwd, path)))
    .flatMap((path) => (isInside(root, path) ? repositoryPath(root, path) : []));
  const paths = [...kinds.keys()].filter((path) => !isOutput(path, outputs));
  const [variables, files] = [variablesOf(suite, environment), statesOf(root, paths, file)];
  return {
    kinds,
    fingerprint: { goldgate: VERSION, commit, base, options: digestOf(options), variables, files, outputs },
  };
}

function isOutput(path: string, outputs: string[]): boolean {
  return outputs.some((output) => path === output || path.startsWith(`${output}/`));
}

function variablesOf({ upstream }: Suite, environment: Environment): Record<string, string> {
  const ofUpstreams = namedUpstreams(upstream).map(([, { env }]) => env);
  const settings = Object.entries(environment).filter(([name]) => SETTING.test(name) || ofUpstreams.includes(name));
  const secrets = secretsIn(Object.fromEntries(settings));
  return Object.fromEntries(
    settings.flatMap(([name, value]) => (value ? [[name, digestOf(maskText(value, secrets))]] : [])),
  );
}

/** The first thing that has changed. When nothing has, the files that differ and are taken for the agent's own. */
export function compareStates(
  root: string,
  earlier: EarlierState,
  current: CurrentState,
): StateChange | { written: string[] } {
  const [before, now] = [earlier.fingerprint, current.fingerprint];
  const kind = (['goldgate', 'commit', 'options', 'base'] as const).find((key) => before[key] !== now[key]);
  if (kind) return { kind };
  const variables = differing(before.variables, now.variables, Object.is);
  if (variables.length > 0) return { kind: 'variables', names: variables };

  const outputs = [...before.outputs, ...now.outputs];
  const paths = differing(before.files, now.files, isSameFile).filter((path) => !isOutput(path, outputs));
  const loose = paths.filter((path) => mayBeWritten(path, current.kinds.get(path)));
  const added = loose.filter((path) => !Object.hasOwn(before.files, path));
  const written = new Set([
    ...loose.filter((path) => earlier.written.has(path)),
    ...madeBetween(root, added, earlier.from, earlier.to),
  ]);
  const names = paths.filter((path) => !written.has(path));
  return names.length > 0 ? { kind: 'files', names } : { written: [...written].sort() };
}

function differing<T>(
  before: Record<string, T>,
  now: Record<string, T>,
  isSame: (a: T | undefined, b: T | undefined) => boolean,
): string[] {
  return Object.keys({ ...before, ...now })
    .filter((name) => !isSame(own(before, name), own(now, name)))
    .sort();
}
