// Kills a child process together with all that it started, on request or when this process ends. Out of reach are a
// daemon that has left both its parent and its process group, on Windows any process whose parent has ended, and
// everything if this process gets SIGKILL.
import { type ChildProcess, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { STOP_SIGNALS } from './signals.js';

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}

/** A line for each process on the machine: its id, then its parent's. */
function processTable(): string[] {
  if (process.platform !== 'linux') {
    return (spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '').split('\n');
  }
  // Small containers have no `ps`, so on Linux we read /proc.
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  return pids.map((pid) => {
    try {
      const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
      return `${pid} ${stat.slice(stat.lastIndexOf(')')).split(' ')[2]}`;
    } catch {
      return '';
    }
  });
}

/** The process and all its descendants. */
function familyOf(ancestor: number): Set<number> {
  const rows = processTable().map((row) => row.trim().split(/\s+/).map(Number));
  const family = new Set([ancestor]);
  for (const member of family) {
    for (const [pid, parent] of rows) if (pid && parent === member) family.add(pid);
  }
  return family;
}

export function isRunning(child: ChildProcess): boolean {
  return child.pid !== undefined && child.exitCode === null && child.signalCode === null;
}

/** Signals a child that leads its own process group, and all that it started. Windows can only kill. */
export function signalTree(child: ChildProcess, signal: 'SIGTERM' | 'SIGKILL'): void {
  if (child.pid === undefined) return;
  if (process.platform === 'win32') {
    // The id of a process that has ended may be another's by now.
    if (!isRunning(child)) return;
    spawnSync('taskkill', ['/pid', String(child.pid), '/T', '/F'], { stdio: 'ignore', windowsHide: true });
    child.kill();
    return;
  }
  // A descendant may have made a group of its own, as browsers do, so each is signalled as a group. They can be
  // traced only while the child lives.
  for (const pid of isRunning(child) ? familyOf(child.pid) : [child.pid]) send(-pid, signal);
}

const watched = new Set<ChildProcess>();
let listening = false;

function killAll(): void {
  for (const child of watched) signalTree(child, 'SIGKILL');
}

/**
 * When the program has its own listener for the signal, what happens next is its choice. When it has none, the signal
 * would have ended it with no `exit` event, so we kill the children and then raise the signal again.
 */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  killAll();
  process.off(signal, onSignal);
  process.kill(process.pid, signal);
}

/** Until the function that it returns is called, the child's tree is killed if this process ends. */
export function killOnExit(child: ChildProcess): () => void {
  if (!listening) {
    listening = true;
    process.on('exit', killAll);
    // A listener that was added with `once` is removed as it runs, so ours runs first, to count it.
    for (const signal of STOP_SIGNALS) process.prependListener(signal, onSignal);
  }
  watched.add(child);
  return () => watched.delete(child);
}
