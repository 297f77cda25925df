// The check run that shows a verdict on its commit and annotates the cases. The required check is the job, and not this.

import { randomUUID } from 'node:crypto';
import { type Static, Type } from '@sinclair/typebox';
import { nullable } from '../model/schema.js';
import type { Verdict } from '../model/verdict.js';
import { type Annotation, annotationsOf, titleOf } from '../report/github.js';
import { clip } from '../text/format.js';
import { ANY_REPLY, type GitHubApi } from './api.js';

const CHECK_RUNS = '/repos/{owner}/{repo}/check-runs';
/** GitHub takes this many annotations in one request. */
const BATCH = 50;
/** A repository's token has a thousand requests an hour, so we spend at most ten on annotations. */
const MOST_ANNOTATIONS = 500;
const CONCLUSIONS = { SHIP: 'success', WARN: 'neutral', BLOCK: 'failure', ERROR: 'failure' };

export const CHECK_SUMMARY_LIMIT = 65_535;

const CheckRun = Type.Object({
  id: Type.Integer(),
  external_id: Type.Optional(nullable(Type.String())),
  output: Type.Optional(Type.Object({ annotations_count: Type.Optional(Type.Integer()) })),
});
const CheckRuns = Type.Object({ check_runs: Type.Array(CheckRun) });
type CheckRun = Static<typeof CheckRun>;

/** GitHub needs a file and a line for every annotation, so one that has none goes at the top of the config. */
function apiAnnotation({ file, line = 1, level, title, message }: Annotation, config: string): Record<string, unknown> {
  return {
    path: file ?? config,
    start_line: line,
    end_line: line,
    annotation_level: level === 'error' ? 'failure' : level,
    title: clip(title, 255),
    message: clip(message, 4000),
  };
}

export async function postCheckRun(api: GitHubApi, commit: string, verdict: Verdict, summary: string): Promise<void> {
  // The prefix keeps a suite from naming its check run after a job that is a required check.
  const name = clip(`Goldgate: ${verdict.suite}`, 200);
  // A request whose reply was lost may have made the check run. This id lets the next attempt find it.
  const externalId = randomUUID();
  const annotations = annotationsOf(verdict).slice(0, MOST_ANNOTATIONS);
  const outputFrom = (start: number): Record<string, unknown> => ({
    title: titleOf(verdict),
    summary,
    annotations: annotations.slice(start, start + BATCH).map((annotation) => apiAnnotation(annotation, verdict.config)),
  });
  async function find(): Promise<CheckRun | undefined> {
    const query = { ref: commit, check_name: name, filter: 'all', per_page: 100 };
    const found = await api.request('GET /repos/{owner}/{repo}/commits/{ref}/check-runs', query, CheckRuns);
    return found.check_runs.find(({ external_id }) => external_id === externalId);
  }

  const { id } = await api.retry(async (isRepeat) => {
    const made = isRepeat ? await find() : undefined;
    const state = { status: 'completed', conclusion: CONCLUSIONS[verdict.verdict] };
    const body = { name, head_sha: commit, external_id: externalId, ...state, output: outputFrom(0) };
    return made ?? api.request(`POST ${CHECK_RUNS}`, body, CheckRun);
  });
  for (let start = BATCH; start < annotations.length; start += BATCH) {
    await api.retry(async (isRepeat) => {
      // Each update appends, so a batch that did arrive must not be sent again.
      if (isRepeat && ((await find())?.output?.annotations_count ?? 0) > start) return;
      const update = { check_run_id: id, output: outputFrom(start) };
      await api.request(`PATCH ${CHECK_RUNS}/{check_run_id}`, update, ANY_REPLY);
    });
  }
}
