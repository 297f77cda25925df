import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from '../support/project.js';

/** Answers from a table in the checkout, and logs which side ran which case. */
const AGENT = `
import { appendFileSync, readFileSync } from 'node:fs';
export default function (input, { id }) {
  const answers = JSON.parse(readFileSync(new URL('./answers.json', import.meta.url), 'utf8'));
  const side = process.env.GOLDGATE_ROOT.includes('goldgate-base-') ? 'base' : 'head';
  appendFileSync(process.env.CALL_LOG, side + ':' + id + '\\n');
  const { text, total } = answers[input];
  return { output: text, tool_calls: [{ name: 'lookup', arguments: {}, result: { total } }] };
}
`;

export const ANSWERS = {
  refund: { text: 'Refunds take 5 days.', total: 1 },
  shipping: { text: 'Shipping is free.', total: 2 },
  hours: { text: 'We open at 9.', total: 3 },
};

export const CASES = [
  { id: 'refund', input: 'refund', must_mention: ['refunds', '5 days'] },
  { id: 'shipping', input: 'shipping', must_mention: ['free'] },
  { id: 'hours', input: 'hours', must_mention: ['9'] },
];

export const CONFIG = {
  agent: { module: './agent.mjs' },
  defaults: { tool_schemas: { lookup: 'lookup.schema.json' } },
};

export const FILES = {
  'goldgate.yml': CONFIG,
  'agent.mjs': AGENT,
  'answers.json': ANSWERS,
  'lookup.schema.json': { type: 'object', properties: { total: { type: 'integer' } } },
  'golden/cases.json': CASES,
};

export const WRONG_REFUND = { 'answers.json': { ...ANSWERS, refund: { text: 'Refunds take a while.', total: 1 } } };

/** A three-case suite committed on main, with a branch checked out. */
export function shop(files = {}) {
  const repo = repository(Object.fromEntries(Object.entries({ ...FILES, ...files }).filter(([, content]) => content)));
  repo.git('switch', '-q', '-c', 'change');
  const log = join(repo.dir, '..', 'calls.log');
  const goldgate = (args, env) => repo.goldgate(args, { env: { CALL_LOG: log, ...env } });
  return {
    ...repo,
    log,
    goldgate,
    calls: () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []),
    async gate(args = [], env = {}) {
      const result = await goldgate(['gate', '--base', 'main', '--format', 'json', ...args], env);
      return { code: result.code, ...result.json() };
    },
  };
}
