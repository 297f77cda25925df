// Says which cases count for each tag. A pull request could hide a loss by taking a tag off the case that it breaks, or
// by putting it on many that pass. So under `protect`, a tag that base has keeps base's cases until the change is accepted.
import { tagThresholdOf } from '../model/gate.js';
import { digestOf } from '../model/json.js';
import type { CaseRun } from '../model/run.js';
import { plural, someOf } from '../text/format.js';
import type { Accepted } from './accepted.js';
import type { Comparison, LoosenedSetting } from './comparison.js';

export interface Tagging {
  /** The ids of each tag's cases, in the order of the tags' names. */
  byTag: Map<string, Set<string>>;
  /** One for each tag that has a threshold, and that head gives to other cases than base does. */
  loosened: LoosenedSetting[];
}

/**
 * Tags are in no digest, so base's come from its run. One of an earlier release has none. But then base has no threshold
 * for a tag either, and head's tags take nothing away.
 */
export function taggingOf({ base, head, gate, protection }: Comparison, accepted: Accepted): Tagging {
  // Under `protect`, head's run holds base's form of a redefined case, with base's tags.
  const written = new Map([...head.cases, ...(protection?.redefined ?? [])].map((kase) => [kase.id, kase]));
  const byTag = idsByTag(written.values());
  const onBase = gate.protect && 'run' in base ? base.run.cases.filter(({ id }) => written.has(id)) : [];
  const shared = new Set(onBase.map(({ id }) => id));
  const loosened: LoosenedSetting[] = [];
  for (const [tag, before] of idsByTag(onBase)) {
    const now = [...(byTag.get(tag) ?? [])].filter((id) => shared.has(id)).sort();
    const changed = [...now.filter((id) => !before.has(id)), ...[...before].filter((id) => !byTag.get(tag)?.has(id))];
    if (changed.length === 0) continue;
    const id = `tag.${tag}=${digestOf(now).slice(0, 8)}`;
    const applies = accepted.coversRule(id);
    if (!applies) byTag.set(tag, before);
    if (tagThresholdOf(gate, tag) === undefined) continue;
    const change = `The tag ${tag} was put on or taken off ${plural(changed.length, 'case')} (${someOf(changed.sort())}).`;
    loosened.push({
      id,
      message: applies ? change : `${change} To apply that here, accept the rule ${id}.`,
      blocks: false,
    });
  }
  return { byTag: new Map([...byTag].sort(([a], [b]) => (a < b ? -1 : 1))), loosened };
}

function idsByTag(cases: Iterable<CaseRun>): Map<string, Set<string>> {
  const byTag = new Map<string, Set<string>>();
  for (const { id, tags = [] } of cases)
    for (const tag of tags) byTag.set(tag, (byTag.get(tag) ?? new Set<string>()).add(id));
  return byTag;
}
