import type { Overrides, Selection } from '../model/suite.js';
import type { ReportFormat } from '../report/render.js';
import { parseOverrides, parseShard } from '../suite/options.js';

/** The flags of all commands, as commander hands them over. Each command declares those that it takes. */
export interface Flags {
  config?: string;
  format: ReportFormat;
  out?: string;
  runOut?: string;
  case?: string[];
  tag?: string[];
  shard?: string;
  trial?: string;
  trials?: string;
  mode?: string;
  preset?: string;
  overallThreshold?: string;
  criterionThreshold?: string;
  criterionThresholds?: string[];
  blockOnRegression?: string;
  base?: string;
  results?: string[];
  history?: string;
  resume?: boolean;
  verbose?: boolean;
  includeFailing?: boolean;
  prune?: boolean;
  stale?: boolean;
  verify?: boolean;
  reason?: string;
  from?: string;
  divergence?: string[];
  rule?: string[];
  traceFormat?: string;
  agent?: string;
  fromTraces?: string;
}

function overrideValues(flags: Flags): Parameters<typeof parseOverrides>[0] {
  return {
    preset: flags.preset,
    'overall-threshold': flags.overallThreshold,
    'criterion-threshold': flags.criterionThreshold,
    'criterion-thresholds': flags.criterionThresholds?.join('\n'),
    'block-on-regression': flags.blockOnRegression,
    mode: flags.mode,
    trials: flags.trials,
  };
}

export function settingsOf(flags: Flags): {
  config?: string;
  overrides: Overrides;
  selection: Selection;
  flags: string[];
  resume?: boolean;
  outputs: string[];
} {
  const values = overrideValues(flags);
  const given: [string, string | string[] | undefined][] = [
    ...Object.entries({ ...values, 'criterion-thresholds': flags.criterionThresholds }),
    ['case', flags.case],
    ['tag', flags.tag],
  ];
  return {
    config: flags.config,
    overrides: parseOverrides(values),
    selection: {
      ids: flags.case,
      tags: flags.tag,
      shard: flags.shard === undefined ? undefined : parseShard(flags.shard),
    },
    flags: given.flatMap(([name, value = []]) => [value].flat().flatMap((item) => [`--${name}`, item])),
    resume: flags.resume,
    outputs: [flags.out, flags.runOut, flags.history].flatMap((file) => file || []),
  };
}
