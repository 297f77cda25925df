import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renderVerdict } from '../../src/report/render.js';
import { BASE_COMMIT, baseSide, blocked, detail, HEAD_COMMIT, numbered } from './documents.js';
import { foreignText } from './foreign.js';
import { BASH, needing } from './programs.js';

function commandsIn(verdict) {
  return renderVerdict('markdown', { verdict }, {}).match(/^goldgate .*/gm) ?? [];
}

const ACCEPT = "goldgate accept --reason 'why this is intended'";

describe('the commands', () => {
  it('name the base commit and what to accept', () => {
    const to_accept = { cases: [{ id: 'a', criterion: 'tone' }, { id: 'b c' }], divergences: ['d'], rules: ['floor'] };
    expect(commandsIn(blocked({ to_accept }))).toEqual([
      `${ACCEPT} --case a::tone --case 'b c' --divergence d`,
      `${ACCEPT} --rule floor`,
      `goldgate gate --base ${BASE_COMMIT}`,
      'goldgate record --case d',
    ]);
  });

  it('carry the config and the flags', () => {
    expect(commandsIn(blocked({ config: 'evals/goldgate.yml', flags: ['--preset', 'high-stakes'] }))).toEqual([
      `${ACCEPT} -c evals/goldgate.yml --case quote::tool_choice`,
      `goldgate gate --base ${BASE_COMMIT} -c evals/goldgate.yml --preset high-stakes`,
    ]);
  });

  it('accept by base when the names are too many, without a selection that would read as a name', () => {
    const flags = ['--case', 'case-1', '--trials', '3', '--tag', 'smoke'];
    const [, accept] = commandsIn(blocked({ flags, details: numbered(200, (id) => detail(id)) }));
    expect(accept).toBe(`${ACCEPT} --base ${BASE_COMMIT} --trials 3`);
  });

  it('accept by base when a criterion holds the separator', () => {
    const to_accept = { cases: [{ id: 'a', criterion: 'x::y' }], divergences: [], rules: [] };
    expect(commandsIn(blocked({ to_accept }))[1]).toBe(`${ACCEPT} --base ${BASE_COMMIT}`);
  });

  it('never compare a commit with itself', () => {
    const commands = commandsIn(blocked({ base: baseSide({ origin: 'file', commit: HEAD_COMMIT }) }));
    expect(commands).toEqual([`${ACCEPT} --case quote::tool_choice`]);
  });

  it.skipIf(!BASH)(needing(BASH, 'bash', 'give a shell each id as it is'), () => {
    const ids = foreignText.filter((id) => id.isWellFormed() && !id.includes('\0'));
    fc.assert(
      fc.property(ids, (id) => {
        const [accept] = commandsIn(blocked({ to_accept: { cases: [{ id }], divergences: [], rules: [] } }));
        const printed = execFileSync(BASH, ['-c', `goldgate() { printf '%s\\0' "$@"; }\n${accept}`], {
          encoding: 'utf8',
        });
        expect(printed.split('\0')).toEqual(['accept', '--reason', 'why this is intended', '--case', id, '']);
      }),
      { seed: 11, numRuns: 200 },
    );
  });
});
