import { describe, expect, it } from 'vitest';
import { annotationsOf, titleOf } from '../../src/report/github.js';
import { renderRun, renderVerdict } from '../../src/report/render.js';
import {
  BLOB_URL,
  baseSide,
  blocked,
  change,
  detail,
  failed,
  numbered,
  run,
  side,
  tally,
  trial,
  verdict,
} from './documents.js';
import { CMARK, markdownToHtml, needing } from './programs.js';

const comment = (document, options) =>
  renderVerdict('markdown', { verdict: document }, { blobUrl: BLOB_URL, ...options });
const times = (text, part) => text.split(part).length - 1;

function expectInOrder(text, parts) {
  const places = parts.map((part) => text.indexOf(part));
  expect(parts.filter((_, index) => places[index] < 0)).toEqual([]);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
}

describe('the comment', () => {
  it('is one line and a folded table for a clean run', () => {
    const text = comment(verdict({ notes: [{ kind: 'power', message: 'Five cases are too few.' }] }));
    const [line, ...rest] = text.trimEnd().split('\n\n');
    expect(line).toContain('SHIP: No case got worse');
    expect(rest[0]).toMatch(/^<details>/);
    expect(rest.at(-1)).toBe('</details>');
    expect(times(text, '<details')).toBe(1);
    expectInOrder(text, ['tool_choice', 'Five cases are too few.']);
    expect(text).not.toContain('goldgate gate');
  });

  it('keeps what limits trust outside the fold of a clean run', () => {
    const text = comment(verdict({ notes: [{ kind: 'recordings', message: 'Two recordings are stale.' }] }));
    expectInOrder(text, ['SHIP', 'Two recordings are stale.', '<details>']);
  });

  it('gives the verdict, trust, regressions, figures, commands, other cases and sources in that order', () => {
    const document = blocked({
      notes: [{ kind: 'recordings', message: 'Two recordings are stale.' }],
      loosened: [{ id: 'mode=replay', message: 'The mode became replay.', blocks: true, accepted: false }],
      accepted: [
        { file: 'golden/accepted/a.json', reason: 'Prices rose', cases: [{ id: 'old' }], divergences: [], rules: [] },
      ],
      cost: change(0.01, 0.015, { threshold: 0.2, tripped: true }),
      latency: change(200, 100, { threshold: null }),
      details: [
        detail('mended', { change: 'fixed', base: tally(0), head: tally(1), criteria: [] }),
        detail('quote', { first_difference: { step: 2, base: 'get_quote({})', head: null } }),
      ],
    });
    const text = comment(document);
    expectInOrder(text, [
      titleOf(document),
      'Two recordings are stale.',
      'The mode became replay.',
      'Prices rose',
      `${BLOB_URL}golden/cases.yml#L7`,
      'expected get_quote, called book_room',
      'Tool call 2',
      '- main: get_quote({})',
      '+ here: no call',
      'goldgate accept',
      '`tool_choice` | **100%** | **80%** | **−20 pts**',
      '`must_mention` | 100% | 100% | 0',
      'Cases passing | 5/5 | 4/5',
      '+50%',
      '200 ms | 100 ms | −50%',
      'goldgate gate',
      'Fixed (1 case)',
      '`f0e1d2c` (live)',
      '`a1b2c3d` (live), from the cache, 3 hours old',
    ]);
    expect(times(text, 'fell from 100% to 80%')).toBe(1);
  });

  it('gives the criteria that pass everywhere one row, unless the table is folded', () => {
    const criteria = { a: change(1, 1), b: change(1, 1), c: change(1, 1), weak: change(0.5, 0.5) };
    expectInOrder(comment(blocked({ criteria })), ['`weak` | 50%', '| 3 other criteria | 100% | 100% | 0 |']);
    expect(comment(verdict({ criteria }))).toContain('| `c` | 100%');
  });

  it('opens the flaky cases behind a block, and does not call them regressed', () => {
    const to_accept = { cases: [{ id: 'shaky' }], divergences: [], rules: [] };
    const text = comment(blocked({ to_accept, details: [detail('shaky', { change: 'flaky' })] }));
    expectInOrder(text, ['Flaky', 'shaky', '<details>']);
    expect(text).not.toMatch(/Regressed|Failing/);
  });

  it('names a regressed case under SHIP, and offers nothing to accept', () => {
    const text = comment(blocked({ verdict: 'SHIP', causes: [] }));
    expectInOrder(text, ['SHIP, but take a look', 'quote', '<details>']);
    expect(text).not.toMatch(/goldgate accept|✅/);
  });

  it('counts trials in words, and keeps flaky cases apart', () => {
    const text = comment(
      blocked({
        extra_runs: 16,
        head: { ...blocked().head, pass_hat_k: [0.8, 0.7] },
        criteria: {
          tool_choice: change(1, 0.8, {
            tripped: true,
            standing: 'confirmed',
            interval: [-0.35, -0.05],
            p_value: 0.0143,
          }),
        },
        details: [
          detail('broken', { base: tally(5, 5), head: tally(0, 5) }),
          detail('shaky', { change: 'flaky', base: tally(4, 5), head: tally(3, 5) }),
        ],
      }),
    );
    expectInOrder(text, [
      'Regressed (1 case)',
      '5/5 on main, 0/5 here',
      'confirmed',
      '−35 to −5',
      'Flaky (1 case)',
      '4/5 on main, 3/5 here',
    ]);
    expect(text).not.toContain('0.0143');
  });

  it('tells which criterion regressed in a case that failed before too', () => {
    const criteria = [failed('format', 'not JSON'), failed('tone', 'rude', { base: tally(0) })];
    const text = comment(blocked({ details: [detail('quote', { base: tally(0), criteria })] }));
    expect(text).toContain('format passed on main, failed here');
    expect(text).toMatch(/tone.*also fails on main/);
  });

  it.each(['diverged', 'crashed'])('shows the message of cases that %s once', (kind) => {
    const message = 'The first line.\n- be brief\n+ be thorough';
    const criteria = ['a', 'b', 'c'].map((name) => failed(name, message, { status: 'error' }));
    const document = blocked({ details: numbered(4, (id) => detail(id, { criteria, fault: { kind, message } })) });
    for (const format of ['markdown', 'text']) {
      const text = renderVerdict(format, { verdict: document }, {});
      expect(times(text, '+ be thorough')).toBe(1);
      expect(text).toMatch(/The same in .*case-1.*case-2.*case-3/);
    }
  });

  it('shares a diff between cases whose messages differ only in the command to record them', () => {
    const diverged = (id, line) =>
      detail(id, {
        criteria: [],
        fault: { kind: 'diverged', message: `It differs.\n+ ${line}\nAgain: goldgate record --case ${id}` },
      });
    const text = comment(
      blocked({ details: [diverged('a', 'be kind'), diverged('b', 'be kind'), diverged('c', 'be quick')] }),
    );
    expect([times(text, '+ be kind'), times(text, '+ be quick')]).toEqual([1, 1]);
    expect(text.match(/record --case \w/g)).toEqual(['record --case c']);
  });

  it.each([
    ['It differs.\n- be kind\n+ be quick\nRecord it again.', '  + be quick\n  ```\n  Record it again.\n'],
    ['It differs.\n- be kind\n+ be quick', '  + be quick\n  ```\n\n'],
    ['It was never made.\nRecord it again.', 'It was never made.<br>Record it again.\n'],
  ])('keeps only the diff of %j in a fence', (message, shown) => {
    const diverged = detail('a', { criteria: [], fault: { kind: 'diverged', message }, answer: undefined });
    expect(comment(blocked({ details: [diverged] }))).toContain(shown);
  });

  it.each([
    ['At a cost of $0.0040: oslo.', 'At a cost of $0.0040: oslo.'],
    ['Ask @team: they know.', 'Ask `@team`: they know.'],
    ['It said :tada: twice.', 'It said `:tada:` twice.'],
  ])('leaves the colon of %j where it belongs', (message, shown) => {
    expect(comment(verdict({ notes: [{ kind: 'live', message }] }))).toContain(shown);
  });

  it('gives an answer once when a reason quotes it', () => {
    const criteria = [failed('must_mention', 'Missing "30 days".\nAnswer: "No idea."')];
    const text = comment(blocked({ details: [detail('a', { criteria, answer: 'No idea.' })] }));
    expect(times(text, 'No idea.')).toBe(1);
  });

  it('opens an added case that fails, and folds an accepted regression', () => {
    const details = [detail('agreed', { accepted: true }), detail('new', { change: 'added', base: null })];
    const text = comment(verdict({ verdict: 'WARN', details }));
    expectInOrder(text, ['Failing (1 case)', '>new<', '<details>', 'Accepted (1 case)', 'agreed']);
    expect(text).not.toContain('Regressed');
  });

  it('shows only head without a baseline', () => {
    const text = comment(verdict({ verdict: 'WARN', base: null, criteria: { tone: change(null, 0.5) } }));
    expect(text).toContain('| `tone` | 50% |');
    expect(text).not.toContain('Threshold');
  });

  it('links a mistake in the config, with no empty table', () => {
    const problems = [{ file: 'golden/my cases.yml', line: 14, message: 'unknown key "must_mentoin".' }];
    const text = comment(verdict({ verdict: 'ERROR', problems, base: null, head: null, criteria: {} }));
    expectInOrder(text, [`(${BLOB_URL}golden/my%20cases.yml#L14)`, 'must_mentoin', 'goldgate validate']);
    expect(text).not.toContain('|');
  });

  it.each(['../../../x/y', '/etc/hosts', 'a/./b', 'a\\..\\b'])('does not link the path %s', (file) => {
    expect(comment(blocked({ details: [detail('quote', { file })] }))).not.toContain(BLOB_URL);
  });

  it('marks an estimate, and gives the judge its own figure', () => {
    const head = side({ cost_estimated: true, live_cost_usd: 1.5, judge_cost_usd: 0.25 });
    const text = comment(verdict({ head, base: baseSide(), cost: change(0.3, 0.3) }));
    expectInOrder(text, ['Cost per case (estimated)', 'agent cost $1.50 (estimated)', 'judge cost $0.25']);
  });

  it('renders a single run', () => {
    const text = renderRun('markdown', run({ a: [trial({ tone: true })], b: [trial({ tone: 'rude' })] }), {});
    expectInOrder(text, ['FAIL: 1 of 2 cases passed', '<code>b</code>', 'rude', '50%']);
  });
});

describe('a comment with 5,000 regressions', () => {
  const huge = blocked({ details: numbered(5000, (id) => detail(id, { answer: '長い答え '.repeat(60) })) });

  it.each([3000, 20_000, 65_000, 1_000_000])('fits in %i bytes, and accounts for every case', (limit) => {
    const text = comment(huge, { limit });
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(limit);
    const shown = text.match(/(<code>|`)case-/g).length;
    const [, leftOut] = /and ([\d,]+) others/.exec(text);
    expect(shown + Number(leftOut.replace(',', ''))).toBe(5000);
    expect(text).toContain('<code>case-0<');
    expect(text).toMatch(/goldgate accept .* --base a1b2c3d/);
    expect(times(text, '<details')).toBe(times(text, '</details>'));
  });

  it('fits a comment by default, and any limit however small', () => {
    expect(comment(huge).length).toBeLessThan(65_536);
    for (const limit of [0, 10, 200, 700]) expect(comment(huge, { limit }).length).toBeLessThanOrEqual(limit);
    expect(comment(huge, { limit: 200 })).toContain('BLOCK: tool_choice fell');
  });

  it.skipIf(!CMARK)(needing(CMARK, 'cmark-gfm', 'is whole to its last line'), () => {
    expect(markdownToHtml(comment(huge)).trimEnd()).toMatch(/<p><sub>Goldgate .*<\/sub><\/p>$/);
  });
});

describe('annotations and the title', () => {
  it('point at each problem and regression, and at nothing that is folded', () => {
    const details = [detail('quote'), detail('shaky', { change: 'flaky' }), detail('agreed', { accepted: true })];
    const problems = [{ file: 'goldgate.yml', line: 2, message: 'unknown key' }];
    expect(annotationsOf(blocked({ details, problems }))).toEqual([
      { file: 'goldgate.yml', line: 2, level: 'error', title: 'Goldgate', message: 'unknown key' },
      {
        file: 'golden/cases.yml',
        line: 7,
        level: 'error',
        title: 'Regressed: quote',
        message: expect.stringContaining('tool_choice: expected get_quote, called book_room'),
      },
    ]);
  });

  it('are warnings when the check passes', () => {
    expect(annotationsOf(blocked({ verdict: 'SHIP' })).map(({ level }) => level)).toEqual(['warning']);
  });

  it('give no line for a case that was removed', () => {
    const [annotation] = annotationsOf(blocked({ cases: { removed: ['quote'] } }));
    expect(annotation).not.toHaveProperty('line');
  });

  it('keep a title to one short line', () => {
    expect(titleOf(blocked())).toBe('BLOCK: tool_choice fell from 100% to 80%');
    expect(titleOf(blocked({ headline: 'a\nb '.repeat(500) }))).toMatch(/^.{1,255}$/);
  });
});
