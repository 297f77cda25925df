// What an agent logs, for `run --verbose`. Logs are kept by slot, and a slot runs one trial at a time. So while they are
// kept, no process may serve two slots.
import { setImmediate as nextLoopTurn } from 'node:timers/promises';
import { isRecord, tryParseJson } from '../model/json.js';
import { goldgate } from '../traces/formats/goldgate.js';

export type Log = (text: string) => void;

export interface AgentLogs {
  of(slot: number): Log;
  /** What the slot has logged since the last time. */
  take(slot: number): Promise<string>;
}

const KEPT_CHARACTERS = 1_000_000;

/** A secret that is cut in two would not be masked, so the cut takes the rest of the line with it. */
function endOf(text: string): string {
  return text.length > KEPT_CHARACTERS
    ? text.slice(-KEPT_CHARACTERS).replace(/^.*/, '… earlier lines are left out')
    : text;
}

export function openAgentLogs(): AgentLogs {
  const kept = new Map<number, string>();
  return {
    of: (slot) => (text) => {
      const all = (kept.get(slot) ?? '') + text;
      kept.set(slot, all.length > 2 * KEPT_CHARACTERS ? endOf(all) : all);
    },
    async take(slot) {
      // A reply and a log come through different pipes, so a line that was written first may still be unread.
      await nextLoopTurn();
      await nextLoopTurn();
      const text = kept.get(slot) ?? '';
      kept.delete(slot);
      return endOf(text);
    },
  };
}

/** A JSON logger may print to stdout too. */
export function isLogRecord(value: unknown): boolean {
  if (!isRecord(value) || goldgate.detect(value)) return false;
  const hasAny = (...keys: string[]): boolean => keys.some((key) => key in value);
  return hasAny('level', 'levelname', 'severity') && hasAny('msg', 'message', 'event');
}

/** JSON that is indented over several lines, or stands on one. */
const MAYBE_JSON = /^[{[]\r?\n(?:[ \t].*\r?\n)+[}\]]\r?\n?|^[{[].*\r?\n?/gm;

/** The lines that a command printed beside a JSON trace. Without a trace there are none, since all of it is the answer. */
export function logLinesIn(stdout: string): string {
  const lines = stdout.replace(MAYBE_JSON, (text) => {
    const value = tryParseJson(text);
    return value === undefined || isLogRecord(value) ? text : '';
  });
  return lines === stdout ? '' : lines;
}
