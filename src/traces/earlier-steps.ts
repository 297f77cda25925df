import { asText } from './fields.js';
import type { Reply, Step } from './format.js';
import { signatureOf } from './pairing.js';
import { isReply } from './transcript.js';

function placesOfUser(steps: readonly Step[], test: (text: string) => boolean): number[] {
  return steps.flatMap((step, index) => (step.kind === 'user' && test(step.text.trim()) ? [index] : []));
}

function sameReply(a: Reply, b: Reply): boolean {
  const shape = ({ text, calls }: Reply): string => JSON.stringify([text.trim(), calls.map(signatureOf)]);
  return shape(a) === shape(b);
}

/** Where the run begins, when its steps repeat the conversation that the agent was given. */
export function startAfterInput(steps: readonly Step[], given: readonly Step[]): number {
  if (!steps.some((step) => step.kind === 'user')) return 0;
  const asked = given.findLastIndex((step) => step.kind === 'user');
  const question = given[asked];
  let start = 0;
  if (question?.kind === 'user') {
    const isQuestion = (text: string): boolean => text === question.text.trim();
    const places = placesOfUser(steps, isQuestion);
    start = places[placesOfUser(given, isQuestion).length - 1] ?? places.at(-1) ?? 0;
    // The agent reworded the question. The replies that it was given still show where they end.
    if (places.length === 0) return skipReplies(steps, 0, given.filter(isReply));
  }
  return skipReplies(steps, start, given.slice(asked + 1).filter(isReply));
}

function skipReplies(steps: readonly Step[], from: number, replies: readonly Reply[]): number {
  let start = from;
  let matched = 0;
  for (const [index, step] of steps.entries()) {
    if (index < from || !isReply(step)) continue;
    const expected = replies[matched++];
    if (expected === undefined || !sameReply(step, expected)) break;
    start = index + 1;
  }
  return start;
}

/** Where a conversation's current turn begins, in steps that may hold the turns before it too. */
export function startOfTurn(steps: readonly Step[], input: unknown, history: readonly { output: string }[]): number {
  const question = asText(input).trim();
  const exact = placesOfUser(steps, (text) => text === question).at(-1);
  if (exact !== undefined) return exact;

  const previous = history.at(-1)?.output.trim();
  const afterAnswer = steps.findLastIndex((step, index) => {
    const before = steps[index - 1];
    return step.kind === 'user' && before?.kind === 'reply' && before.text.trim() === previous;
  });
  if (afterAnswer !== -1) return afterAnswer;

  const quoted = placesOfUser(steps, (text) => question !== '' && text.includes(question)).at(-1);
  return quoted ?? placesOfUser(steps, () => true)[history.length] ?? 0;
}
