import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const PROBE_MS = 1000;

/** Ports that a server of ours has or is about to bind. Base's and head's runners share this process. */
const claimed = new Set<number>();

export function portOf(url: URL): number {
  return Number(url.port || (url.protocol === 'https:' ? 443 : 80));
}

function probe(url: URL, greeting?: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect({ host: url.hostname.replace(/^\[|\]$/g, ''), port: portOf(url), timeout: PROBE_MS });
    const settle = (answer: boolean) => (): void => {
      resolve(answer);
      socket.destroy();
    };
    socket.on('error', settle(false)).on('timeout', settle(false)).on('data', settle(true)).on('end', settle(true));
    socket.on('connect', () => {
      // With nothing listening, a socket that happens to be given this very port connects to itself.
      if (greeting === undefined) settle(socket.localPort !== socket.remotePort)();
      else socket.write(greeting);
    });
  });
}

export function isListening(url: URL): Promise<boolean> {
  return probe(url);
}

/** A line that is no request is turned down by the server's HTTP layer, so the agent itself sees nothing. */
export function isResponsive(url: URL): Promise<boolean> {
  return probe(url, '?\r\n\r\n');
}

/** False when another of our servers has it. */
export function claimPort(port: number): boolean {
  return !claimed.has(port) && Boolean(claimed.add(port));
}

export function releasePort(port: number): void {
  claimed.delete(port);
}

export async function claimFreePort(): Promise<number> {
  for (;;) {
    const holder = createServer().listen(0, '127.0.0.1');
    await once(holder, 'listening');
    const address = holder.address();
    await once(holder.close(), 'close');
    if (typeof address === 'object' && address !== null && claimPort(address.port)) return address.port;
  }
}
