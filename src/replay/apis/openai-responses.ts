import { fieldsOf, recordsOf } from '../../traces/fields.js';
import type { Api } from './api.js';

export const openAiResponses: Api = {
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
