import { appendFile } from 'node:fs/promises';
import { setOutput } from '@actions/core';
import type { Environment } from '../model/agent.js';

const OUTPUTS = [
  'verdict',
  'pass-rate',
  'base-pass-rate',
  'regressions',
  'run-file',
  'verdict-file',
  'report-file',
] as const;

export type Outputs = Partial<Record<(typeof OUTPUTS)[number], string | number | null>>;

/** A step's summary is dropped whole when it is over 1 MiB. */
export const SUMMARY_LIMIT = 1_000_000;

/** Every output is set, and those that have no value are empty. */
export function setOutputs(outputs: Outputs): void {
  for (const name of OUTPUTS) setOutput(name, String(outputs[name] ?? ''));
}

export async function appendSummary(environment: Environment, markdown: string): Promise<void> {
  if (environment.GITHUB_STEP_SUMMARY) await appendFile(environment.GITHUB_STEP_SUMMARY, `${markdown}\n`);
}
