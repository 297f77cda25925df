// Answers with the replies of a case's `model_script`, in the form of the API that each call speaks.
import { isRecord, own, tryParseJson } from '../../model/json.js';
import type { ScriptedReply } from '../../model/suite.js';
import { plural } from '../../text/format.js';
import type { StreamEvent } from '../../traces/streams/parse.js';
import { contentOf } from '../bodies.js';
import { eventStreamReply } from '../event-stream.js';
import { jsonReply, type ModelCall, type ModelReply, type ReplySource, refusal, routeOf } from '../http.js';

type ReplyBlock = { type: 'text'; text: string } | { type: 'tool_use'; id: string; name: string; input: unknown };

/** A scripted reply with every gap filled in. */
interface FilledReply {
  number: number;
  model: string;
  content: ReplyBlock[];
  stop_reason: string;
  usage: { input_tokens: number; output_tokens: number };
}

const CHARACTERS_PER_TOKEN = 4;

const FINISH_REASONS: Record<string, string> = {
  tool_use: 'tool_calls',
  max_tokens: 'length',
  model_context_window_exceeded: 'length',
  refusal: 'content_filter',
};

/** Serves a case's `model_script` in order. The checks tell whether the agent did enough, so replies may be left over. */
export function scriptSource(script: ScriptedReply[]): ReplySource {
  let served = 0;
  let failure: string | undefined;

  function fail(message: string): ModelReply {
    failure ??= message;
    return refusal(message);
  }

  async function answer(call: ModelCall): Promise<ModelReply> {
    const route = routeOf(call.path);
    const request = tryParseJson(contentOf(call).toString());
    const anthropic = route.endsWith('/v1/messages');
    if (!isRecord(request) || !(anthropic || route.endsWith('/chat/completions'))) {
      return fail(
        `model_script cannot answer ${call.method} ${route}. It is served as OpenAI Chat Completions or Anthropic ` +
          'Messages: call one of those, or remove the script and record the case.',
      );
    }
    const reply = script[served];
    if (!reply) {
      return fail(
        `The agent made request ${served + 1}, and model_script has ${plural(script.length, 'reply', 'replies')}. ` +
          'If that request is intended, add a reply to the script.',
      );
    }
    served += 1;
    const filled = fillReply(reply, served, request);
    if (anthropic) return asAnthropic(filled, request.stream === true);
    const usageChunk = isRecord(request.stream_options) && request.stream_options.include_usage === true;
    return asOpenAiChat(filled, request.stream === true, usageChunk);
  }

  return { answer, divergence: () => failure };
}

function tokensIn(value: unknown): number {
  return Math.ceil(JSON.stringify(value).length / CHARACTERS_PER_TOKEN);
}

function fillReply(reply: ScriptedReply, number: number, request: Record<string, unknown>): FilledReply {
  const content = reply.content.map(
    (block, index): ReplyBlock =>
      block.type === 'text'
        ? block
        : { ...block, id: block.id ?? `call_scripted_${number}_${index + 1}`, input: block.input ?? {} },
  );
  return {
    number,
    model: typeof request.model === 'string' ? request.model : 'scripted',
    content,
    stop_reason: reply.stop_reason ?? (content.some((block) => block.type === 'tool_use') ? 'tool_use' : 'end_turn'),
    usage: {
      input_tokens: reply.usage?.input_tokens ?? tokensIn([request.system, request.messages, request.tools]),
      output_tokens: reply.usage?.output_tokens ?? tokensIn(reply.content),
    },
  };
}

function asAnthropic({ number, model, content, stop_reason, usage }: FilledReply, streamed: boolean): ModelReply {
  const head = { id: `msg_scripted_${number}`, type: 'message', role: 'assistant', model };
  const ending = { stop_reason, stop_sequence: null };
  if (!streamed) return jsonReply({ ...head, content, ...ending, usage });

  const event = (type: string, fields: object): StreamEvent => ({
    event: type,
    data: JSON.stringify({ type, ...fields }),
  });
  const opening = {
    ...head,
    content: [],
    stop_reason: null,
    stop_sequence: null,
    usage: { ...usage, output_tokens: 0 },
  };
  return eventStreamReply([
    event('message_start', { message: opening }),
    ...content.flatMap((block, index) => {
      const [empty, delta] =
        block.type === 'text'
          ? [
              { ...block, text: '' },
              { type: 'text_delta', text: block.text },
            ]
          : [
              { ...block, input: {} },
              { type: 'input_json_delta', partial_json: JSON.stringify(block.input) },
            ];
      return [
        event('content_block_start', { index, content_block: empty }),
        event('content_block_delta', { index, delta }),
        event('content_block_stop', { index }),
      ];
    }),
    event('message_delta', { delta: ending, usage: { output_tokens: usage.output_tokens } }),
    event('message_stop', {}),
  ]);
}

function asOpenAiChat(filled: FilledReply, streamed: boolean, usageChunk: boolean): ModelReply {
  const texts = filled.content.flatMap((block) => (block.type === 'text' ? [block.text] : []));
  const calls = filled.content
    .filter((block) => block.type === 'tool_use')
    .map(({ id, name, input }) => ({ id, type: 'function', function: { name, arguments: JSON.stringify(input) } }));
  const said = { role: 'assistant', content: texts.length === 0 && calls.length > 0 ? null : texts.join('') };
  const finish_reason = own(FINISH_REASONS, filled.stop_reason) ?? 'stop';
  const { input_tokens, output_tokens } = filled.usage;
  const usage = {
    prompt_tokens: input_tokens,
    completion_tokens: output_tokens,
    total_tokens: input_tokens + output_tokens,
  };
  const head = { id: `chatcmpl-scripted-${filled.number}`, created: 0, model: filled.model };
  if (!streamed) {
    const message = { ...said, ...(calls.length > 0 && { tool_calls: calls }) };
    return jsonReply({ ...head, object: 'chat.completion', choices: [{ index: 0, message, finish_reason }], usage });
  }

  const chunk = (fields: object): StreamEvent => ({
    data: JSON.stringify({ ...head, object: 'chat.completion.chunk', ...fields }),
  });
  const delta = (fields: object): StreamEvent => chunk({ choices: [{ index: 0, delta: fields, finish_reason: null }] });
  const choices = [{ index: 0, delta: {}, finish_reason }];
  return eventStreamReply([
    delta(said),
    ...calls.map((call, index) => delta({ tool_calls: [{ index, ...call }] })),
    // A client that did not ask for usage may assume that every chunk has a choice.
    ...(usageChunk ? [chunk({ choices }), chunk({ choices: [], usage })] : [chunk({ choices, usage })]),
    { data: '[DONE]' },
  ]);
}
