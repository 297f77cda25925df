// `agent.http.body` is a template of the JSON that a server expects. Its placeholders are filled from each request.
import type { AgentRequest, Environment } from '../model/context.js';
import { isRecord, type JsonPath, own } from '../model/json.js';
import type { Case } from '../model/suite.js';
import { quoted, suggestion } from '../text/suggest.js';
import { asText, fieldsOf } from '../traces/fields.js';
import { crashed, type Failure } from './agent.js';
import { valueAt } from './http-output.js';
import { textsOfBody, VARIABLE } from './http-settings.js';

interface BodyProblem {
  path: JsonPath;
  message: string;
}

const PLACEHOLDER = /\{\{([^{}]*)\}\}/g;
const ONLY_PLACEHOLDER = /^\{\{([^{}]*)\}\}$/;
/** Both are replaced in one pass, so that nothing in a case's text or a variable's value is replaced in its turn. */
const PLACEHOLDER_OR_VARIABLE = new RegExp(`${PLACEHOLDER.source}|${VARIABLE.source}`, 'g');

const CONVERSATIONS = ['messages', 'ui_messages'];
const NAMES = ['input', ...CONVERSATIONS, 'vars', 'id', 'trial', 'trial_id', 'slot', 'history'];
/** A path may follow these, as in `vars.locale`. */
const WITH_MEMBERS = ['input', 'vars'];

function placeholdersIn(text: string): string[] {
  return Array.from(text.matchAll(PLACEHOLDER), ([, name = '']) => name.trim());
}

export function bodyProblems(body: unknown): BodyProblem[] {
  if (typeof body === 'string' && !ONLY_PLACEHOLDER.test(body)) {
    return [{ path: [], message: 'is text. Write the JSON as keys and values, as in: { message: "{{input}}" }' }];
  }
  return problemsAt(body, []);
}

function problemsAt(value: unknown, path: JsonPath): BodyProblem[] {
  if (typeof value === 'string') {
    return placeholdersIn(value)
      .flatMap((name) => placeholderProblem(name) ?? [])
      .map((message) => ({ path, message }));
  }
  if (Array.isArray(value)) return value.flatMap((item, index) => problemsAt(item, [...path, index]));
  return Object.entries(fieldsOf(value)).flatMap(([key, item]) =>
    placeholdersIn(key).length > 0
      ? [{ path: [...path, key], message: 'a key cannot hold a placeholder. Give it a fixed name.' }]
      : problemsAt(item, [...path, key]),
  );
}

function placeholderProblem(name: string): string | undefined {
  const [, first = '', members] = /^(\w*)((?:\.[^.[\]]+|\[\d+\])*)$/.exec(name) ?? [];
  if (NAMES.includes(name) || (members && WITH_MEMBERS.includes(first))) return undefined;
  const nextStep = suggestion(first || name, members ? WITH_MEMBERS : NAMES);
  return `unknown placeholder ${quoted(`{{${name}}}`)}. ${nextStep} A case's variable is {{vars.NAME}}.`;
}

/** Why the body cannot be filled from a case. A simulated user's words are not known yet, so only written turns count. */
export function problemOfCase(body: unknown, { inputs, vars = {} }: Case): string | undefined {
  const problems = [lackingIn(body, { vars }), ...inputs.map((input) => lackingIn(body, { input }))];
  return problems.find((problem) => problem !== undefined);
}

/** Names the first placeholder that starts at one of `values`, and leads to nothing. */
function lackingIn(body: unknown, values: Record<string, unknown>): string | undefined {
  const lacking = textsOfBody(body)
    .flatMap(placeholdersIn)
    .find((name) => Object.hasOwn(values, name.replace(/[.[].*/, '')) && valueAt(values, name) === undefined);
  return lacking && `agent.http.body uses {{${lacking}}}, which this case does not have. Add it to the case.`;
}

/** A case's input may be a conversation already, and is otherwise what the user says. */
function asMessages(input: unknown): Record<string, unknown>[] {
  const list = isRecord(input) ? input.messages : input;
  const isMessage = (item: unknown): item is Record<string, unknown> => isRecord(item) && typeof item.role === 'string';
  if (Array.isArray(list) && list.length > 0 && list.every(isMessage)) return list;
  return isMessage(input) ? [input] : [{ role: 'user', content: asText(input) }];
}

/** Model APIs refuse a message with no content, so a turn that had no answer in words adds none. */
function conversationOf({ history, input }: AgentRequest): Record<string, unknown>[] {
  const earlier = history.flatMap((turn) => [
    ...asMessages(turn.input),
    ...(turn.output === '' ? [] : [{ role: 'assistant', content: turn.output }]),
  ]);
  return [...earlier, ...asMessages(input)];
}

/** As the AI SDK's `useChat` sends it. A server may store messages by their ids, so no two trials share one. */
function asUiMessage({ content, ...message }: Record<string, unknown>, id: string): Record<string, unknown> {
  return { id, parts: Array.isArray(content) ? content : [{ type: 'text', text: asText(content ?? '') }], ...message };
}

/** The JSON to post. Without a template, it is the request itself. */
export function bodyFor(template: unknown, request: AgentRequest, env: Environment): string | Failure {
  if (template === undefined) return JSON.stringify(request);
  const messages = conversationOf(request);
  const ui_messages = messages.map((message, index) => asUiMessage(message, `${request.trial_id}-${index}`));
  const values = { ...request, messages, ui_messages };
  const lookUp = (name: string): unknown => valueAt(values, name.trim());
  // Base's cases are run on head's agent too, and were loaded without its body.
  const problem = lackingIn(template, values);
  if (problem !== undefined) return crashed(problem);

  function fill(value: unknown): unknown {
    if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fill(item)]));
    if (Array.isArray(value)) {
      // Beside other items, such as a system message, a conversation's messages are items of the same list.
      return value.flatMap((item) => (value.length > 1 && isConversation(item) ? fill(item) : [fill(item)]));
    }
    if (typeof value !== 'string') return value;
    const only = ONLY_PLACEHOLDER.exec(value)?.[1];
    if (only !== undefined) return lookUp(only);
    return value.replace(PLACEHOLDER_OR_VARIABLE, (_, name: string | undefined, variable: string) =>
      name === undefined ? (own(env, variable) ?? '') : asText(lookUp(name)),
    );
  }

  return JSON.stringify(fill(template));
}

function isConversation(item: unknown): boolean {
  return typeof item === 'string' && CONVERSATIONS.includes(ONLY_PLACEHOLDER.exec(item)?.[1]?.trim() ?? '');
}
