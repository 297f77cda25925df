// Base's Python must see head's third-party packages, which are costly to install twice, and must not see head's own
// code, which is often installed among them. So base gets a virtual environment that borrows head's packages, with
// every path into head's checkout rewritten.
import { execFile } from 'node:child_process';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { type Static, Type } from '@sinclair/typebox';
import type { Environment } from '../model/context.js';
import { messageOf, UserError } from '../model/errors.js';
import { tryParseJson } from '../model/json.js';
import { validatorFor } from '../model/schema.js';
import { isInside } from '../system/files.js';
import { VENV_BIN } from '../system/process.js';
import { movePaths, type Roots } from './rewrite-paths.js';

const WINDOWS = process.platform === 'win32';

const Installation = Type.Object({
  executable: Type.String(),
  prefix: Type.String(),
  sites: Type.Array(Type.String()),
  /** Where the packages that were copied from a local folder came from. */
  sources: Type.Array(Type.String()),
  scripts: Type.Array(Type.Object({ name: Type.String(), target: Type.String() })),
});
type Installation = Static<typeof Installation>;

const DESCRIBE = `
import sys
sys.path = [entry for entry in sys.path if entry]
import json, os, site
from importlib.metadata import distributions
sites = ([site.getusersitepackages()] if site.ENABLE_USER_SITE else []) + site.getsitepackages()
sources, scripts = [], []
for package in distributions():
    origin = json.loads(package.read_text("direct_url.json") or "{}")
    if origin.get("url", "").startswith("file:") and not origin.get("dir_info", {}).get("editable"):
        sources.append(origin["url"])
    scripts += [{"name": e.name, "target": e.value} for e in package.entry_points if e.group == "console_scripts"]
print(json.dumps({"executable": sys.executable, "prefix": sys.prefix, "sources": sources, "scripts": scripts,
                  "sites": [entry for entry in sites if os.path.isdir(entry)]}))
`;

async function python(program: string, args: string[], env: Environment): Promise<string> {
  return (await promisify(execFile)(program, args, { env, maxBuffer: 1 << 26, timeout: 120_000 })).stdout.trim();
}

async function describeInstallation(env: Environment): Promise<Installation | undefined> {
  for (const program of ['python', 'python3']) {
    const found = tryParseJson(await python(program, ['-c', DESCRIBE], env).catch(() => ''));
    if (validatorFor(Installation)(found)) return found;
  }
  return undefined;
}

/** Python reads no .pth file in a folder that another .pth file added, so head's hooks act only as copied here. */
async function copyHooks(site: string, ownSite: string, move: (line: string) => string): Promise<void> {
  for (const name of await readdir(site)) {
    const isPathFile = name.endsWith('.pth');
    if (!isPathFile && !/editable.*\.py$/.test(name)) continue;
    const lines = (await readFile(join(site, name), 'utf8')).split(/\r?\n/).map((line) => {
      const relativePath = isPathFile && /^(?!#|import\s)\S/.test(line) && !isAbsolute(line);
      return move(relativePath ? join(site, line) : line);
    });
    // An import hook may need head's packages, so it runs after the file that adds them.
    const runsCode = isPathFile && lines.some((line) => /^import\s/.test(line));
    await writeFile(join(ownSite, runsCode ? `zzz-${name}` : name), lines.join('\n'));
  }
}

/** Head's own launchers name head's interpreter: `pip` would install there, and an agent would load head's code. */
async function writeLaunchers(scripts: Installation['scripts'], bin: string): Promise<void> {
  for (const { name, target } of scripts.toReversed()) {
    const [, module, attribute] = /^([\w.]+)\s*:\s*([\w.]+)/.exec(target) ?? [];
    if (!module || !attribute || !/^(?!python)[\w.-]+$/.test(name)) continue;
    const program =
      `import sys; sys.path = [p for p in sys.path if p]; sys.argv[0] = '${name}'; ` +
      `import importlib; sys.exit(importlib.import_module('${module}').${attribute}())`;
    if (WINDOWS) await writeFile(join(bin, `${name}.cmd`), `@"%~dp0python.exe" -c "${program}" %*\r\n`);
    else await writeFile(join(bin, name), `#!/bin/sh\nexec "\${0%/*}/python" -c "${program}" "$@"\n`, { mode: 0o755 });
  }
}

/** Makes base's environment in `venv`. Gives the folder of head's, or undefined when there is no Python. */
export async function makeBaseVenv(
  venv: string,
  roots: Roots,
  headEnvironment: Environment,
): Promise<string | undefined> {
  const head = await describeInstallation(headEnvironment);
  if (!head) return undefined;
  const prefixInHead = isInside(roots.head, head.prefix);
  const move = (line: string): string => {
    if (prefixInHead && line.includes(head.prefix)) return line;
    // Python source spells a Windows path with its backslashes doubled.
    const spelt = (path: string): string => path.replaceAll('\\', '\\\\');
    const moved = movePaths(line, roots.head, roots.base);
    return WINDOWS ? movePaths(moved, spelt(roots.head), spelt(roots.base)) : moved;
  };
  try {
    await python(head.executable, ['-I', '-m', 'venv', '--without-pip', venv], headEnvironment);
    // `-I` makes Python ignore PYTHONIOENCODING, and the path may not be ASCII.
    const askSite = ['-I', '-X', 'utf8', '-c', 'import sysconfig; print(sysconfig.get_path("purelib"))'];
    const ownSite = await python(join(venv, VENV_BIN, 'python'), askSite, headEnvironment);
    const sources = head.sources.map((url) => fileURLToPath(url)).filter((path) => isInside(roots.head, path));
    const ownCode = sources.map(move).flatMap((source) => [join(source, 'src'), source]);
    await writeFile(join(ownSite, 'zz-goldgate.pth'), [...ownCode, ...head.sites].join('\n'));
    for (const site of head.sites.toReversed()) await copyHooks(site, ownSite, move);
    await writeLaunchers(head.scripts, join(venv, VENV_BIN));
  } catch (error) {
    throw new UserError(`No Python environment could be made for base: ${messageOf(error)}`);
  }
  return head.prefix;
}
