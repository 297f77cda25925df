import type { Trace } from '../../model/trace.js';
import { callOf, gapsIn, resultOf, textOf } from '../content.js';
import { errorText, type Fields, fieldsOf, isAbsent, itemsOf, known, someItem, wordOf } from '../fields.js';
import type { Format, Transcript, TranscriptCall, TranscriptStep } from '../format.js';
import { sumUsage, usageOf } from '../usage.js';

export const codex: Format = {
  name: 'codex',
  description: "Codex: the lines of `codex exec --json`, or the SDK's events or finished turn.",
  detect: (value) => isTurn(fieldsOf(value)) || someItem(value, isOwnEvent),
  read,
  isEvent: ({ type }) => /^((thread|turn|item)\.|error$)/.test(wordOf(type) ?? ''),
};

function isOwnEvent(event: Fields): boolean {
  if (event.type === 'thread.started') return typeof event.thread_id === 'string';
  return event.type === 'turn.completed' && isOwnUsage(event.usage);
}

/** What the SDK's `thread.run()` returns. An answer in JSON may have the same keys, but not Codex's usage or items. */
function isTurn({ finalResponse, items, usage }: Fields): boolean {
  if (typeof finalResponse !== 'string' || !Array.isArray(items)) return false;
  return usage === null ? someItem(items, ({ type }) => type === 'agent_message') : isOwnUsage(usage);
}

function isOwnUsage(usage: unknown): boolean {
  return 'cached_input_tokens' in fieldsOf(usage);
}

function eventsOf(value: unknown): Fields[] {
  const turn = fieldsOf(value);
  if (!isTurn(turn)) return itemsOf(value);
  const items = itemsOf(turn.items).map((item) => ({ type: 'item.completed', item }));
  return [{ type: 'turn.started' }, ...items, { type: 'turn.completed', usage: turn.usage }];
}

/** Each item in its last state, in the order in which they began. Each run of `codex exec` numbers its items anew. */
function itemsIn(events: Fields[]): Fields[] {
  const items = new Map<string, Fields>();
  let turn = 0;
  for (const [index, event] of events.entries()) {
    if (event.type === 'turn.started') turn++;
    const item = fieldsOf(event.item);
    if ('type' in item) items.set(`${turn} ${wordOf(item.id) ?? index}`, item);
  }
  return [...items.values()];
}

/** The stream does not tell what the model called Codex's own tools, so they go by the type of their item. */
function callOfItem(item: Fields): TranscriptCall | undefined {
  const { id, type, tool, result, error } = item;
  switch (type) {
    case 'command_execution': {
      const output = item.status === 'in_progress' ? undefined : item.aggregated_output;
      return { ...callOf(id, type, { command: item.command }), result: output };
    }
    case 'file_change':
      return callOf(id, type, { changes: item.changes });
    case 'web_search':
      return callOf(id, type, { query: item.query }, true);
    case 'mcp_tool_call': {
      const { content, structured_content: structured } = fieldsOf(result);
      const given = Array.isArray(content) && content.length > 0 ? resultOf(content) : structured;
      return {
        ...callOf(id, tool, item.arguments ?? {}),
        result: isAbsent(error) ? (given ?? undefined) : errorText(error),
      };
    }
    case 'collab_tool_call':
      return { ...callOf(id, tool, known({ prompt: wordOf(item.prompt) })), result: item.agents_states };
    default:
      return undefined;
  }
}

/** Reasoning, the to-do list and warnings, which have the type `error`, are neither calls nor part of the answer. */
function readItem(item: Fields): TranscriptStep[] {
  if (item.type === 'agent_message') return [{ kind: 'reply', text: textOf(item.text), calls: [] }];
  const call = callOfItem(item);
  if (call === undefined) return gapsIn([item]);
  return [{ kind: 'call', call: { ...call, error: item.status === 'failed' || item.status === 'declined' } }];
}

/** Codex reports a model call that it will retry as it does one that ends the run. The turn's last event tells which. */
function readEnd(events: Fields[]): Trace {
  const end = events.findLast(({ type }) => /^(thread|turn)\./.test(wordOf(type) ?? ''));
  if (end?.type === 'turn.failed') return { error: errorText(end.error) || 'The turn failed.' };
  const failed = events.filter(({ type }) => type === 'error' || type === 'turn.failed');
  const failures = [...new Set(failed.map((event) => errorText(event.error ?? event)))];
  if (end?.type !== 'turn.completed') return { error: failures.at(-1) ?? 'The stream ends before its turn does.' };
  return { stop_reason: 'end_turn', model_errors: failures.length > 0 ? failures : undefined };
}

/** A turn's usage is the running total of its thread. */
function usageIn(events: Fields[]): Trace['usage'] {
  const totals = new Map<unknown, Fields>();
  let thread: unknown;
  for (const event of events) {
    if (event.type === 'thread.started') thread = event.thread_id;
    if (event.type === 'turn.completed') totals.set(thread, fieldsOf(event.usage));
  }
  return sumUsage(
    [...totals.values()].map((usage) =>
      usageOf(usage.input_tokens, usage.output_tokens, usage.cached_input_tokens, usage.cache_write_input_tokens),
    ),
  );
}

function read(value: unknown): Transcript {
  const events = eventsOf(value);
  return {
    steps: itemsIn(events).flatMap(readItem),
    whole: events.some(({ type }) => type === 'turn.started'),
    turnsUnknown: true,
    stated: readEnd(events),
    totals: { usage: usageIn(events) },
  };
}
