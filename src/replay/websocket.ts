// SDKs derive the address of a realtime API from the base URL, so their WebSockets come to the endpoint too. It joins the
// two connections, and reads nothing of what passes.
import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage, STATUS_CODES } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { type Duplex, pipeline } from 'node:stream';
import { CONNECTION_HEADER, type ModelCall, type ModelReply, refusal, unreachable } from './http.js';

export function isWebSocket({ headers }: IncomingMessage): boolean {
  return headers.upgrade?.toLowerCase() === 'websocket';
}

/** The first line and the headers of a request or a reply, as they are sent. */
export function headOf(line: string, headers: IncomingHttpHeaders): Buffer {
  const fields = Object.entries(headers).flatMap(([name, values = []]) =>
    [values].flat().map((it) => `${name}: ${it}`),
  );
  return Buffer.from([line, ...fields, '', ''].join('\r\n'), 'latin1');
}

function replyHead(status: number, headers: IncomingHttpHeaders): Buffer {
  return headOf(`HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`, headers);
}

export function refuseWebSocket(socket: Duplex, { status, headers, body }: ModelReply): void {
  const bytes = body instanceof Uint8Array ? body : new Uint8Array();
  socket.write(replyHead(status, { ...headers, 'content-length': String(bytes.length), connection: 'close' }));
  socket.end(bytes, () => socket.destroy());
}

export interface Tunnel {
  /** The call that opens the WebSocket. Its body is whatever the agent has sent after its headers. */
  call: ModelCall;
  url: URL;
}

export function openTunnel({ call, url }: Tunnel, socket: Duplex): void {
  const passed = Object.entries(call.headers).filter(([name]) => !CONNECTION_HEADER.test(name));
  const headers = { ...Object.fromEntries(passed), connection: 'Upgrade', upgrade: 'websocket' };
  const request = (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, { headers, signal: call.signal });
  request.on('upgrade', (response, upstream, head) => {
    socket.write(Buffer.concat([replyHead(101, response.headers), head]));
    upstream.write(call.body);
    pipeline(socket, upstream, socket, () => socket.destroy());
  });
  request.on('response', (response) => {
    const { statusCode = 502 } = response;
    if (statusCode >= 300 && statusCode < 400) {
      return refuseWebSocket(socket, refusal(`${url.origin} answered with a redirect, which is not followed.`));
    }
    const { 'transfer-encoding': _, ...replyHeaders } = response.headers;
    socket.write(replyHead(statusCode, { ...replyHeaders, connection: 'close' }));
    pipeline(response, socket, () => socket.destroy());
  });
  request.on('error', (error) => refuseWebSocket(socket, unreachable(url, error)));
  request.end();
}
