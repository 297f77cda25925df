import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { DIST, ROOT, start, writeFiles } from '../project.js';

export const MANIFEST = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));

const decode = (text) => text.replace(/%(0D|0A|3A|2C|25)/g, (code) => decodeURIComponent(code));

/** The commands that a runner would obey in a step's log, in both of its syntaxes. */
export function commandsIn(log) {
  const commands = [];
  let resume;
  for (const line of log.split(/\r\n|\r|\n/)) {
    const [, name, settings = '', message] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/s.exec(line) ?? /##\[([\w-]+)(?: (.*?))?\](.*)$/s.exec(line) ?? [];
    if (resume) resume = name === resume ? undefined : resume;
    else if (name === 'stop-commands') resume = message;
    else if (name) {
      const properties = Array.from(settings.matchAll(/(\w+)=([^,]*)/g), ([, key, value]) => [key, decode(value)]);
      commands.push({ name, ...Object.fromEntries(properties), message: decode(message) });
    }
  }
  return commands;
}

function outputsIn(text) {
  const pairs = text.replaceAll('\r\n', '\n').matchAll(/^([\w-]+)<<(.+)\n([\s\S]*?)\n\2$/gm);
  return Object.fromEntries(Array.from(pairs, ([, name, , value]) => [name, value]));
}

/** Starts the built Action as a runner starts a step: inputs and defaults as variables, and files to write to. */
export function startStep(environment, inputs) {
  const files = mkdtempSync(join(environment.RUNNER_TEMP, 'commands-'));
  const names = ['GITHUB_OUTPUT', 'GITHUB_STEP_SUMMARY', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STATE'];
  writeFiles(files, Object.fromEntries(names.map((name) => [name, ''])));
  const env = { ...Object.fromEntries(names.map((name) => [name, join(files, name)])), ...environment };
  for (const name of Object.keys(inputs)) if (!MANIFEST.inputs[name]) throw new Error(`action.yml has no ${name}`);
  for (const [name, input] of Object.entries(MANIFEST.inputs)) {
    env[`INPUT_${name.toUpperCase()}`] = String(inputs[name] ?? input.default ?? '');
  }
  const { child, done } = start(process.execPath, [join(DIST, 'action.js')], { cwd: env.GITHUB_WORKSPACE, env });
  const finished = done.then(({ code, stdout, stderr }) => {
    const log = stdout + stderr;
    const commands = commandsIn(log);
    const outputs = outputsIn(readFileSync(join(files, 'GITHUB_OUTPUT'), 'utf8'));
    const messages = (level) => commands.filter(({ name }) => name === level).map(({ message }) => message);
    return {
      code,
      log,
      commands,
      outputs,
      warnings: messages('warning'),
      errors: messages('error'),
      summary: readFileSync(join(files, 'GITHUB_STEP_SUMMARY'), 'utf8'),
      verdict: () => JSON.parse(readFileSync(outputs['verdict-file'], 'utf8')),
      run: () => JSON.parse(readFileSync(outputs['run-file'], 'utf8')),
    };
  });
  return { child, done: finished };
}
