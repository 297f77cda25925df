// The AI SDK's events, as its UI stream or its full stream sends them. They are put together as the steps of a result.
import { type Fields, known } from '../fields.js';
import { stringOf } from './api.js';

interface Step extends Fields {
  content: Fields[];
}

/** The part of a step that each event about a tool stands for. */
const TOOL_PARTS = new Map<unknown, string>([
  ['tool-input-start', 'tool-call'],
  ['tool-input-available', 'tool-call'],
  ['tool-input-error', 'tool-call'],
  ['tool-call', 'tool-call'],
  ['tool-output-available', 'tool-result'],
  ['tool-result', 'tool-result'],
  ['tool-output-error', 'tool-error'],
  ['tool-error', 'tool-error'],
  ['tool-output-denied', 'tool-output-denied'],
]);

export function isAiSdkEvent({ type, toolCallId }: Fields): boolean {
  return type === 'text-delta' || type === 'start-step' || (TOOL_PARTS.has(type) && toolCallId !== undefined);
}

export function assembleAiSdk(events: readonly Fields[]): unknown {
  const steps: Step[] = [];
  /** The parts of this step that later events add to, by kind and id. */
  const open = new Map<string, Fields>();

  function beginStep(): Step {
    const step: Step = { content: [], finishReason: 'unknown' };
    steps.push(step);
    open.clear();
    return step;
  }

  function partOf(type: string, id: unknown): Fields {
    const { content } = steps.at(-1) ?? beginStep();
    const key = `${type} ${id}`;
    const begun = open.get(key);
    if (begun) return begun;
    const part = { type };
    open.set(key, part);
    content.push(part);
    return part;
  }

  for (const event of events) {
    const { type, finishReason, usage, response } = event;
    const toolPart = TOOL_PARTS.get(type);
    if (type === 'start-step') beginStep();
    else if (type === 'finish-step') Object.assign(steps.at(-1) ?? {}, known({ finishReason, usage, response }));
    else if (type === 'finish') Object.assign(steps.at(-1) ?? {}, known({ finishReason }));
    else if (type === 'text-delta') {
      const part = partOf('text', event.id);
      part.text = stringOf(part.text) + stringOf(event.delta ?? event.text ?? event.textDelta);
    } else if (toolPart && event.preliminary !== true) {
      const toolCallId = event.toolCallId ?? event.id;
      const invalid = type === 'tool-input-error' || event.invalid;
      const error = event.errorText ?? event.error;
      Object.assign(partOf(toolPart, toolCallId), event, { type: toolPart, toolCallId, invalid, error });
    }
  }
  // The SDK marks each step of a run. A server that writes its events by hand may keep its calls to itself, and a lone
  // step is read as part of a run.
  return events.some(({ type }) => type === 'start-step') ? { steps } : steps[0];
}
