import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { renderRun, renderTrend, renderVerdict } from '../../src/report/render.js';
import { DATA, project } from '../support/project.js';
import { blocked, detail, failed, numbered, run, tally, trial } from './documents.js';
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
  async function open(html, options) {
    const url = pathToFileURL(project({ 'report.html': html }).path('report.html')).href;
    const page = await browser.newPage({ offline: true, ...options });
    const trouble = [];
    page.on('request', (request) => request.url() !== url && trouble.push(request.url()));
    page.on('pageerror', (error) => trouble.push(error.message));
    page.on('console', (message) => trouble.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      expect(trouble).toEqual([]);
    });
    await page.goto(url);
    return page;
  }
  const idsOn = (page) => page.locator('.case .id').allTextContents();
  const marksOn = (page) => page.locator('.case[open] .marked .text').allTextContents();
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
    const [left, right] = await Promise.all((await page.locator('.marked').all()).map((mark) => mark.boundingBox()));
    expect(right.y).toBe(left.y);
    expect(right.x).toBeGreaterThan(left.x + left.width);
    expect(await page.locator('.panel').innerText()).toMatch(/Cost: \$0\.25.*Latency: 160 ms.*called book_room/s);
    await page.getByLabel('Trial (here)').selectOption({ label: 'Trial 1: passed' });
    expect(await marksOn(page)).toEqual([]);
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
    expect(await page.locator('.marked pre').allInnerTexts()).toEqual(['60', '70']);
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
    expect(await chart.locator('circle').allTextContents()).toEqual(['run 1: 100%', 'run 2: 75%']);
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
    const marks = await page.locator('.marked').allTextContents();
    expect(marks).toHaveLength(2);
    expect(marks[0]).not.toBe(marks[1]);
  });
});
