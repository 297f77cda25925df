import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Tools that work in `dir` and nowhere else. No result holds that path, which differs on every run. */
export function openTools(dir) {
  function locate(path) {
    if (!readdirSync(dir).includes(path)) throw new Error(`there is no file named ${path}`);
    return join(dir, path);
  }

  return {
    list_files: () => ({ files: readdirSync(dir).sort() }),

    read_file: ({ path }) => ({ text: readFileSync(locate(path), 'utf8') }),

    edit_file({ path, old_text, new_text }) {
      const parts = readFileSync(locate(path), 'utf8').split(old_text);
      if (parts.length !== 2) throw new Error(`old_text occurs ${parts.length - 1} times in ${path}, not once`);
      writeFileSync(locate(path), parts.join(new_text));
      return { edited: path };
    },

    delete_file({ path }) {
      rmSync(locate(path));
      return { deleted: path };
    },

    run_tests() {
      const { status, stdout } = spawnSync(process.execPath, ['check.mjs'], { cwd: dir, encoding: 'utf8' });
      return { passed: status === 0, log: stdout };
    },
  };
}

function define(name, description, ...required) {
  const properties = Object.fromEntries(required.map((key) => [key, { type: 'string' }]));
  return { name, description, input_schema: { type: 'object', properties, required } };
}

export const TOOL_DEFINITIONS = [
  define('list_files', "Lists the project's files."),
  define('read_file', 'Reads a file.', 'path'),
  define('edit_file', 'Replaces the one occurrence of old_text in a file.', 'path', 'old_text', 'new_text'),
  define('delete_file', 'Deletes a file.', 'path'),
  define('run_tests', "Runs the project's tests."),
];
