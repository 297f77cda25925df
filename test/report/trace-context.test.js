import { expect, test } from 'vitest';
import { traceView } from '../../src/report/view/of-trace.js';

test.each([
  [undefined, []],
  [[], [['Context', 'nothing retrieved']]],
  [
    [{ id: 'faq', text: 'Thirty\ndays.' }, { id: 'fees' }],
    [
      ['Context 1', 'faq: Thirty days.'],
      ['Context 2', 'fees'],
    ],
  ],
])('goldgate trace shows the context %j', (context, rows) => {
  expect(traceView({ context }).figures.filter(([name]) => name.startsWith('Context'))).toEqual(rows);
});
