import { execFileSync } from 'node:child_process';
import { copiesOf } from '../support/github/programs.js';

const onPath = (...names) => names.flatMap(copiesOf)[0];

export const CMARK = onPath('cmark-gfm');
export const CHROMIUM = process.env.CHROMIUM || onPath('chromium', 'chromium-browser');
export const BASH = process.platform === 'win32' ? undefined : onPath('bash');

/** A suite's name, which says why it is skipped when its program is missing. */
export function needing(program, name, title) {
  return program ? title : `${title} (skipped: ${name} was not found)`;
}

/** Markdown as GitHub's parser reads it. Raw HTML passes through, so any that was not escaped shows. */
export function markdownToHtml(markdown) {
  const extensions = ['table', 'strikethrough', 'autolink', 'tasklist', 'footnotes'].flatMap((name) => ['-e', name]);
  return execFileSync(CMARK, ['--unsafe', '--hardbreaks', ...extensions], {
    input: markdown,
    encoding: 'utf8',
    maxBuffer: 1 << 26,
  });
}

export async function launchBrowser() {
  const { chromium } = await import('playwright-core');
  const quiet = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'];
  return chromium.launch({
    executablePath: CHROMIUM,
    args: ['--no-first-run', ...quiet.map((feature) => `--disable-${feature}`)],
  });
}
