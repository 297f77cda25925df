// The facts at the foot of a report: which commits ran, where their results came from, and what they cost.

import type { Run } from '../../model/run.js';
import type { Side, Verdict } from '../../model/verdict.js';
import { knownCost } from '../../results/spent.js';
import { sum, tidy } from '../../stats/averages.js';
import { dollars, duration, grouped, percent, plural, shortCommit } from '../../text/format.js';

const SOURCE_WORDS = new Map([
  ['live', 'live'],
  ['replay', 'replayed'],
  ['scripted', 'scripted'],
  ['traces', 'from traces'],
]);
const ORIGIN_WORDS: Record<Side['origin'], string> = { run: 'run now', cache: 'from the cache', file: 'from a file' };
const MOST_K = 8;

function commitText(name: string, { commit, dirty }: Pick<Side, 'commit' | 'dirty'>): string {
  return commit === null ? name : `${name} ${shortCommit(commit)}${dirty ? ' with uncommitted changes' : ''}`;
}

/** "live", or "48 replayed, 2 live". */
function sourcesText(sources: [string, number][], mode: string): string {
  const used = sources.filter(([, count]) => count > 0);
  const words = ([source, count]: [string, number]): string =>
    `${used.length > 1 ? `${grouped(count)} ` : ''}${SOURCE_WORDS.get(source) ?? source}`;
  return used.map(words).join(', ') || mode;
}

/** pass^k is the chance that k trials of a case all pass. A long list keeps its start and its last. */
function passHatK(chances: number[]): string {
  const all = chances.map((chance, index) => `pass^${index + 1} ${percent(chance)}`);
  return (all.length > MOST_K ? [...all.slice(0, MOST_K - 1), ...all.slice(-1)] : all).join(', ');
}

function ageText(from: string, to: string): string {
  const minutes = Math.floor((Date.parse(to) - Date.parse(from)) / 60_000);
  if (!(minutes >= 0)) return 'of unknown age';
  if (minutes < 120) return minutes === 0 ? 'under a minute old' : `${plural(minutes, 'minute')} old`;
  return `${minutes < 2880 ? plural(Math.floor(minutes / 60), 'hour') : plural(Math.floor(minutes / 1440), 'day')} old`;
}

/** What the judges and the simulated users cost. Each is shown apart from the agent, if it is above 0 and below `limit`. */
function costsApart(sides: Side[], limit = Number.POSITIVE_INFINITY): string[] {
  return (['judge', 'simulator'] as const).flatMap((name) => {
    const usd = tidy(sum(sides.map((side) => side[`${name}_cost_usd`] ?? 0)));
    return usd > 0 && usd < limit ? [`${name} cost ${dollars(usd)}`] : [];
  });
}

/** A trial that went live midway does not tell which of their calls were replayed, so their part is then unknown. */
function partsOfSpent(sides: Side[], { spent, head }: Verdict): string[] {
  return spent !== undefined && head?.untouched === undefined ? costsApart(sides, knownCost(spent)) : [];
}

function spending(sides: Side[]): string[] {
  const agent = sum(sides.map((side) => side.live_cost_usd ?? 0));
  const estimated = sides.some((side) => side.cost_estimated) ? ' (estimated)' : '';
  const bound = sides.some((side) => side.live_cost_usd === null) ? 'at least ' : '';
  return [...(agent > 0 ? [`agent cost ${bound}${dollars(agent)}${estimated}`] : []), ...costsApart(sides)];
}

/** With `saysSpent`, the report has a line on what was paid, and the facts leave out the figures of that line. */
export function verdictFacts(verdict: Verdict, { saysSpent }: { saysSpent: boolean }): string[] {
  const { base, head, agent_runs, extra_runs } = verdict;
  if (head === null) return [];
  const sideText = (name: string, side: Side): string =>
    `${commitText(name, side)} (${sourcesText(Object.entries(side.sources), side.mode)})`;
  const isMixed = Object.keys(head.sources).length > 1 || head.untouched !== undefined;
  const facts = [saysSpent && isMixed ? `${commitText('head', head)} (${head.mode})` : sideText('head', head)];
  if (base) {
    const age = base.origin === 'run' ? '' : `, ${ageText(base.created_at, verdict.created_at)}`;
    facts.push(`${sideText('base', base)}, ${ORIGIN_WORDS[base.origin]}${age}`);
  }
  facts.push(`${plural(agent_runs, 'trial')}${extra_runs > 0 ? `, ${grouped(extra_runs)} of them to confirm` : ''}`);
  if (head.pass_hat_k.length > 1) facts.push(passHatK(head.pass_hat_k));
  const ran = base?.origin === 'run' ? [head, base] : [head];
  return [...facts, ...(saysSpent ? partsOfSpent(ran, verdict) : spending(ran))];
}

export function runFacts(run: Run): string[] {
  const { cost_usd, cost_estimated, judge_cost_usd, simulator_cost_usd, median_latency_ms, pass_hat_k } = run.summary;
  const sources = new Map<string, number>();
  let trials = 0;
  for (const kase of run.cases) {
    for (const { source } of kase.trials) sources.set(source, (sources.get(source) ?? 0) + 1);
    trials += kase.trials.length;
  }
  const facts = [`${plural(trials, 'trial')} (${sourcesText([...sources], run.mode)})`];
  if (run.commit !== null) facts.push(commitText('commit', run));
  if (pass_hat_k.length > 1) facts.push(passHatK(pass_hat_k));
  if (cost_usd !== null) facts.push(`agent cost ${dollars(cost_usd)}${cost_estimated ? ' (estimated)' : ''}`);
  if (judge_cost_usd !== undefined) facts.push(`judge cost ${dollars(judge_cost_usd)}`);
  if (simulator_cost_usd !== undefined) facts.push(`simulator cost ${dollars(simulator_cost_usd)}`);
  if (median_latency_ms !== undefined) facts.push(`median latency ${duration(median_latency_ms)}`);
  return facts;
}
