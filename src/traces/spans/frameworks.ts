// Some frameworks follow the GenAI conventions for what a span is, and keep its content in attributes or events of
// their own. This fills in from those what the conventions' attributes left unknown.

import { argumentsOf, callOf, textOf, withStructuredAnswer } from '../content.js';
import { amountOf, decoded, type Fields, fieldsOf, known, recordsOf, wordOf } from '../fields.js';
import { isReply, type TranscriptCall } from '../format.js';
import { ANSWER_TOOL, readLlmResponse } from '../formats/adk.js';
import { readBedrockMessage, resultOfBlocks } from '../formats/bedrock.js';
import { readGeminiContent } from '../formats/gemini.js';
import { sumOf } from '../usage.js';
import type { Span } from './read.js';
import { type SpanMeaning, saidIn } from './tree.js';

type ModelMeaning = Extract<SpanMeaning, { kind: 'model' }>;

interface Framework {
  detect(span: Span): boolean;
  model(span: Span): Omit<ModelMeaning, 'kind'>;
  tool(span: Span): Partial<TranscriptCall>;
}

function adkAttribute({ attributes }: Span, name: string): Fields {
  return fieldsOf(decoded(attributes.get(`gcp.vertex.agent.${name}`)));
}

/** ADK writes `{}` in place of content that it was told not to capture. */
const adk: Framework = {
  detect: ({ attributes }) => attributes.has('gcp.vertex.agent.llm_response'),
  model(span) {
    const response = adkAttribute(span, 'llm_response');
    const [reply] = readLlmResponse(response)
      .filter(isReply)
      .map((step) => withStructuredAnswer(step, new Set([ANSWER_TOOL]), () => true));
    return {
      sent: recordsOf(adkAttribute(span, 'llm_request').contents).flatMap(readGeminiContent),
      said: response.content ? saidIn(reply) : undefined,
      usage: reply?.usage,
      stop: reply?.stop,
    };
  },
  tool(span) {
    const [args, result] = [adkAttribute(span, 'tool_call_args'), adkAttribute(span, 'tool_response')];
    const isCaptured = Object.keys({ ...args, ...result }).length > 0;
    return isCaptured ? { arguments: args, result, error: Boolean(result.error) } : {};
  },
};

function strandsEvent({ events }: Span, name: string, key: string): unknown {
  return decoded(events.find((event) => event.name === name)?.attributes.get(key));
}

/** Strands has an event for each message, which holds Bedrock's blocks. */
const strands: Framework = {
  detect: ({ attributes }) => attributes.get('gen_ai.system') === 'strands-agents',
  model(span) {
    const content = strandsEvent(span, 'gen_ai.choice', 'message');
    const reply = readBedrockMessage({ role: 'assistant', content }).find(isReply);
    const sent = span.events.flatMap(({ name = '', attributes }) => {
      const role = /^gen_ai\.(user|assistant|tool)\.message$/.exec(name)?.[1]?.replace('tool', 'user');
      return role ? readBedrockMessage({ role, content: decoded(attributes.get('content')) }) : [];
    });
    return { sent, said: content ? saidIn(reply) : undefined };
  },
  tool: (span) => ({
    arguments: strandsEvent(span, 'gen_ai.tool.message', 'content'),
    result: resultOfBlocks(strandsEvent(span, 'gen_ai.choice', 'message')),
    error: span.attributes.get('gen_ai.tool.status') === 'error',
  }),
};

/** A model's `gen_ai.output` in any-agent is its text, or else the list of its calls. */
const anyAgent: Framework = {
  detect: ({ attributes }) => attributes.has('gen_ai.output') || attributes.has('gen_ai.tool.args'),
  model({ attributes }) {
    const output = attributes.get('gen_ai.output');
    const calls = recordsOf(decoded(output))
      .filter((call) => wordOf(call['tool.name']))
      .map((call) => callOf(undefined, call['tool.name'], call['tool.args']));
    return {
      said: { text: calls.length > 0 ? '' : textOf(output), calls },
      cost: sumOf(['input', 'output'].map((side) => amountOf(attributes.get(`gen_ai.usage.${side}_cost`)))),
    };
  },
  tool: ({ attributes }) => ({
    ...argumentsOf(attributes.get('gen_ai.tool.args')),
    result: attributes.get('gen_ai.output'),
  }),
};

const FRAMEWORKS = [adk, strands, anyAgent];

export function withOwnAttributes(span: Span, meaning: SpanMeaning | undefined): SpanMeaning | undefined {
  if (meaning?.kind === 'tool' && meaning.call.name === ANSWER_TOOL) return undefined;
  const framework = FRAMEWORKS.find(({ detect }) => detect(span));
  if (framework && meaning?.kind === 'tool') {
    return { kind: 'tool', call: { ...framework.tool(span), ...known(meaning.call), name: meaning.call.name } };
  }
  if (framework && meaning?.kind === 'model') {
    const own = framework.model(span);
    const sent = meaning.sent?.length ? meaning.sent : own.sent;
    return { ...own, ...known(meaning), kind: 'model', sent, stop: own.stop ?? meaning.stop };
  }
  return meaning;
}
