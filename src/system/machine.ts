// A killed process leaves its files behind. A name that holds its id and its machine's lets a later one tell that.
import { createHash } from 'node:crypto';
import { readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { codeOf } from '../model/errors.js';

/** A process id means something only on its own machine, and in its own container. */
export function machineId(): string {
  return createHash('sha256').update(`${hostname()} ${containerId()}`).digest('hex').slice(0, 6);
}

function containerId(): string {
  try {
    return readlinkSync('/proc/self/ns/pid');
  } catch {
    return '';
  }
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}
