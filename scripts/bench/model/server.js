import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { MODEL, SERVER, WEIGHTS } from './install.js';

const TEMPLATE = fileURLToPath(new URL('chat.jinja', import.meta.url));
// The benchmark has a network namespace to itself, so every port is free.
const PORT = 8080;
const ENV = { OPENAI_BASE_URL: `http://127.0.0.1:${PORT}/v1`, OPENAI_API_KEY: 'the-server-takes-any-key' };

/** Starts llama.cpp's server on one thread, with its default of a random seed for each call. Its own log counts the calls. */
export async function startServer() {
  const settings = {
    model: WEIGHTS,
    alias: MODEL,
    'chat-template-file': TEMPLATE,
    port: PORT,
    threads: 1,
    parallel: 1,
    'ctx-size': 2048,
    // Flash attention is slower on a CPU.
    'flash-attn': 'off',
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const child = spawn(SERVER, args, { env: { MKL_NUM_THREADS: '1' }, stdio: ['ignore', 'ignore', 'pipe'] });
  process.on('exit', () => child.kill());
  const log = [];
  await new Promise((resolve, reject) => {
    child.on('error', reject).on('close', () => reject(new Error(`The server stopped:\n${log.join('\n')}`)));
    createInterface({ input: child.stderr }).on('line', (line) => {
      log.push(line);
      if (line.includes('server is listening')) resolve();
    });
  });
  return {
    /** Calls `work` with the variables that lead to the server, and adds the number of its calls to what it gives. */
    async count(name, work) {
      const [lines, started] = [log.length, performance.now()];
      const result = await work(ENV);
      const calls = log.slice(lines).filter((line) => line.includes('processing task')).length;
      console.error(`${name}: ${calls} calls, ${Math.round((performance.now() - started) / 1000)} s`);
      return { ...result, calls };
    },
    stop: () => child.kill(),
  };
}
