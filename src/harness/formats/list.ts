import type { ResultsFormat } from './format.js';
import { inspect } from './inspect.js';
import { junit } from './junit.js';
import { promptfoo } from './promptfoo.js';
import { traceLines } from './trace-lines.js';

/** A file is read in the first format that detects it. */
export const RESULTS_FORMATS: readonly ResultsFormat[] = [junit, promptfoo, inspect, traceLines];
