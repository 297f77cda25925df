import { expect } from 'vitest';
import { describeProblem, UserError } from '../../src/model/errors.js';
import { loadSuite } from '../../src/suite/load.js';
import { project } from '../support/project.js';

export const AGENT = 'agent: { command: ./agent }\n';
export const ONE_CASE = '- { id: a, input: hi, must_mention: [hello] }\n';

/** Loads these files. A plain config stands in when they have none. */
export function load(files, { overrides, config = 'goldgate.yml' } = {}) {
  const { dir, path } = project({ [config]: AGENT, ...files });
  return loadSuite({ path: path(config), root: dir, overrides });
}

/** The problems that these files are refused for, a line each. */
export async function problems(files, options) {
  const error = await load(files, options).then(
    () => 'it loaded',
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(UserError);
  return error.problems.map(describeProblem);
}

export async function definitions(files) {
  return (await load(files)).cases.map(({ definition }) => definition);
}

export function utf16(text, { bigEndian = false, mark = true } = {}) {
  const bytes = Buffer.from(mark ? `\uFEFF${text}` : text, 'utf16le');
  return bigEndian ? bytes.swap16() : bytes;
}
