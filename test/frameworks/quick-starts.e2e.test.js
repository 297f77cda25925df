// Gates an agent of each framework that the `python` kind knows, written as that framework's quick start has it.
import { beforeAll, describe, expect, it } from 'vitest';
import { INSTALLED } from './list.js';
import { USAGE } from './support/apis.js';
import { runInNamespace } from './support/namespace.js';

/** It only ends a hang. The first start of a framework compiles it. */
const LIMIT_MS = 600_000;

describe.skipIf(!INSTALLED).each([
  ['OpenAI Agents SDK', 'agents_sdk.py', 'agent:agent', 'gpt-4o-mini'],
  ['LangGraph', 'langgraph_graph.py', 'agent:agent', 'gpt-4o-mini'],
  ['Pydantic AI', 'pydantic_agent.py', 'agent:agent', 'gpt-4o-mini'],
  ['Google ADK', 'adk.py', 'agent:root_agent', 'gemini-2.5-flash'],
  ['Strands', 'strands_agent.py', 'agent:agent', 'gpt-4o-mini'],
  // The other frameworks' results are read as above. This one is read from its metrics, and names no model.
  ["a function that returns Strands' result", 'strands_function.py', 'agent:answer', undefined],
])('%s', (_, file, entry, model) => {
  let gated;
  beforeAll(async () => {
    gated = await runInNamespace('quick-start.js', file, entry);
  }, LIMIT_MS);

  it('is blocked for a regression in its tool', () => {
    const verdict = JSON.parse(gated.stdout);
    expect(verdict, gated.stdout).toMatchObject({ verdict: 'BLOCK', overall: { base: 1 } });
    expect(verdict.cases.regressed).toHaveLength(2);
    expect(gated.code).toBe(1);
  });

  it.each(['Oslo', 'Lima'])('remembers %s and no other city, and tells its calls, usage and model', (city) => {
    const { trials } = gated.head.cases.find(({ id }) => id === city.toLowerCase());
    for (const { fault, trace } of trials) {
      expect(fault).toBeUndefined();
      expect(trace).toMatchObject({
        output: `It is unknown in ${city}.`,
        tool_calls: [{ name: 'get_weather', arguments: { city } }],
        turns: 3,
        usage: { input_tokens: 3 * USAGE.input, output_tokens: 3 * USAGE.output },
      });
      expect(JSON.stringify(trace.tool_calls[0].result)).toContain(`It is unknown in ${city}.`);
      expect(trace.model).toBe(model);
      expect(trace.cost_usd > 0).toBe(model !== undefined);
    }
  });
});
