import { describe, expect, it } from 'vitest';
import { protectedSettingsOf, protectSettings } from '../../src/verdict/protect.js';
import { AGENT, load, problems } from './support.js';

const CASES =
  '- { id: a, input: hi, tags: [refunds], min_scores: { similarity: 0.5 }, criteria: { tone: { judge: { rubric: Is polite. } } } }\n';
const files = (gate) => ({ 'goldgate.yml': `${AGENT}judge: { model: m }\ngate: ${gate}\n`, 'golden/cases.yml': CASES });

it("reads a tag's threshold as a share, and a score's as a number", async () => {
  const { gate } = await load(
    files('{ score_threshold: 2, tag_threshold: 20%, tags: { refunds: { threshold: 5% } } }'),
  );
  expect(gate).toMatchObject({ score_threshold: 2, tag_threshold: 0.2, tags: { refunds: { threshold: 0.05 } } });
});

it.each([
  ['{ tags: { refund: { threshold: 0% } } }', /no case has the tag "refund".*"refunds"/],
  ['{ tags: { refunds: { threshold: 20 } } }', /a bare 20 would mean 2000%/],
  ['{ tags: { refunds: 20% } }', /Write: \{ threshold: 5% \}/],
  ['{ score_threshold: 5% }', /own units/],
  ['{ criteria: { similarity: { score_threshold: -1 } } }', /score_threshold/],
])('refuses %s', async (gate, message) => {
  expect(await problems(files(gate))).toEqual([expect.stringMatching(message)]);
});

it('warns that the general score_threshold leaves out a judged criterion', async () => {
  const warningsOf = async (gate) => (await load(files(gate))).warnings.map(({ message }) => message);
  expect(await warningsOf('{ score_threshold: 0.1 }')).toEqual([
    expect.stringContaining('criteria.tone.score_threshold'),
  ]);
  expect(await warningsOf('{ score_threshold: 0.1, criteria: { tone: { score_threshold: 0.1 } } }')).toEqual([]);
});

describe('under protect', () => {
  const protect = async (...gates) => {
    const [base, head] = await Promise.all(gates.map(async (gate) => protectedSettingsOf(await load(files(gate)))));
    const { settings, loosened } = protectSettings(base, head, new Set());
    return { gate: settings.gate, loosened: loosened.map(({ id }) => id) };
  };
  const ownScore = (name, value) => ({ criteria: { [name]: { score_threshold: value } } });

  it.each([
    ['{ score_threshold: 0.1 }', '{}', { score_threshold: 0.1 }, 'gate.score_threshold=none'],
    ['{ tag_threshold: 20% }', '{ tag_threshold: 50% }', { tag_threshold: 0.2 }, 'gate.tag_threshold=50%'],
    [
      '{ score_threshold: 0.1 }',
      '{ score_threshold: 0.1, criteria: { similarity: { score_threshold: 9 } } }',
      ownScore('similarity', 0.1),
      'gate.criteria.similarity.score_threshold=9',
    ],
    [
      '{ criteria: { tone: { score_threshold: 0.1 } } }',
      '{}',
      ownScore('tone', 0.1),
      'gate.criteria.tone.score_threshold=none',
    ],
    [
      '{ tag_threshold: 20% }',
      '{ tag_threshold: 20%, tags: { refunds: { threshold: 90% } } }',
      { tags: { refunds: { threshold: 0.2 } } },
      'gate.tags.refunds.threshold=90%',
    ],
    [
      '{ tags: { refunds: { threshold: 0% } } }',
      '{}',
      { tags: { refunds: { threshold: 0 } } },
      'gate.tags.refunds.threshold=none',
    ],
  ])('%s holds against %s', async (base, head, gate, id) => {
    expect(await protect(base, head)).toMatchObject({ gate, loosened: [id] });
  });

  it('a threshold that head adds applies at once', async () => {
    const added = await protect('{}', '{ score_threshold: 0.1, tags: { refunds: { threshold: 0% } } }');
    expect(added).toMatchObject({ gate: { score_threshold: 0.1, tags: { refunds: { threshold: 0 } } }, loosened: [] });
  });
});
