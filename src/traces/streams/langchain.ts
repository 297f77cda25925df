import { textOf } from '../content.js';
import { type Fields, recordsOf } from '../fields.js';
import { readUsage, sumUsage } from '../usage.js';
import { stringOf, withoutBlanks } from './api.js';

/** The message that a LangChain model's chunks add up to. */
export function joinMessageChunks(chunks: Fields[]): Fields {
  const calls = new Map<unknown, Fields>();
  const pieces = chunks.flatMap(({ tool_call_chunks: parts, tool_calls: whole }) => {
    return recordsOf(parts).length > 0 ? recordsOf(parts) : recordsOf(whole);
  });
  for (const piece of pieces) {
    const key = piece.index ?? piece.id ?? piece;
    const begun = calls.get(key);
    calls.set(
      key,
      begun ? { ...begun, ...withoutBlanks(piece), args: stringOf(begun.args) + stringOf(piece.args) } : piece,
    );
  }
  const usages = chunks.flatMap((chunk) => readUsage(chunk.usage_metadata) ?? []);
  return {
    type: 'ai',
    content: chunks.map(({ content }) => textOf(content)).join(''),
    tool_calls: [...calls.values()],
    usage_metadata: usages.length > 0 ? sumUsage(usages) : undefined,
    response_metadata: Object.assign({}, ...chunks.map((chunk) => withoutBlanks(chunk.response_metadata))),
  };
}
