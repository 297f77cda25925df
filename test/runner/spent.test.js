import { describe, expect, it } from 'vitest';
import { SILENT } from '../../src/model/context.js';
import { openBudget } from '../../src/runner/budget.js';
import { spentByAgent } from '../../src/runner/spent.js';

const CASE = { inputs: ['hello'], checkSettings: { prices: { m: { input: 1000, output: 0 } } } };
const TWO_TURNS = { ...CASE, inputs: ['hello', 'again'] };
const tokens = (input_tokens) => ({ model: 'm', usage: { input_tokens, output_tokens: 1 } });

describe('what an agent paid', () => {
  it.each([
    ['is what its trace says', { trace: { turns: 3, cost_usd: 2 } }, undefined, [1, 3, 2]],
    ['is unknown when nothing tells', { trace: { output: 'Hi' } }, undefined, [1, null, null]],
    [
      'is by its trace when it went round the endpoint',
      { trace: { cost_usd: 2 } },
      { count: 0, others: 0 },
      [1, null, 2],
    ],
    ['is nothing when all was replayed', { trace: { cost_usd: 2 } }, { count: 0, others: 3 }, [0, 0, 0]],
    ['is only its live calls', { trace: { cost_usd: 2 } }, { count: 1, others: 3, trace: tokens(500) }, [1, 1, 0.5]],
    [
      'is nothing for calls that an outage failed',
      { trace: {}, fault: { kind: 'void' } },
      { count: 3, others: 0 },
      [1, 3, 0],
    ],
    ['is unknown for calls that cannot be read', { trace: {} }, { count: 3, others: 0 }, [1, 3, null]],
  ])('%s', async (_, trial, calls, [agent_runs, model_calls, cost_usd]) => {
    expect(await spentByAgent(CASE, trial, calls)).toMatchObject({ agent_runs, model_calls, cost_usd });
  });

  it('is at least that of the turns before a crash', async () => {
    const turn = { turns: 1, cost_usd: 2 };
    const spent = await spentByAgent(TWO_TURNS, { trace: turn, turns: [turn], fault: { kind: 'crashed' } }, undefined);
    expect(spent).toEqual({ agent_runs: 1, model_calls: null, cost_usd: null, known_cost_usd: 2 });
  });
});

describe('a budget', () => {
  const costing = (cost_usd) => ({ agent_runs: 1, model_calls: 1, cost_usd });

  it('is reached by ten dimes at one dollar, and counts as refusing only once it is asked', () => {
    const budget = openBudget(SILENT, 1);
    for (let paid = 0; paid < 10; paid++) {
      expect(budget.allowsMore()).toBe(true);
      budget.add(costing(0.1));
    }
    expect(budget.state()).toMatchObject({ refused: false, spent: { agent_runs: 10, cost_usd: 1 } });
    expect(budget.allowsMore()).toBe(false);
    expect(budget.state().refused).toBe(true);
  });

  it('warns once of an unknown cost, and still counts the known ones', () => {
    const warnings = [];
    const budget = openBudget({ ...SILENT, warn: (message) => warnings.push(message) }, 1);
    for (const usd of [null, null, 1]) budget.add(costing(usd));
    expect(warnings).toEqual([expect.stringContaining('budget_usd cannot be enforced')]);
    expect(budget.allowsMore()).toBe(false);
  });
});
