import type { ModelCall, ModelReply } from './http.js';

/** The options of a request to `fetchThrough`. */
export type OwnRequestInit = RequestInit & Pick<ModelCall, 'olderBodies'>;

const replayed = new WeakSet<Response>();

/** Whether a response of `fetchThrough` holds a reply that Goldgate had kept, and so cost nothing. */
export function isReplayed(response: Response): boolean {
  return replayed.has(response);
}

/**
 * Judges and simulated users run in Goldgate's own process, so their calls need no server to be recorded. They are given
 * this `fetch`, which hands each request to `answer`, with the URL that it was meant for.
 */
export function fetchThrough(answer: (call: ModelCall & { url: URL }) => Promise<ModelReply>): typeof fetch {
  return async (input, init?: OwnRequestInit) => {
    const request = new Request(input, init);
    const url = new URL(request.url);
    const call = {
      provider: 'openai' as const,
      url,
      method: request.method,
      // A judge's base URL may differ from one machine to the next, so it is no part of the recording.
      path: url.pathname.replace(/^.*(?=\/chat\/completions$)/, ''),
      headers: Object.fromEntries(request.headers),
      body: Buffer.from(await request.arrayBuffer()),
      olderBodies: init?.olderBodies,
      signal: init?.signal ?? request.signal,
    };
    const { status, headers, body, unreachable, recordedIndex } = await answer(call);
    call.signal.throwIfAborted();
    // The 502 is our own stand-in for a lost connection, so it must not be reported as the judge's.
    if (unreachable) throw new Error(`${url.origin} cannot be reached.`);
    const response = new Response(status === 204 ? null : body, { status, headers });
    if (recordedIndex !== undefined) replayed.add(response);
    return response;
  };
}
