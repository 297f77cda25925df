// What a reviewer should know even when every case passes: the model changed, or the agent became much dearer or slower.
import type { Change, Verdict } from '../../model/verdict.js';
import { decimal, dollars, duration, percent, someOf } from '../../text/format.js';
import { hasCause } from './fell.js';

/** Smaller rises are common by chance. A quick agent's time varies by more than this, so it must also rise by a second. */
const LARGE_RISE = 0.5;
const LEAST_RISE_MS = 1000;

export function modelSentences({ models }: Verdict): string[] {
  return models ? [`The model changed from ${someOf(models.base)} to ${someOf(models.head)}.`] : [];
}

function riseSentences(title: string, change: Change, show: (value: number) => string, least = 0): string[] {
  const { base, head } = change;
  if (base === null || head === null || hasCause(change)) return [];
  if (head - base <= least || head < base * (1 + LARGE_RISE)) return [];
  const times = head / base;
  const by = base === 0 ? '' : times < 2 ? ` by ${percent(times - 1)}` : ` ${decimal(times)} times`;
  return [`The ${title} rose${by}, from ${show(base)} to ${show(head)}.`];
}

export function largeRises({ cost, latency }: Verdict): string[] {
  return [
    ...riseSentences('mean cost per case', cost, dollars),
    ...riseSentences('median latency', latency, duration, LEAST_RISE_MS),
  ];
}
