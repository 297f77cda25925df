// A trial goes on live by sending the provider a conversation that began on base's traffic. That works only where the
// provider cannot tell it from one of its own. These are the reasons why a trial cannot go on.
import { type RecordedCall, type RecordedRequest, TRIAL_ID_MARK } from '../../model/recording.js';
import { fieldsOf } from '../../traces/fields.js';
import { LABEL_FIELD } from './opaque-ids.js';
import { variableOf } from './secrets.js';

/** Ends the replay of the whole suite. Its message is a clause that says why. */
export class CannotGoOn extends Error {}

/** A call of base's whose reply this trial was given. */
export interface Served {
  call: RecordedCall;
  /** The reply got this trial's ids or folder. */
  altered: boolean;
}

const AT_PROVIDER_PATH = /\/(conversations|threads|containers)(\/|\?|$)/;
/** A tool of the agent's may have a `container_id` too, so OpenAI's is known by its prefix. */
const CONTAINER_ID = /"container_id":"cntr_/;
/** Anthropic's thinking, OpenAI's encrypted reasoning, Gemini's thought signatures, and the same through a gateway. */
const SIGNED = /"(signature|encrypted_content|thought_?[sS]ignature)":"[^"]|"(redacted_thinking|reasoning\.encrypted)"/;
/** The request leans on an earlier reply that the provider has stored as it was. */
const STORED_REPLY = /"previous_response_id":"|"type":"item_reference"/;

export const UNFINISHED_REPLY = "a trial waits for the rest of a reply that base's trial cancelled";

export function secretObstacle(name: string): string {
  const variable = variableOf(name);
  return variable
    ? `a reply in base's traffic holds the secret ${variable}, which cannot be restored here`
    : "a reply in base's traffic held a secret that cannot be restored";
}

/** Only a trial that has had replies from base's traffic can be refused for that. */
export function refusalObstacle(status: number): string | undefined {
  return status === 400 || status === 404 ? `a trial's first live request got a ${status}` : undefined;
}

/** Why `request` must not be sent after these replies. `remapped` holds base's ids for which this trial has made others. */
export function obstacleTo(request: RecordedRequest, served: Served[], remapped: string[]): string | undefined {
  if (served.length === 0) return undefined;
  const text = JSON.stringify(request.json) ?? '';
  const usesStoredReply = STORED_REPLY.test(text);
  const hasContainer = usesStoredReply && served.some(({ call }) => CONTAINER_ID.test(replyText(call)));
  if (
    hasContainer ||
    CONTAINER_ID.test(text) ||
    [request, ...served.map(({ call }) => call.request)].some(isAtProvider)
  ) {
    return 'a trial uses a conversation, a thread or a container that lives at the provider';
  }

  const followsRemappedId = ({ call }: Served): boolean => {
    const read = readByModel(call.request);
    return [TRIAL_ID_MARK, ...remapped].some((id) => read.includes(id));
  };
  if (usesStoredReply && served.some(followsRemappedId)) {
    return "a trial's conversation lives at the provider, with ids of base's trial in it";
  }
  const signed = SIGNED.test(text) ? served.filter(({ call }) => SIGNED.test(replyText(call))) : [];
  if (signed.some(({ altered }) => altered))
    return "a trial's signed reasoning was altered to give it the trial's own ids";
  return signed.some(followsRemappedId) ? "a trial's signed reasoning follows an id of base's trial" : undefined;
}

function isAtProvider({ path, json }: RecordedRequest): boolean {
  const { conversation, container } = fieldsOf(json);
  return (
    AT_PROVIDER_PATH.test(path) || Boolean(conversation) || typeof container === 'string' || 'id' in fieldsOf(container)
  );
}

function replyText({ response }: RecordedCall): string {
  return JSON.stringify(response) ?? '';
}

/** The request without the fields that only label it. */
function readByModel({ json }: RecordedRequest): string {
  return JSON.stringify(Object.entries(fieldsOf(json)).filter(([field]) => !LABEL_FIELD.test(field)));
}
