import { quoted } from './suggestion.js';

const WRITTEN = /^(\d+(?:[.,]\d+)?|\.\d+)\s*(%?)$/;

/** A drop and a rise are thresholds. Only a rise can pass 100%. */
export type ShareKind = 'drop' | 'rise' | 'portion';

/** The fraction that `5%` or `0.05` stands for, or a message that says why there is none. */
export function readShare(written: string | number, kind: ShareKind): number | string {
  const [, digits, percent] = WRITTEN.exec(String(written).trim()) ?? [];
  // Moving the point in the text is exact where dividing is not: 0.7 / 100 is not 0.007.
  const share = typeof written === 'number' ? written : Number(`${digits?.replace(',', '.')}${percent ? 'e-2' : ''}`);
  if (!Number.isFinite(share) || share < 0) return `${quoted(String(written))} is not a share. Write it as 5% or 0.05.`;
  if (percent) return share > 1 && kind !== 'rise' ? `${written} is more than everything. Write at most 100%.` : share;
  if (share > 1)
    return `a bare ${share} would mean ${Number(`${share}e2`)}%. Write ${share}% if that is what you meant.`;
  if (share === 1 && kind !== 'portion')
    return 'a bare 1 could mean 1% or 100%. Write the one that you mean, with "%".';
  return share;
}
