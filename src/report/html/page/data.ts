import type { CheckResult } from '../../../model/check.js';
import type { Step } from '../../view/steps.js';
import type { Tone } from '../../view/view.js';

export interface PageTrial {
  label: string;
  passed: boolean;
  fault?: string;
  checks: CheckResult[];
  figures: string;
  steps: Step[];
}

export interface PageCase {
  id: string;
  /** The sections that it is in, the gravest first. */
  kinds: string[];
  tone: Tone;
  outcome?: string;
  /** The criteria that it does not pass. */
  failing: string[];
  /** What the verdict says of it, which is all there is to show without the runs. */
  said: string[];
  place?: string;
  url?: string;
  input?: string;
  expected?: string;
  answer?: string;
  base?: PageTrial[];
  head?: PageTrial[];
}

export interface PageData {
  baseName: string;
  cases: PageCase[];
}
