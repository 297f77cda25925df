import { existsSync, readFileSync } from 'node:fs';
import { project } from '../project.js';
import { hosted } from './hosted.js';

const AGENT = `import { appendFileSync, readFileSync } from 'node:fs';
const answers = JSON.parse(readFileSync(new URL('answers.json', import.meta.url), 'utf8'));
export default (input) => {
  if (process.env.CALL_LOG) appendFileSync(process.env.CALL_LOG, input + '\\n');
  return answers[input] ?? 'right';
};
`;

export const CONFIG = 'agent:\n  module: ./agent.mjs\ngate:\n  confirm: false\n';

/** A suite whose agent passes each case, q1 to qN, unless answers.json gives it another answer. Case qK is on line K. */
export function suiteFiles({ cases = 4, config = CONFIG, folder = '' } = {}) {
  const lines = Array.from(
    { length: cases },
    (_, at) => `- { id: q${at + 1}, input: q${at + 1}, must_mention: [right] }`,
  );
  return {
    [`${folder}goldgate.yml`]: config,
    [`${folder}agent.mjs`]: AGENT,
    [`${folder}answers.json`]: {},
    [`${folder}golden/cases.yml`]: `${lines.join('\n')}\n`,
  };
}

export const REGRESSION = { 'answers.json': { q2: 'wrong' } };
export const FIX = { 'answers.json': {} };
export const UNRELATED = { 'notes.txt': 'Nothing that the agent reads.' };

export function allWrong(count, answer = 'wrong') {
  return { 'answers.json': Object.fromEntries(Array.from({ length: count }, (_, at) => [`q${at + 1}`, answer])) };
}

/** A hosted repository. `calls()` counts the agent's calls, on either side, since it was last asked. */
export async function hostedSuite(files = suiteFiles(), options = {}) {
  const log = project().path('calls');
  let seen = 0;
  const repo = await hosted(files, { ...options, env: { CALL_LOG: log } });
  function calls() {
    const before = seen;
    seen = existsSync(log) ? readFileSync(log, 'utf8').split('\n').length - 1 : 0;
    return seen - before;
  }
  return { ...repo, calls };
}
