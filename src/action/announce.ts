// Shows this job's verdict wherever it belongs: in the job, in the pull request's comment, and as a check run.
import type { GateResult } from '../gate/gate.js';
import { explainFailure, type GitHubApi, isRefusal } from '../github/api.js';
import { CHECK_SUMMARY_LIMIT, postCheckRun } from '../github/check-run.js';
import { COMMENT_LIMIT, commentOn, postComment } from '../github/comment.js';
import { isFromFork, type WorkflowEvent } from '../github/event.js';
import type { Audience } from '../github/job.js';
import { linksOfOwnRun, withReportLink } from '../github/links.js';
import { SUMMARY_LIMIT } from '../github/workflow-log.js';
import { EXIT_CODES, type Verdict } from '../model/verdict.js';
import { annotationsOf, titleOf } from '../report/github.js';
import type { ReportOptions } from '../report/options.js';
import { renderVerdict } from '../report/render.js';
import { maskVerdict } from './mask-verdict.js';
import { type ActionStep, outputsOf, writeFiles, writeSummary } from './step.js';

interface Destination {
  api: GitHubApi;
  event: WorkflowEvent;
  audience: Audience;
}

function warnNotPosted(
  step: ActionStep,
  { event, audience }: Destination,
  what: string,
  needs: string,
  error: unknown,
): void {
  const { pull } = audience;
  const untrusted = pull && (isFromFork(pull, event.repository) || step.environment.GITHUB_ACTOR === 'dependabot[bot]');
  const hint =
    untrusted && event.name === 'pull_request' && isRefusal(error)
      ? " A fork's or Dependabot's token is read-only: a workflow_run workflow with publish can post the comment."
      : '';
  const message = `The ${what} was not posted: ${explainFailure(error, needs)}${hint} The verdict is in the job summary.`;
  step.progress.annotate({ level: 'warning', title: 'Goldgate', message });
}

async function comment(step: ActionStep, to: Destination, verdict: Verdict, links: ReportOptions): Promise<void> {
  const { pull, commit } = to.audience;
  if (!pull || step.inputs.comment === 'never') return;
  try {
    const markdown = renderVerdict('markdown', { verdict }, { ...links, limit: COMMENT_LIMIT });
    const toPost = commentOn(verdict, markdown, step.inputs.comment, step.environment);
    const result = await postComment(to.api, { ...toPost, pull: pull.number, commit });
    if (result === 'superseded')
      step.progress.note('The pull request has a newer commit, so the comment is left to it.');
  } catch (error) {
    warnNotPosted(step, to, 'comment', 'pull-requests: write', error);
  }
}

async function checkRun(step: ActionStep, to: Destination, verdict: Verdict, links: ReportOptions): Promise<boolean> {
  try {
    const summary = renderVerdict('markdown', { verdict }, { ...links, limit: CHECK_SUMMARY_LIMIT });
    await postCheckRun(to.api, to.audience.commit, verdict, summary);
    return true;
  } catch (error) {
    warnNotPosted(step, to, 'check run', 'checks: write', error);
    return false;
  }
}

/** Gives the verdict's exit code. The network may fail or hang, so what needs none comes first. */
export async function announce(step: ActionStep, outcome: GateResult, to: Destination | undefined): Promise<number> {
  const verdict = maskVerdict(outcome.verdict, step.secrets);
  const log = step.progress;
  const code = EXIT_CODES[verdict.verdict];

  const ofRun = linksOfOwnRun(step.environment, to?.audience);
  const files = await writeFiles(step, { ...outcome, verdict }, ofRun);
  log.setOutputs({ ...outputsOf(verdict), ...files });
  // A cancelled job does not get to its upload.
  const isUploaded = step.inputs.linkReport && files['report-file'] !== undefined && !step.signal.aborted;
  const links = isUploaded ? withReportLink(ofRun) : ofRun;
  await writeSummary(step, renderVerdict('markdown', { verdict }, { ...links, limit: SUMMARY_LIMIT }));
  log.print(renderVerdict('text', { verdict }, { colour: false, width: 120 }));
  if (verdict.verdict !== 'SHIP') {
    log.annotate({ level: code === 0 ? 'warning' : 'error', title: 'Goldgate', message: titleOf(verdict) });
  }

  // A cancelled run has seconds left, and has most often been replaced by a newer one.
  let checkRunPosted = false;
  if (to && !step.signal.aborted) {
    await comment(step, to, verdict, links);
    checkRunPosted = await checkRun(step, to, verdict, links);
  }
  // A mistake in the set-up belongs on the run's own page too.
  if (!checkRunPosted || verdict.problems.length > 0)
    for (const annotation of annotationsOf(verdict)) log.annotate(annotation);
  return code;
}
