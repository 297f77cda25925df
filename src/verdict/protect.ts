// A pull request must not turn the check green by loosening the config. So under `protect`, each setting that could hide
// a regression takes base's value or the stricter one, and the verdict lists what was loosened. See docs/protect.md.

import { Gate, isAdvisory, isShareKey, scoreThresholdOf, tagThresholdOf, thresholdOf } from '../model/gate.js';
import { canonicalJson, digestOf, own } from '../model/json.js';
import { OUTAGE_WAIT_MS } from '../model/outage.js';
import {
  type CheckSettings,
  type Mode,
  namedUpstreams,
  type PathFilter,
  type Suite,
  type Upstreams,
  upstreamNames,
  type Volatile,
} from '../model/suite.js';
import { percent } from '../text/format.js';
import type { LoosenedSetting } from './comparison.js';
import { RULES } from './rules/list.js';
import { type GateKey, type Looser, raised } from './rules/rule.js';

/** The settings of one side that a pull request could change to hide a regression. */
export interface ProtectedSettings
  extends Pick<Suite, 'upstream' | 'outage_pattern' | 'outage_wait_ms' | 'budget_usd'>,
    PathFilter {
  gate: Gate;
  trials: number;
  mode: Mode;
  agent: Suite['agent']['kind'];
  volatile: Volatile[];
  checkSettings: CheckSettings;
  /** The criteria that its cases have. */
  criteria: Pick<ReadonlySet<string>, 'has'>;
}

export function protectedSettingsOf(suite: Suite): ProtectedSettings {
  const { gate, trials, mode, agent, volatile, upstream, checkSettings, cases, outage_pattern, outage_wait_ms } = suite;
  // A harness tells its criteria only when it has run, so it may have any.
  const criteria =
    agent.kind === 'harness' ? { has: () => true } : new Set(cases.flatMap(({ checks }) => checks.criteria));
  return {
    gate,
    trials,
    mode,
    agent: agent.kind,
    volatile,
    upstream,
    checkSettings,
    criteria,
    outage_pattern,
    outage_wait_ms,
    budget_usd: suite.budget_usd,
    paths: suite.paths,
    paths_ignore: suite.paths_ignore,
  };
}

const switchedOff = (base: boolean, head: boolean): boolean => base && !head;

/** The keys of `gate` that belong to no one rule. Each rule adds its own. */
const GENERAL: Looser = {
  block_on_regression: switchedOff,
  max_errors: raised,
  // Confirming can clear a drop that the threshold alone would block. But two rules count only what is confirmed.
  confirm: (base, head, { max_regressions, drift_threshold }) =>
    base !== head && (head || (max_regressions ?? drift_threshold) !== undefined),
  // A lower cap turns a drop that would be confirmed into an inconclusive one. The default depends on the number of
  // cases, so any change to or from it may be a lowering.
  max_extra_runs: (base, head) => base !== head && (base === undefined || head === undefined || head < base),
  max_extra_cost_usd: (base = Infinity, head = Infinity) => head < base,
  on_inconclusive: (base, head) => base === 'block' && head === 'warn',
  protect: switchedOff,
};
const LOOSER: Looser = RULES.reduce((all, { looser }) => Object.assign(all, looser), { ...GENERAL });

const CHECK_SETTINGS = [
  'judge',
  'simulator',
  'prices',
  'tool_latency_ms',
  'tool_error_pattern',
  'estimate_tokens',
] as const;

/** The settings that apply to a pull request, and those that it loosened. `accepted` holds ids of loosened ones. */
export function protectSettings(
  base: ProtectedSettings,
  head: ProtectedSettings,
  accepted: ReadonlySet<string>,
): { settings: ProtectedSettings; loosened: LoosenedSetting[] } {
  if (!base.gate.protect && !head.gate.protect) return { settings: head, loosened: [] };
  const choose = new Chooser(accepted);
  choose.mustStay('agent', "The agent's kind", base.agent, head.agent);
  choose.mustStay('mode', 'The mode', base.mode, head.mode);
  const gate = stricterGate(base, head, choose);
  const checkSettings: CheckSettings = {};
  CHECK_SETTINGS.forEach(<K extends keyof CheckSettings>(key: K) => {
    checkSettings[key] = choose.baseUntilAccepted(key, base.checkSettings[key], head.checkSettings[key]);
  });
  const trials = choose.stricter('trials', base.trials, head.trials, head.trials < base.trials);
  const volatile = choose.baseUntilAccepted('volatile', base.volatile, head.volatile, 'divergences');
  const upstream = protectedUpstreams(base.upstream, head.upstream, choose);
  const outage_pattern = choose.baseUntilAccepted('outage_pattern', base.outage_pattern, head.outage_pattern);
  const [waited, waits] = [base.outage_wait_ms ?? OUTAGE_WAIT_MS, head.outage_wait_ms ?? OUTAGE_WAIT_MS];
  const outage_wait_ms = choose.stricter('outage_wait_ms', waited, waits, waits < waited);
  const spendsLess = (head.budget_usd ?? Infinity) < (base.budget_usd ?? Infinity);
  const budget_usd = choose.stricter('budget_usd', base.budget_usd, head.budget_usd, spendsLess);
  const settings = {
    ...head,
    gate,
    trials,
    volatile,
    upstream,
    checkSettings,
    outage_pattern,
    outage_wait_ms,
    budget_usd,
  };
  return { settings, loosened: [...choose.loosened, ...narrowedPaths(base, head)] };
}

/** A name that is added or removed changes which calls replay compares. A URL does not, so head's URLs apply. */
function protectedUpstreams(base: Upstreams, head: Upstreams, choose: Chooser): Upstreams {
  const names = upstreamNames(head) ?? {};
  if (choose.baseUntilAccepted('upstream', upstreamNames(base) ?? {}, names, 'divergences') === names) return head;
  const onHead = new Map(namedUpstreams(head).map(([, named]) => [named.env, named]));
  return Object.fromEntries([
    ...Object.entries(head).filter(([, url]) => typeof url === 'string'),
    ...namedUpstreams(base).map(([name, named]) => [name, { ...named, url: (onHead.get(named.env) ?? named).url }]),
  ]);
}

/**
 * A change to the config is always run, so head's `paths` never apply to the pull request that brings them. But later
 * pull requests are not run where they leave files out, so that is listed among the loosened settings.
 */
function narrowedPaths(base: PathFilter, head: PathFilter): LoosenedSetting[] {
  const loosened = (key: keyof PathFilter): LoosenedSetting => ({
    id: `${key}=${digestOf(head[key]).slice(0, 8)}`,
    message: `${key} changed, so fewer changes may be run once this is merged.`,
    blocks: false,
  });
  return [
    ...(head.paths && !covers(head.paths, base.paths ?? ['**']) ? [loosened('paths')] : []),
    ...(covers(base.paths_ignore ?? [], head.paths_ignore ?? []) ? [] : [loosened('paths_ignore')]),
  ];
}

/** Whether `wide` is sure to match every file that `narrow` does. Beside a `!`, that depends on the order too. */
function covers(wide: string[], narrow: string[]): boolean {
  if (narrow.length === 0 || digestOf(wide) === digestOf(narrow)) return true;
  const isNegated = (glob: string): boolean => glob.startsWith('!');
  return !wide.some(isNegated) && narrow.every((glob) => isNegated(glob) || wide.includes(glob));
}

function isGateKey(key: string): key is GateKey {
  return key !== 'preset' && key !== 'criteria' && key !== 'tags' && Object.hasOwn(Gate.properties, key);
}

function stricterGate(base: ProtectedSettings, head: ProtectedSettings, choose: Chooser): Gate {
  const gate = { ...head.gate };
  const keys = Object.keys(Gate.properties).filter(isGateKey);
  keys.forEach(<K extends GateKey>(key: K) => {
    const [from, to]: [Gate[K], Gate[K]] = [base.gate[key], head.gate[key]];
    // Where nothing says which way is the looser, as for overall_by, any change is taken to be.
    const looser = LOOSER[key]?.(from, to, base.gate) ?? from !== to;
    // A looser key normally applies only after the merge. But then a change that needs a higher max_errors could never
    // pass, so that key applies once it is accepted. It hides no regression, since a crash still scores as a failure.
    const mayCure = key === 'max_errors' ? 'crashes' : undefined;
    gate[key] = choose.stricter(`gate.${key}`, from, to, looser, { share: isShareKey(key), mayCure });
  });

  const names = new Set([...Object.keys(base.gate.criteria), ...Object.keys(head.gate.criteria)]);
  const criteria = Array.from(names, (name) => [name, stricterCriterion(name, base, head, choose)]);
  const tags = Object.keys({ ...base.gate.tags, ...head.gate.tags }).map((tag) => {
    const [from, to] = [tagThresholdOf(base.gate, tag), tagThresholdOf(head.gate, tag)];
    return [
      tag,
      { threshold: choose.stricter(`gate.tags.${tag}.threshold`, from, to, raised(from, to), { share: true }) },
    ];
  });
  return {
    ...gate,
    criteria: Object.fromEntries(criteria),
    ...(tags.length > 0 && { tags: Object.fromEntries(tags) }),
  };
}

function stricterCriterion(
  name: string,
  base: ProtectedSettings,
  head: ProtectedSettings,
  choose: Chooser,
): Gate['criteria'][string] {
  if (!head.criteria.has(name)) return own(base.gate.criteria, name) ?? {};
  if (!base.criteria.has(name)) return own(head.gate.criteria, name) ?? {};
  const key = `gate.criteria.${name}`;
  const [wasAdvisory, advisory] = [isAdvisory(base.gate, name), isAdvisory(head.gate, name)];
  const [from, to] = [thresholdOf(base.gate, name), thresholdOf(head.gate, name)];
  const [fromScore, toScore] = [scoreThresholdOf(base.gate, name), scoreThresholdOf(head.gate, name)];
  const hasOwn = (setting: 'threshold' | 'score_threshold'): boolean =>
    [base, head].some((side) => own(side.gate.criteria, name)?.[setting] !== undefined);
  return {
    advisory: choose.stricter(`${key}.advisory`, wasAdvisory, advisory, advisory && !wasAdvisory),
    ...(hasOwn('threshold') && {
      threshold: choose.stricter(`${key}.threshold`, from, to, to > from, { share: true }),
    }),
    ...(hasOwn('score_threshold') && {
      score_threshold: choose.stricter(`${key}.score_threshold`, fromScore, toScore, raised(fromScore, toScore)),
    }),
  };
}

/** Chooses between base's and head's value of each setting, and keeps a list of those that head loosened. */
class Chooser {
  readonly loosened: LoosenedSetting[] = [];

  constructor(private readonly accepted: ReadonlySet<string>) {}

  /** A looser threshold would also cover the next regression, so accepting it does not apply it yet. */
  stricter<T>(
    key: string,
    base: T,
    head: T,
    looser: boolean,
    { share, mayCure }: { share?: boolean; mayCure?: LoosenedSetting['mayCure'] } = {},
  ): T {
    if (!looser) return head;
    const show = (value: T): string => (share && typeof value === 'number' ? percent(value) : String(value ?? 'none'));
    const [id, message] = [`${key}=${show(head)}`, `${key} went from ${show(base)} to ${show(head)}.`];
    if (mayCure) return this.#offer(id, message, mayCure) ? head : base;
    this.loosened.push({ id, message, blocks: false });
    return base;
  }

  /** Base's value may not work for head at all, as with a judge that is retired. So head's applies once accepted. */
  baseUntilAccepted<T>(key: string, base: T, head: T, mayCure?: LoosenedSetting['mayCure']): T {
    if (canonicalJson(base) === canonicalJson(head)) return head;
    return this.#offer(`${key}=${digestOf(head).slice(0, 8)}`, `${key} changed.`, mayCure) ? head : base;
  }

  /** Head can only be run with its own value, so the change blocks until it is accepted. */
  mustStay(key: string, name: string, base: string, head: string): void {
    if (base === head) return;
    this.loosened.push({ id: `${key}=${head}`, message: `${name} changed from ${base} to ${head}.`, blocks: true });
  }

  /** Gives whether it is accepted. A green report prints no accept command, so the message itself tells the id. */
  #offer(id: string, change: string, mayCure: LoosenedSetting['mayCure']): boolean {
    const accepted = this.accepted.has(id);
    const message = accepted ? change : `${change} To apply that here, accept the rule ${id}.`;
    this.loosened.push({ id, message, blocks: false, mayCure });
    return accepted;
  }
}
