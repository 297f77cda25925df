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
