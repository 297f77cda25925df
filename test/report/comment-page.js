import { markdownToHtml } from './programs.js';

/** Close to how GitHub styles a comment. */
const COMMENT_STYLE = `
body { margin: 8px; font: 14px/1.5 -apple-system, "Segoe UI", Helvetica, Arial, sans-serif; color: #1f2328; overflow-wrap: break-word; }
article { border: 1px solid #d1d9e0; border-radius: 6px; padding: 16px 16px 0; }
p, ul, table, pre, details, blockquote { margin: 0 0 16px; }
h3, h4 { margin: 24px 0 16px; line-height: 1.25; } h3 { font-size: 1.25em; } article > :first-child, blockquote > :first-child { margin-top: 0; }
blockquote { padding: 0 1em; color: #59636e; border-left: 0.25em solid #d1d9e0; } blockquote > :last-child { margin-bottom: 0; }
code { font: 85% ui-monospace, Menlo, Consolas, "Liberation Mono", monospace; font-weight: inherit; padding: 0.2em 0.4em; border-radius: 6px; background: #818b981f; }
pre { padding: 16px; overflow: auto; border-radius: 6px; background: #f6f8fa; color: #1f2328; font-size: 85%; line-height: 1.45; }
pre code { padding: 0; background: none; font-size: 100%; }
table { border-collapse: collapse; } th, td { padding: 6px 13px; border: 1px solid #d1d9e0; } tr:nth-child(2n) { background: #f6f8fa; }
sub { font-size: 75%; line-height: 0; position: relative; bottom: -0.25em; vertical-align: baseline; } a { color: #0969da; }
del { color: #82071e; background: #ffebe9; text-decoration: none; } ins { color: #116329; background: #dafbe1; text-decoration: none; }`;

export function commentPage(markdown) {
  const coloured = (block) => block.replace(/^-.*/gm, '<del>$&</del>').replace(/^\+.*/gm, '<ins>$&</ins>');
  const html = markdownToHtml(markdown).replace(/(?<=class="language-diff">)[^<]*/g, coloured);
  return `<!doctype html><meta charset="utf-8"><style>${COMMENT_STYLE}</style><article>${html}</article>`;
}
