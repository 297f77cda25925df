import { describe, expect, test } from 'vitest';
import { maskerFor } from '../../src/runner/mask.js';
import { readTrace } from '../../src/traces/read.js';
import { joinTurns, splitTurns } from '../../src/traces/turns.js';
import { resultOf } from '../checks/support.js';
import { load, ONE_CASE } from '../suite/support.js';

const read = (value, options) => readTrace({ value }, { format: 'auto', ...options });
const UUID = '3f2b8c1e-9a4d-4e6f-8b7a-1c2d3e4f5a6b';
const FAQ = { id: 'faq', text: 'Thirty days.' };
const FEES = { id: 'fees', text: 'No fee.' };

describe("Goldgate's shape", () => {
  test.each([
    [{ context: [{ ...FAQ, score: 0.9 }, { id: 7 }] }, [FAQ, { id: '7' }]],
    [{ context: ['Thirty days.'] }, [{ text: FAQ.text }]],
    [{ context: 'Thirty days.' }, [{ text: FAQ.text }]],
    [{ context: [] }, []],
    [{ retrieved_contexts: ['Thirty days.'], context: { user: 7 } }, [{ text: FAQ.text }]],
    [{ context: [{ id: UUID, page_content: FAQ.text, metadata: { source: 'faq' } }] }, [FAQ]],
    [{ context: [[{ pageContent: FAQ.text, metadata: { source: 'faq' } }, 0.4]] }, [FAQ]],
    [{ context: [{ lc: 1, id: ['langchain', 'Document'], kwargs: { id: 'faq', page_content: FAQ.text } }] }, [FAQ]],
    [{ context: [{ node: { id_: UUID, text: FAQ.text }, score: 1 }] }, [{ ...FAQ, id: UUID }]],
    [{ context: { user: 7 } }, undefined],
    [{ context: [128006, 882] }, undefined],
    [{ context: [{ role: 'user', content: 'Hi' }] }, undefined],
  ])('%j', (fields, context) => {
    const trace = read({ output: 'Yes.', ...fields });
    expect(trace).toEqual({ output: 'Yes.', context, format: 'goldgate' });
    expect(read(JSON.parse(JSON.stringify(trace)))).toEqual(trace);
  });

  test("context may be added to an SDK's result", () => {
    const choices = [{ message: { role: 'assistant', content: 'Yes.' } }];
    expect(read({ object: 'chat.completion', choices, context: [FAQ] }).context).toEqual([FAQ]);
  });

  test('secrets in it are masked', async () => {
    const secret = 'sk-0123456789abcdefghij';
    const masker = maskerFor({ MY_API_KEY: secret }, await load({ 'golden/a.yml': ONE_CASE }));
    const trace = { context: [{ id: `u?k=${secret}`, text: `Use ${secret}` }] };
    expect(masker.trial({ checks: [], trace }).trace.context).toEqual([{ id: 'u?k=***', text: 'Use ***' }]);
  });
});

/** Spans a second apart, from `[attributes, the index of its parent]`. */
const spans = (...all) =>
  all.map(([attributes, parent], at) => ({
    name: 'span',
    span_id: `s${at}`,
    parent_id: parent === undefined ? null : `s${parent}`,
    start_time: 1.7e9 + at,
    end_time: 1.7e9 + at + 0.5,
    attributes,
  }));

describe('OpenInference', () => {
  const KIND = 'openinference.span.kind';
  const documents = (prefix, sources) =>
    Object.fromEntries(
      sources.flatMap(({ id, text }, at) => [
        [`${prefix}.${at}.document.id`, id],
        [`${prefix}.${at}.document.content`, text],
      ]),
    );
  const retriever = (...sources) => ({ [KIND]: 'RETRIEVER', ...documents('retrieval.documents', sources) });
  const model = (question, answer) => ({
    [KIND]: 'LLM',
    'llm.input_messages.0.message.role': 'user',
    'llm.input_messages.0.message.content': question,
    'llm.output_messages.0.message.content': answer,
  });
  const answer = [model('Returns?', 'Yes.')];

  test("a retriever's documents are the context, and no call", () => {
    expect(read(spans([retriever(FAQ, FEES)], answer))).toMatchObject({ context: [FAQ, FEES], tool_calls: [] });
    expect(read(spans([retriever()], answer)).context).toEqual([]);
    expect(read(spans(answer)).context).toBeUndefined();
  });

  test('what an outer retriever or a reranker dropped is left out', () => {
    expect(read(spans([retriever(FEES)], [{}, 0], [retriever(FAQ, FEES), 1], answer)).context).toEqual([FEES]);
    const reranker = {
      [KIND]: 'RERANKER',
      ...documents('reranker.input_documents', [{ text: FAQ.text }, { text: FEES.text }]),
      ...documents('reranker.output_documents', [{ text: FEES.text }]),
    };
    expect(read(spans([retriever(FAQ, FEES)], [reranker], answer)).context).toEqual([FEES]);
  });

  test('each turn of a conversation has its own', () => {
    const both = spans([retriever(FAQ)], answer, [retriever(FEES)], [model('Fees?', 'None.')]);
    expect(splitTurns(read(both)).map(({ context }) => context)).toEqual([[FAQ], [FEES]]);
    expect(read(both, { input: 'Fees?', history: [{ input: 'Returns?', output: 'Yes.' }] }).context).toEqual([FEES]);
  });
});

test.each([
  [JSON.stringify([{ id: 'faq', score: 0.9 }]), [{ id: 'faq' }]],
  [[{ id: 'faq', score: 0.9, content: FAQ.text }], [FAQ]],
  [undefined, undefined],
])('a GenAI retrieval span with the documents %j', (documents, context) => {
  const retrieval = { 'gen_ai.operation.name': 'retrieval', 'gen_ai.retrieval.documents': documents };
  expect(read(spans([retrieval])).context).toEqual(context);
});

test.each([
  [[{ page_content: FAQ.text, metadata: { source: 'faq' }, type: 'Document' }]],
  [JSON.stringify({ documents: [FAQ] })],
])('a Langfuse retriever with the output %j', (output) => {
  const observation = { id: 'o', traceId: 't', type: 'RETRIEVER', startTime: '2026-01-01T00:00:00Z', output };
  expect(read({ observations: [observation] }).context).toEqual([FAQ]);
});

test('turns are joined and split again', () => {
  const turn = (content, context) => ({
    messages: [
      { role: 'user', content },
      { role: 'assistant', content },
    ],
    context,
  });
  const whole = joinTurns([turn('a', [FAQ]), turn('b'), turn('c', [FEES])]);
  expect(splitTurns(whole).map(({ context }) => context)).toEqual([[FAQ], [], [FEES]]);
  expect(splitTurns({ ...whole, context: [FAQ] })[0].context).toBeUndefined();
  expect(joinTurns([turn('a'), turn('b')]).context).toBeUndefined();
});

test.each([
  [[FEES, FAQ, { id: 'more' }], { status: 'pass', score: 1 }],
  [[{ text: 'faq' }, { text: 'fees' }], { status: 'pass', score: 1 }],
  [[FAQ], { status: 'fail', score: 0.5, message: 'Found 1/2 sources; missing "fees".\nRetrieved: "faq".' }],
  [[], { status: 'fail', score: 0, message: expect.stringContaining('Retrieved: nothing.') }],
  [[{ text: FAQ.text }], { status: 'error', message: expect.stringContaining('the ids of what was retrieved') }],
  [undefined, { status: 'error', message: expect.stringContaining('what was retrieved') }],
])('expected_sources against %j', async (context, outcome) => {
  const result = await resultOf({ expected_sources: ['faq', 'fees', 'faq'] }, { context });
  expect(result).toEqual({ criterion: 'expected_sources', ...outcome });
});
