// Puts llama.cpp and the model in a cache folder. This is the only step that uses the network.
import { execFileSync } from 'node:child_process';
import { existsSync, renameSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const MODEL = 'SmolLM2-135M-Instruct';
export const BUILD = 9222;
const PACKAGES = [`llama.cpp=${BUILD}=cpu*`, 'python=3.12', 'gguf=0.17.1', 'huggingface_hub', 'safetensors'];

export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'goldgate-model');
const PROGRAMS = join(CACHE, `llama-${BUILD}`);
export const SERVER = join(PROGRAMS, 'bin/llama-server');
export const WEIGHTS = join(CACHE, `${MODEL}.gguf`);

function run(program, ...args) {
  const env = { ...process.env, HF_HUB_DISABLE_TELEMETRY: '1' };
  execFileSync(program, args, { env, stdio: ['ignore', process.stderr, process.stderr] });
}

export function install() {
  if (!existsSync(SERVER)) run('micromamba', 'create', '-q', '-y', '-p', PROGRAMS, '-c', 'conda-forge', ...PACKAGES);
  if (existsSync(WEIGHTS)) return;
  const converter = fileURLToPath(new URL('convert.py', import.meta.url));
  run(join(PROGRAMS, 'bin/python'), converter, `HuggingFaceTB/${MODEL}`, `${WEIGHTS}.part`);
  renameSync(`${WEIGHTS}.part`, WEIGHTS);
}
