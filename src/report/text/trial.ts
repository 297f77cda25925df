// A trial for `run --verbose`. Whoever asks for it wants all of it, so no text is clipped or wrapped.
import type { Step } from '../../results/conversation.js';
import { visibleText } from '../escape.js';
import type { TrialView } from '../view/of-trial.js';
import { page } from './layout.js';

const LABEL_WIDTH = 17;

function labelled(label: string, text: string): string[] {
  const lines = visibleText(text).trimEnd().split('\n');
  return lines.map((line, at) => ((at === 0 ? `  ${label}` : '').padEnd(LABEL_WIDTH) + line).trimEnd());
}

function stepLines({ kind, text, result, failed, provider }: Step): string[] {
  const outcome = failed || result !== undefined ? labelled(failed ? '  failed' : '  result', result ?? '') : [];
  return [...labelled(provider ? 'provider call' : kind, text), ...outcome];
}

export function textTrial({ title, turns, logged, problems }: TrialView): string {
  return page([
    [
      `== ${visibleText(title)}`,
      ...turns.flatMap(({ steps }) => steps.flatMap(stepLines)),
      ...(/\S/.test(logged) ? labelled('logged', logged) : []),
      ...problems.flatMap((problem) => labelled('problem', problem)),
    ],
  ]);
}
