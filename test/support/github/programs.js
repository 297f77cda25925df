import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Looks a program up without starting it. */
export function isOnPath(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, file)));
}
