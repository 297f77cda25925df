import { percent } from '../../model/words.js';

export interface Rated {
  name: string;
  rate: number | null;
  advisory?: boolean;
}

/** The weakest criterion that counts, against the floor. With no floor, every case is meant to pass. */
export function nextToFix(criteria: Rated[], floor: number | null | undefined): string | undefined {
  let weakest = { name: '', rate: 1 };
  for (const { name, rate, advisory } of criteria) {
    if (!advisory && rate !== null && rate < weakest.rate) weakest = { name, rate };
  }
  if (weakest.rate === 1) return undefined;
  const target = floor ? `${percent(floor)} (the floor)` : '100% (no floor is set)';
  const stance = weakest.rate < (floor || 1) ? 'against a target of' : 'which meets the target of';
  return `${weakest.name}, the weakest criterion, at ${percent(weakest.rate)} ${stance} ${target}.`;
}
