import { describe, expect, it } from 'vitest';
import { repository } from '../support/project.js';
import { expectGone, lenient, numbered, POSIX, suite } from './harness.js';

/** Source for an agent: it notes its process id in `imports` each time that it is imported. */
const NOTE_IMPORT = `
import os
with open("imports", "a") as file:
    print(os.getpid(), file=file)
`;

const python = (entry, config, files) => suite({ agent: { python: entry }, concurrency: 1, ...config }, files);

describe('a python agent', () => {
  it('pays for its imports once a slot, over 50 cases', async () => {
    const agent = `${NOTE_IMPORT}\ndef answer(question, request):\n    return f"{question} {request['slot']} {os.getpid()}"`;
    const project = python('agent:answer', { concurrency: 3, cases: lenient(...numbered(50)) }, { 'agent.py': agent });
    const { code, trial } = await project.run();
    expect(code).toBe(0);
    const answers = numbered(50).map((id) => trial(id).trace.output.split(' '));
    expect(answers.map(([id]) => id)).toEqual(numbered(50));
    expect(new Set(answers.map(([, slot, pid]) => `${slot} ${pid}`)).size).toBe(3);
    expect(project.notes('imports')).toHaveLength(3);
    await expectGone(project.notes('imports'));
  });

  it('may return text, data, a coroutine or a stream, whatever it prints or reads', async () => {
    const agent = `
import asyncio, dataclasses, datetime, enum, os, subprocess, sys
print('["returned", "at import"]')
loops = set()

class Size(enum.Enum):
    LARGE = "large"

@dataclasses.dataclass
class Order:
    size: Size
    day: datetime.date
    weight: float

async def later():
    loops.add(asyncio.get_running_loop())
    return f"{len(loops)} loop"

async def pieces():
    yield "in "
    yield "pieces"

def noisy():
    print('["returned", "printed"]')
    os.write(1, b"half a line")
    subprocess.run([sys.executable, "-c", "print(1)"])
    return f"read {sys.stdin.read()!r}"

def circle():
    state = {}
    state["self"] = state
    return {"output": "héllo 🙂", "state": state, "tool_calls": [{"name": "find", "arguments": {"ids": (1, 2)}}]}

ANSWERS = {
    "noisy": noisy,
    "async": later,
    "own-loop": lambda: asyncio.run(asyncio.sleep(0, "slept")),
    "async-again": later,
    "stream": pieces,
    "bytes": lambda: "é".encode(),
    "generator": lambda: iter(["a", "b"]),
    "data": lambda: Order(Size.LARGE, datetime.date(2024, 5, 6), float("nan")),
    "trace": circle,
}

def answer(question, model="the default"):
    assert model == "the default"
    return ANSWERS[question]()
`;
    const outputs = {
      noisy: "read ''",
      async: '1 loop',
      'own-loop': 'slept',
      'async-again': '1 loop',
      stream: 'in pieces',
      bytes: 'é',
      generator: 'ab',
      data: '{"size":"large","day":"2024-05-06","weight":null}',
      trace: 'héllo 🙂',
    };
    const ids = Object.keys(outputs);
    const { trial, faults } = await python('agent:answer', { cases: lenient(...ids) }, { 'agent.py': agent }).run();
    expect(faults).toEqual({});
    expect(Object.fromEntries(ids.map((id) => [id, trial(id).trace.output]))).toEqual(outputs);
    expect(trial('trace').trace).toMatchObject({
      state: { self: '[Circular]' },
      tool_calls: [{ name: 'find', arguments: { ids: [1, 2] } }],
    });
  });

  it('is found by its file, with relative imports, and gets the history of a conversation', async () => {
    const files = {
      'apps/shop/__init__.py': '',
      'apps/shop/words.py': 'SAID = "said"',
      'apps/shop/agent.py': `
from .words import SAID
class Bot:
    async def answer(self, question, *, request=None):
        return " ".join([SAID, *(turn["input"] for turn in request["history"]), question])
bot = Bot()
`,
    };
    const cases = [{ id: 'chat', conversation: ['one', 'two'], must_mention: ['said one two'] }];
    const { trial } = await python('apps/shop/agent.py:bot.answer', { cases }, files).run();
    expect(trial('chat').checks).toMatchObject([{ status: 'pass' }]);
  });

  it('loses one trial to each failure, and is imported again only when its process has ended', async () => {
    const agent = `${NOTE_IMPORT}
import sys, time
def answer(question):
    if question == "raises":
        raise ValueError("no such order")
    if question == "exits":
        sys.exit(3)
    if question == "dies":
        print("last words")
        os._exit(4)
    if question == "hangs":
        time.sleep(600)
    if question == "outage":
        raise RuntimeError("Error code: 429 - {'error': {'message': 'Slow down'}}")
    return {"nothing": None, "object": object()}.get(question, "fine")
`;
    const cases = lenient('raises', 'exits', 'nothing', 'object', 'dies', 'hangs', 'fine', 'outage');
    const project = python('agent:answer', { cases, timeout_ms: 3000, outage_wait_ms: 0 }, { 'agent.py': agent });
    const { trial, faults } = await project.run();
    expect(faults).toEqual({
      raises: 'crashed',
      exits: 'crashed',
      nothing: 'crashed',
      object: 'crashed',
      dies: 'crashed',
      hangs: 'timed_out',
      outage: 'void',
    });
    const { message } = trial('raises').fault;
    expect(message).toMatch(/^The agent raised ValueError: no such order\n.*agent\.py", line \d+, in answer/s);
    expect(message).not.toContain('python_host');
    expect(trial('exits').fault.message).toContain('SystemExit: 3');
    expect(trial('object').fault.message).toContain('returned an object of the class object');
    expect(trial('dies').fault.message).toBe('The agent exited with code 4.\nlast words');
    expect(project.notes('imports')).toHaveLength(3);
    await expectGone(project.notes('imports'));
  });

  it.each([
    ['import no_such_package', /loaded: ModuleNotFoundError: No module named 'no_such_package'\n.*agent\.py", line/s],
    ['def other(question): pass', /loaded: AttributeError: module 'agent' has no attribute 'answer'/],
    ['answer = 7', /loaded: answer is of the class int\. Name a function/],
    ['def answer(): pass', /loaded: answer takes no input\./],
  ])('says why it cannot be loaded, after one attempt: %s', async (source, message) => {
    const project = python('agent:answer', { cases: lenient('a', 'b') }, { 'agent.py': `${NOTE_IMPORT}\n${source}` });
    const { trial, faults } = await project.run();
    expect(faults).toEqual({ a: 'crashed', b: 'crashed' });
    expect(trial('b').fault.message).toMatch(message);
    expect(project.notes('imports')).toHaveLength(1);
  });

  it('shows the place of a syntax error', async () => {
    const { trial } = await python('agent:answer', { cases: lenient('a') }, { 'agent.py': '\ndef answer(:' }).run();
    expect(trial('a').fault.message).toMatch(/loaded: SyntaxError: .*agent\.py", line 2/s);
  });

  it.skipIf(!POSIX)('says that Python is missing', async () => {
    const project = python('agent:answer', { cases: lenient('a') });
    const { code, stderr } = await project.run([], { env: { PATH: project.path('nowhere') } });
    expect(stderr).toContain('needs Python 3.9 or later');
    expect(code).toBe(2);
  });
});

describe("base's python agent", () => {
  const cases = [{ id: 'greet', input: 'hi', must_mention: ['hello'] }];
  const saying = (word) => `def answer(question):\n    return "${word}"\n`;
  const gate = async (repo, env) =>
    (await repo.goldgate(['gate', '--base', 'main', '--format', 'json'], { env })).json();

  it("is base's code when a copy of head's is installed, and its file counts outside of paths", async () => {
    const repo = repository({
      'goldgate.yml': { agent: { python: 'shop.agent:answer' }, paths: ['prompt.txt'], cases },
      'prompt.txt': '',
      'src/shop/__init__.py': '',
      'src/shop/agent.py': saying('hello'),
    });
    repo.commit({ 'src/shop/agent.py': saying('go away') });
    repo.git('checkout', '-q', '-b', 'change');
    repo.git('branch', '-f', 'main', 'HEAD~');
    repo.write({ '../site/shop/__init__.py': '', '../site/shop/agent.py': saying('go away') });
    const verdict = await gate(repo, { PYTHONPATH: repo.path('../site'), PYTHONDONTWRITEBYTECODE: '1' });
    expect(verdict).toMatchObject({ verdict: 'BLOCK', overall: { base: 1, head: 0 } });
  });

  it('counts outside of paths when it is installed from another folder of the repository', async () => {
    const repo = repository({
      'goldgate.yml': { agent: { python: 'shop.agent:answer' }, paths: ['prompt.txt'], cases },
      'prompt.txt': '',
      'packages/shop/agent.py': saying('hello'),
    });
    repo.write({ 'packages/shop/agent.py': saying('go away') });
    const verdict = await gate(repo, { PYTHONPATH: repo.path('packages'), PYTHONDONTWRITEBYTECODE: '1' });
    expect(verdict).toMatchObject({ verdict: 'BLOCK', overall: { base: 1, head: 0 } });
  });

  it("is not run from head's file", async () => {
    const repo = repository({ 'agent.py': saying('hello') });
    repo.commit({ 'goldgate.yml': { agent: { python: `${repo.path('agent.py')}:answer` }, cases } });
    repo.write({ 'agent.py': saying('go away') });
    const verdict = await gate(repo);
    expect(verdict.verdict).toBe('ERROR');
    expect(JSON.stringify(verdict)).toContain('is outside its checkout');
  });
});
