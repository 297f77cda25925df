// A scripted model on loopback. It gives each conversation's published replies, and counts the calls that it gets.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import { withRole } from './conversations.js';

const BYTES_A_TOKEN = 4;
const tokensIn = (text) => Math.ceil(text.length / BYTES_A_TOKEN);

function completionOf(message, body) {
  return {
    object: 'chat.completion',
    model: 'gpt-4o',
    choices: [{ index: 0, message, finish_reason: message.tool_calls ? 'tool_calls' : 'stop' }],
    usage: { prompt_tokens: tokensIn(body), completion_tokens: tokensIn(JSON.stringify(message)) },
  };
}

export async function startModel(conversations) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const send = (status, value) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    const body = Buffer.concat(await request.toArray());
    const { user: id, messages } = JSON.parse(body);
    requests.push({ id, bytes: body.length });
    // The replies so far may have come from base's traffic, so this is where a wrong one shows.
    const published = conversations.get(id);
    const [heard, said] = [messages, published.slice(0, messages.length)].map((it) => withRole('assistant', it));
    if (!isDeepStrictEqual(heard, said))
      return send(422, { error: { message: `These are not the replies of ${id}.` } });
    send(200, completionOf(published[messages.length], body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** The requests since the last time, each as its conversation's `id` and its size in `bytes`. */
    takeRequests: () => requests.splice(0),
    stop: () => server.close().closeAllConnections(),
  };
}
