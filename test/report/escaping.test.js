import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { plainText } from '../../src/report/escape.js';
import { annotationsOf, titleOf } from '../../src/report/github.js';
import {
  REPORT_FORMATS,
  renderHistory,
  renderRun,
  renderTrace,
  renderTrend,
  renderVerdict,
} from '../../src/report/render.js';
import { BLOB_URL, blocked, detail, failed, historySaying, run, trial, verdictSaying } from './documents.js';
import { foreignText, MARKUP } from './foreign.js';
import { CMARK, markdownToHtml, needing } from './programs.js';

const RUNS = 150;
const examples = MARKUP.map((text) => [text]);
const forForeignText = (check) =>
  fc.assert(fc.property(foreignText, check), { seed: 20260302, numRuns: examples.length + RUNS, examples });

function expectSafeInALog(text) {
  expect(text).not.toMatch(/[^\P{Cc}\n\t]|[\p{Bidi_Control}\p{Cs}\u2028\u2029]/u);
  expect(text).not.toMatch(/^\s*::|##\[/m);
}

function traceSaying(text) {
  const tool_calls = [{ name: text, arguments: { [text]: text }, result: text }];
  const messages = [{ role: 'user', content: text }];
  return { output: text, tool_calls, messages, model: text, error: text, scores: { [text]: 1 }, format: text };
}

function runSaying(text) {
  return run({ [text]: [trial({ [text]: text }, traceSaying(text))] }, { suite: text, commit: text, created_at: text });
}

describe('plainText', () => {
  it.each([
    ['\x1b[31mred\x1b[0m', 'red'],
    ['a\x1b[2Jb', 'a\\u001b[2Jb'],
    ['a\r\nb\rc\td', 'a\nb\\u000dc\td'],
    ['x\n  ::error::y', 'x\n  : :error::y'],
    ['see #\x1b[0m#[group]', 'see ## [group]'],
    ['abc\u202edef', 'abc\\u202edef'],
    ['std::vector 👩‍💻 naïve', 'std::vector 👩‍💻 naïve'],
  ])('turns %j into %j', (text, plain) => {
    expect(plainText(text)).toBe(plain);
  });
});

describe('foreign text', () => {
  it('is safe in a terminal or a CI log, in every format', () => {
    forForeignText((text) => {
      const [verdict, head] = [verdictSaying(text), runSaying(text)];
      const annotated = annotationsOf(verdict).flatMap(({ title, message }) => [title, message]);
      for (const shown of [plainText(text), titleOf(verdict), ...annotated]) expectSafeInALog(shown);
      for (const format of REPORT_FORMATS) {
        const options = { width: 24 };
        expectSafeInALog(renderVerdict(format, { verdict, base: head, head }, options));
        expectSafeInALog(renderRun(format, head, options));
        expectSafeInALog(renderHistory(format, historySaying(text), options));
        if (format === 'junit') continue;
        expectSafeInALog(renderTrend(format, [head, head], options));
        expectSafeInALog(renderTrace(format, traceSaying(text), options));
      }
    });
  });

  it('keeps its value in JSON', () => {
    forForeignText((text) => {
      const verdict = verdictSaying(text);
      expect(JSON.parse(renderVerdict('json', { verdict }, {}))).toEqual(verdict);
    });
  });

  it('adds no element to an HTML page', () => {
    const tagsIn = (text) => {
      const pages = [
        renderVerdict('html', { verdict: verdictSaying(`${text}.`), head: runSaying(text) }, {}),
        renderTrend('html', [runSaying(text), runSaying(text)], {}),
        renderHistory('html', historySaying(text), {}),
      ];
      return [...new Set(pages.join('').match(/<[^\s>]*/g))].sort();
    };
    // Right-to-left text gets an element of its own, which keeps it in its place.
    const usual = tagsIn('zq שלום');
    forForeignText((text) => {
      expect(tagsIn(text).filter((tag) => !usual.includes(tag))).toEqual([]);
    });
  });
});

describe.skipIf(!CMARK)(needing(CMARK, 'cmark-gfm', 'foreign text in Markdown'), () => {
  const rendered = (verdict) => markdownToHtml(renderVerdict('markdown', { verdict }, { blobUrl: BLOB_URL }));
  const unescaped = (html) =>
    html.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&quot;', '"').replaceAll('&amp;', '&');
  /** The elements that foreign text must leave as they are. It may add code, lines and links to files. */
  const skeletonOf = (html) =>
    html
      .match(/<[^\s>]*/g)
      .filter((tag) => !/^<\/?(code|pre|a|br|p|ul|li)$/.test(tag))
      .join('');

  /** GitHub looks for mentions, references, emoji and formulas in all text that is not inside `code`. */
  function expectInert(html) {
    const outside = unescaped(html.replace(/<code[^>]*>[^<]*<\/code>/g, ' ').replace(/<[^>]*>/g, ' '));
    expect(outside).not.toMatch(/@\w|#\d|GH-\d|:\/\/|www\.\w|\b[0-9a-f]{7,40}\b|:(\w*[a-z]\w*|100):|\$\S*\$/);
    const links = html.match(/<a [^>]*>/g) ?? [];
    expect(links.filter((link) => !link.startsWith(`<a href="${BLOB_URL}`))).toEqual([]);
  }

  it('changes no structure, and mentions and links nothing', () => {
    const usual = skeletonOf(rendered(verdictSaying('zq')));
    forForeignText((text) => {
      const html = rendered(verdictSaying(text));
      expect(skeletonOf(html)).toBe(usual);
      expectInert(html);
    });
  });

  it('is inert in a run, a trend and a history', () => {
    forForeignText((text) => {
      const parts = [
        renderRun('markdown', runSaying(text), {}),
        renderTrend('markdown', [runSaying(text), runSaying(`${text}.`)], {}),
        renderHistory('markdown', historySaying(text), {}),
      ];
      const html = markdownToHtml(`${parts.join('\n')}\nThe end.`);
      expectInert(html);
      expect(html).not.toMatch(/<(img|em|del|hr|h[12]|input|ol|!--)/);
      expect(html.trimEnd()).toMatch(/<p>The end\.<\/p>$/);
    });
  });

  it('reads as it was written, as a paragraph of its own', () => {
    const bare = (text) => text.replace(/[\s`]/g, '');
    forForeignText((text) => {
      const html = rendered(blocked({ notes: [{ kind: 'live', message: `${text} zq` }] }));
      const [, note] = /<blockquote>\n<p>(.*)<\/p>\n<\/blockquote>/.exec(html);
      expect(bare(unescaped(note.replace(/<\/?code>/g, '')))).toBe(bare(plainText(`${text} zq`)));
    });
  });

  it.each([3, 90, 300])('cannot close a fence with %i backticks', (count) => {
    const ticks = '`'.repeat(count);
    const criteria = [failed(`${ticks}<img>`, `${ticks} <img>\n${ticks}\n<img>`)];
    expect(rendered(blocked({ details: [detail('quote', { criteria })] }))).not.toContain('<img');
  });
});
