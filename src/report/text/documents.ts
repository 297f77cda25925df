import type { ReportOptions } from '../options.js';
import { oneLine } from '../plain.js';
import type { Step } from '../view/steps.js';
import type { TraceView } from '../view/trace.js';
import type { TrendView } from '../view/trend.js';
import { more, page, type Terminal, tableLines, terminalFor } from './layout.js';

const MOST_STEPS = 500;
const LABEL_WIDTH = 15;

export function textTrend({ title, notes, table }: TrendView, options: ReportOptions): string {
  const terminal = terminalFor(options);
  return page([
    terminal.lines(title, '').map(terminal.bold),
    tableLines(table, terminal),
    notes.flatMap((note) => terminal.lines(note, '')),
  ]);
}

function labelled(label: string, text: string, terminal: Terminal): string[] {
  return terminal.lines(text, `${label} `.padEnd(LABEL_WIDTH), ' '.repeat(LABEL_WIDTH));
}

function stepLines({ kind, text, result, failed, provider }: Step, terminal: Terminal): string[] {
  const outcome = labelled(failed ? '  failed' : '  result', oneLine(result ?? '', 300), terminal);
  return [
    ...labelled(provider ? 'provider call' : kind, text, terminal).map(
      kind === 'call' ? terminal.bold : terminal.plain,
    ),
    ...(failed || result !== undefined ? outcome.map(failed ? terminal.bad : terminal.dim) : []),
  ];
}

export function textTrace({ title, figures, steps, answer }: TraceView, options: ReportOptions): string {
  const terminal = terminalFor(options);
  return page([
    terminal.lines(title, '').map(terminal.bold),
    [
      ...steps.slice(0, MOST_STEPS).flatMap((step) => stepLines(step, terminal)),
      ...more(steps.length - MOST_STEPS, 'step'),
    ],
    [...labelled('Answer', answer, terminal), ...figures.flatMap(([name, value]) => labelled(name, value, terminal))],
  ]);
}
