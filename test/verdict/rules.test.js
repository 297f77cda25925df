import { describe, expect, it } from 'vitest';
import { cases, kase, verdictOf } from './runs.js';

const passing = (count, of) => 'P'.repeat(count).padEnd(of, 'F');
const rules = ({ causes }) => causes.map(({ rule, effect }) => `${effect} ${rule}`);
const many = cases(passing(40, 40));

describe('a drop', () => {
  it.each([
    [16, 15, 20, 0.05, 'BLOCK'],
    [19, 18, 20, 0.05, 'BLOCK'],
    [21, 20, 21, 0.05, 'SHIP'],
    [100, 93, 100, 7 / 100, 'BLOCK'],
    [100, 94, 100, 7 / 100, 'SHIP'],
    [200, 199, 200, 0, 'BLOCK'],
    [10, 10, 20, 0, 'SHIP'],
  ])('from %i to %i of %i against %f is %s', (before, after, of, overall_threshold, verdict) => {
    const result = verdictOf(cases(passing(before, of)), cases(passing(after, of)), { gate: { overall_threshold } });
    expect(result.verdict).toBe(verdict);
    expect(result.overall).toMatchObject({ base: before / of, head: after / of, tripped: verdict === 'BLOCK' });
  });

  it('is named in the headline by its criterion', () => {
    const side = (results) => cases([...results].map((letter) => ({ tool_choice: 'P', tool_args: letter })));
    const verdict = verdictOf(side('PPPPP'), side('PPPFF'));
    expect(verdict.headline).toBe('tool_args fell from 100% to 60% (threshold 10%): 2 cases regressed');
    expect(verdict.criteria.tool_args.standing).toBe('exact');
    expect(verdict.notes).toEqual([]);
  });

  it('only warns when block_on_regression is false', () => {
    expect(verdictOf(cases('PP'), cases('PF'), { gate: { preset: 'experimental' } })).toMatchObject({
      verdict: 'WARN',
      overall: { tripped: true },
    });
  });

  it('of an advisory criterion is reported and counts nowhere', () => {
    const verdict = verdictOf(cases([{ a: 'P', tone: 'P' }]), cases([{ a: 'P', tone: 'E' }]), {
      gate: { criteria: { tone: { advisory: true } } },
    });
    expect(verdict).toMatchObject({ verdict: 'SHIP', overall: { head: 1 }, cases: { regressed: [] } });
    expect(verdict.criteria.tone).toMatchObject({ base: 1, head: 0, advisory: true, tripped: false });
  });

  it('can be counted by cases', () => {
    const side = (last) => cases([...`PPPPPPPPPPPPPPPPPPP${last}`].map((b) => ({ a: 'P', b })));
    expect(verdictOf(side('P'), side('F')).verdict).toBe('SHIP');
    expect(verdictOf(side('P'), side('F'), { gate: { overall_by: 'cases' } })).toMatchObject({
      verdict: 'BLOCK',
      overall: { base: 1, head: 0.95 },
    });
  });

  it('has a t interval with the case as the unit, however many checks a case has', () => {
    // Changes of -1, 0, 0, 0, 0: a mean of -0.2, a standard error of 0.2, and t = 2.776.
    const side = (results) => cases([...results].map((letter) => ({ a: letter, b: letter, c: letter })));
    const { interval } = verdictOf(side('PPPPP'), side('PPPPF')).overall;
    expect(interval).toEqual([expect.closeTo(-0.755, 3), expect.closeTo(0.355, 3)]);
  });
});

describe('a masked regression', () => {
  const side = (routing, format, helpful) =>
    cases(
      Array.from({ length: 20 }, (_, at) => ({
        routing: passing(routing, 20)[at],
        format: passing(format, 20)[at],
        helpful: passing(helpful, 20)[at],
      })),
    );
  const [base, head] = [side(18, 16, 17), side(19, 15, 20)];

  it('blocks under high-stakes, naming the criterion', () => {
    const verdict = verdictOf(base, head, { gate: { preset: 'high-stakes' } });
    expect(verdict).toMatchObject({ verdict: 'BLOCK', overall: { base: 0.85, head: 0.9, tripped: false } });
    expect(verdict.headline).toBe('format fell from 80% to 75% (threshold 5%): 1 case regressed');
  });

  it('ships under normal, naming the case', () => {
    const verdict = verdictOf(base, head);
    expect(verdict).toMatchObject({ verdict: 'SHIP', cases: { regressed: ['c15'] } });
    expect(verdict.headline).toContain('c15');
  });
});

describe('whatever the thresholds', () => {
  it.each([
    ['a critical case that regresses', kase('x', 'P'), kase('x', 'F', { critical: true }), ['BLOCK critical']],
    ['one that was critical only on base', kase('x', 'P', { critical: true }), kase('x', 'F'), ['BLOCK critical']],
    ['one that already failed', kase('x', 'F'), kase('x', 'F', { critical: true }), []],
    ['one with no result on base', kase('x', 'C'), kase('x', 'F', { critical: true }), ['WARN critical']],
    ['an added critical case that fails', undefined, kase('x', 'F', { critical: true }), ['BLOCK critical']],
    ['an added case that errs', undefined, kase('x', 'E'), ['BLOCK added']],
    ['an added case that crashes', undefined, kase('x', 'C'), ['BLOCK added']],
    ['an added case that fails', undefined, kase('x', 'F'), ['WARN added']],
    ['an added case that passes', undefined, kase('x', 'P'), []],
    ['an added criterion that fails', kase('x', 'P'), kase('x', { check: 'P', fresh: 'F' }), ['WARN added']],
    ['a new divergence', kase('x', 'F'), kase('x', 'D'), ['BLOCK divergence']],
    ['an added case that diverges', undefined, kase('x', 'D'), ['BLOCK divergence']],
    ['a case whose checks are now all skipped', kase('x', 'P'), kase('x', 'S'), ['WARN error']],
  ])('%s', (_, before, after, expected) => {
    expect(rules(verdictOf(many.concat(before ?? []), [...many, after]))).toEqual(expected);
  });

  it('a gain on one criterion of a critical case does not hide a loss on another', () => {
    const side = (a, b) => [kase('x', { a, b }, { critical: true })];
    const gate = { criterion_threshold: 1.01 };
    expect(rules(verdictOf(side('P', 'F'), side('F', 'P'), { gate }))).toEqual(['BLOCK critical']);
  });

  it('the floor counts all of head, and equal passes', () => {
    const gate = { min_passing: 0.9 };
    expect(verdictOf(cases(passing(9, 10)), cases(passing(9, 10)), { gate }).verdict).toBe('SHIP');
    expect(verdictOf(cases(passing(8, 10)), cases(passing(8, 10)), { gate })).toMatchObject({
      verdict: 'BLOCK',
      headline: '8 of 10 cases passed (80%), below the floor of 90%',
      passing: { head: 0.8, threshold: 0.9, tripped: true },
    });
  });

  it('a loosening blocks even where regressions do not', () => {
    const loosened = [{ id: 'mode=replay', message: 'The mode changed.', blocks: true, accepted: false }];
    const options = { gate: { block_on_regression: false }, loosened };
    expect(verdictOf(many, many, options)).toMatchObject({ verdict: 'BLOCK', to_accept: { rules: ['mode=replay'] } });
    expect(verdictOf(many, many, { loosened: [{ ...loosened[0], blocks: false }] }).verdict).toBe('SHIP');
  });
});

describe.each([
  ['cost', 'cost_usd'],
  ['latency', 'latency_ms'],
])('a rise in %s', (figure, field) => {
  const gate = { [`${figure}_threshold`]: 0.2 };
  const at = (value) => cases('PPP', { trace: { [field]: value } });

  it.each([
    [0.1, 0.12, 'BLOCK'],
    [0.1, 0.119, 'SHIP'],
    [0, 0, 'SHIP'],
    [0, 0.01, 'BLOCK'],
    [0.1, undefined, 'ERROR'],
    [undefined, undefined, 'ERROR'],
    [undefined, 0.1, 'WARN'],
  ])('from %s to %s is %s', (before, after, verdict) => {
    expect(verdictOf(at(before), at(after), { gate }).verdict).toBe(verdict);
  });

  it('is measured on shared cases', () => {
    const dear = cases('PPPPPPP', { trace: { [field]: 50 } }).slice(3);
    expect(verdictOf(at(1), [...at(1), ...dear], { gate })).toMatchObject({
      verdict: 'SHIP',
      [figure]: { base: 1, head: 1 },
    });
  });

  it('cannot hide in a case that stops telling it', () => {
    expect(rules(verdictOf(at(1), at(1).with(0, kase('c00', 'P')), { gate }))).toEqual([`ERROR ${figure}`]);
  });
});

describe('what was not evaluated', () => {
  const pair = (a, b) => cases([...a].map((letter, at) => ({ a: letter, b: b[at] })));

  it.each([
    ['no cases', cases('P'), [], {}],
    ['too many crashes, even with a drop', cases('PPPP'), cases('PPCC'), {}],
    ['a wrong key on both sides', cases('CC'), cases('CC'), {}],
    ['every check skipped', cases('PP'), cases('SS'), {}],
    ['a criterion that passed on base and is skipped throughout', pair('PP', 'PP'), pair('PP', 'SS'), {}],
    ['a criterion that errs where it failed', pair('PP', 'FF'), pair('PP', 'EE'), {}],
    ['an interrupted run', many, many, { headRun: { incomplete: true } }],
    ['an error of the run itself', cases('PP'), cases('PF'), { headRun: { errors: ['Shard 2 is missing.'] } }],
    ['one shard against a whole run', many, many.slice(20), { headRun: { shard: { index: 1, count: 2, of: 40 } } }],
    ['errors where regressions only warn', pair('PP', 'PP'), pair('PP', 'EE'), { gate: { preset: 'experimental' } }],
  ])('is an ERROR: %s', (_, base, head, options) => {
    expect(verdictOf(base, head, options).verdict).toBe('ERROR');
  });

  it('yields to a block', () => {
    expect(rules(verdictOf(pair('PP', 'PP'), pair('PP', 'EE')))).toEqual([
      'BLOCK criterion',
      'BLOCK overall',
      'ERROR error',
    ]);
  });

  it('is a warning when every criterion is advisory', () => {
    expect(verdictOf(cases('P'), cases('F'), { gate: { criteria: { check: { advisory: true } } } }).verdict).toBe(
      'WARN',
    );
  });

  it.each(['C', 'D'])('on base (%s) cannot offset a regression', (fault) => {
    const verdict = verdictOf(cases(`${fault}PPPP`), cases('PPPPF'));
    expect(verdict).toMatchObject({ verdict: 'BLOCK', overall: { base: 1, head: 0.75 } });
    expect(verdict.notes).toEqual([{ kind: 'uncounted', message: expect.stringContaining('c00') }]);
  });
});

it.each([
  ['PC', 'PC', 1],
  ['PC', 'CC', 0],
  ['PP', 'PC', 0.5],
])('against %s on base, crashes count in %s only beyond those that base had', (before, after, head) => {
  expect(verdictOf(cases([before]), cases([after]), { gate: { max_errors: 1 } }).overall).toMatchObject({
    base: 1,
    head,
  });
});

describe('without a baseline', () => {
  it.each([
    ['not_wanted', 'PP', {}, 'SHIP'],
    ['not_wanted', 'PF', {}, 'WARN'],
    ['not_wanted', 'PF', { min_passing: 0.9 }, 'BLOCK'],
    ['waived', 'PP', {}, 'WARN'],
    ['waived', 'PD', {}, 'WARN'],
    ['waived', 'PF', { min_passing: 0.9 }, 'BLOCK'],
    ['waived', 'CC', {}, 'ERROR'],
    ['unavailable', 'PP', {}, 'WARN'],
    ['unavailable', 'PF', {}, 'ERROR'],
  ])('%s, with head %s under %j, is %s', (missing, head, gate, verdict) => {
    expect(verdictOf(missing, cases(head), { gate }).verdict).toBe(verdict);
  });

  it("shows head's results and says why", () => {
    expect(verdictOf('waived', cases('PF'))).toMatchObject({
      base: null,
      criteria: { check: { base: null, head: 0.5 } },
      details: [{ id: 'c01', change: 'failing', base: null }],
      notes: [{ kind: 'baseline', message: 'Base is waived.' }],
    });
  });

  it.each([
    ['crashed', cases('CC')],
    ['shares no case', [kase('other', 'P')]],
    ['shares no criterion', cases([{ other: 'P' }, { other: 'P' }])],
  ])('a base that %s is unavailable', (_, base) => {
    expect(rules(verdictOf(base, cases('PP')))).toEqual(['WARN baseline']);
    expect(rules(verdictOf(base, cases('PF')))).toEqual(['ERROR baseline']);
  });
});
