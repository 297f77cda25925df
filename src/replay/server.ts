// An HTTP server on loopback, which turns each request into a call and hands it to its receiver.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { messageOf, UserError } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import { type CallHandler, LOOPBACK, type ModelCall, type ModelReply, refusal } from './http.js';
import { headOf, isWebSocket, openTunnel, refuseWebSocket, type Tunnel } from './websocket.js';

/** Who takes the requests to one URL. */
export interface Receiver {
  place: Pick<ModelCall, 'provider' | 'upstream' | 'path' | 'via'>;
  answer: CallHandler;
  /** For a call that opens a WebSocket: where it may go, or its refusal. */
  connect(call: ModelCall): Tunnel | ModelReply;
}

export interface LoopbackServer {
  origin: string;
  close(): Promise<void>;
}

const NO_SUCH_ADDRESS = {
  ...refusal('no such address. Use the base URL from the environment, with its path.'),
  status: 404,
};

/**
 * `receiverOf` is given a request's path as soon as the request begins, so a request with a slow body still belongs to
 * the trial that sent it.
 */
export async function openServer(receiverOf: (path: string) => Receiver | undefined): Promise<LoopbackServer> {
  async function replyTo(request: IncomingMessage, signal: AbortSignal): Promise<ModelReply> {
    const receiver = receiverOf(request.url ?? '');
    return receiver ? receiver.answer(callOf(request, receiver, await readBody(request), signal)) : NO_SUCH_ADDRESS;
  }

  // Closing an idle connection would race with the agent's next request on it, so none is closed. How long a call may
  // take is for `timeout_ms` to say.
  const options = { keepAliveTimeout: 0, requestTimeout: 0, shouldUpgradeCallback: isWebSocket };
  const server = createServer(options, (request, response) => {
    const caller = new AbortController();
    response.on('close', () => {
      if (!response.writableFinished) caller.abort();
    });
    replyTo(request, caller.signal)
      .catch((error: unknown) => refusal(messageOf(error)))
      .then((reply) => send(response, reply))
      .catch(() => response.destroy());
  });

  const webSockets = new Set<Duplex>();
  server.on('upgrade', (request, socket, head) => {
    if (!isWebSocket(request)) return declineUpgrade(server, request, socket, head);
    const caller = new AbortController();
    webSockets.add(socket);
    socket.on('error', () => socket.destroy());
    socket.on('close', () => {
      webSockets.delete(socket);
      caller.abort();
    });
    const receiver = receiverOf(request.url ?? '');
    if (!receiver) return refuseWebSocket(socket, NO_SUCH_ADDRESS);
    const allowed = receiver.connect(callOf(request, receiver, head, caller.signal));
    return 'url' in allowed ? openTunnel(allowed, socket) : refuseWebSocket(socket, allowed);
  });

  await once(server.listen(0, LOOPBACK), 'listening').catch((error: unknown) => {
    throw new UserError(`The model endpoint cannot listen on ${LOOPBACK} (${messageOf(error)}). Allow loopback ports.`);
  });
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('The model endpoint has no port.');
  return {
    origin: `http://${LOOPBACK}:${address.port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
        for (const socket of webSockets) socket.destroy();
      }),
  };
}

/**
 * Java's HTTP client offers an upgrade to HTTP/2 with an ordinary request. A Node that has no `shouldUpgradeCallback`
 * gives up the connection at any such offer, so the request is put back without it, for the server to read again.
 */
function declineUpgrade(server: Server, request: IncomingMessage, socket: Duplex, rest: Buffer): void {
  const { upgrade: _, ...headers } = request.headers;
  socket.unshift(Buffer.concat([headOf(`${request.method} ${request.url} HTTP/1.1`, headers), rest]));
  server.emit('connection', socket);
}

function callOf(request: IncomingMessage, { place }: Receiver, body: Buffer, signal: AbortSignal): ModelCall {
  const headers = Object.fromEntries(Object.entries(request.headers).map(([key, value]) => [key, String(value)]));
  return { ...place, method: request.method ?? 'GET', headers, body, signal };
}

async function readBody(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) throw new Error('the request is too large.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function send(response: ServerResponse, { status, headers, body }: ModelReply): Promise<void> {
  response.statusCode = status;
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value.split('\n'));
  if (body instanceof Uint8Array) {
    response.end(body);
  } else {
    response.flushHeaders();
    await pipeline(body, response);
  }
}
