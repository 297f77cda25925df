import type { Environment } from '../model/agent.js';
import { own } from '../model/json.js';

const VARIABLE = /\$\{([A-Za-z_]\w*)\}/g;

/** The names in each `${NAME}`. */
export function variablesIn(text: string): string[] {
  return [...text.matchAll(VARIABLE)].map(([, name = '']) => name);
}

export function fillVariables(text: string, env: Environment): string {
  return text.replace(VARIABLE, (_, name: string) => own(env, name) ?? '');
}

/** The shell fills these in, so that a value is never read as code. Windows spells them another way. */
export function forShell(command: string): string {
  return process.platform === 'win32' ? command.replace(VARIABLE, '%$1%') : command;
}
