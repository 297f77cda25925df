// Redraws docs/images/ from what Goldgate says about a pull request that breaks an agent in four ways.
// It needs Python, cmark-gfm, chromium and a font with emoji.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { commentPage } from '../test/report/comment-page.js';
import { BASE, HEAD, LINKS } from '../test/report/messy-pull-request.js';
import { CHROMIUM, CMARK, launchBrowser } from '../test/report/programs.js';
import { load } from './bench/load.js';
import { gateChange } from './scratch-gate.js';

const images = fileURLToPath(new URL('../docs/images', import.meta.url));

const writing = (files) => (folder) => {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
};

function reportIn(format) {
  const change = { writeBase: writing(BASE), writeHead: writing(HEAD) };
  const { status, stdout, stderr, cwd } = gateChange(change, ['--format', format], { encoding: 'utf8' });
  if (status !== 1 || stdout === '') throw new Error(`The gate should have blocked, but said:\n${stdout}${stderr}`);
  return stdout.replaceAll(`${cwd}/`, '');
}

if (!CMARK || !CHROMIUM) throw new Error('Put cmark-gfm and chromium on PATH. CHROMIUM can also name the browser.');
// Only the Action passes links to a report, so the comment is rendered here.
const { renderVerdict } = await load(new URL('../src/report/render.ts', import.meta.url));
const markdown = renderVerdict('markdown', { verdict: JSON.parse(reportIn('json')) }, LINKS);
const html = reportIn('html');
mkdirSync(images, { recursive: true });
const browser = await launchBrowser();
try {
  const comment = await browser.newPage({ offline: true, viewport: { width: 860, height: 200 } });
  await comment.setContent(commentPage(markdown));
  await comment.screenshot({ path: join(images, 'comment.png'), fullPage: true });

  const report = await browser.newPage({ offline: true, viewport: { width: 1100, height: 200 } });
  await report.setContent(html);
  await report.getByLabel('Search').fill('refund');
  await report.screenshot({ path: join(images, 'report.png'), fullPage: true });
} finally {
  await browser.close();
}
console.log(`Wrote comment.png and report.png in ${images}`);
