import { describe, expect, it } from 'vitest';
import { importFoldersOf, problemOfEntry } from '../../src/suite/python-entry.js';
import { project } from '../support/project.js';

describe("a python agent's entry", () => {
  it.each(['shop.agent:answer', 'agent:bot.answer', 'café:_répondre', './my-app/agent.py:graph'])(
    'may be %s',
    (entry) => {
      expect(problemOfEntry(entry, undefined)).toBeUndefined();
    },
  );

  it.each(['agent.py', 'shop.agent', 'shop/agent:answer', 'agent:answer()', ':answer'])('may not be %s', (entry) => {
    expect(problemOfEntry(entry, undefined)).toContain('Write it as in shop.agent:answer');
  });

  it('names a file that exists', () => {
    const { dir } = project({ 'agent.py': '' });
    expect(problemOfEntry('agent.py:answer', dir)).toBeUndefined();
    expect(problemOfEntry('bot.py:answer', dir)).toContain('there is no file "bot.py"');
  });

  it("is looked for from the config's folder up to the root, and in the src of each", () => {
    const { dir: root, path } = project({ 'service/src/shop/agent.py': '' });
    const dir = path('service/evals');
    expect(importFoldersOf('shop.agent:answer', { root, dir })).toEqual([path('service/src'), dir]);
    expect(importFoldersOf('installed:answer', { root, dir })).toEqual([dir]);
  });
});
