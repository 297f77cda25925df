import { type Fields, fieldsOf, recordsOf } from '../fields.js';
import { type ModelApi, stringOf, withoutBlanks } from './api.js';

interface StreamedChoice {
  content: string;
  refusal: string;
  calls: { index: unknown; id: string; name: string; arguments: string }[];
  finish_reason?: unknown;
}

function addCall({ calls }: StreamedChoice, delta: Fields): void {
  const { name, arguments: text } = fieldsOf(delta.function);
  const id = stringOf(delta.id);
  let call = calls.findLast(({ index }) => index === delta.index);
  // Some compatible servers give every call the same index, or none, and start the next call by naming it.
  if (!call || (name && call.name && (id === '' ? delta.index === undefined : id !== call.id))) {
    call = { index: delta.index, id: '', name: '', arguments: '' };
    calls.push(call);
  }
  call.id ||= id;
  call.name ||= stringOf(name);
  call.arguments += stringOf(text);
}

function messageOf({ content, refusal, calls }: StreamedChoice): Fields {
  const tool_calls = calls.map(({ id, name, arguments: text }) => ({
    id,
    type: 'function',
    function: { name, arguments: text },
  }));
  return {
    role: 'assistant',
    content: content === '' && (calls.length > 0 || refusal) ? null : content,
    ...(refusal && { refusal }),
    ...(calls.length > 0 && { tool_calls }),
  };
}

/** Groq puts a stream's usage under a key of its own, and Moonshot puts it in the choice. */
function usageIn({ usage, x_groq, choices }: Fields): unknown {
  return usage ?? fieldsOf(x_groq).usage ?? recordsOf(choices)[0]?.usage;
}

export const chatCompletionsApi: ModelApi = {
  name: 'openai-chat',
  route: /\/chat\/completions$/,
  assemble(events, request, { done, left }) {
    const choices = new Map<unknown, StreamedChoice>();
    let head: Fields = {};
    for (const event of events) {
      const { id, model, choices: parts } = event;
      const usage = usageIn(event);
      head = { ...head, ...withoutBlanks(usage === undefined ? {} : { usage }), ...(model ? { id, model } : {}) };
      for (const part of recordsOf(parts)) {
        const choice = choices.get(part.index ?? 0) ?? { content: '', refusal: '', calls: [] };
        choices.set(part.index ?? 0, choice);
        const delta = fieldsOf(part.delta);
        choice.content += stringOf(delta.content);
        choice.refusal += stringOf(delta.refusal);
        for (const call of recordsOf(delta.tool_calls)) addCall(choice, call);
        choice.finish_reason = part.finish_reason || choice.finish_reason;
      }
    }
    const finished = [...choices.values()].every((choice) => choice.finish_reason);
    const usageDue = fieldsOf(request.stream_options).include_usage === true && !head.usage && !left;
    if (choices.size === 0 || !(done || (finished && !usageDue))) return undefined;
    return {
      ...head,
      object: 'chat.completion',
      choices: [...choices].map(([index, choice]) => ({
        index,
        message: messageOf(choice),
        finish_reason: choice.finish_reason ?? null,
      })),
    };
  },
};

export const responsesApi: ModelApi = {
  name: 'openai-responses',
  route: /\/responses$/,
  assemble(events) {
    const last = events.findLast(({ type }) => type === 'response.completed' || type === 'response.incomplete');
    if (!last) return undefined;
    const response = fieldsOf(last.response);
    if (recordsOf(response.output).length > 0) return response;
    // Some servers do not repeat the output in the closing event.
    const items = events.filter(({ type }) => type === 'response.output_item.done');
    return { ...response, output: items.map(({ item }) => item) };
  },
};
