import { type Static, Type } from '@sinclair/typebox';
import { own } from './json.js';
import { Amount, Count, described, mapOf, oneOfWords } from './schema.js';

export const PRESET_NAMES = ['high-stakes', 'normal', 'experimental'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

const { Optional } = Type;

/**
 * The config's `gate`, with every default filled in and every share as a fraction. Saved runs hold it in this form, and
 * a suite's digest covers it. So a new key must be optional, and get no default in `resolveGate`.
 */
export const Gate = Type.Object({
  preset: described(
    oneOfWords(PRESET_NAMES),
    'A ready-made set of thresholds, which the other keys override. Default: `normal`.',
  ),
  overall_threshold: described(
    Amount,
    'Blocks when the overall pass rate drops by this many percentage points or more.',
  ),
  criterion_threshold: described(
    Amount,
    "Blocks when any one criterion's pass rate drops by this many percentage points or more.",
  ),
  criteria: mapOf(
    Type.Object({ threshold: Optional(Amount), score_threshold: Optional(Amount), advisory: Optional(Type.Boolean()) }),
  ),
  score_threshold: Optional(
    described(Amount, "Blocks when any criterion's mean score drops by this much or more, in the score's own units."),
  ),
  tag_threshold: Optional(
    described(
      Amount,
      'Blocks when the pass rate of the cases with any one tag drops by this many percentage points or more.',
    ),
  ),
  tags: Optional(mapOf(Type.Object({ threshold: Optional(Amount) }))),
  overall_by: described(
    oneOfWords(['checks', 'cases']),
    'Whether the overall pass rate counts single `checks`, the default, or whole `cases`.',
  ),
  min_passing: Optional(described(Amount, "Blocks when less than this share of head's cases pass, whatever base did.")),
  max_regressions: Optional(described(Count, 'Blocks when more than this many cases have a confirmed regression.')),
  drift_threshold: Optional(
    described(
      Amount,
      "Blocks when small losses add up to this many percentage points of the overall pass rate, measured from the level that main's history shows it held.",
    ),
  ),
  cost_threshold: Optional(
    described(Amount, "Blocks when the mean cost of a case rises by this share of base's, or more."),
  ),
  latency_threshold: Optional(
    described(Amount, "Blocks when the median latency rises by this share of base's, or more."),
  ),
  block_on_regression: described(
    Type.Boolean(),
    "When false, whatever would block gives WARN instead. Default: the preset's.",
  ),
  max_errors: described(
    Amount,
    "The verdict is ERROR when more than this share of head's trials crash or time out. Default: 20%.",
  ),
  on_missing_baseline: described(
    oneOfWords(['run', 'fail', 'skip']),
    'What to do when no run of base is saved: run base now (`run`, the default), treat base as broken (`fail`), or go on without comparing (`skip`).',
  ),
  baseline_max_age_days: described(
    Amount,
    'A saved run of base that called a live model is not used after this many days. Default: 7.',
  ),
  confirm: described(Type.Boolean(), 'Run extra trials to tell a regression from noise. Default: true.'),
  max_extra_runs: Optional(
    described(
      Count,
      'How many extra trials `gate.confirm` may run, on base and head together. The default grows with the suite, and is at least 200.',
    ),
  ),
  max_extra_cost_usd: Optional(
    described(Amount, 'How many US dollars the extra trials of `gate.confirm` may cost. Default: no limit.'),
  ),
  on_inconclusive: described(
    oneOfWords(['warn', 'block']),
    "Whether to `warn` or `block` when extra trials cannot tell a drop from noise. Default: the preset's.",
  ),
  protect: described(
    Type.Boolean(),
    "When true, base's cases and settings apply wherever a pull request loosens them, until the change is accepted. Default: true.",
  ),
});
export type Gate = Static<typeof Gate>;

/** A drop and a rise are thresholds, and a portion is a part of the cases or trials. Only a rise can pass 100%. */
export type ShareKind = 'drop' | 'rise' | 'portion';

/** The keys of `gate` that a config writes as `5%` or `0.05`. */
export const GATE_SHARES = [
  ['overall_threshold', 'drop'],
  ['criterion_threshold', 'drop'],
  ['tag_threshold', 'drop'],
  ['drift_threshold', 'drop'],
  ['min_passing', 'portion'],
  ['max_errors', 'portion'],
  ['cost_threshold', 'rise'],
  ['latency_threshold', 'rise'],
] as const satisfies [keyof Gate, ShareKind][];
export type ShareKey = (typeof GATE_SHARES)[number][0];

export function isShareKey(key: string): key is ShareKey {
  return GATE_SHARES.some(([name]) => name === key);
}

type Preset = Pick<Gate, 'overall_threshold' | 'criterion_threshold' | 'block_on_regression' | 'on_inconclusive'>;

export const PRESETS: Record<PresetName, Preset> = {
  'high-stakes': {
    overall_threshold: 0,
    criterion_threshold: 0.05,
    block_on_regression: true,
    on_inconclusive: 'block',
  },
  normal: { overall_threshold: 0.05, criterion_threshold: 0.1, block_on_regression: true, on_inconclusive: 'warn' },
  experimental: {
    overall_threshold: 0.1,
    criterion_threshold: 0.2,
    block_on_regression: false,
    on_inconclusive: 'warn',
  },
};

/** Each layer overrides those before it. Within one, a preset applies first. Leave a key out to not set it. */
export function resolveGate(...layers: Partial<Gate>[]): Gate {
  let gate: Gate = {
    preset: 'normal',
    ...PRESETS.normal,
    criteria: {},
    overall_by: 'checks',
    max_errors: 0.2,
    on_missing_baseline: 'run',
    baseline_max_age_days: 7,
    confirm: true,
    protect: true,
  };
  for (const layer of layers) {
    const criteria = new Map(Object.entries(gate.criteria));
    for (const [name, settings] of Object.entries(layer.criteria ?? {})) {
      criteria.set(name, { ...criteria.get(name), ...settings });
    }
    gate = { ...gate, ...(layer.preset && PRESETS[layer.preset]), ...layer, criteria: Object.fromEntries(criteria) };
  }
  return gate;
}

export function thresholdOf(gate: Gate, criterion: string): number {
  return own(gate.criteria, criterion)?.threshold ?? gate.criterion_threshold;
}

/** An advisory criterion counts in no general rule. But a threshold that names it was meant for it. */
export function scoreThresholdOf(gate: Gate, criterion: string): number | undefined {
  const named = own(gate.criteria, criterion)?.score_threshold;
  return named ?? (isAdvisory(gate, criterion) ? undefined : gate.score_threshold);
}

export function tagThresholdOf(gate: Gate, tag: string): number | undefined {
  return own(gate.tags ?? {}, tag)?.threshold ?? gate.tag_threshold;
}

/** Whether its results can trip a rule: by its pass rate, or else by its mean score. */
export function canBlock(gate: Gate, criterion: string): boolean {
  return !isAdvisory(gate, criterion) || scoreThresholdOf(gate, criterion) !== undefined;
}

export function isAdvisory(gate: Gate, criterion: string): boolean {
  return own(gate.criteria, criterion)?.advisory === true;
}
