import { tryParseJson } from '../../model/json.js';
import { type Fields, fieldsOf } from '../fields.js';
import { type ModelApi, stringOf, withoutBlanks } from './api.js';

const GROWING_FIELDS = ['text', 'thinking', 'signature', 'partial_json'];

/** A call with no arguments streams an empty string, and keeps the input that its block began with. */
function finishBlock({ partial_json, ...block }: Fields): Fields {
  const text = stringOf(partial_json);
  return text === '' ? block : { ...block, input: tryParseJson(text) ?? text };
}

export const anthropicApi: ModelApi = {
  name: 'anthropic',
  route: /\/v1\/messages$/,
  assemble(events, _request, { left }) {
    const blocks = new Map<unknown, Fields>();
    let message: Fields = {};
    let stopped = false;
    for (const event of events) {
      const delta = fieldsOf(event.delta);
      if (event.type === 'message_start') message = fieldsOf(event.message);
      if (event.type === 'content_block_start') blocks.set(event.index, { ...fieldsOf(event.content_block) });
      const block = event.type === 'content_block_delta' ? blocks.get(event.index) : undefined;
      for (const field of GROWING_FIELDS) {
        if (block && field in delta) block[field] = stringOf(block[field]) + stringOf(delta[field]);
      }
      // The counts in a message_delta are running totals.
      if (event.type === 'message_delta') {
        message = { ...message, ...delta, usage: { ...fieldsOf(message.usage), ...withoutBlanks(event.usage) } };
      }
      stopped ||= event.type === 'message_stop';
    }
    if (!stopped && !(left && message.stop_reason)) return undefined;
    return { ...message, content: [...blocks.values()].map(finishBlock) };
  },
};
