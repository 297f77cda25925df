import { isRecord } from '../model/json.js';
import type { CaseRun } from '../model/run.js';
import type { Case } from '../model/suite.js';
import { someOf } from '../model/words.js';
import { nearest } from './nearest.js';
import { show } from './outcome.js';
import { scopesOf } from './scopes.js';
import { namesIn } from './tools/expectation.js';

/**
 * An error for each `tool_schemas` that names only tools which no case called or expected, and so judged nothing.
 * It needs the whole suite: a shard or a selection may simply not reach those tools.
 */
export function unusedToolSchemas(cases: Case[], results: CaseRun[]): string[] {
  const used = new Set<string>();
  const maps = new Map<string, { tools: string[]; kase: Case }>();
  for (const kase of cases) {
    for (const { keys } of scopesOf(kase.definition)) {
      for (const name of namesIn(keys.expected_tools)) used.add(name);
      const tools = isRecord(keys.tool_schemas) ? Object.keys(keys.tool_schemas) : [];
      const key = JSON.stringify(tools);
      if (tools.length > 0 && !maps.has(key)) maps.set(key, { tools, kase });
    }
  }
  const told = results.flatMap(({ trials }) => trials).filter(({ fault, trace }) => !fault && trace.tool_calls);
  // With no calls to go by, the checks are errors already, and they say why.
  if (told.length === 0) return [];
  for (const { trace } of told) for (const { name } of trace.tool_calls ?? []) used.add(name);
  return [...maps.values()]
    .filter(({ tools }) => !tools.some((tool) => used.has(tool)))
    .map(({ tools, kase }) => {
      const meant = tools.map((tool) => nearest(tool, [...used])).find((name) => name !== undefined);
      const next = meant ? `Did you mean ${show(meant)}?` : 'Correct the name, or add a case that expects the tool.';
      const names = someOf(tools.map((tool) => show(tool)));
      return `${kase.file}:${kase.line}: tool_schemas names only ${names}, which no case called or expected. ${next}`;
    });
}
