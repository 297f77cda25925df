// A change to the config is always run, so head's `paths` never apply to the pull request that brings them. But later
// pull requests are not run where they leave files out, so that is listed among the loosened rules.
import { digestOf } from '../model/json.js';
import type { PathFilter } from '../model/suite.js';
import type { LoosenedSetting } from './comparison.js';

/** Whether `wide` is sure to match every file that `narrow` does. Beside a `!`, that depends on the order too. */
function covers(wide: string[], narrow: string[]): boolean {
  if (narrow.length === 0 || digestOf(wide) === digestOf(narrow)) return true;
  const isNegated = (glob: string): boolean => glob.startsWith('!');
  return !wide.some(isNegated) && narrow.every((glob) => isNegated(glob) || wide.includes(glob));
}

export function narrowedPaths(base: PathFilter, head: PathFilter): LoosenedSetting[] {
  const loosened = (key: keyof PathFilter): LoosenedSetting => ({
    id: `${key}=${digestOf(head[key]).slice(0, 8)}`,
    message: `${key} changed, so fewer changes may be run once this is merged.`,
    blocks: false,
  });
  return [
    ...(head.paths && !covers(head.paths, base.paths ?? ['**']) ? [loosened('paths')] : []),
    ...(covers(base.paths_ignore ?? [], head.paths_ignore ?? []) ? [] : [loosened('paths_ignore')]),
  ];
}
