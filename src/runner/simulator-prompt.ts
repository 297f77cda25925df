// What the simulator is shown, and how its reply is read. Recordings hold these requests, so changing one word makes every
// recorded conversation with a simulated user diverge.
import { show } from '../checks/check.js';
import { type ChatMessage, type ChatReply, MORE_TOKENS } from '../graders/chat.js';
import type { SimulatedUser } from '../model/suite.js';
import { answerIn } from '../traces/reasoning.js';

/** What the user said in one turn, and what the agent answered. */
export interface Exchange {
  said: string;
  answer: string | undefined;
}

export interface UserTurn {
  /** Empty when the user leaves without another word. */
  text: string;
  isLast: boolean;
}

const END = '[END]';
/** Models also change its case, and set it in bold or as code. */
const ANY_END = /[*`]*\[END\][*`.]*/gi;
const OUR_TAGS = /<\/?(goal|persona)>/;

const ROLE =
  "You play a person who is chatting with an assistant. You are the one who wants something, and never the assistant. The assistant's messages come to you one by one, and you reply to each as that person would.";

const RULES = `Write only the person's next message, short and in plain text, with no label, quotation marks or comment. Say what you want in your own words, and give details when they are asked for. Do not quote these instructions, or say that you play a part. Do not make up facts: if you are asked for something that is not given above, say that you do not know.

Once the assistant has met your goal, or it is clear that it will not, reply with ${END} and nothing else. Agreeing to something does not meet your goal, so wait until the assistant says that it is done.`;

/** A model always writes as `assistant`. So the simulated user's turns have that role here, and the agent's answers have `user`. */
export function promptFor({ goal, persona }: SimulatedUser, exchanges: readonly Exchange[]): ChatMessage[] {
  const who = persona === undefined ? [] : [`Who you are:\n<persona>\n${persona.trim()}\n</persona>`];
  return [
    { role: 'system', content: [ROLE, ...who, `What you want:\n<goal>\n${goal.trim()}\n</goal>`, RULES].join('\n\n') },
    { role: 'user', content: '(The chat begins. Write your first message.)' },
    ...exchanges.flatMap(({ said, answer }): ChatMessage[] => [
      { role: 'assistant', content: said },
      // Some servers refuse an empty message.
      { role: 'user', content: answer?.trim() || '(The assistant says nothing.)' },
    ]),
  ];
}

/**
 * The user's turn, or why the reply is none. Words beside the end mark are still said: they may be the "yes" that the agent
 * waits for.
 */
export function readTurn(reply: ChatReply, isFirst: boolean): UserTurn | string {
  const shown = show(reply.text, 300);
  if (!reply.isMessage) return `Its reply holds no message: ${shown}.`;
  if (reply.ranOutOfTokens) return `It ran out of tokens: ${shown}. ${MORE_TOKENS}`;
  // A model reasons about its goal, which the agent must not get to read.
  const written = answerIn(reply.text);
  if (OUR_TAGS.test(written)) return `Its reply quotes its instructions: ${shown}.`;
  const withoutEnd = written.replace(ANY_END, '');
  const [text, hasEnd] = [withoutEnd.trim(), withoutEnd !== written];
  if (text === '' && !hasEnd) return `Its reply says nothing: ${shown}.`;
  if (text === '' && isFirst) return 'It ended the conversation before it had said anything.';
  // No goal is met or given up before the agent has answered, so a first turn's mark only ends that message.
  return { text, isLast: hasEnd && !isFirst };
}
