import { describe, expect, it } from 'vitest';
import { findConfig, looksLikeConfig } from '../../src/suite/discover.js';
import { loadGateSettings } from '../../src/suite/load.js';
import { parseOverrides } from '../../src/suite/options.js';
import { project } from '../support/project.js';
import { AGENT, load, ONE_CASE, problems } from './support.js';

const withConfig = (text, cases = ONE_CASE) => ({ 'goldgate.yml': text, 'golden/a.yml': cases });
const JUDGE = 'judge: { model: m }\n';
const JUDGED = '- { id: a, input: hi, criteria: { tone: { judge: { rubric: Polite. } } } }\n';

describe('the config', () => {
  it('needs only an agent, and is named by its path in the repository', async () => {
    const suite = await load({ 'apps/bot/golden/a.yml': ONE_CASE }, { config: 'apps/bot/goldgate.yml' });
    expect(suite).toMatchObject({
      name: 'apps/bot/goldgate.yml',
      agent: { kind: 'command', command: './agent', persistent: false, format: 'auto' },
      trials: 1,
      concurrency: 4,
      timeout_ms: 120000,
      mode: 'live',
      gate: { overall_threshold: 0.05, criterion_threshold: 0.1, max_errors: 0.2, protect: true },
      cases: [{ id: 'a', file: 'apps/bot/golden/a.yml', line: 1, inputs: ['hi'] }],
      warnings: [],
    });
  });

  it('may be JSON, with $schema, comments and inline cases', async () => {
    const config = {
      $schema: 'schema.json',
      _note: 'x',
      agent: { _why: 1, http: { url: '${URL}/chat', headers: { 'X-Version': 2 } } },
      tool_latency_ms: { _note: 'measured', _private: 5 },
      cases: ['more.yml', { id: 'b', input: 'x', max_turns: 1 }],
    };
    const suite = await load({ 'goldgate.json': config, 'more.yml': ONE_CASE }, { config: 'goldgate.json' });
    expect(suite.agent.headers).toEqual({ 'X-Version': '2' });
    expect(suite.checkSettings).toEqual({ tool_latency_ms: { _private: 5 } });
    expect(suite.cases.map(({ id, file, line }) => `${id} ${file}:${line}`)).toEqual([
      'b goldgate.json:19',
      'a more.yml:1',
    ]);
  });

  it('suggests the key whose ending was left off', async () => {
    expect(await problems(withConfig('agent: { command: x }\nbudget: 5\n'))).toEqual([
      'goldgate.yml:2: unknown key "budget". Did you mean "budget_usd"?',
    ]);
  });

  it('gives every problem at once, at every depth, in the order of the lines', async () => {
    const config = `agent:\n  comand: x\ntrials: 0\ngate:\n  criteria:\n    a: { treshold: 1% }\nvolatile:\n  - patern: x\nmode: replai\n`;
    expect(await problems(withConfig(config, '- id: refund\n  input: x\n  must_mentoin: [a]\n'))).toEqual([
      'goldgate.yml:2: agent: unknown key "comand". Did you mean "command"?',
      'goldgate.yml:3: trials: must be at least 1, not 0. Correct it.',
      'goldgate.yml:6: gate.criteria.a: unknown key "treshold". Did you mean "threshold"?',
      'goldgate.yml:8: volatile[0]: unknown key "patern". Did you mean "pattern"?',
      'goldgate.yml:8: volatile[0]: "pattern" is missing. Add it.',
      'goldgate.yml:9: mode: "replai" is not a value that it takes. Did you mean "replay"?',
      'golden/a.yml:3: case "refund": unknown key "must_mentoin". Did you mean "must_mention"?',
    ]);
  });

  it.each([
    ['', /is empty/],
    ['- a', /must be keys with values, not a list/],
    ['name: x', /"agent" is missing/],
    ['agent: python agent.py', /agent: must be keys.*command: \.\.\./],
    ['agent: {}', /exactly one of/],
    ['agent: { command: x, traces: t.jsonl }', /has "command" and "traces"/],
    ['agent: { module: gone.js }', /agent.module: there is no file "gone.js"/],
    ['agent: { traces: t.jsonl, persistent: true }', /only to a "command"/],
    ['agent: { command: x, format: atuo }', /Did you mean "auto"/],
    ['agent: { http: { url: "localhost:80" } }', /not a web address/],
    ['agent: { traces: t.jsonl }\nmode: replay', /:2: mode: replay runs the agent/],
    [`${AGENT}---\n${AGENT}`, /:3: a second document/],
    [`${AGENT}trials: 2\ntrials: 3`, /:3: the key "trials" is given twice/],
    [`${AGENT}trials: 1.5`, /must be a whole number/],
    [`${AGENT}trials:`, /trials: has no value/],
    [`${AGENT}timeout_ms: 99999999999`, /must be at most/],
    [`${AGENT}tool_error_pattern: "(x"`, /:2: tool_error_pattern: .*not a valid regular expression/],
    [`${AGENT}volatile: [{ path: a }, { pattern: "[" }]`, /volatile\[1\].pattern: .*not a valid regular expression/],
    [`${AGENT}judge: { model: m, api_key_env: sk-abc }`, /^(?!.*sk-abc).*variable's name/],
    [`${AGENT}prices: { m: { input: 1 } }`, /prices.m: "output" is missing/],
    [`${AGENT}defaults: { id: x }`, /defaults: unknown key "id"/],
    [`${AGENT}cases: []`, /cases: is empty/],
    [`${AGENT}cases: [golden/a.yml, gone/*.yml]`, /cases\[1\]: "gone\/\*.yml" matches no case file/],
    [`${AGENT}cases: ["!golden/a.yml"]`, /no cases/],
    [`${AGENT}gate: { criteria: { must_mentoin: { threshold: 0% } } }`, /no case has the criterion.*"must_mention"/],
  ])('refuses %j', async (config, message) => {
    expect(await problems(withConfig(config))).toEqual([expect.stringMatching(message)]);
  });

  it('does not blame the cases for a misspelt "defaults"', async () => {
    expect(await problems(withConfig(`${AGENT}defualts: { max_turns: 1 }`, '- { id: a, input: x }'))).toEqual([
      'goldgate.yml:2: unknown key "defualts". Did you mean "defaults"?',
    ]);
  });
});

describe('shares', () => {
  it.each([
    ['overall_threshold', '5%', 0.05],
    ['overall_threshold', '0.05', 0.05],
    ['overall_threshold', '0.7 %', 0.007],
    ['overall_threshold', '2,5%', 0.025],
    ['overall_threshold', '0', 0],
    ['criterion_threshold', '100%', 1],
    ['min_passing', '1', 1],
    ['max_errors', '1.0', 1],
    ['cost_threshold', '150%', 1.5],
  ])('%s: %s', async (key, written, share) => {
    expect((await load(withConfig(`${AGENT}gate:\n  ${key}: ${written}`))).gate[key]).toBe(share);
  });

  it.each([
    ['overall_threshold', '5', /Write 5%/],
    ['overall_threshold', '1', /1% or 100%/],
    ['latency_threshold', '1', /1% or 100%/],
    ['min_passing', '90', /Write 90%/],
    ['min_passing', '101%', /at most 100%/],
    ['criterion_threshold', '-5%', /not a share/],
    ['criterion_threshold', '-0.05', /not a share/],
    ['criterion_threshold', '.nan', /not a share/],
  ])('refuses %s: %s', async (key, written, message) => {
    expect(await problems(withConfig(`${AGENT}gate:\n  ${key}: ${written}`))).toEqual([expect.stringMatching(message)]);
  });
});

describe('judged criteria', () => {
  it('need a judge', async () => {
    expect(await problems(withConfig(AGENT, JUDGED))).toEqual([expect.stringMatching(/criteria.tone: needs a model/)]);
  });

  it('are advisory, with a warning when nothing else can block', async () => {
    const suite = await load(withConfig(AGENT + JUDGE, JUDGED));
    expect(suite.gate.criteria).toEqual({ tone: { advisory: true } });
    expect(suite.warnings).toMatchObject([{ message: expect.stringMatching(/every criterion \(tone\) is advisory/) }]);
  });

  it('count when the config says so', async () => {
    const suite = await load(withConfig(`${AGENT}${JUDGE}gate: { criteria: { tone: { advisory: false } } }`, JUDGED));
    expect([suite.gate.criteria, suite.warnings]).toEqual([{ tone: { advisory: false } }, []]);
  });

  it('warn when they make a plain check of the same name advisory', async () => {
    const plain = '- { id: b, input: hi, max_turns: 1, criteria: { tone: { must_mention: [please] } } }';
    const { warnings } = await load(withConfig(AGENT + JUDGE, JUDGED + plain));
    expect(warnings).toMatchObject([{ line: 2, message: expect.stringMatching(/"tone" is advisory here too/) }]);
  });
});

describe('overrides', () => {
  it('are read from text, and a blank one is not set', () => {
    expect(parseOverrides({ preset: '', trials: ' ' })).toEqual({});
    const values = { 'criterion-thresholds': 'a: 5%\r\n\n"b: c": 0.1\n', 'block-on-regression': 'False', trials: '3' };
    expect(parseOverrides(values)).toEqual({
      gate: { criteria: { a: { threshold: 0.05 }, 'b: c': { threshold: 0.1 } }, block_on_regression: false },
      trials: 3,
    });
  });

  it('are refused together', () => {
    const values = {
      preset: 'high_stakes',
      'overall-threshold': '5',
      'criterion-thresholds': 'a',
      mode: 'x',
      trials: '0',
    };
    expect(() => parseOverrides(values)).toThrow(/"high-stakes"\?\n.*Write 5%.*\n.*name: share.*\nmode.*\ntrials/);
  });

  it('win over the config and leave the digest alone', async () => {
    const files = withConfig(`${AGENT}trials: 2\ngate: { overall_threshold: 30% }`);
    const suite = await load(files, {
      overrides: parseOverrides({ preset: 'high-stakes', trials: '5', mode: 'replay' }),
    });
    expect(suite).toMatchObject({ trials: 5, mode: 'replay', gate: { overall_threshold: 0 } });
    expect(suite.digest).toBe((await load(files)).digest);
  });

  it('are checked against the suite', async () => {
    const overrides = parseOverrides({ 'criterion-thresholds': 'must_mentoin: 0%' });
    expect(await problems(withConfig(AGENT), { overrides })).toEqual([
      expect.stringMatching(/Did you mean "must_mention"/),
    ]);
    const traces = withConfig('agent: { traces: t.jsonl }');
    expect(await problems(traces, { overrides: { mode: 'replay' } })).toEqual([expect.stringMatching(/never run/)]);
  });
});

describe('finding a config', () => {
  it('reads its gate with no cases and no agent', async () => {
    const { dir, path } = project({ 'goldgate.yaml': 'gate: { min_passing: 90% }', 'bad.yml': 'gaet: {}' });
    expect(await loadGateSettings(findConfig(dir), dir)).toEqual({ min_passing: 0.9 });
    await expect(loadGateSettings(path('bad.yml'), dir)).rejects.toThrow('Did you mean "gate"?');
  });

  it.each([
    ['name: x\nagent:\n  module: a.js', true],
    ['{\n  "name": "x",\n  "agent": { "traces": "t" }\n}', true],
    ['agent: { python: shop.agent:answer }', true],
    ['agent:\n  python: agent.py:answer', true],
    ['jobs:\n  agent:\n    command: x', false],
    ['agent: any', false],
  ])('tells %j from other files', (text, expected) => {
    expect(looksLikeConfig(text)).toBe(expected);
  });
});
