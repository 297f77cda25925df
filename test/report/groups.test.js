import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { titleOf } from '../../src/report/github.js';
import { renderVerdict } from '../../src/report/render.js';
import { allWaysToAccept } from '../../src/report/view/accept.js';
import { verdictView } from '../../src/report/view/of-verdict.js';
import { maskerFor } from '../../src/runner/mask.js';
import { planOf } from '../checks/support.js';
import { load, ONE_CASE } from '../suite/support.js';
import { acceptance, kase, verdictOf } from '../verdict/runs.js';
import { blocked, change, detail, failed, numbered, verdict } from './documents.js';
import { foreignText } from './foreign.js';
import { LINKS } from './messy-pull-request.js';

const call = (name, given = {}, result = 'ok') => ({ name, arguments: given, result });
const trace = (output, ...tool_calls) => ({ output, tool_calls });
const comment = (document) => renderVerdict('markdown', { verdict: document }, LINKS);
const inTheOpen = (document) => comment(document).replace(/(?<=<\/summary>)[\s\S]*?<\/details>/g, '');
const groupsIn = (document) =>
  verdictView(document).findings.flatMap(({ groups }) =>
    groups.map(({ title, entries }) => [title, ...entries.map(({ id }) => id)]),
  );
const filesIn = (document) =>
  Array.from(comment(document).matchAll(/href="([^"]*\/new\/[^"]*)"/g), ([, link]) => {
    const { searchParams } = new URL(link.replaceAll('&amp;', '&'));
    return { path: searchParams.get('filename'), ...parse(searchParams.get('value'), { schema: 'failsafe' }) };
  });

/** Each case is its definition, then its trace on base and on head. A list of traces is a conversation. */
async function compared(cases) {
  const on = (side) =>
    Promise.all(
      Object.entries(cases).map(async ([id, [definition, ...traces]]) => {
        const turns = Array.isArray(traces[side]) ? traces[side] : undefined;
        const whole = turns?.at(-1) ?? traces[side];
        const checks = await planOf(definition).evaluate({ trace: whole, turns }, {});
        const input = definition.conversation?.map((turn) => turn.input);
        return { id, input, trials: [{ trial: 1, source: 'scripted', checks, trace: whole, turns }] };
      }),
    );
  return verdictOf(await on(0), await on(1));
}

describe('the causes', () => {
  const refund = (amount) => call('refund', { amount });
  const lookUp = call('lookup');
  const both = { expected_tools: ['lookup', { name: 'refund', arguments: { amount: 19.99 } }] };

  it('join the cases that lose one call, whichever check notices, and keep a wrong argument apart', async () => {
    const document = await compared({
      a: [{ expected_tools: ['lookup'] }, trace('Sent', lookUp), trace('Soon')],
      b: [both, trace('Done', lookUp, refund(19.99)), trace('Done', refund(19.99))],
      c: [{ must_mention: ['Sent'] }, trace('Sent', lookUp), trace('Soon')],
      d: [both, trace('Done', lookUp, refund(19.99)), trace('Done', refund(1999))],
      e: [both, trace('Done', lookUp, refund(19.99)), trace('Done', lookUp, refund(1999))],
      f: [{ forbidden_tools: ['refund'] }, trace('No'), trace('Yes', refund(5))],
    });
    expect(
      groupsIn(document)
        .map(([title, ...ids]) => [title, ...ids.sort()])
        .sort(),
    ).toEqual([
      ['A wrong value for refund.amount', 'e'],
      ['An unexpected call to refund', 'f'],
      ['No call to lookup, a wrong value for refund.amount', 'd'],
      ['No call to lookup', 'a', 'b', 'c'],
    ]);
    expect(document.headline).toMatch(/^[^\d]*fell[^:]*; 6 cases regressed$/);
  });

  it('blame the result of a tool, unless it differs in cases that pass too', async () => {
    const priced = (price) => trace(`It is ${price}`, call('price', {}, price));
    const timed = (output, time) => trace(output, call('clock', {}, time));
    const document = await compared({
      a: [{ must_mention: ['5'] }, priced(5), priced(900)],
      b: [{ must_mention: ['7'] }, priced(7), priced(800)],
      c: [{ must_mention: ['open'] }, timed('We are open', '09:00'), timed('Ask again', '09:01')],
      d: [{ must_mention: ['Hi'] }, timed('Hi', '09:00'), timed('Hi', '09:01')],
    });
    expect(groupsIn(document)).toEqual([
      ['A changed result of price', 'a', 'b'],
      ['No mention of "open"', 'c'],
    ]);
    expect(inTheOpen(document)).toMatch(/result of price in tool call 1.*\n.*\n +- base: 5\n +\+ here: 900/);
  });

  it('join failures whose messages differ only in values', () => {
    const state = (id, message) => detail(id, { criteria: [failed('expected_state', message)] });
    const crash = (id, message) => detail(id, { criteria: [], fault: { kind: 'crashed', message } });
    const details = [
      state('a', 'Expected state.total to be 19.99, got 1999.'),
      state('b', 'Expected state.status to be "paid", got "open".'),
      state('c', 'Expected state.status to be "sent", got "lost".'),
      crash('d', "KeyError: 'A-17'"),
      crash('e', "KeyError: 'B-4'"),
      crash('f', 'ZeroDivisionError: division by zero'),
    ];
    expect(groupsIn(blocked({ details })).map(([, ...ids]) => ids.join(''))).toEqual(['bc', 'de', 'a', 'f']);
  });

  it('keep apart a case that makes another call in place of the lost one', async () => {
    const only = { expected_tools: ['lookup'], tool_match: 'unordered' };
    const document = await compared({
      a: [only, trace('Sent', lookUp), trace('Soon')],
      b: [only, trace('Sent', lookUp), trace('Soon')],
      c: [only, trace('Sent', lookUp), trace('Soon', call('delete_account'))],
    });
    expect(groupsIn(document)).toEqual([
      ['No call to lookup', 'a', 'b'],
      [expect.stringMatching(/n unexpected call to delete_account/), 'c'],
    ]);
  });

  it('keep apart the failures of one wording that expect different things', () => {
    const asserts = (id, word) => detail(id, { criteria: [failed('passed', `assert '${word}' not in 'Dear ${id}'`)] });
    const details = [asserts('ana', 'sorry'), asserts('bo', 'password'), asserts('cy', 'sorry')];
    expect(groupsIn(blocked({ details }))).toEqual([
      ['The test fails', 'ana', 'cy'],
      ['The test fails', 'bo'],
    ]);
  });

  it('keep apart a case with a second wrong argument, unexpected call or missing phrase', async () => {
    const pay = (currency, amount) => trace('', call('pay', { currency, amount }));
    const pays = { expected_tools: [{ name: 'pay', arguments: { currency: 'EUR', amount: 19.99 } }] };
    const forbids = { forbidden_tools: ['log', 'erase'] };
    const warns = { must_mention: ['dose', 'doctor'] };
    const document = await compared({
      a: [pays, pay('EUR', 19.99), pay('eur', 19.99)],
      b: [pays, pay('EUR', 19.99), pay('eur', 1999)],
      c: [forbids, trace(''), trace('', call('log'))],
      d: [forbids, trace(''), trace('', call('log'), call('erase'))],
      e: [warns, trace('dose doctor'), trace('doctor')],
      f: [warns, trace('dose doctor'), trace('Enjoy')],
    });
    expect(
      groupsIn(document)
        .map(([, ...ids]) => ids.join(''))
        .sort(),
    ).toEqual([...'abcdef']);
  });

  it('have their secrets masked', async () => {
    const secret = 'zq81hunter2hunter2xyz';
    const sent = trace('', call(secret));
    const checks = await planOf({ expected_tools: [] }).evaluate({ trace: sent }, {});
    const masker = maskerFor({ MY_API_KEY: secret }, await load({ 'golden/a.yml': ONE_CASE }));
    expect(masker.trial({ checks, trace: sent }).checks[0].causes).toEqual([{ kind: 'unexpected_call', name: '***' }]);
  });

  it('blame a lost call only where the two trials part', async () => {
    const [lookup, search, book] = ['lookup', 'search', 'book'].map((name) => call(name));
    const booked = { must_mention: ['Booked'] };
    const document = await compared({
      a: [booked, trace('Booked', lookup, book), trace('Sorry', lookup)],
      b: [booked, trace('Booked', lookup, book), trace('Sorry', search, lookup)],
    });
    expect(groupsIn(document)).toEqual([
      ['No call to book', 'a'],
      ['No mention of "Booked"', 'b'],
    ]);
  });

  it('are not taken from a check that base fails too', async () => {
    const definition = { ...both, must_mention: ['Done'] };
    const calls = [lookUp, refund(5)];
    const document = await compared({ a: [definition, trace('Done', ...calls), trace('Oh', ...calls)] });
    expect(groupsIn(document)).toEqual([['No mention of "Done"', 'a']]);
  });

  it.each([0, 4])('hide no criterion that only some of their cases fail, below %i other groups', (above) => {
    const lost = (id, ...more) =>
      detail(id, {
        causes: [{ kind: 'missing_call', name: 'lookup' }],
        criteria: [failed('tool_choice', 'No.'), ...more],
      });
    const details = [
      ...numbered(above, (id) => detail(id, { critical: true, criteria: [failed(id, 'No.')] })),
      lost('a', failed('tone', 'It is curt.')),
      lost('b'),
      lost('c', failed('privacy', 'It gives a card number.')),
    ];
    expect(inTheOpen(blocked({ details }))).toContain('privacy');
    expect(renderVerdict('text', { verdict: blocked({ details }) })).toMatch(
      /The same in b\.\nx c +privacy: It gives a card/,
    );
  });

  it('tell crashes apart by their error, wherever it stands among logs and frames', () => {
    const frames = (line) => Array(15).fill(line).join('\n');
    const python = (error) => `Traceback (most recent call last):\n${frames('  File "a.py", line 6')}\n${error}`;
    const node = (error) => `${frames('DEBUG ready')}\n${error}\n${frames('    at f (a.js:1:2)')}\n\nNode.js v20.20.2`;
    const errors = [
      "TypeError: Cannot read properties of null (reading 'id')",
      "KeyError: 'price'",
      "KeyError: 'email'",
    ];
    const details = errors.flatMap((error, at) =>
      ['refund', 'return'].map((input) => {
        const message = `The agent exited with code 1.\nINFO got ${input}\n${(at === 0 ? node : python)(error)}`;
        return detail(`${input}${at}`, { criteria: [], fault: { kind: 'crashed', message } });
      }),
    );
    expect(groupsIn(blocked({ details }))).toEqual(errors.map((_, at) => ['It crashed', `refund${at}`, `return${at}`]));
    for (const error of errors) expect(inTheOpen(blocked({ details }))).toContain(error);
  });

  it("put a judge's many reasons under their criterion, and still show the first few", () => {
    const reasons = ['It is rude.', 'It blames the customer.', 'It promises a refund.'];
    const details = reasons.map((reason, at) => detail(`c${at}`, { criteria: [failed('tone', reason)] }));
    expect(groupsIn(blocked({ details }))).toEqual([['Fails tone', 'c0', 'c1', 'c2']]);
    for (const reason of reasons) expect(inTheOpen(blocked({ details }))).toContain(reason);
  });

  it('each keep a line in the open when there are too many to spell out', () => {
    const details = numbered(9, (id, at) => detail(id, { criteria: [failed(`check${at}`, `It lacks part ${at}.`)] }));
    const text = inTheOpen(blocked({ details }));
    expect(numbered(9, (_, at) => text.split(`It lacks part ${at}.`).length - 1)).toEqual(Array(9).fill(1));
  });
});

describe('the answers', () => {
  it('are each given once and readably, from where they differ', async () => {
    const start = 'Thank you for writing to us.\n'.repeat(50);
    const document = await compared({
      a: [{ must_mention: ['30 days'] }, trace(`${start}You have 30 days.`), trace(`${start}You have a while.`)],
    });
    for (const format of ['markdown', 'text']) {
      const text = renderVerdict(format, { verdict: document });
      expect(text.match(/You have [\w ]+/g)).toEqual(['You have 30 days', 'You have a while']);
      expect(text).not.toContain('\\n');
    }
  });

  it('still differ when several groups leave each one line', () => {
    const start = 'Thank you for writing to us about your order. '.repeat(3);
    const input = start.repeat(2);
    const said = { input, base_answer: `${start}It ships today.`, answer: `${start}It is lost.` };
    const details = numbered(4, (id) => detail(id, { ...said, criteria: [failed(id, 'No.')] }));
    expect(inTheOpen(blocked({ details })).match(/It ships today|It is lost/g)).toHaveLength(8);
  });

  it("include base's last one when a simulated user spoke", () => {
    const last_turns = [{ turn: 2, user: 'Cancel it.', answer: 'I cannot.' }];
    const details = [detail('a', { last_turns, answer: 'I cannot.', base_answer: 'It is cancelled.' })];
    expect(comment(blocked({ details })).match(/I cannot|It is cancelled/g)).toEqual(['I cannot', 'It is cancelled']);
  });

  it('are from the turn that failed', async () => {
    const conversation = [{ input: 'Price?', must_mention: ['5'] }, { input: 'Bye' }];
    const document = await compared({
      a: [{ conversation }, [trace('It is 5'), trace('Goodbye')], [trace('No idea'), trace('Goodbye')]],
    });
    expect(comment(document)).toMatch(/Input, turn 1:\*\* Price\?<br>.*It is 5<br>.*No idea\n/);
    expect(comment(document)).not.toContain('Goodbye');
  });
});

describe('a green verdict', () => {
  const on = (model, cost_usd) => ({ output: 'Hi', model, cost_usd });

  it.each(['markdown', 'text', 'html', 'junit'])('says in %s that the model and the cost changed', async (format) => {
    const document = await compared({ a: [{ must_mention: ['Hi'] }, on('small', 0.01), on('large', 0.25)] });
    const text = format === 'markdown' ? inTheOpen(document) : renderVerdict(format, { verdict: document });
    expect(document.verdict).toBe('SHIP');
    expect(text).toContain('The model changed from small to large.');
    expect(text.replaceAll('`', '')).toContain('rose 25 times, from $0.010 to $0.25.');
    expect(titleOf(document)).toMatch(/^SHIP, but take a look/);
  });

  it('takes no model for changed because its case told none', async () => {
    const mention = { must_mention: ['Hi'] };
    const document = await compared({ a: [mention, on('small'), on('small')], b: [mention, on('large'), on()] });
    expect(document).not.toHaveProperty('models');
  });

  it.each([
    [200, 900, false],
    [4000, 5500, false],
    [4000, 6000, true],
  ])('speaks of a latency of %i ms that became %i ms: %s', (base, head, spoken) => {
    const text = inTheOpen(verdict({ latency: change(base, head, { threshold: null }) }));
    expect([text.includes('latency rose'), text.includes('✅')]).toEqual([spoken, !spoken]);
  });
});

describe('the ways to accept', () => {
  const document = blocked({
    config: 'evals/goldgate.yml',
    details: [
      detail('vital', { critical: true }),
      detail('one'),
      detail('two'),
      detail('crash', { fault: { kind: 'crashed', message: 'KeyError' } }),
    ],
    loosened: [{ id: 'threshold=0.5', message: 'The threshold rose.', blocks: true, accepted: false }],
    to_accept: {
      cases: ['crash', 'one', 'two', 'vital', 'unlisted'].map((id) => ({ id })),
      divergences: [],
      rules: ['threshold=0.5', 'cost'],
    },
  });

  it.each(['markdown', 'text', 'html', 'junit'])('are one for each group in %s, and together name all', (format) => {
    const text = renderVerdict(format, { verdict: document });
    expect(Array.from(text.matchAll(/goldgate accept .*?goldgate\.yml ([^<\n]*)/g), ([, names]) => names)).toEqual([
      '--case vital',
      '--case one --case two',
      '--case crash',
      '--case unlisted',
      '--rule threshold=0.5',
      '--rule cost',
    ]);
  });

  it("link to files beside the suite's config, each with a name of its own", () => {
    const files = filesIn(document);
    expect(files[1]).toMatchObject({ format: '1', suite: 'goldgate.yml', cases: [{ id: 'one' }, { id: 'two' }] });
    expect(files[4].rules).toEqual(['threshold=0.5']);
    for (const { path } of files) expect(path).toMatch(/^evals\/golden\/accepted\/2026-03-02-[\w-]+\.yml$/);
    const later = filesIn({ ...document, head: { ...document.head, commit: 'another' } });
    expect(new Set([...files, ...later].map(({ path }) => path)).size).toBe(12);
  });

  it('let a reason be typed into the file as it comes', () => {
    const [, link] = /href="([^"]*\/new\/[^"]*)"/.exec(comment(blocked()));
    const text = new URL(link.replaceAll('&amp;', '&')).searchParams.get('value');
    const typed = 'Decided: see #12, "refunds"';
    expect(parse(text.replace(/Accepted: .*/, typed)).reason.trim()).toBe(typed);
  });

  it('do not call it intended to leave a case untested', () => {
    const details = [detail('a', { fault: { kind: 'diverged', message: 'It differs.' } })];
    const text = renderVerdict('text', { verdict: blocked({ details }) });
    expect(text).toContain('To merge without recording again: goldgate accept');
  });

  it('give the file each id as it is', () => {
    fc.assert(
      fc.property(foreignText, (id) => {
        expect(filesIn(blocked({ details: [detail(id)] }))[0].cases).toEqual([{ id, criterion: 'tool_choice' }]);
      }),
      { seed: 5, numRuns: 200 },
    );
  });

  it('each clear their own group and no other case, and together clear the verdict', () => {
    const letters = (from) => fc.record({ x: fc.constantFrom(...from), y: fc.constantFrom(...from) });
    const side = (from) =>
      fc.oneof(
        { arbitrary: letters(from), weight: 4 },
        fc.constantFrom(...'CD').map((x) => ({ x, y: x })),
      );
    const pair = fc.record({
      base: fc.option(letters('PPPF'), { freq: 8 }),
      head: side('PPFFES'),
      critical: fc.constantFrom(true, false, false),
    });
    const gates = fc.constantFrom(
      {},
      { max_regressions: 0 },
      { min_passing: 0.8 },
      { overall_threshold: 0.5, criterion_threshold: 0.5 },
    );
    fc.assert(
      fc.property(fc.array(pair, { minLength: 2, maxLength: 8 }), gates, (pairs, gate) => {
        const on = (name) =>
          pairs.flatMap((one, at) => (one[name] ? [kase(`c${at}`, one[name], { critical: one.critical })] : []));
        const after = (ways) =>
          verdictOf(on('base'), on('head'), { gate, accepted: ways.map(({ file }) => acceptance(parse(file().text))) });
        const view = verdictView(after([]));
        const ways = allWaysToAccept(view).map(({ accept }) => accept);
        if (view.status === 'BLOCK' || ways.length > 0) expect(after(ways).verdict).toMatch(/SHIP|WARN/);
        for (const { entries, accept } of view.findings.flatMap(({ groups }) => groups)) {
          if (!accept) continue;
          const cleared = after([accept]).details.filter(({ accepted }) => accepted);
          const left = verdictView(after([accept])).findings.flatMap(({ groups }) =>
            groups.filter((one) => one.accept),
          );
          const ids = entries.map(({ id }) => id);
          expect(cleared.filter(({ id }) => !ids.includes(id))).toEqual([]);
          expect(left.flatMap((group) => group.entries).filter(({ id }) => ids.includes(id))).toEqual([]);
        }
      }),
      { seed: 5, numRuns: 100 },
    );
  });

  it('give no link that GitHub would refuse for its length, or that leaves the repository', () => {
    expect(filesIn(blocked({ config: '../goldgate.yml' }))).toEqual([]);
    expect(filesIn(blocked({ details: numbered(300, (id) => detail(id)) }))).toEqual([]);
  });
});
