import { describeProblem } from '../../model/errors.js';
import type { Step } from '../../results/conversation.js';
import { oneLine } from '../escape.js';
import type { ReportOptions } from '../options.js';
import type { HistoryPage } from '../view/of-history.js';
import type { TraceView } from '../view/of-trace.js';
import type { TrendView } from '../view/of-trend.js';
import { type HistoryView, statusOf, type View } from '../view/view.js';
import { findingLines, foldedLines } from './cases.js';
import { more, page, someNames, type Terminal, tableLines, terminalFor } from './layout.js';

const MOST_ENTRIES = 20;
const MOST_PROBLEMS = 50;
const MOST_STEPS = 500;
const LABEL_WIDTH = 15;

function bulletLines(texts: string[], terminal: Terminal, most = MOST_ENTRIES): string[] {
  const items = texts.slice(0, most).flatMap((text) => terminal.lines(text, '  - ', '    '));
  return [...items, ...more(texts.length - most, 'item')];
}

function listLines(title: string, texts: string[], terminal: Terminal, most?: number): string[] {
  return texts.length === 0 ? [] : [terminal.bold(title), ...bulletLines(texts, terminal, most)];
}

function historyBlocks({ falls, trend, scale, flakiest }: HistoryView, terminal: Terminal): string[][] {
  const table = tableLines(trend, terminal);
  const fell = falls.map(({ text, cases }) => (cases.length > 0 ? `${text} Fell: ${someNames(cases)}.` : text));
  const flaky = flakiest.map(({ id, text }) => `${oneLine(id, 200)} ${text}`);
  return [
    table.length > 0 ? [...table, ...terminal.lines(scale, '').map(terminal.dim)] : [],
    listLines('Flakiest cases', flaky, terminal),
    listLines('Falls', fell, terminal),
  ];
}

/** A terminal scrolls to the end of what is printed, so the verdict comes last. */
export function textReport(view: View, options: ReportOptions): string {
  const terminal = terminalFor(options);
  const accepted = view.accepted.map(({ names, reason, file }) => `${someNames(names)}: ${reason} (${file})`);
  const facts = [...(view.suite === undefined ? [] : [`suite ${view.suite}`]), ...view.facts];
  const problems = view.problems.map(describeProblem).filter((problem) => problem.replace(/\.$/, '') !== view.headline);
  const status = statusOf(view);
  const commands = [
    ...view.otherAccepts.map(({ title, accept }) => ({ label: `To accept ${title}`, line: accept.command })),
    ...view.commands,
  ];
  const title = terminal.lines(`${status.words}: ${oneLine(view.headline, 1000)}`, '', '  ');
  return page([
    ...view.findings.flatMap((section) => findingLines(section, view.baseName, terminal)),
    view.folded.flatMap((section) => foldedLines(section, terminal)),
    tableLines(view.table, terminal),
    tableLines(view.tags, terminal, ['tag']),
    ...(view.history ? historyBlocks(view.history, terminal) : []),
    view.nextToFix === undefined ? [] : terminal.lines(`Next to fix: ${view.nextToFix}`, '', '  '),
    listLines('Problems', problems, terminal, MOST_PROBLEMS),
    listLines('Notes', [...view.notes, ...view.advice], terminal),
    listLines('Loosened here', view.loosened, terminal),
    listLines('Accepted', accepted, terminal),
    commands.flatMap(({ label, line }) => (line ? [...terminal.lines(`${label}:`, ''), `  ${line}`] : [])),
    [
      ...(view.spent === undefined ? [] : terminal.lines(view.spent, '', '  ')),
      ...(view.facts.length === 0 ? [] : terminal.lines(facts.join(' · '), '').map(terminal.dim)),
    ],
    [
      ...title.map((line) => terminal.bold(terminal[status.tone](line))),
      ...bulletLines([...view.causes, ...view.changed, ...view.fell], terminal),
    ],
  ]);
}

export function textTrend({ title, notes, table }: TrendView, options: ReportOptions): string {
  const terminal = terminalFor(options);
  return page([
    terminal.lines(title, '').map(terminal.bold),
    tableLines(table, terminal),
    notes.flatMap((note) => terminal.lines(note, '')),
  ]);
}

export function textHistory(history: HistoryPage, options: ReportOptions): string {
  const terminal = terminalFor(options);
  return page([
    terminal.lines(history.title, '').map(terminal.bold),
    tableLines(history.runs, terminal),
    ...historyBlocks(history, terminal),
    terminal.lines(history.standing, '').map((line) => terminal.bold(terminal[history.tone](line))),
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
