import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Every copy of a program on the PATH. None is started. */
export function copiesOf(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, file))
    .filter(existsSync);
}

export const isOnPath = (name) => copiesOf(name).length > 0;

/** The flags that give a process a network of its own here. Only root can do without a user namespace. */
export function isolation() {
  return [['-n'], ['-r', '-n']].find((flags) => spawnSync('unshare', [...flags, 'true']).status === 0);
}

/** The Node that GitHub runs actions on. */
export function node24() {
  return copiesOf('node').find((node) => spawnSync(node, ['-v'], { encoding: 'utf8' }).stdout?.startsWith('v24.'));
}
