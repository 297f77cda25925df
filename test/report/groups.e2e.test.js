import { expect, it } from 'vitest';
import { renderVerdict } from '../../src/report/render.js';
import { repository } from '../support/project.js';
import { commentPage } from './comment-page.js';
import { blocked, change, detail, failed, numbered } from './documents.js';
import { BASE, HEAD, LINKS } from './messy-pull-request.js';
import { CHROMIUM, CMARK, launchBrowser, needing } from './programs.js';

const GATE = ['gate', '--base', 'main', '--format', 'json'];
/** The width of a comment on a pull request's page. */
const VIEWPORT = { width: 830, height: 600 };

/** Runs in the page. Text that shares a height is one line, and so are the cells of a table's row. */
function visibleLines() {
  const middles = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    if (!texts.currentNode.parentElement.checkVisibility() || !/\S/.test(texts.currentNode.data)) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    for (const { top, height } of range.getClientRects()) middles.push(top + height / 2);
  }
  return middles.sort((a, b) => a - b).filter((middle, at) => at === 0 || middle - middles[at - 1] > 8).length;
}

async function rendered(verdict) {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ offline: true, viewport: VIEWPORT });
    await page.setContent(commentPage(renderVerdict('markdown', { verdict }, LINKS)));
    const links = await page
      .getByRole('link', { name: 'Accept on GitHub' })
      .evaluateAll((all) => all.map((a) => a.href));
    return { text: await page.locator('article').innerText(), lines: await page.evaluate(visibleLines), links };
  } finally {
    await browser.close();
  }
}

it.skipIf(!CMARK || !CHROMIUM)(
  needing(CMARK && CHROMIUM, 'cmark-gfm or chromium', 'four causes are in sight, and each link accepts one of them'),
  async () => {
    const repo = repository(BASE);
    repo.git('switch', '-qc', 'change');
    repo.commit(HEAD);
    const { text, lines, links } = await rendered((await repo.goldgate(GATE)).json());

    expect(lines).toBeLessThanOrEqual(60);
    const once = [
      'No call to lookup_order · 7 cases',
      'No mention of "30 days" · 3 cases',
      "The agent raised KeyError: 'line_1'",
      'Expected amount to be 19.99, got 1999',
      'Yes, within 30 days of delivery.',
      'Yes, for a while after delivery.',
      'HTML report',
    ];
    expect(once.filter((part) => text.split(part).length !== 2)).toEqual([]);
    expect(text.match(/\d+(?= cases regressed)|(?<=Regressed \()\d+/g)).toEqual(['12', '12']);

    expect(links).toHaveLength(4);
    const { searchParams } = new URL(links[0]);
    repo.commit({ [searchParams.get('filename')]: searchParams.get('value') });
    const { verdict, details } = (await repo.goldgate(GATE)).json();
    expect(verdict).toBe('BLOCK');
    const open = details.filter(({ accepted }) => !accepted).map(({ id }) => id);
    expect(open.sort()).toEqual(['address', 'refund', 'return-1', 'return-2', 'return-3']);
  },
);

it.skipIf(!CMARK || !CHROMIUM)(
  needing(CMARK && CHROMIUM, 'cmark-gfm or chromium', 'four causes are in sight although all that they quote is long'),
  async () => {
    const long = (start) => `${start} ${'and the reservation goes on for a while '.repeat(20)}`;
    const criteria = ['tool_choice', 'tool_args', 'must_mention', 'tone'];
    const said = {
      input: long('I ask'),
      base_answer: long('Yes'),
      answer: long('No'),
      first_difference: { step: 2, base: long('lookup'), head: null },
    };
    const failing = (kind, name, count) => (id) =>
      detail(`${name}-${id}`, {
        ...said,
        causes: [{ kind, name }],
        criteria: criteria.slice(0, count).map((criterion) => failed(criterion, `${long('Expected')}\n${long('Got')}`)),
      });
    const stack = `The agent exited with code 1.\n${'  File "agent.py", line 6, in step\n'.repeat(19)}KeyError: 'line_1'`;
    const { text, lines } = await rendered(
      blocked({
        details: [
          ...numbered(7, failing('missing_call', 'lookup', 4)),
          ...numbered(3, failing('unexpected_call', 'cancel', 1)),
          ...numbered(1, failing('wrong_argument', 'refund.amount', 3)),
          detail('address', { ...said, answer: undefined, criteria: [], fault: { kind: 'crashed', message: stack } }),
        ],
        criteria: Object.fromEntries(criteria.map((criterion) => [criterion, change(1, 0.7, { tripped: true })])),
        cost: change(0.01, 0.25, { threshold: null }),
        models: { base: ['small'], head: ['large'] },
        notes: [{ kind: 'live', message: long('The drop was not confirmed').slice(0, 150) }],
        loosened: [{ id: 'threshold=0.5', message: 'The threshold rose to 50%.', blocks: true, accepted: false }],
      }),
    );
    expect(lines).toBeLessThanOrEqual(60);
    const causes = ['No call to lookup', 'unexpected call to cancel', 'refund.amount', "KeyError: 'line_1'"];
    expect(causes.filter((cause) => !text.includes(cause))).toEqual([]);
  },
);
