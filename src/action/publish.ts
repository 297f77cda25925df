// A fork's run cannot post its own verdict. This posts it, from a later workflow that can.
import { lstat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { explainFailure, type GitHubApi, pullsOfRun } from '../github/api.js';
import { COMMENT_LIMIT, commentOn, postComment } from '../github/comment.js';
import type { WorkflowRun } from '../github/event.js';
import { linksOfEarlierRun, withReportLink } from '../github/links.js';
import { UserError } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import { EXIT_CODES, type Verdict } from '../model/verdict.js';
import { renderVerdict } from '../report/render.js';
import { readVerdict } from '../store/documents.js';
import { type ActionStep, outputsOf, writeFiles, writeSummary } from './step.js';

const PROVENANCE_BYTES = 300;

/** Whoever opened the pull request wrote the file, so it is held to what an agent may return. */
async function readUntrusted(cwd: string, file: string): Promise<Verdict> {
  const path = resolve(cwd, file);
  const stats = await lstat(path).catch(() => undefined);
  if (!stats?.isFile()) {
    throw new UserError({
      file,
      message: 'is missing, or is not a plain file. Download the verdict before this step.',
    });
  }
  if (stats.size > LIMITS.agentOutputBytes) {
    const message = `is over ${LIMITS.agentOutputBytes / 2 ** 20} MiB. Read the verdict in the first run's summary.`;
    throw new UserError({ file, message });
  }
  return readVerdict(path);
}

/** The run's conclusion comes from GitHub, so it is the one thing here that the pull request cannot write. */
function withProvenance(markdown: string, verdict: Verdict, { conclusion }: WorkflowRun): string {
  const contradicted = EXIT_CODES[verdict.verdict] === 0 && conclusion !== 'success';
  const warning = contradicted ? '> [!WARNING]\n> The workflow run that reported this did not succeed.\n\n' : '';
  return `${warning}${markdown}\n\n<sub>As reported by this pull request's own run. The required check decides.</sub>\n`;
}

/**
 * Posts a verdict that a run with a read-only token uploaded. It makes no check run, as the file could then turn one
 * green. It passes whatever the verdict: this job belongs to the default branch, not to the pull request.
 */
export async function publish(
  step: ActionStep,
  api: GitHubApi,
  { file, run }: { file: string; run: WorkflowRun },
): Promise<number> {
  const log = step.progress;
  if (run.event !== undefined && run.event !== 'pull_request') {
    log.note(`A ${run.event} run posts for itself, so there is nothing to publish.`);
    log.setOutputs({});
    return 0;
  }
  const verdict = await readUntrusted(step.cwd, file);
  const ofRun = linksOfEarlierRun(step.environment, run);
  const links = step.inputs.linkReport ? withReportLink(ofRun) : ofRun;
  const rendered = renderVerdict('markdown', { verdict }, { ...links, limit: COMMENT_LIMIT - PROVENANCE_BYTES });
  const markdown = withProvenance(rendered, verdict, run);
  log.setOutputs({ ...outputsOf(verdict), ...(await writeFiles(step, { verdict }, ofRun)) });
  await writeSummary(step, markdown);
  if (step.inputs.comment === 'never' || run.conclusion === 'cancelled') return 0;

  try {
    const pulls = await pullsOfRun(api, run);
    if (pulls.length === 0) log.note('No open pull request has that commit as its head now, so nothing was posted.');
    const toPost = commentOn(verdict, markdown, step.inputs.comment, step.environment);
    for (const { number } of pulls) await postComment(api, { ...toPost, pull: number, commit: run.head_sha });
  } catch (error) {
    log.warn(`The comment was not posted: ${explainFailure(error, 'pull-requests: write')}`);
  }
  return 0;
}
