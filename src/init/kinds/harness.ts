// Finds an eval suite that the project already has, and says how to run it so that it leaves results to read.
import { basename, posix } from 'node:path';
import { shellWord } from '../../text/format.js';
import type { EvalTool, Find, FoundAgent, SourceFile } from './found.js';

interface KnownTool extends EvalTool {
  /** Finds the tool in a command. */
  inCommand: RegExp;
  /** Its group is where a command already has the tool write. */
  writesTo: RegExp;
  results: string;
  flags: string;
}

export const RESULTS_FOLDER = 'eval-results';

const PYTEST: KnownTool = {
  program: 'pytest',
  package: 'pytest',
  language: 'python',
  inCommand: /^(?:\S+ run |\S+ -m )?pytest(?!\S)/,
  writesTo: /--junit-?xml[= ](\S+)/,
  results: `${RESULTS_FOLDER}/pytest.xml`,
  flags: `--junitxml=${RESULTS_FOLDER}/pytest.xml`,
};
const PROMPTFOO: KnownTool = {
  program: 'promptfoo',
  package: 'promptfoo',
  language: 'node',
  inCommand: /^(?:(?:npx|bunx|pnpm|yarn)(?: \S+)? )?promptfoo(?:@\S+)? eval(?!\S)/,
  writesTo: / (?:-o|--output)[= ](\S+\.json)\b/,
  results: `${RESULTS_FOLDER}/promptfoo.json`,
  flags: `--output ${RESULTS_FOLDER}/promptfoo.json`,
};
const INSPECT: KnownTool = {
  program: 'inspect',
  package: 'inspect-ai',
  language: 'python',
  inCommand: /^(?:\S+ run )?inspect eval(?!\S)/,
  writesTo: /--log-dir[= ](\S+)/,
  results: RESULTS_FOLDER,
  flags: `--log-dir ${RESULTS_FOLDER} --log-format json`,
};

function harnessOf(tool: KnownTool, command: string): FoundAgent {
  const own = tool.writesTo.exec(command)?.[1];
  return { kind: 'harness', tool, command: own ? command : `${command} ${tool.flags}`, results: own ?? tool.results };
}

/** For a command that runs a known tool. */
export function harnessOfCommand(command: string): FoundAgent | undefined {
  const tool = [PYTEST, PROMPTFOO, INSPECT].find(({ inCommand }) => inCommand.test(command));
  return tool && harnessOf(tool, command);
}

export function pytestOn(...paths: string[]): FoundAgent {
  return harnessOf(PYTEST, `pytest ${paths.map(shellWord).join(' ')}`);
}

export function isPytestFile({ path }: SourceFile): boolean {
  return /^(test_.*|.*_test)\.py$/.test(posix.basename(path));
}

/** For a promptfoo config or a file of Inspect tasks. */
export function harnessIn({ path, text }: SourceFile): FoundAgent | undefined {
  const isPromptfoo =
    /^promptfooconfig\b/.test(posix.basename(path)) || (/\.ya?ml$/.test(path) && /^providers:/m.test(text));
  if (isPromptfoo) return harnessOf(PROMPTFOO, `promptfoo eval --config ${shellWord(path)}`);
  const isInspect = /^(?:from|import) inspect_ai\b/m.test(text) && /^@task\b/m.test(text);
  return isInspect ? harnessOf(INSPECT, `inspect eval ${shellWord(path)}`) : undefined;
}

const EVALS_FOLDER = /^(?:[^/]+\/)*?(?:\w+_)?evals(?=\/)/;
const EVAL_LIBRARY =
  /^\s*(?:from|import) (?:deepeval|ragas|pydantic_evals|openevals|agentevals|autoevals|strands_evals|google\.adk\.evaluation)\b/m;

/** Most tests are no evals. Those count that are in a folder named for evals, or that use a library for them. */
export function pytestEvalsIn(files: SourceFile[], dir: string): Find | undefined {
  const places = files.filter(isPytestFile).flatMap(({ path, text }) => {
    if (!path.includes('/') && EVALS_FOLDER.test(`${basename(dir)}/`)) return '.';
    return EVALS_FOLDER.exec(path)?.[0] ?? (EVAL_LIBRARY.test(text) ? path : []);
  });
  const [path] = places;
  return path === undefined ? undefined : { path, agent: pytestOn(...new Set(places)) };
}
