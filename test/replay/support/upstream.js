import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

export function sendJson(response, value, status = 200, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(value));
}

export function sse(events, { named = false } = {}) {
  const dataOf = (event) => (typeof event === 'string' ? event : JSON.stringify(event));
  return events.map((event) => `${named ? `event: ${event.type}\n` : ''}data: ${dataOf(event)}\n\n`).join('');
}

export function sendEvents(response, events, options) {
  response.writeHead(200, { 'content-type': 'text/event-stream' }).end(sse(events, options));
}

/** A loopback server in place of every vendor. `handle` gets `{ method, url, headers, body, json }` and the response. */
export async function startUpstream(handle) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const body = Buffer.concat(await incoming.toArray());
    const json = /^[[{]/.test(body.toString()) ? JSON.parse(body) : undefined;
    const request = { method: incoming.method, url: incoming.url, headers: incoming.headers, body, json };
    requests.push(request);
    await handle(request, response, requests.length);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const stop = () =>
    new Promise((resolve) => {
      server.close(resolve);
      server.closeAllConnections();
    });
  onTestFinished(stop);
  return { url, requests, stop, urls: { openai: `${url}/v1`, anthropic: url, gemini: url } };
}
