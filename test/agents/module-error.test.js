import { inspect } from 'node:util';
import { expect, it } from 'vitest';
import { briefSdkError } from '../../src/agents/module-error.js';
import { outageOfAgent } from '../../src/runner/outage.js';

class APIError extends Error {}

function sdkError(message, fields) {
  const stack = [
    `Error: ${message}`,
    '    at APIError.generate (file:///app/node_modules/openai/core/error.mjs:41:20)',
    '    at process.processTicksAndRejections (node:internal/process/task_queues:95:5)',
    '    at async ask (file:///app/agent.mjs:7:17)',
  ].join('\n');
  return Object.assign(new APIError(message), { stack, headers: { server: 'local' }, ...fields });
}

it("gives an SDK's error as its message, its cause and the user's line that led to it", () => {
  expect(briefSdkError(sdkError('Connection error.', { cause: new TypeError('fetch failed') }))).toBe(
    'APIError: Connection error.\nCaused by TypeError: fetch failed\n    at async ask (file:///app/agent.mjs:7:17)',
  );
});

it.each([Object.assign(new Error('No such order'), { id: 7 }), { headers: {} }, 'text'])('leaves %o whole', (error) => {
  expect(briefSdkError(error)).toBeUndefined();
});

it('finds an outage in the fields that the message leaves out', () => {
  const failureOf = (error) => ({
    fault: { kind: 'crashed', message: briefSdkError(error) },
    fullMessage: inspect(error),
  });
  const limited = failureOf(sdkError('Slow down', { name: 'AI_APICallError', statusCode: 429, isRetryable: true }));
  expect(outageOfAgent([], limited, undefined)).toEqual({
    source: 'model',
    status: 429,
    detail: limited.fault.message,
  });
  expect(outageOfAgent([], failureOf(sdkError('No', { code: 'BUSY' })), 'BUSY')).toMatchObject({ source: 'pattern' });
});
