import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { renderRun, renderTrend, renderVerdict } from '../../src/report/render.js';
import { joinTurns } from '../../src/traces/turns.js';
import { branchWith, suiteWith } from '../history/branch.js';
import { DATA, project } from '../support/project.js';
import { blocked, change, detail, failed, numbered, run, tally, trial } from './documents.js';
import { CHROMIUM, launchBrowser, needing } from './programs.js';

const MARKUP = '<img src="pixel.png" onerror="document.title = 1"></script><b>bold</b><!--';
const call = (name, more) => ({ name, arguments: { room: 'focus' }, result: 'ok', ...more });
const good = trial(
  { tool_choice: true },
  { output: 'It is 60.', tool_calls: [call('list_rooms'), call('get_quote')], cost_usd: 0.25 },
);
const bad = trial(
  { tool_choice: 'called book_room' },
  { output: MARKUP, tool_calls: [call('list_rooms'), call('book_room')], latency_ms: 160 },
);
const DOCUMENTS = {
  verdict: blocked({
    details: [
      detail('quote', { base: tally(2, 2), head: tally(1, 2) }),
      detail('greeting', { change: 'still_failing', criteria: [failed('tone', 'sounds rude')] }),
    ],
  }),
  base: run({ cancel: [good], quote: [good, good], greeting: [trial({ tone: 'sounds rude' })] }),
  head: run({ cancel: [good], quote: [good, bad], greeting: [trial({ tone: 'sounds rude' })] }),
};

describe.skipIf(!CHROMIUM)(needing(CHROMIUM, 'chromium', 'the HTML report in a browser'), () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  /** Any request beyond the file, script error or breach of the page's policy fails the test. */
  async function visit(url, options) {
    const page = await browser.newPage({ offline: true, ...options });
    const trouble = [];
    page.on('request', (request) => request.url().split('#')[0] !== url.split('#')[0] && trouble.push(request.url()));
    page.on('pageerror', (error) => trouble.push(error.message));
    page.on('console', (message) => trouble.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      expect(trouble).toEqual([]);
    });
    await page.goto(url);
    return page;
  }
  const urlOf = (html) => pathToFileURL(project({ 'report.html': html }).path('report.html')).href;
  const open = (html, options) => visit(urlOf(html), options);
  /** A page of these cases, from an id to base's trials and head's. A case that is alone on its page is open. */
  async function pageOf(pairs, { input, details } = {}) {
    const [base, head] = [0, 1].map((side) =>
      run(Object.fromEntries(Object.entries(pairs).map(([id, pair]) => [id, [pair[side]].flat()]))),
    );
    if (input) for (const kase of [...base.cases, ...head.cases]) kase.input = input;
    const verdict = blocked({ details: details ?? Object.keys(pairs).map((id) => detail(id)) });
    return open(renderVerdict('html', { verdict, base, head }, {}));
  }
  const textsOn = (page, selector) => page.locator(`.case[open] ${selector}`).allTextContents();
  const idsOn = (page) => page.locator('.case .id').allTextContents();
  const marksOn = (page) => textsOn(page, '.marked .step > .text');
  const openCase = (page, id) => page.locator('.case .id').getByText(id, { exact: true }).click();

  it('charts each criterion on both sides', async () => {
    const page = await open(renderVerdict('html', DOCUMENTS, {}));
    const row = page.getByRole('row', { name: /tool_choice/ });
    const [base, head] = [await row.locator('rect.base').boundingBox(), await row.locator('rect.head').boundingBox()];
    expect(head.width / base.width).toBeCloseTo(0.8, 2);
  });

  it("finds a case by its tag, and shows each check's score", async () => {
    const scored = { ...good, checks: [{ criterion: 'tone', status: 'pass', score: 0.6 }] };
    const head = run({ quote: [scored], cancel: [good] });
    head.cases[0].tags = ['refunds'];
    const page = await open(renderRun('html', head, {}));
    await page.getByLabel('Search').fill('refunds');
    expect(await idsOn(page)).toEqual(['quote']);
    expect(await page.locator('.case[open] .checks').textContent()).toContain('tone score 0.6');
  });

  it('ranks, filters and searches the cases', async () => {
    const page = await open(renderVerdict('html', DOCUMENTS, {}));
    expect(await idsOn(page)).toEqual(['quote', 'greeting', 'cancel']);
    await page.getByLabel('Result').selectOption('Passing');
    expect(await idsOn(page)).toEqual(['cancel']);
    await page.getByLabel('Result').selectOption('');
    await page.getByLabel('Failing criterion').selectOption('tone');
    expect(await idsOn(page)).toEqual(['greeting']);
    await page.getByLabel('Failing criterion').selectOption('');
    await page.getByLabel('Search').fill('GET_QUOTE(');
    expect(await idsOn(page)).toEqual(['quote', 'cancel']);
    await page.getByLabel('Search').fill('nowhere');
    expect(await page.getByRole('status').textContent()).toBe('0 of 3 cases');
  });

  it('sets a failing trial beside a passing one, marks where they part, and lets another be chosen', async () => {
    const page = await open(renderVerdict('html', DOCUMENTS, {}));
    await openCase(page, 'quote');
    expect(await marksOn(page)).toEqual(['get_quote({"room":"focus"})', 'book_room({"room":"focus"})']);
    expect(await textsOn(page, '.difference .assistant .text')).toEqual(['It is 60.', MARKUP]);
    const [left, right] = await Promise.all(
      (await page.locator('.marked .step').all()).slice(0, 2).map((mark) => mark.boundingBox()),
    );
    expect(right.y).toBe(left.y);
    expect(right.x).toBeGreaterThan(left.x + left.width);
    expect(await page.locator('.panel').innerText()).toMatch(/Cost: \$0\.25.*Latency: 160 ms.*called book_room/s);
    await page.getByLabel('Trial (here)').selectOption({ label: 'Trial 1: passed' });
    expect(await textsOn(page, '.comparison')).toEqual(['The two conversations are the same.']);
  });

  it('does not mark calls that were made together and came back swapped', async () => {
    const together = (names, output) =>
      run({ quote: [trial({ a: true }, { output, tool_calls: names.map((name) => call(name, { turn: 1 })) })] });
    const documents = { verdict: blocked(), base: together(['a', 'b'], 'Yes.'), head: together(['b', 'a'], 'No.') };
    expect(await marksOn(await open(renderVerdict('html', documents, {})))).toEqual(['Yes.', 'No.']);
  });

  it('marks a result when the calls are the same', async () => {
    const giving = (result) =>
      run({ quote: [trial({ a: true }, { output: result, tool_calls: [call('a'), call('b', { result })] })] });
    const page = await open(renderVerdict('html', { verdict: blocked(), base: giving('60'), head: giving('70') }, {}));
    expect(await page.locator('.marked .result').allInnerTexts()).toEqual(['60', '70']);
  });

  const tried = (trace, more) => trial({ tool_choice: true }, trace, more);
  const talked = (...turns) => tried(joinTurns(turns), { turns });
  const ASKED = ['My mug broke.', 'Order 7.', 'Yes, please.'];

  it('numbers the turns of an agent that returns only text, and shows both speakers', async () => {
    const answers = ['Which order?', 'Refund it?', 'Done.'];
    const head = run({ mug: [talked(...answers.map((output) => ({ output })))] });
    head.cases[0].input = ASKED;
    const page = await open(renderRun('html', head, {}));
    expect(await textsOn(page, '.turn')).toEqual(
      ASKED.map((said, at) => `Turn ${at + 1}user${said}assistant${answers[at]}`),
    );
  });

  it('shows a call that head makes one turn early, in both turns', async () => {
    const refundingIn = (turn) =>
      talked(...ASKED.map((_, at) => ({ output: 'Fine.', tool_calls: at + 1 === turn ? [{ name: 'refund' }] : [] })));
    const page = await pageOf({ mug: [refundingIn(3), refundingIn(2)] }, { input: ASKED });
    const turns = await page.locator('.turn').all();
    expect(await Promise.all(turns.map((turn) => turn.locator('.difference .step').allTextContents()))).toEqual([
      [],
      ['mainno call', 'herecallrefund()'],
      ['maincallrefund()', 'hereno call'],
    ]);
  });

  it('marks what differs after 20,000 characters, in two crashes, and in a context, a field and a state', async () => {
    const saying = (word) => tried({ output: `${'All work. '.repeat(4000)}${word}${' No play.'.repeat(4000)}` });
    const crashing = (message) => trial({ tool_choice: message }, {}, { fault: { kind: 'crashed', message } });
    const refunding = (amount, days) =>
      tried({
        tool_calls: [{ name: 'refund', arguments: { amount, order: 7 } }],
        context: [{ id: 'policy', text: `Refunds within ${days} days.` }],
        state: { balance: -amount, open: false },
      });
    const page = await pageOf({
      long: [saying('Approved'), saying('Denied')],
      crash: [crashing('No such order'), crashing('No such user')],
      fields: [refunding(19.99, 30), refunding(1999, 14)],
    });
    for (const id of ['long', 'crash', 'fields']) await openCase(page, id);
    const marked = (tag) => page.locator(tag).filter({ visible: true }).allTextContents();
    expect(await marked('del')).toEqual(['Approved', 'order', '"amount":19.99', '30', '"balance":-19.99']);
    expect(await marked('ins')).toEqual(['Denied', 'user', '"amount":1999', '14', '"balance":-1999']);
    const lineOf = (tag) =>
      page
        .locator(tag)
        .first()
        .evaluate((mark) => getComputedStyle(mark).textDecoration);
    expect([await lineOf('del'), await lineOf('ins')]).toEqual([
      expect.stringMatching(/underline.*dotted/),
      expect.stringMatching(/underline(?!.*dotted)/),
    ]);
  });

  it('marks the call that head stopped making, and a result that differs before the calls do', async () => {
    const messages = [{ role: 'user', content: 'Ask stops' }];
    const page = await pageOf({
      stops: [
        tried({ messages, output: '60', tool_calls: [call('quote')] }),
        tried({ messages, output: '70', tool_calls: [] }),
      ],
      result: [
        tried({ tool_calls: [call('find', { result: 'paid' }), call('refund')] }),
        tried({ tool_calls: [call('find', { result: 'unpaid' }), call('escalate')] }),
      ],
    });
    for (const id of ['stops', 'result']) await openCase(page, id);
    expect(await textsOn(page, '.marked .step')).toEqual([
      'maincallquote({"room":"focus"})ok',
      'hereno call',
      'maincallfind({"room":"focus"})paid',
      'herecallfind({"room":"focus"})unpaid',
    ]);
  });

  it('tells what is unknown from what is empty, and a number from its string', async () => {
    const page = await pageOf({
      empty: [tried({ tool_calls: [] }), tried({ context: [] })],
      lost: [tried({ tool_calls: [call('quote')] }), tried({})],
      typed: [60, '60'].map((result) => tried({ tool_calls: [call('quote', { result })] })),
    });
    for (const id of ['empty', 'lost', 'typed']) await openCase(page, id);
    expect((await textsOn(page, '.comparison > span'))[0]).toBe(
      'No known step differs. The context is unknown on main. The tool calls are unknown here.',
    );
    expect(await textsOn(page, '.absent')).toEqual(['hereunknown']);
    expect(await textsOn(page, '.marked .result')).toEqual(['ok', '60', '"60"']);
  });

  it('opens on the trial that fails the regressed criterion, and not on a flaky one', async () => {
    const [flaky, broken] = [
      trial({ tool_choice: true, tone: 'curt' }),
      trial({ tool_choice: 'no quote', tone: true }),
    ];
    const page = await pageOf({
      quote: [
        [flaky, good],
        [flaky, good, broken],
      ],
    });
    expect(await textsOn(page, 'option:checked')).toEqual(['Trial 2: passed', 'Trial 3: failed']);
  });

  it('opens on the failure of a case that fails only as redefined', async () => {
    const defined = (digest, trials) => {
      const made = run({ quote: trials });
      made.cases[0].digest = digest;
      return made;
    };
    const [base, compared, head] = [defined('old', [good]), defined('old', [good]), defined('new', [bad])];
    const verdict = blocked({ details: [detail('quote', { change: 'redefined' })] });
    const page = await open(renderVerdict('html', { verdict, base, head, compared }, {}));
    expect(await textsOn(page, 'option:checked')).toEqual(['Trial 1, as redefined: failed']);
    expect(await textsOn(page, '.checks .text')).toEqual(['called book_room']);
  });

  it('filters by a criterion as the table counts it, with advisory failures and crashes', async () => {
    const fault = { kind: 'crashed', message: 'Boom.' };
    const cases = {
      crashed: [trial({ routing: 'Boom.', tone: 'Boom.' }, {}, { fault })],
      curt: [trial({ routing: true, tone: 'curt' })],
      fine: [trial({ routing: true, tone: true })],
    };
    const page = await open(
      renderRun('html', run(cases, { gate: { max_errors: 0.5, criteria: { tone: { advisory: true } } } }), {}),
    );
    expect(await page.getByRole('row', { name: /tone.*advisory/ }).innerText()).toContain('33.3%');
    await page.getByLabel('Failing criterion').selectOption('tone');
    expect(await idsOn(page)).toEqual(['crashed', 'curt']);

    const verdict = blocked({
      details: [detail('quote', { fault, criteria: [failed('tone', 'Boom.', { status: 'error' })] })],
    });
    expect(await idsOn(await visit(`${urlOf(renderVerdict('html', { verdict }, {}))}#criterion=tone`))).toEqual([
      'quote',
    ]);
  });

  it('opens a linked case in a fresh window, also past the first hundred and with an odd id', async () => {
    const odd = ['a+b &case=c#d 100% ü/שלום', 'tab\tbell\u0007'];
    const ids = [...numbered(150, (id) => id), ...odd];
    const url = urlOf(
      renderRun(
        'html',
        run(Object.fromEntries(ids.map((id) => [id, [tried({ output: `No. ${ids.indexOf(id)}` })]]))),
        {},
      ),
    );
    const page = await visit(`${url}#case=case-90`);
    const isInSight = (row) => row.getBoundingClientRect().top >= -1 && row.getBoundingClientRect().top < innerHeight;
    expect(await page.locator('.case[open]').evaluate(isInSight)).toBe(true);
    for (const id of odd) {
      const fresh = await visit(`${url}#case=${encodeURIComponent(id)}`);
      expect(await textsOn(fresh, '.assistant .text')).toEqual([`No. ${ids.indexOf(id)}`]);
      await page.goto(await fresh.getByRole('link', { name: 'Link to this case' }).evaluate(({ href }) => href));
      await page.getByText(`No. ${ids.indexOf(id)}`).waitFor();
    }
    await page.goto(`${url}#case=gone%`);
    await page.getByText('This report has no case gone%.').waitFor();
  });

  it('goes from a group to its case, whatever the filters, and again once it is open', async () => {
    const page = await open(renderVerdict('html', DOCUMENTS, {}));
    await page.getByLabel('Result').selectOption('Passing');
    for (const _ of ['first', 'again']) {
      await page.locator('.groups').getByRole('link', { name: 'quote' }).click();
      await page.locator('.case[open] > summary:focus', { hasText: 'quote' }).waitFor();
    }
  });

  it('keeps its filters and its open case through a reload, and undoes each with Back', async () => {
    const page = await open(renderVerdict('html', DOCUMENTS, {}));
    await page.getByLabel('Search').pressSequentially('it is');
    await page.getByLabel('Result').selectOption('Passing');
    await page.reload();
    expect([await page.getByLabel('Search').inputValue(), await idsOn(page)]).toEqual(['it is', ['cancel']]);
    await page.goBack();
    await expect.poll(() => idsOn(page), { timeout: 60_000 }).toEqual(['quote', 'cancel']);
    await openCase(page, 'cancel');
    await page.reload();
    expect(await textsOn(page, '.id')).toEqual(['cancel']);
    await page.goBack();
    await page.goBack();
    await expect.poll(() => idsOn(page), { timeout: 60_000 }).toEqual(['quote', 'greeting', 'cancel']);
  });

  it('keeps right-to-left phrases and fields in their order, and lays out a right-to-left answer from the right', async () => {
    const trace = { output: 'OK שלוש ארבע, חמש', tool_calls: [{ name: 'say', arguments: ['אחד', 'שניים'] }] };
    const page = await pageOf({ quote: [good, trial({ tool_choice: 'missing "שש", "שבע"' }, trace)] });
    const leftToRight = (selector, words) =>
      page
        .locator(selector)
        .last()
        .evaluate((element, wanted) => {
          const leftOf = (word) => {
            const nodes = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
            while (!nodes.nextNode().data.includes(word));
            const range = new Range();
            range.setStart(nodes.currentNode, nodes.currentNode.data.indexOf(word));
            range.setEnd(nodes.currentNode, range.startOffset + word.length);
            return range.getBoundingClientRect().left;
          };
          return wanted.toSorted((a, b) => leftOf(a) - leftOf(b));
        }, words);
    expect(await leftToRight('.checks .text', ['שש', 'שבע'])).toEqual(['שש', 'שבע']);
    expect(await leftToRight('.call > .text:has-text("say")', ['אחד', 'שניים'])).toEqual(['אחד', 'שניים']);
    expect(await leftToRight('.assistant .text', ['OK', 'שלוש', 'חמש'])).toEqual(['חמש', 'שלוש', 'OK']);
  });

  it("fits long names, charts and a history's bars on a phone", async () => {
    const name = 'a_name_that_has_no_place_to_break_'.repeat(3);
    const { trend } = branchWith().pushTimes(20, suiteWith(0, { size: 2 }));
    const details = [detail(name, { criteria: [failed(name, name)] })];
    const verdict = blocked({ criteria: { [name]: change(1, 0.8, { tripped: true }) }, details, trend });
    const page = await open(renderVerdict('html', { verdict }, {}), { viewport: { width: 390, height: 800 } });
    expect(await page.locator('td.bars').first().textContent()).toHaveLength(trend.runs.length);
    const tooWide = (all) => all.filter((one) => one.getBoundingClientRect().right > 390).map((one) => one.outerHTML);
    expect(await page.locator('main *').evaluateAll(tooWide)).toEqual([]);
  });

  it("marks the provider's calls as such", async () => {
    const trace = { tool_calls: [call('open')], provider_calls: [call('web_search', { error: true })] };
    const page = await open(renderRun('html', run({ quote: [trial({ a: true }, trace)] }), {}));
    await openCase(page, 'quote');
    expect(await page.locator('.step.call .who').allTextContents()).toEqual(['failed provider call', 'call']);
  });

  it('shows markup as text', async () => {
    const page = await open(
      renderVerdict('html', { ...DOCUMENTS, verdict: { ...DOCUMENTS.verdict, headline: MARKUP } }, {}),
    );
    await openCase(page, 'quote');
    expect(await page.locator('.step.assistant .text').last().textContent()).toBe(MARKUP);
    expect(await page.locator('h1').textContent()).toContain(MARKUP);
    expect(await page.locator('img, h1 b, .panel b').count()).toBe(0);
  });

  it('works by keyboard', async () => {
    const page = await open(renderVerdict('html', DOCUMENTS, {}));
    for (const key of ['/', 'a', 's', 'k', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp', 'Enter'])
      await page.keyboard.press(key);
    expect(await page.getByLabel('Search').inputValue()).toBe('ask');
    expect(await page.locator('.case[open]').innerText()).toMatch(/greeting.*sounds rude/s);
  });

  it('follows the theme, and fits a phone', async () => {
    const html = renderVerdict('html', DOCUMENTS, {});
    const brightness = {};
    for (const colorScheme of ['light', 'dark']) {
      const page = await open(html, { colorScheme, viewport: { width: 375, height: 700 } });
      await openCase(page, 'quote');
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
      brightness[colorScheme] = Number(
        /\d+/.exec(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)),
      );
    }
    expect(brightness.light).toBeGreaterThan(200);
    expect(brightness.dark).toBeLessThan(50);
  });

  it('explains a regression from a verdict alone', async () => {
    const page = await open(renderVerdict('html', { verdict: blocked() }, {}));
    expect(await page.locator('.panel').innerText()).toContain('expected get_quote, called book_room');
  });

  it('holds a page of 10,000 cases at a time, and finds the last', async () => {
    const page = await open(renderRun('html', run(Object.fromEntries(numbered(10_000, (id) => [id, [good]]))), {}));
    expect(await idsOn(page)).toHaveLength(100);
    await page.getByRole('button', { name: 'Show more' }).click();
    expect(await idsOn(page)).toHaveLength(200);
    await page.getByLabel('Search').fill('case-9999');
    expect(await page.locator('.case').innerText()).toMatch(/case-9999.*It is 60/s);
  });

  it('draws a trend for each criterion', async () => {
    const page = await open(renderTrend('html', [DOCUMENTS.base, DOCUMENTS.head], {}));
    const chart = page.getByRole('img', { name: /tool_choice/ });
    expect(await chart.locator('circle').allTextContents()).toEqual(['f0e1d2c: 100%', 'f0e1d2c (2): 75%']);
    expect(await page.getByRole('row', { name: /tool_choice/ }).innerText()).toMatch(/100%\s+75%\s+−25 pts/);
  });

  /** The report of the built CLI, whose script has been through the bundler. */
  async function compared(cases, baseTraces, headTraces) {
    const config = (traces) => ({ name: 'suite', agent: { traces }, cases, defaults: { min_scores: { reward: 1 } } });
    const folder = project({ 'base.json': config(baseTraces), 'head.json': config(headTraces) });
    for (const side of ['base', 'head'])
      await folder.goldgate(['run', '-c', `${side}.json`, '--out', `${side}-run.json`]);
    const { code, stdout, stderr } = await folder.goldgate([
      'compare',
      'base-run.json',
      'head-run.json',
      '--format',
      'html',
    ]);
    expect(code, stderr).toBe(1);
    return open(stdout);
  }

  it('works from the bundle', async () => {
    const line = (output, reward) => JSON.stringify({ id: 'a', output, scores: { reward } });
    const { path } = project({ 'base.jsonl': line('Yes.', 1), 'head.jsonl': line(MARKUP, 0) });
    const page = await compared([{ id: 'a', input: 'Well?' }], path('base.jsonl'), path('head.jsonl'));
    expect(await marksOn(page)).toEqual(['Yes.', MARKUP]);
  });

  it.skipIf(!DATA)('shows the 16 regressions and 2 fixes of tau2-bench', async () => {
    const page = await compared(
      ...['cases.json', 'fine-tuned.jsonl', 'stock.jsonl'].map((name) => join(DATA, 'tau2-bench', name)),
    );
    expect(await page.getByRole('row', { name: /^reward not confirmed/ }).innerText()).toMatch(/85%\s+50%/);
    expect(await idsOn(page)).toHaveLength(40);
    await page.getByLabel('Result').selectOption('Fixed');
    expect(await idsOn(page)).toHaveLength(2);
    await page.getByLabel('Result').selectOption('Regressed');
    const regressed = await idsOn(page);
    expect(regressed).toHaveLength(16);
    await openCase(page, regressed[0]);
    const [was, is] = await textsOn(page, '.marked .step');
    expect([was, is]).toEqual([expect.stringMatching(/^base/), expect.stringMatching(/^here/)]);
    expect(was.replace('base', '')).not.toBe(is.replace('here', ''));
  });
});
