// An accept file's name and text. `goldgate accept` writes them to disk, and a report puts them in a link to GitHub's editor.
import { stringify } from 'yaml';
import type { Acceptable } from '../model/acceptance.js';
import { FORMAT } from '../model/version.js';
import { slugOf } from './format.js';

/** No two pull requests may choose one name, or they would conflict in a queue. `unique` sees to that. */
export function acceptFileName(time: string, reason: string, unique: string): string {
  return `${[slugOf(time.slice(0, 10)), slugOf(reason), unique].filter(Boolean).join('-')}.yml`;
}

export function acceptFileText(suite: string, reason: string, named: Acceptable): string {
  const lists = Object.fromEntries(Object.entries(named).filter(([, list]) => list.length > 0));
  return stringify({ format: FORMAT, suite, reason, ...lists }, { lineWidth: 0 });
}
