// What users stored with an earlier release must open whole. The fixtures are such files, and are never edited.
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { HISTORY_FORMAT } from '../../src/model/history.js';
import { FORMAT, RECORDING_FORMAT } from '../../src/model/version.js';
import { startUpstream } from '../replay/support/upstream.js';
import { project, ROOT } from '../support/project.js';

const FIXTURES = join(ROOT, 'test/compatibility/fixtures');

const foldersOf = (kind) => readdirSync(FIXTURES).filter((name) => name.startsWith(`${kind}-`));

function stored(name) {
  const folder = project();
  cpSync(join(FIXTURES, name), folder.dir, { recursive: true });
  const json = async (args, env) => (await folder.goldgate([...args, '--format', 'json'], { env })).json();
  return { ...folder, json };
}

it('there are fixtures of the format that this release writes', () => {
  expect(foldersOf('format')).toContain(`format-${FORMAT}`);
  expect(foldersOf('recordings')).toContain(`recordings-${RECORDING_FORMAT}`);
  expect(foldersOf('history')).toContain(`history-${HISTORY_FORMAT}`);
});

describe.each([...foldersOf('format'), ...foldersOf('recordings')])('%s', (name) => {
  it.each(['base.json', 'head.json', 'verdict.json'])('%s opens whole, and renders', async (file) => {
    const folder = stored(name);
    const { format: _format, ...content } = JSON.parse(folder.read(file));
    expect(await folder.json(['report', file])).toMatchObject(content);
    for (const format of ['text', 'markdown', 'html', 'junit']) {
      expect(await folder.goldgate(['report', file, '--format', format])).toMatchObject({ code: 0, stderr: '' });
    }
  });

  it('its recordings replay, and its run is still a baseline for the same cases', async () => {
    expect(await stored(name).json(['gate', '--base', 'base.json'])).toMatchObject({
      verdict: 'SHIP',
      head: { cases_passed: 2, sources: { replay: 2 } },
      cases: { redefined: [] },
      notes: [],
    });
  });

  it('its accept file clears the regression between its runs', async () => {
    const folder = stored(name);
    const compare = () => folder.json(['compare', 'base.json', 'head.json']);
    expect(await compare()).toMatchObject({ verdict: 'SHIP', accepted: [{ reason: 'Shorter answers' }] });
    rmSync(folder.path('golden/accepted'), { recursive: true });
    expect(await compare()).toMatchObject({ verdict: 'BLOCK', cases: { regressed: ['oslo'] } });
  });
});

// A recording whose digest differs from the one in base's run counts as recorded anew, and would go live.
it.each(foldersOf('recordings'))('%s keeps its digests, and answers its agent and its judge', async (name) => {
  const upstream = await startUpstream((_, response) => response.writeHead(400).end());
  const env = { OPENAI_BASE_URL: upstream.urls.openai, STATIONS_URL: upstream.url, MAPS_URL: upstream.url };
  const folder = stored(name);
  const outcomes = ({ cases }) =>
    cases.map(({ recordings, trials }) => [recordings, trials[0].source, trials[0].checks]);
  const before = outcomes(JSON.parse(folder.read('base.json')));
  expect(outcomes(await folder.json(['run', '--mode', 'replay-or-live'], env))).toEqual(before);
  expect(upstream.requests).toEqual([]);
});

// Its upstream has no URL here, so a call that is not replayed goes nowhere.
it.each(foldersOf('traffic'))('%s is replayed, with its generated id and its secret', async (name) => {
  const verdict = await stored(name).json(['gate', '--base', 'base.json'], { DOOR_PASSWORD: 'open-sesame' });
  expect(verdict).toMatchObject({ verdict: 'SHIP', head: { cases_passed: 1, untouched: 1 } });
});

describe.each(foldersOf('history'))('%s', (name) => {
  it('opens whole, and renders', async () => {
    const folder = stored(name);
    const { format: _format, ...content } = JSON.parse(folder.read('history.json'));
    expect(await folder.json(['report', 'history.json'])).toMatchObject(content);
    for (const format of ['text', 'markdown', 'html', 'junit']) {
      const result = await folder.goldgate(['report', 'history.json', '--format', format]);
      expect(result).toMatchObject({ code: 0, stderr: '' });
    }
  });

  // One of its two cases has failed since the third of its 34 runs, which is longer ago than a check's results go back.
  it('takes another run, and still knows its reference level and when it fell', async () => {
    const folder = stored(name);
    const { runs } = JSON.parse(folder.read('history.json'));
    expect((await folder.goldgate(['run', '--history', 'history.json'])).code).toBe(1);
    expect(await folder.json(['report', 'history.json'])).toMatchObject({
      runs: { length: 35 },
      drift: { base: 1, head: 0.5, tripped: true, falls: [{ commit: runs[2].commit, cases: ['oslo'] }] },
    });
  });
});

it.each(['base.json', 'verdict.json'])('%s in a newer format is refused by name', async (file) => {
  const folder = stored('format-1');
  folder.write({ [file]: { ...JSON.parse(folder.read(file)), format: FORMAT + 1 } });
  const { code, stderr } = await folder.goldgate(['report', file]);
  expect(code).toBe(2);
  expect(stderr).toContain(`${file}: is in format ${FORMAT + 1}`);
});
