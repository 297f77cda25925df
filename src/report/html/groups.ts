// The groups of a verdict's cases, and the ways to accept, as an HTML report lists them above its table.

import { capitalized, plural } from '../../text/format.js';
import type { ReportOptions } from '../options.js';
import { editorLink } from '../view/accept.js';
import type { Group, View, WayToAccept } from '../view/view.js';
import { bareText, text } from './document.js';
import { hashOf } from './page/address.js';

const MOST_GROUPS = 20;
const MOST_LINKED_CASES = 8;

export function commandHtml(label: string, line: string): string {
  return `<details class="command"><summary>${label}</summary><pre>${text(line)}</pre></details>`;
}

function acceptHtml(accept: WayToAccept | undefined, { newFileUrl }: ReportOptions): string {
  if (!accept) return '';
  const url = editorLink(accept, newFileUrl);
  const link =
    url === undefined ? '' : ` · <a href="${bareText(url, url.length)}" rel="noreferrer">Accept on GitHub</a>`;
  return link + (accept.command === undefined ? '' : commandHtml('Accept by command', accept.command));
}

function groupHtml({ title, entries, accept }: Group, options: ReportOptions): string {
  const links = entries
    .slice(0, MOST_LINKED_CASES)
    .map(({ id }) => `<a href="${bareText(hashOf({ case: id }))}"><code>${text(id, 120)}</code></a>`);
  const cases = `${plural(entries.length, 'case')}${links.length < entries.length ? ', such as' : ':'} ${links.join(', ')}`;
  const about = [`<b>${text(title, 200)}</b>`, ...entries[0].tags.map((tag) => text(tag)), cases];
  return about.join(' · ') + acceptHtml(accept, options);
}

function sectionHtml(title: string, items: string[]): string {
  const list = items.map((item) => `<li>${item}</li>`).join('\n');
  return list && `<h2>${title}</h2><ul class="groups">${list}</ul>`;
}

export function groupsHtml({ findings, otherAccepts }: View, options: ReportOptions): string {
  const sections = findings.map(({ title, entries, groups }) =>
    sectionHtml(`${title} (${plural(entries.length, 'case')})`, [
      ...groups.slice(0, MOST_GROUPS).map((group) => groupHtml(group, options)),
      ...(groups.length > MOST_GROUPS ? [`… and ${plural(groups.length - MOST_GROUPS, 'more group')}`] : []),
    ]),
  );
  const others = otherAccepts.map(({ title, accept }) => text(capitalized(title)) + acceptHtml(accept, options));
  return [...sections, sectionHtml('Also to accept', others)].join('');
}
