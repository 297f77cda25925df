import { type Static, Type } from '@sinclair/typebox';
import { PRESET_NAMES } from './gate.js';
import { oneOfWords } from './shape.js';
import { MODES } from './suite.js';

const Config = Type.Optional(Type.String({ description: 'The config, or its folder. Default: goldgate.yml.' }));
const Share = Type.Optional(Type.Union([Type.Number(), Type.String()], { description: 'Such as 0.05 or "5%".' }));

export const RunOptions = Type.Object({
  config: Config,
  cases: Type.Optional(Type.Array(Type.String(), { description: 'Only the cases with these ids.' })),
  tags: Type.Optional(Type.Array(Type.String(), { description: 'Only the cases with one of these tags.' })),
  trials: Type.Optional(Type.Integer()),
  mode: Type.Optional(oneOfWords(MODES)),
  signal: Type.Optional(
    Type.Unsafe<AbortSignal>({ tsType: 'AbortSignal', description: 'Stops early, with a run marked incomplete.' }),
  ),
});
export type RunOptions = Static<typeof RunOptions>;

export const CompareOptions = Type.Object({
  config: Config,
  preset: Type.Optional(oneOfWords(PRESET_NAMES)),
  overallThreshold: Share,
  criterionThreshold: Share,
});
export type CompareOptions = Static<typeof CompareOptions>;
