// From two runs to a verdict. Each rule in rules/ reaches its own conclusion, and the gravest cause among them decides.

import { describeProblem, type Problem } from '../model/errors.js';
import { NOTHING_SPENT } from '../model/spent.js';
import type { Cause, Change, Verdict } from '../model/verdict.js';
import { FORMAT } from '../model/version.js';
import { isPlanned } from '../results/trials.js';
import { plural } from '../text/format.js';
import { caseChangesOf } from './case-changes.js';
import type { Comparison } from './comparison.js';
import { type Evidence, gatherEvidence } from './evidence.js';
import { detailsOf } from './explain/details.js';
import { headlineOf, inOneLine } from './explain/headline.js';
import { notesOf } from './explain/notes.js';
import { changedModels, sideOf } from './explain/sides.js';
import { toAccept } from './explain/to-accept.js';
import { cutShortBy, type Finding } from './noise/finding.js';
import { planBatch } from './noise/next-batch.js';
import { RULES } from './rules/list.js';
import type { Assessment, Conclusion, Figures, Rule } from './rules/rule.js';

export function decide(comparison: Comparison): Verdict {
  const evidence = gatherEvidence(comparison);
  const measured = measureAll(evidence);
  const findings = measured.flatMap((each) => each.findings);
  const assessment: Assessment = { ...evidence, findings, changes: caseChangesOf(evidence, findings) };
  const conclusions = measured.map((each) => each.rule.conclude(assessment, each.findings));
  const causes = causesOf(evidence, conclusions);

  const { base, head, gate, trials, accepted } = evidence;
  const body = {
    suite: head.suite,
    config: head.config,
    created_at: comparison.now,
    agent_runs: trials.length,
    extra_runs: trials.filter((trial) => !isPlanned(trial)).length,
    spent: comparison.budget?.spent ?? NOTHING_SPENT,
    ...conclusions.reduce((all, { figures }) => Object.assign(all, figures), unknownFigures()),
    ...changedModels(evidence.pairing.shared),
    ...(comparison.branch !== undefined && { branch: comparison.branch }),
    cases: assessment.changes.ids,
    causes,
    notes: notesOf(assessment, conclusions),
    details: detailsOf(assessment),
    loosened: evidence.loosened.map(({ id, message, blocks }) => ({
      id,
      message,
      blocks,
      accepted: accepted.coversRule(id),
    })),
    accepted: comparison.accepted,
    to_accept: toAccept(assessment, conclusions, causes),
    problems: [],
    flags: comparison.flags,
    base: 'run' in base ? sideOf(base, gate) : null,
    head: sideOf({ run: head, origin: 'run' }, gate, assessment.changes.ids.unevaluated),
  };
  return { format: FORMAT, verdict: causes[0]?.effect ?? 'SHIP', headline: headlineOf(body), ...body };
}

/** Only the findings tell whether a cap cut confirming short. So when one did, they are measured again with that known. */
function measureAll(evidence: Evidence): { rule: Rule; findings: Finding[] }[] {
  const measured = RULES.map((rule) => ({
    rule,
    findings: (rule.measure?.(evidence) ?? []).map((finding) => cutShortBy(evidence.confirmingOutage, finding)),
  }));
  if (evidence.capped || !evidence.confirming) return measured;
  const { cap } = planBatch(
    evidence,
    measured.flatMap(({ findings }) => findings),
  );
  return cap ? measureAll({ ...evidence, capped: true }) : measured;
}

/** A block is a conclusion, which the rest could not have undone. So it comes before what was not evaluated. */
const GRAVEST_FIRST: Cause['effect'][] = ['BLOCK', 'ERROR', 'WARN'];

/** The first one's effect is the verdict: those marked `comesFirst`, then by effect, then in the order of the rules. */
function causesOf({ errors }: Evidence, conclusions: Conclusion[]): Cause[] {
  if (errors.length > 0) return errors.map((message) => ({ rule: 'error', effect: 'ERROR', message }));
  const first = conclusions.filter(({ comesFirst }) => comesFirst).flatMap(({ causes }) => causes);
  const others = conclusions.filter(({ comesFirst }) => !comesFirst).flatMap(({ causes }) => causes);
  return [...first, ...others.sort((a, b) => GRAVEST_FIRST.indexOf(a.effect) - GRAVEST_FIRST.indexOf(b.effect))];
}

function unknownFigures(): Figures {
  const unknown = (): Change => ({ base: null, head: null, threshold: null, tripped: false });
  return {
    overall: unknown(),
    criteria: {},
    scores: {},
    tags: {},
    passing: unknown(),
    cost: unknown(),
    latency: unknown(),
  };
}

/** The verdict when there is no run of head to compare. */
export function errorVerdict(failure: { suite: string; config: string; problems: Problem[]; now: string }): Verdict {
  const { problems } = failure;
  const [first, ...rest] = problems;
  const more = rest.length > 0 ? ` (and ${plural(rest.length, 'more problem')})` : '';
  const headline = `${inOneLine(first ? describeProblem(first) : 'Nothing could be evaluated')}${more}`;
  const causes: Cause[] = [{ rule: 'error', effect: 'ERROR', message: headline }];
  return { ...emptyVerdict('ERROR', headline, failure), causes, problems };
}

/** A verdict with no run behind it. */
export function emptyVerdict(
  verdict: Verdict['verdict'],
  headline: string,
  { suite, config, now }: { suite: string; config: string; now: string },
): Verdict {
  return {
    format: FORMAT,
    verdict,
    headline,
    suite,
    config,
    created_at: now,
    agent_runs: 0,
    extra_runs: 0,
    spent: NOTHING_SPENT,
    ...unknownFigures(),
    cases: {
      regressed: [],
      fixed: [],
      flaky: [],
      still_failing: [],
      added: [],
      removed: [],
      redefined: [],
      unevaluated: [],
    },
    causes: [],
    notes: [],
    details: [],
    loosened: [],
    accepted: [],
    to_accept: { cases: [], divergences: [], rules: [] },
    problems: [],
    flags: [],
    base: null,
    head: null,
  };
}
