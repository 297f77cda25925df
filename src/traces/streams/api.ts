import { type Fields, fieldsOf } from '../fields.js';

/** How a stream ended. */
interface StreamEnding {
  /** It held the `[DONE]` event. */
  done: boolean;
  /** The caller stopped reading, as opposed to upstream ending it. */
  left: boolean;
}

/** A model API whose traffic is understood. */
export interface ModelApi {
  name: 'openai-chat' | 'openai-responses' | 'anthropic' | 'gemini';
  route: RegExp;
  /** The body that the call would have had unstreamed; undefined when the events stop short of a whole reply. */
  assemble(events: Fields[], request: Fields, ending: StreamEnding): Fields | undefined;
}

export function stringOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** A later event gives a field as null or empty when it has nothing new to say of it, so such fields are dropped. */
export function withoutBlanks(value: unknown): Fields {
  return Object.fromEntries(Object.entries(fieldsOf(value)).filter(([, field]) => field !== null && field !== ''));
}
