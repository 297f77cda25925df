import { describe, expect, it } from 'vitest';
import { cases, historyBefore, verdictOf } from './runs.js';

const LIVE = { source: 'live' };

function changeOf(onMain, base, head, options = LIVE) {
  const history = onMain && historyBefore([onMain]);
  return verdictOf(cases([base], options), cases([head], options), { history }).details[0].change;
}

describe('a case that fails on base and passes on head', () => {
  it.each([
    ['flaky', 'main always passed it, and base failed one trial', 'P P P P P', 'F', 'P'],
    ['fixed', 'base failed several trials', 'P P P P P', 'FFF', 'PPP'],
    ['fixed', 'main has failed it since it broke', 'P P P P P F', 'F', 'P'],
    ['fixed', 'main never passed it', 'F F F F F', 'F', 'P'],
    ['fixed', 'there is no history', undefined, 'F', 'P'],
  ])('is %s when %s', (change, _, onMain, base, head) => {
    expect(changeOf(onMain, base, head)).toBe(change);
  });

  it('is fixed when its replies are scripted, whatever main did', () => {
    expect(changeOf('P P P P P', 'F', 'P', { source: 'scripted' })).toBe('fixed');
  });
});

describe('a case that fails on both sides', () => {
  it.each([
    ['flaky', 'P F P F P'],
    ['still_failing', 'P P P F F'],
    ['still_failing', 'F F F F F'],
  ])('is %s after %s on main', (change, onMain) => {
    expect(changeOf(onMain, 'F', 'F')).toBe(change);
  });
});
