// Finds a framework's agent object, or a function that answers, in a Python file.
import { join, posix } from 'node:path';
import { isFile } from '../../system/files.js';
import type { FoundAgent, SourceFile } from './found.js';

const FRAMEWORK = /^\s*(?:from|import) (?:agents|langgraph|langchain\.agents|pydantic_ai|google\.adk|strands)\b/m;
/** A name at the top of a file that is given an agent, or a graph. */
const OBJECT =
  /^(\w+)(?: *:[^=\n]+)? *= *(?:\(\s*)?(?:(?:\w+\.)*(?:\w*Agent|create_(?:\w+_)?agent|StateGraph)(?:\[[^\n]*\])?|(?!re\.|regex\.)\w+\.compile)\(/gm;
const USUAL_OBJECTS = ['root_agent', 'agent'];
/** A function at the top of a file that takes an argument, and is no web framework's route and no command line's command. */
const FUNCTION = /(?<!^@\w+\.(?:get|post|route|command)\b.*\r?\n)^(?:async )?def (\w+)\(\s*\w/gm;
const USUAL_FUNCTIONS = ['answer', 'agent', 'run_agent', 'respond', 'reply', 'ask', 'chat', 'run'];

function namesIn(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, name = '']) => name);
}

/** The agents that another hands work to are defined before it, so without a usual name the last is taken. */
function objectIn(text: string): string | undefined {
  const names = FRAMEWORK.test(text) ? namesIn(text, OBJECT) : [];
  return USUAL_OBJECTS.find((name) => names.includes(name)) ?? names.at(-1);
}

function functionIn(text: string): string | undefined {
  const names = namesIn(text, FUNCTION);
  return USUAL_FUNCTIONS.find((name) => names.includes(name));
}

/** The file's name as a module, where its folders are packages. Otherwise its path, which `agent.python` takes too. */
function moduleOf(path: string, dir: string): string {
  const isPackage = (folder: string): boolean => isFile(join(dir, folder, '__init__.py'));
  const top = path.startsWith('src/') && !isPackage('src') ? 'src/' : '';
  const names = path
    .slice(top.length)
    .replace(/(\/__init__)?\.py$/, '')
    .split('/');
  const folders = names.slice(0, -1).map((_, at) => posix.join(top, ...names.slice(0, at + 1)));
  return names.every((name) => /^[A-Za-z_]\w*$/.test(name)) && folders.every(isPackage) ? names.join('.') : path;
}

/** Many files have a function such as `run`, so one is looked for only where `mayBeFunction`. */
export function pythonAgentIn({ path, text }: SourceFile, dir: string, mayBeFunction: boolean): FoundAgent | undefined {
  const name = objectIn(text) ?? (mayBeFunction ? functionIn(text) : undefined);
  return name === undefined ? undefined : { kind: 'python', entry: `${moduleOf(path, dir)}:${name}` };
}
