// The layouts are those that the Claude Agent SDK sends. test/frameworks/ runs the SDK itself.
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GeneratedValues } from '../../src/replay/generated/values.js';
import { firstOf, matcherFor } from '../../src/replay/match/match.js';
import { withCurrentFolder } from '../../src/replay/match/session-fields.js';

const LAPTOP = {
  id: 'one',
  build: '2.1.358.46d',
  folder: '/Users/author/desk',
  memory: '/Users/author/.claude/projects/-Users-author-desk/memory/',
  platform: 'darwin',
  version: 'Darwin 24.6.0',
  git: 'Current branch: change\n\nStatus:\n?? golden/\n\nRecent commits:\n882078a Start\n1c0ffee Begin',
  prompt: 'Be brief.',
  question: 'Who fixes printers?',
  rules: 'The teams are in teams.txt.',
  result: 'Facilities',
  file: 'teams.txt',
};
const RUNNER = {
  ...LAPTOP,
  id: 'two',
  build: '2.1.358.79a',
  folder: '/home/runner/work',
  memory: '/home/runner/.claude/projects/-home-runner-work/memory/',
  platform: 'linux',
  version: 'Linux 6.8.0',
  git: 'Current branch: HEAD\n\nStatus:\n(clean)\n\nRecent commits:\n5eed123 Merge',
};

const text = (content) => ({ type: 'text', text: content });
const reminder = (content) => text(`<system-reminder>\n${content}\n</system-reminder>`);
const GIT_STATUS = 'This is the git status at the start of the conversation. It is a snapshot.';

function environment({ folder, git, worktree, platform, version, more = [] }) {
  const lines = [
    `Primary working directory: ${folder}`,
    ...(worktree ? ['This is a git worktree, so stay here.', 'The git stash stack is shared with others.'] : []),
    `Is a git repository: ${Boolean(git)}`,
    `Platform: ${platform}`,
    `Shell: ${platform === 'darwin' ? 'zsh' : 'bash'}`,
    `OS Version: ${version}`,
    ...more,
  ];
  return `# Environment\nYou have been invoked in the following environment: ${lines.map((it) => `\n - ${it}`).join('')}`;
}

function gitContext({ git }) {
  const lead = "As you answer the user's questions, you can use the following context:";
  return git
    ? [reminder(`${lead}\n# gitStatus\n${GIT_STATUS}\n\n${git}\n\nClaude Code attached this context automatically.`)]
    : [];
}

/** Each gives what the SDK adds to the system prompt, to the user's message, and after that message. */
const LAYOUTS = {
  "in the user's message": (session) => ({ blocks: [reminder(environment(session)), ...gitContext(session)] }),
  'in a system message': (session) => ({
    blocks: gitContext(session),
    after: [{ role: 'system', content: [text(`${environment(session)}\n\nMore follows.`)] }],
  }),
  'in the system prompt': ({ folder, git, platform, version }) => ({
    system:
      '\nHere is information about the environment you are running in:\n' +
      `<env>\nWorking directory: ${folder}\nIs directory a git repo: ${git ? 'Yes' : 'No'}\n` +
      `Platform: ${platform}\nOS Version: ${version}\n</env>${git ? `\n\ngitStatus: ${GIT_STATUS}\n${git}` : ''}`,
  }),
};

function requestOf(layout, session) {
  const { id, build, folder, memory, prompt, question, rules, result, file } = session;
  const { system = '', blocks = [], after = [] } = layout(session);
  const json = {
    metadata: { user_id: id && JSON.stringify({ session_id: id }) },
    system: [
      text(`x-anthropic-billing-header: cc_version=${build}; cc_entrypoint=sdk-py;`),
      text(`You have a persistent file-based memory at \`${memory}\`.\n${prompt}${system}`),
    ],
    messages: [
      {
        role: 'user',
        content: [
          ...blocks,
          reminder(`Contents of ${dirname(folder)}/CLAUDE.md (project instructions):\n${rules}`),
          text(question),
        ],
      },
      ...after,
      { role: 'assistant', content: [{ type: 'tool_use', id: 'a', input: { file_path: `${folder}/${file}` } }] },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', content: [text(result)] }] },
    ],
  };
  return { provider: 'anthropic', method: 'POST', path: '/v1/messages', json };
}

describe.each(Object.entries(LAYOUTS))('a session that is described %s', (_, layout) => {
  function matches(recorded, actual) {
    const [was, is] = [recorded, actual].map((session) => requestOf(layout, session));
    return firstOf(matcherFor([])(was, is, GeneratedValues.of([], [{ request: was }], Date.now()))) === undefined;
  }

  test.each([
    ['on another machine', RUNNER],
    ['in a worktree', { ...RUNNER, worktree: true }],
    ['outside a repository', { ...RUNNER, git: undefined }],
    ['in a folder within the recorded one', { ...LAPTOP, folder: `${LAPTOP.folder}/base (1)` }],
  ])('replays %s', (_, session) => {
    expect(matches(LAPTOP, session)).toBe(true);
    expect(matches(session, LAPTOP)).toBe(true);
  });

  test.each(['prompt', 'question', 'rules', 'result', 'file'])('diverges on another %s', (field) => {
    expect(matches(LAPTOP, { ...RUNNER, [field]: 'Other' })).toBe(false);
  });

  test.each([
    ['prompt', ({ platform }) => `Support these:\n - Platform: ${platform}`],
    ['prompt', ({ platform }) => `<env>\nPlatform: ${platform}\n</env>`],
    ['result', environment],
    ['result', ({ folder }) => `${folder}-old/teams.txt`],
    ['result', ({ folder }) => `/backup${folder}/teams.txt`],
  ])('diverges on a %s that only looks like a session field (%#)', (field, write) => {
    expect(matches({ ...LAPTOP, [field]: write(LAPTOP) }, { ...RUNNER, [field]: write(RUNNER) })).toBe(false);
  });

  test('is compared in full when the request has no session id', () => {
    expect(matches({ ...LAPTOP, id: undefined }, { ...LAPTOP, id: undefined, version: RUNNER.version })).toBe(false);
  });

  test("puts this run's folder in a reply, even where the path lies across events", () => {
    const reply = (...pieces) => ({
      status: 200,
      events: pieces.map((partial_json) => ({
        json: { type: 'content_block_delta', index: 0, delta: { partial_json } },
      })),
    });
    const recorded = reply('{"from":"/Users/au', 'thor/desk/a.txt","to":"/Users/author/desktop/a.txt"}');
    const { events } = withCurrentFolder(recorded, requestOf(layout, LAPTOP), requestOf(layout, RUNNER));
    expect(JSON.parse(events.map(({ json }) => json.delta.partial_json).join(''))).toEqual({
      from: '/home/runner/work/a.txt',
      to: '/Users/author/desktop/a.txt',
    });
  });
});

test('any other line about the environment counts', () => {
  const layout = LAYOUTS['in a system message'];
  const [was, is] = [LAPTOP, { ...LAPTOP, more: ['Additional working directories: /srv'] }].map((it) =>
    requestOf(layout, it),
  );
  expect(firstOf(matcherFor([])(was, is, GeneratedValues.of([], [{ request: was }], Date.now())))).toBeDefined();
});
