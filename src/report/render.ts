import { UserError } from '../model/errors.js';
import type { Run } from '../model/run.js';
import type { Trace } from '../model/trace.js';
import { FORMAT } from '../model/version.js';
import { jsonOf } from './json.js';
import { markdownReport } from './markdown/comment.js';
import { markdownTrend } from './markdown/trend.js';
import type { Judged, ReportOptions } from './options.js';
import { textTrace, textTrend } from './text/documents.js';
import { textReport } from './text/report.js';
import { runView } from './view/run.js';
import { traceView } from './view/trace.js';
import { trendOf, trendView } from './view/trend.js';
import { verdictView } from './view/verdict.js';

export type { ReportOptions } from './options.js';

export const REPORT_FORMATS = ['text', 'markdown', 'json', 'html', 'junit'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

const TREND_COLUMNS = 10;

export async function renderVerdict(
  format: ReportFormat,
  judged: Judged,
  options: ReportOptions = {},
): Promise<string> {
  const { verdict } = judged;
  switch (format) {
    case 'text':
      return textReport(verdictView(verdict), options);
    case 'markdown':
      return markdownReport(verdictView(verdict), options);
    case 'json':
      return jsonOf(verdict, verdict.details.length);
    case 'html':
      return (await import('./html/report.js')).htmlReport(verdictView(verdict), judged, options);
    case 'junit':
      return (await import('./junit.js')).junitReport(verdictView(verdict), verdict, judged.head);
  }
}

export async function renderRun(format: ReportFormat, run: Run, options: ReportOptions = {}): Promise<string> {
  switch (format) {
    case 'text':
      return textReport(runView(run), options);
    case 'markdown':
      return markdownReport(runView(run), options);
    case 'json':
      return jsonOf(run, run.cases.length);
    case 'html':
      return (await import('./html/report.js')).htmlReport(runView(run), { head: run }, options);
    case 'junit':
      return (await import('./junit.js')).junitReport(runView(run), run, run);
  }
}

export async function renderTrend(
  format: ReportFormat,
  runs: readonly Run[],
  options: ReportOptions = {},
): Promise<string> {
  const trend = trendOf(runs);
  switch (format) {
    case 'text':
      return textTrend(trendView(trend, TREND_COLUMNS), options);
    case 'markdown':
      return markdownTrend(trendView(trend, TREND_COLUMNS), options);
    case 'json':
      return jsonOf({ format: FORMAT, ...trend });
    case 'html':
      return (await import('./html/trend.js')).htmlTrend(trendView(trend, runs.length));
    case 'junit':
      throw new UserError(
        'JUnit XML holds one run or verdict, not a trend. Give one file, or choose another --format.',
      );
  }
}

/** A trace is shown as JSON or as text. */
export async function renderTrace(format: ReportFormat, trace: Trace, options: ReportOptions = {}): Promise<string> {
  return format === 'json' ? jsonOf(trace) : textTrace(traceView(trace), options);
}
