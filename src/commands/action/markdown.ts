import type { Links } from '../../github/links.js';
import type { Verdict } from '../../model/verdict.js';
import { renderVerdict } from '../../report/render.js';

const SHORTEST = 2000;

/** The renderer counts characters, and some of GitHub's limits count bytes. */
export async function markdownWithin(bytes: number, verdict: Verdict, links: Links): Promise<string> {
  for (let limit = bytes; ; ) {
    const markdown = await renderVerdict('markdown', { verdict }, { ...links, limit });
    const size = Buffer.byteLength(markdown);
    if (size <= bytes || limit < SHORTEST) return markdown;
    limit = Math.floor(Math.min(limit, markdown.length) * (bytes / size) * 0.98);
  }
}
