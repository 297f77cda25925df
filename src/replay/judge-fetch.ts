import type { Call, Reply } from './call.js';

/** A `fetch` that hands each request to `answer`, with the URL that it was meant for. */
export function fetchThrough(answer: (call: Call, url: URL) => Promise<Reply>): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, init);
    const url = new URL(request.url);
    const call: Call = {
      provider: 'openai',
      method: request.method,
      // A judge's base URL may differ from one machine to the next, so it is no part of the recording.
      path: url.pathname.replace(/^.*(?=\/chat\/completions$)/, ''),
      headers: Object.fromEntries(request.headers),
      body: Buffer.from(await request.arrayBuffer()),
      signal: init?.signal ?? request.signal,
    };
    const { status, headers, body } = await answer(call, url);
    call.signal.throwIfAborted();
    return new Response(status === 204 ? null : body, { status, headers });
  };
}
