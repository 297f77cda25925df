// The `persistent` command agent: a process for each slot, which reads a request and prints a reply, a line each.
import type { Writable } from 'node:stream';
import type { AgentRequest } from '../model/context.js';
import { LIMITS } from '../model/limits.js';
import { copyTo, LONGEST_TIMER_MS, startChild, tailOf } from '../system/process.js';
import { isRunning } from '../system/process-tree.js';
import { parsePastNonFinite } from '../text/python-json.js';
import {
  type Agent,
  type AgentContext,
  type AgentReply,
  crashed,
  type Failure,
  type Output,
  type Session,
  slotEnvironment,
  startUpMs,
  timedOut,
  tooLarge,
  tooSlow,
  withPrinted,
} from './agent.js';
import { eachLine } from './lines.js';
import { isLogRecord } from './logs.js';
import { openTraceFiles, takeTraceFile } from './trace-file.js';

const PROTOCOL = 'A persistent agent prints one line of JSON for each line that it reads, and flushes it.';
const EXTRA_REPLY = `The agent printed more than one reply to a request. ${PROTOCOL} Send logs to stderr.`;

interface PersistentProcess extends Session {
  isUsable(): boolean;
  close(): Promise<unknown>;
}

/**
 * Start-up is not latency, but a process does not say when it has started. A write to a full buffer completes only
 * when the process reads, so we fill the buffer and watch the next write. Linux counts a socket's buffer in writes, so
 * a few hundred single spaces fill it, and JSON may begin with spaces.
 */
function fillBuffer(stdin: Writable): void {
  if (process.platform !== 'linux') return;
  for (let spaces = 0; spaces < 1024 && stdin.writableLength === 0; spaces++) stdin.write(' ');
}

function startProcess(
  command: string,
  allowsText: boolean,
  traceFile: string,
  slot: number,
  context: AgentContext,
): PersistentProcess {
  const child = startChild(command, {
    cwd: context.cwd,
    env: { PYTHONUNBUFFERED: '1', ...slotEnvironment(context, slot), GOLDGATE_TRACE_FILE: traceFile },
    stdio: 'pipe',
  });
  const { stdin, stdout, stderr } = child.process;
  const printed = tailOf(stderr);
  const log = context.logs?.of(slot);
  copyTo(log, stderr);
  let lastLogLine = '';
  let isFirstRequest = true;
  /** Why the process has ended, or is being killed. */
  let failure: Failure | undefined;
  /** Set while a request waits for its reply. */
  let deliver: ((output: Output | Failure) => void) | undefined;

  function kill(reason: Failure): void {
    failure ??= reason;
    void child.kill();
  }

  function receive(line: string): void {
    const text = line.trim();
    if (text === '' || failure) return;
    // Skipped as a log line, a reply with Python's NaN would end in a timeout that hides its cause.
    const value = parsePastNonFinite(text);
    // Taken for a reply, a JSON logger's line would shift later replies to the wrong cases.
    if (value === undefined ? !allowsText : isLogRecord(value)) {
      lastLogLine = text;
      log?.(`${line}\n`);
    } else if (deliver) deliver(typeof value === 'string' ? { value } : { text });
    else kill(crashed(EXTRA_REPLY));
  }

  if (stdout) eachLine(stdout, receive, LIMITS.agentOutputBytes, () => kill(crashed(tooLarge('The agent'))));
  const ended = child.ended.then(({ how }) => {
    const cause = failure ?? crashed(`The agent ${how} before it replied. ${PROTOCOL}`);
    failure = withPrinted(cause, `${lastLogLine}\n${printed.text()}`);
    deliver?.(failure);
    return failure;
  });

  async function ask(request: AgentRequest, timeoutMs: number): Promise<AgentReply> {
    if (failure || !stdin) return ended;
    const expire = (): void => kill(timedOut(`${tooSlow('The agent', context.timeoutMs)}\n${PROTOCOL}`));
    let began = performance.now();
    let timer = setTimeout(expire, Math.min(isFirstRequest ? startUpMs(timeoutMs) : timeoutMs, LONGEST_TIMER_MS));
    const reply = new Promise<Output | Failure>((resolve) => {
      deliver = (output) => {
        deliver = undefined;
        resolve(output);
      };
    });
    const restartClock = (): void => {
      if (!deliver) return;
      clearTimeout(timer);
      began = performance.now();
      timer = setTimeout(expire, Math.min(timeoutMs, LONGEST_TIMER_MS));
    };
    if (isFirstRequest) {
      fillBuffer(stdin);
      stdin.write('', restartClock);
    }
    stdin.write(`${JSON.stringify(request)}\n`);
    isFirstRequest = false;
    const output = await reply;
    const ms = performance.now() - began;
    clearTimeout(timer);
    if (failure || 'fault' in output) return ended;
    printed.clear();
    lastLogLine = '';
    const written = takeTraceFile(traceFile);
    return typeof written === 'object' ? written : { output: written === undefined ? output : { text: written }, ms };
  }

  return {
    ask,
    isUsable: () => failure === undefined && isRunning(child.process),
    close: () => (context.signal.aborted ? child.kill() : child.stop(() => stdin?.end())),
  };
}

/** With `allowsText`, a reply need not be JSON. */
export function openPersistentAgent(command: string, allowsText: boolean, context: AgentContext): Agent {
  const files = openTraceFiles();
  const processes = new Map<number, PersistentProcess>();

  function begin(slot: number): Session {
    const known = processes.get(slot);
    if (known?.isUsable()) return known;
    const started = startProcess(command, allowsText, files.next(), slot, context);
    processes.set(slot, started);
    return started;
  }

  async function close(): Promise<void> {
    await Promise.all([...processes.values()].map((each) => each.close()));
    files.close();
  }

  return { begin, close };
}
