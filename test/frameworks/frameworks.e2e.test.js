// Records and replays an agent on each real framework. support/story.js takes the steps, in a network of its own.
import { beforeAll, describe, expect, it } from 'vitest';
import { FRAMEWORKS, INSTALLED } from './list.js';
import { USAGE } from './support/apis.js';
import { runInNamespace } from './support/namespace.js';
import { keyFor, offTopicCases, PRICE, problemCases } from './support/suite.js';

/** It only ends a hang. A story starts its framework six times, and the first start compiles it. */
const STORY_LIMIT_MS = 900_000;
const DOLLARS_A_CALL = (USAGE.input * PRICE.input + USAGE.output * PRICE.output) / 1e6;

// With the setting, nothing is skipped: whatever else is missing fails the tests.
if (!INSTALLED) {
  process.stderr.write('The frameworks were skipped: GOLDGATE_FRAMEWORKS is not set. See docs/contributing.md.\n');
}

/** What a command wrote to stderr, without the progress that it shows when it takes long. */
function notesOf({ stderr }) {
  return stderr.replace(/^(Recording|Verifying|Running): \d+\/.*\n/gm, '');
}

function trialOf({ stdout }, id) {
  return JSON.parse(stdout).cases.find((kase) => kase.id === id).trials[0];
}

describe.skipIf(!INSTALLED).each(FRAMEWORKS.map((framework) => [framework.title, framework]))('%s', (_, framework) => {
  const { routes, guardrail, alwaysStreams = false, statesCost, tools = ['open_ticket', 'assign_ticket'] } = framework;
  const problems = problemCases(framework).map(({ id }) => id);
  const offTopic = offTopicCases(framework).map(({ id }) => id);
  const callsAProblem = tools.length + (guardrail ? 2 : 1);
  let story;
  beforeAll(async () => {
    story = await runInNamespace('story.js', framework.title);
  }, STORY_LIMIT_MS);

  it('is recorded and verified, with no warning', () => {
    const count = problems.length + offTopic.length;
    expect(notesOf(story.recorded)).toBe(`Recorded ${count} of ${count} cases in golden/recordings.\n`);
    expect(story.recorded.code, story.recorded.stdout).toBe(0);
  });

  it('reaches the upstream with its key, streamed and not', () => {
    for (const { path, key } of routes) {
      const calls = story.calls.filter(({ url }) => url.includes(path));
      expect(new Set(calls.map(({ streamed }) => streamed))).toEqual(new Set([true, alwaysStreams]));
      for (const { headers } of calls) expect(JSON.stringify(headers)).toContain(keyFor(key));
    }
  });

  it('leaves no key in its recordings', () => {
    expect(story.recordings).toContain('Assigned printer to facilities');
    for (const { key } of routes) expect(story.recordings).not.toContain(keyFor(key));
  });

  it('replays on another machine and day, with no upstream and no key', () => {
    for (const id of [...problems, ...offTopic]) {
      const { fault, source, checks } = trialOf(story.replayed, id);
      expect({ id, fault, source, checks }).toMatchObject({
        fault: undefined,
        source: 'replay',
        checks: [{ status: 'pass' }],
      });
    }
    expect(notesOf(story.replayed)).toBe('');
    expect(story.replayed.code).toBe(0);
  });

  it.each(problems)('passes the id that this run made from tool to tool, in %s', (id) => {
    const { tool_calls, output } = trialOf(story.replayed, id).trace;
    expect(tool_calls.map(({ name }) => name)).toEqual(tools);
    const [opened, assigned] = tool_calls.slice(-2);
    const ticket = assigned.arguments.ticket_id;
    expect(JSON.stringify(opened.result)).toContain(`Opened ticket ${ticket}`);
    expect(output).toBe(`Assigned printer to facilities, as ticket ${ticket}.`);
    expect(story.recordings).not.toContain(ticket);
  });

  it.each(problems)('knows the cost of %s', (id) => {
    const { cost_usd } = trialOf(story.replayed, id).trace;
    if (statesCost) expect(cost_usd).toBeGreaterThan(0);
    else expect(cost_usd).toBeCloseTo(callsAProblem * DOLLARS_A_CALL, 9);
  });

  if (guardrail) {
    it('records the main call that its guardrail cancelled', () => {
      expect(story.recordings).toContain('"cancelled_after_ms"');
    });
  }

  it('makes no model call in incremental mode, on another machine and with no key', () => {
    const { code, stdout, stderr, baseCalls, headCalls, head } = story.incremental;
    expect(code, stdout + stderr).toBe(0);
    expect([baseCalls, headCalls]).toEqual([story.calls.length, 0]);
    for (const id of [...problems, ...offTopic]) {
      const [{ source, incremental, checks }] = head.cases.find((kase) => kase.id === id).trials;
      expect({ id, source, checks }).toMatchObject({ source: 'replay', checks: [{ status: 'pass' }] });
      expect(incremental).toEqual({ replayed_calls: problems.includes(id) ? callsAProblem : expect.any(Number) });
    }
  });

  it('diverges on a changed prompt, and shows the change', () => {
    for (const id of problems) {
      expect(trialOf(story.changed, id).fault, id).toMatchObject({
        kind: 'diverged',
        message: expect.stringMatching(/^- .*Be brief\..*\n\+ .*Be blunt\./m),
      });
    }
    expect(story.changed.code).not.toBe(0);
  });
});
