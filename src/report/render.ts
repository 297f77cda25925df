// Renders a verdict, a run, a trend, a history or a trace. JSON is the document itself; every other format lays out a view of it.

import { flakiestCases } from '../history/cases.js';
import { driftOf } from '../history/drift.js';
import { UserError } from '../model/errors.js';
import type { History } from '../model/history.js';
import type { Run } from '../model/run.js';
import type { Trace } from '../model/trace.js';
import type { Verdict } from '../model/verdict.js';
import { FORMAT } from '../model/version.js';
import { inChunks, jsonPieces } from '../text/large-json.js';
import { unicodeEscape } from './escape.js';
import type { PageSources } from './html/page-data.js';
import { htmlHistory, htmlReport, htmlTrend } from './html/report.js';
import { junitHistory, junitReport } from './junit.js';
import { markdownHistory } from './markdown/history.js';
import { markdownReport, markdownTrend } from './markdown/report.js';
import type { ReportOptions } from './options.js';
import { textHistory, textReport, textTrace, textTrend } from './text/report.js';
import { historyPage } from './view/of-history.js';
import { runView } from './view/of-run.js';
import { traceView } from './view/of-trace.js';
import { trendOf, trendView } from './view/of-trend.js';
import { verdictView } from './view/of-verdict.js';

export const REPORT_FORMATS = ['text', 'markdown', 'json', 'html', 'junit'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

const TREND_COLUMNS = 10;

/** The runs are optional. With them, HTML shows the conversations, and JUnit lists the cases that pass. */
export function renderVerdict(
  format: ReportFormat,
  sources: PageSources & { verdict: Verdict },
  options: ReportOptions = {},
): string {
  const { verdict, head, compared = head } = sources;
  switch (format) {
    case 'text':
      return textReport(verdictView(verdict), options);
    case 'markdown':
      return markdownReport(verdictView(verdict), options);
    case 'json':
      return jsonOf(verdict, verdict.details.length);
    case 'html':
      return htmlReport(verdictView(verdict), sources, options);
    case 'junit':
      return junitReport(verdictView(verdict), verdict, compared);
  }
}

export function renderRun(format: ReportFormat, run: Run, options: ReportOptions = {}): string {
  switch (format) {
    case 'text':
      return textReport(runView(run), options);
    case 'markdown':
      return markdownReport(runView(run), options);
    case 'json':
      return jsonOf(run, run.cases.length);
    case 'html':
      return htmlReport(runView(run), { head: run }, options);
    case 'junit':
      return junitReport(runView(run), run, run);
  }
}

/** As JSON, a run may be too long for one string. Every other format cuts what it shows. */
export function renderRunInChunks(format: ReportFormat, run: Run, options: ReportOptions = {}): Iterable<string> {
  return format === 'json' ? jsonChunks(run, run.cases.length) : [renderRun(format, run, options)];
}

export function renderTrend(
  format: ReportFormat,
  runs: Parameters<typeof trendOf>[0],
  options: ReportOptions = {},
): string {
  const trend = trendOf(runs);
  switch (format) {
    case 'text':
      return textTrend(trendView(trend, TREND_COLUMNS), options);
    case 'markdown':
      return markdownTrend(trendView(trend, TREND_COLUMNS), options);
    case 'json':
      return jsonOf({ format: FORMAT, ...trend });
    case 'html':
      return htmlTrend(trendView(trend, runs.length));
    case 'junit':
      throw new UserError(
        'JUnit XML holds one run or verdict, not a trend. Give one file, or choose another --format.',
      );
  }
}

/** Its JSON is the history, and what the other formats work out from it. */
export function renderHistory(format: ReportFormat, history: History, options: ReportOptions = {}): string {
  const { suite, runs, cases } = history;
  const figures = { drift: driftOf(history), flakiest: flakiestCases(history) };
  const page = historyPage(suite, { ...figures, runs });
  switch (format) {
    case 'text':
      return textHistory(page, options);
    case 'markdown':
      return markdownHistory(page, options);
    case 'json':
      return jsonOf({ ...history, ...figures }, cases.length);
    case 'html':
      return htmlHistory(page);
    case 'junit':
      return junitHistory(page, { suite, created_at: runs.at(-1)?.created_at ?? '' });
  }
}

/** The page for the history branch. It is Markdown, since GitHub shows that as it is browsed, in private repositories too. */
export function trendPage(history: History): string {
  return renderHistory('markdown', history);
}

/** A trace is shown as JSON or as text. */
export function renderTrace(format: ReportFormat, trace: Trace, options: ReportOptions = {}): string {
  return format === 'json' ? jsonOf(trace) : textTrace(traceView(trace), options);
}

/** Past this many cases, indenting would double the size of a document that nobody reads by eye. */
const MOST_INDENTED_CASES = 1000;
/**
 * What JSON.stringify leaves as it is, but a terminal or a CI log would act on. It can occur only inside a string, so
 * we can escape it without changing the value.
 */
const UNSAFE = /[\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]|#(?=#(?:vso)?\[)/gi;

export function jsonOf(value: unknown, cases = 0): string {
  return [...jsonChunks(value, cases)].join('');
}

function* jsonChunks(value: unknown, cases: number): Iterable<string> {
  for (const chunk of inChunks(jsonPieces(value, cases > MOST_INDENTED_CASES ? '' : '  '))) {
    yield chunk.replace(UNSAFE, unicodeEscape);
  }
  yield '\n';
}
