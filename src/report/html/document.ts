// What every page has: its frame with the security policy, and text made safe to stand in it.

import { createHash } from 'node:crypto';
import { clip } from '../../text/format.js';
import { escapeMarkup, plainText } from '../escape.js';
import { directedParts } from './page/direction.js';
import { PAGE_SCRIPT } from './script.js';
import { STYLE } from './style.js';

/** For a place that can hold no element, such as an attribute, a title or a chart. */
export function bareText(raw: string, length = 4000): string {
  return escapeMarkup(plainText(clip(raw, length)));
}

export function text(raw: string, length = 4000): string {
  return directedParts(plainText(clip(raw, length)))
    .map(({ text: part, dir }) => (dir ? `<bdi dir="${dir}">${escapeMarkup(part)}</bdi>` : escapeMarkup(part)))
    .join('');
}

function hashOf(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}

/** A whole page, with the script if there is `json` for it to show. Its policy allows only our script and our style. */
export function documentHtml(title: string, body: string[], json?: string): string {
  const scripts = json ? hashOf(PAGE_SCRIPT) : "'none'";
  const policy = `default-src 'none'; style-src ${hashOf(STYLE)}; script-src ${scripts}; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;
  const ending = json
    ? `<script type="application/json" id="data">${json}</script>\n<script>${PAGE_SCRIPT}</script>\n`
    : '';
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${bareText(title, 200)} · Goldgate</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${body.filter(Boolean).join('\n')}
</main>
${ending}</body>
</html>
`;
}
