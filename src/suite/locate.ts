import { join } from 'node:path';
import { isFile } from '../files/glob.js';

export const CONFIG_NAMES = ['goldgate.yml', 'goldgate.yaml', 'goldgate.json'];

const AGENT_KEY = /^\uFEFF?["']?agent["']?[ \t]*:/m;
const AGENT_KIND = /(?:^|[\s{,])["']?(?:command|module|http|traces)["']?[ \t]*:/;

export function findConfig(dir: string): string | undefined {
  return CONFIG_NAMES.map((name) => join(dir, name)).find(isFile);
}

/** Tells a config under any name from other YAML and JSON, without parsing it: it has an `agent` of some kind. */
export function looksLikeConfig(text: string): boolean {
  const agent = text.trimStart().startsWith('{') ? /[{,]\s*"?agent"?\s*:\s*\{/.exec(text) : AGENT_KEY.exec(text);
  return agent !== null && AGENT_KIND.test(text.slice(agent.index));
}
