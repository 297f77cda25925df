import { expect, it } from 'vitest';
import { logLinesIn, openAgentLogs } from '../../src/agents/logs.js';

it.each([
  ['A plain answer\n[with a bracket]\n', ''],
  ['[INFO] ready\n{"output": "Hi"}\ndone', '[INFO] ready\ndone'],
  ['{"level": "info", "msg": "ready"}\n{\n  "output": "Hi"\n}\n', '{"level": "info", "msg": "ready"}\n'],
])('finds the log lines of %j', (stdout, lines) => {
  expect(logLinesIn(stdout)).toBe(lines);
});

it('keeps the end of a long log, in whole lines, and gives it once', async () => {
  const logs = openAgentLogs();
  const line = `${'x'.repeat(700)}\n`;
  for (let count = 0; count < 5000; count++) logs.of(0)(line);
  logs.of(0)('last');
  const [first, ...kept] = (await logs.take(0)).split('\n');
  expect(first).toContain('left out');
  expect(new Set(kept)).toEqual(new Set([line.trim(), 'last']));
  expect(kept.length).toBeLessThan(5000);
  expect(await logs.take(0)).toBe('');
});
