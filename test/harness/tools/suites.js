// A suite for each real tool, written as its own manual would. Each asks a model for three capitals, under prompt.txt.
export const CAPITALS = { France: 'Paris', Spain: 'Madrid', Italy: 'Rome' };
export const PROMPT = 'Name the capital of';
/** The scripted model gets Spain wrong under this prompt. */
export const WORSE_PROMPT = 'Name the largest port of';
export const WRONG = 'Valencia';

// Confirming starts a tool a dozen times, and Inspect takes seconds to start. So its gate goes by the thresholds alone.
const UNCONFIRMED = 'gate: { confirm: false }\n';

const harness = (command, results) => `agent:\n  harness:\n    command: ${command}\n    results: ${results}\n`;

export const SUITES = {
  pytest: {
    'goldgate.yml': harness('pytest evals --junitxml=out.xml', 'out.xml'),
    'evals/test_capitals.py': `import json, os, pathlib, urllib.request
import pytest

def ask(country):
    content = pathlib.Path("prompt.txt").read_text() + " " + country
    body = json.dumps({"model": "gpt-4o-mini", "messages": [{"role": "user", "content": content}]})
    with urllib.request.urlopen(os.environ["OPENAI_BASE_URL"] + "/chat/completions", body.encode()) as reply:
        return json.load(reply)["choices"][0]["message"]["content"]

@pytest.mark.parametrize("country, capital", ${JSON.stringify(Object.entries(CAPITALS))})
def test_capital(country, capital):
    answer = ask(country)
    assert capital in answer
`,
  },
  promptfoo: {
    'goldgate.yml': harness('promptfoo eval --output out.json', 'out.json'),
    'promptfooconfig.yaml': {
      prompts: ['{{prompt}} {{country}}'],
      providers: ['openai:chat:gpt-4o-mini'],
      defaultTest: { vars: { prompt: 'file://prompt.txt' } },
      tests: Object.entries(CAPITALS).map(([country, value]) => ({
        description: country,
        vars: { country },
        assert: [{ type: 'contains', value }],
      })),
    },
  },
  Inspect: {
    'goldgate.yml':
      harness('inspect eval capitals.py --model openai/gpt-4o-mini -M responses_api=false', 'logs') + UNCONFIRMED,
    'capitals.py': `from pathlib import Path
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import includes
from inspect_ai.solver import generate, prompt_template

@task
def capitals():
    return Task(
        dataset=[Sample(id=country, input=country, target=city) for country, city in ${JSON.stringify(CAPITALS)}.items()],
        solver=[prompt_template(Path("prompt.txt").read_text() + " {prompt}"), generate(cache=True)],
        scorer=includes(),
    )
`,
  },
};
