import { type Static, Type } from '@sinclair/typebox';
import { own } from './json.js';
import { Amount, Count, mapOf, oneOfWords } from './shape.js';

export const PRESET_NAMES = ['high-stakes', 'normal', 'experimental'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** The rules of the verdict, with every default filled in. Shares are fractions. */
export const Gate = Type.Object({
  preset: oneOfWords(PRESET_NAMES),
  overall_threshold: Amount,
  criterion_threshold: Amount,
  criteria: mapOf(Type.Object({ threshold: Type.Optional(Amount), advisory: Type.Optional(Type.Boolean()) })),
  overall_by: oneOfWords(['checks', 'cases']),
  min_passing: Type.Optional(Amount),
  cost_threshold: Type.Optional(Amount),
  latency_threshold: Type.Optional(Amount),
  block_on_regression: Type.Boolean(),
  max_errors: Amount,
  on_missing_baseline: oneOfWords(['run', 'fail', 'skip']),
  baseline_max_age_days: Amount,
  confirm: Type.Boolean(),
  /** When absent, the cap follows the size of the suite. */
  max_extra_runs: Type.Optional(Count),
  max_extra_cost_usd: Type.Optional(Amount),
  on_inconclusive: oneOfWords(['warn', 'block']),
  protect: Type.Boolean(),
});
export type Gate = Static<typeof Gate>;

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
    for (const [name, rule] of Object.entries(layer.criteria ?? {}))
      criteria.set(name, { ...criteria.get(name), ...rule });
    gate = { ...gate, ...(layer.preset && PRESETS[layer.preset]), ...layer, criteria: Object.fromEntries(criteria) };
  }
  return gate;
}

export function thresholdOf(gate: Gate, criterion: string): number {
  return own(gate.criteria, criterion)?.threshold ?? gate.criterion_threshold;
}

export function isAdvisory(gate: Gate, criterion: string): boolean {
  return own(gate.criteria, criterion)?.advisory === true;
}
