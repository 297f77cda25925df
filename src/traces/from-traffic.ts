// Makes a trace from the model calls that the endpoint saw. Each response gives a reply, and the results of its tool
// calls are found in the requests that follow.

import type { Trace } from '../model/trace.js';
import { checkNesting, fieldsOf, unlessInvalid, wordOf } from './fields.js';
import { callsIn, type Format, isReply, type TranscriptStep } from './format.js';
import { anthropic } from './formats/anthropic.js';
import { gemini } from './formats/gemini.js';
import { openaiChat } from './formats/openai-chat.js';
import { openaiResponses } from './formats/openai-responses.js';
import type { ModelApi } from './streams/api.js';
import { pairAcrossModelCalls, pairResults, type TracedCall } from './tool-results.js';
import { traceOf } from './transcript.js';

interface RequestAndResponse {
  api: ModelApi['name'];
  request: unknown;
  /** The whole body, also when it was streamed. */
  response: unknown;
  /** It asked for the state of a response that an earlier call began. */
  polled?: boolean;
}

const APIS: Record<ModelApi['name'], { format: Format; conversation: string }> = {
  'openai-chat': { format: openaiChat, conversation: 'messages' },
  'openai-responses': { format: openaiResponses, conversation: 'input' },
  anthropic: { format: anthropic, conversation: 'messages' },
  gemini: { format: gemini, conversation: 'contents' },
};

/** The agent could use a body that we cannot read, so such a body gives no steps and does not fail the trial. */
function stepsOf(format: Format, body: unknown): TranscriptStep[] {
  const transcript = unlessInvalid(() => {
    checkNesting(body);
    return format.read(body);
  });
  return transcript?.steps ?? [];
}

function isPending(response: unknown): boolean {
  const { status } = fieldsOf(response);
  return status === 'queued' || status === 'in_progress';
}

/** A response that runs in the background is one model call however often it is polled, and its last state is its reply. */
function withoutPolls(exchanges: readonly RequestAndResponse[]): RequestAndResponse[] {
  const calls: RequestAndResponse[] = [];
  for (const exchange of exchanges) {
    const { polled, response } = exchange;
    const { id, background } = fieldsOf(response);
    const begun = polled ? calls.findLast((call) => fieldsOf(call.response).id === id) : undefined;
    if (begun && isPending(begun.response)) begun.response = response;
    // The call that began it is missing when its stream was dropped. Any other response was only looked up.
    else if (!begun && (!polled || background === true)) calls.push({ ...exchange });
  }
  return calls;
}

/** The trace of one turn's successful model calls, in order. */
export function traceOfCalls(exchanges: readonly RequestAndResponse[]): Trace {
  const steps: TranscriptStep[] = [];
  const modelCalls: TracedCall[] = [];
  for (const { api, request, response } of withoutPolls(exchanges)) {
    const { format, conversation } = APIS[api];
    const asked = fieldsOf(request);
    const received = format.detect(response) ? stepsOf(format, response) : [];
    // Tools that the provider ran have their results in the response itself.
    pairResults(received);
    if (!received.some(isReply)) received.push({ kind: 'reply', text: '', calls: [] }, { kind: 'gap' });
    if (isPending(response)) received.push({ kind: 'gap' });
    for (const step of received) {
      if (step.kind === 'reply') step.model ??= wordOf(asked.model);
      if (step.kind !== 'result') steps.push(step);
    }
    modelCalls.push({ sent: stepsOf(format, asked[conversation]), calls: callsIn(received) });
  }
  pairAcrossModelCalls(modelCalls);
  return traceOf({ steps, whole: true, stated: { format: exchanges.at(-1)?.api } });
}
