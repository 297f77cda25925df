// Some models write their reasoning into the text of a reply, between marks. What a model only considered is no part of
// its answer, so it is taken out before the checks run.
import { tryParseJson } from '../model/json.js';
import type { Trace } from '../model/trace.js';
import { escapeForPattern } from '../text/pattern.js';

/** Models' own tokens, each with the one that closes it. They mean reasoning wherever they stand. */
const TOKENS = new Map([
  ['<think>', '</think>'],
  ['<seed:think>', '</seed:think>'],
  ['<mm:think>', '</mm:think>'],
  ['[THINK]', '[/THINK]'],
  ['◁think▷', '◁/think▷'],
  ['<|START_THINKING|>', '<|END_THINKING|>'],
  ['<|channel>thought', '<channel|>'],
  ['<|channel|>analysis<|message|>', '<|channel|>final<|message|>'],
]);

/** An answer in XML may use these words too, so they mean reasoning only before the answer begins. */
const LEADING = new Map(['thinking', 'thought', 'reasoning'].map((word) => [`<${word}>`, `</${word}>`]));

const MARK = [...TOKENS.keys(), ...TOKENS.values(), ...LEADING.keys()].map(escapeForPattern).join('|');
const ANY_MARK = new RegExp(MARK);
/** A mark in code or in quotes is spoken of and not used, so code is matched in order to pass over it. */
const CODE_OR_MARK = new RegExp(`\`\`\`[^]*?\`\`\`|\`[^\`\n]*\`|["'](?:${MARK})["']|${MARK}`, 'g');
const CLOSERS = new Set(TOKENS.values());

export function answerIn(text: string): string {
  if (!ANY_MARK.test(text) || tryParseJson(text) !== undefined) return text;
  const marks = new RegExp(CODE_OR_MARK);
  let answer = '';
  let from = 0;
  for (let found = marks.exec(text); found; found = marks.exec(text)) {
    const [mark] = found;
    const before = answer + text.slice(from, found.index);
    const isFirst = !/\S/.test(before);
    const closer = TOKENS.get(mark) ?? (isFirst ? LEADING.get(mark) : undefined);
    if (closer !== undefined) {
      const end = text.indexOf(closer, marks.lastIndex);
      // A reply that ran out of tokens while it reasoned has no answer.
      if (end === -1 && isFirst) return '';
      if (end === -1) break;
      answer = before;
      marks.lastIndex = end + closer.length;
      from = marks.lastIndex;
    } else if (from === 0 && CLOSERS.has(mark) && !/^ [a-z]/.test(text.slice(marks.lastIndex))) {
      // Some chat templates put the opening mark in the prompt, so that the reply holds only the closing one.
      from = marks.lastIndex;
    }
  }
  return from === 0 ? text : (answer + text.slice(from)).trim();
}

/** `format` is the agent's setting. Under `text`, the answer stays as it was printed. */
export function withoutReasoning(trace: Trace, format: string): Trace {
  const { output, reply, messages } = trace;
  const hasMark = (text = ''): boolean => ANY_MARK.test(text);
  if (format === 'text' || !(hasMark(output) || hasMark(reply) || messages?.some(({ content }) => hasMark(content)))) {
    return trace;
  }
  const copy = { ...trace };
  if (output !== undefined) copy.output = answerIn(output);
  if (copy.output !== output) copy.output_with_reasoning = output;
  if (reply !== undefined) copy.reply = answerIn(reply);
  if (messages) {
    copy.messages = messages.map((each) =>
      each.role === 'assistant' ? { ...each, content: answerIn(each.content) } : each,
    );
  }
  return copy;
}
