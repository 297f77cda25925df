// One scripted run, written out in each format: two parallel calls of which the second fails, then an answer.
export const QUESTION = 'Price and stock of A1?';
export const ANSWER = 'It costs 4.';
const ARGS = { sku: 'A1' };
const TEXT = JSON.stringify(ARGS);

export const user = (content) => ({ role: 'user', content });
export const says = (content) => ({ role: 'assistant', content });
export const chatCall = (id, name, args = {}) => ({
  id,
  type: 'function',
  function: { name, arguments: JSON.stringify(args) },
});
export const asks = (...calls) => ({ role: 'assistant', content: null, tool_calls: calls });
export const tool = (id, content) => ({ role: 'tool', tool_call_id: id, content });
export const completion = (message, more) => ({
  object: 'chat.completion',
  model: 'm',
  choices: [{ message, finish_reason: message.tool_calls ? 'tool_calls' : 'stop' }],
  usage: { prompt_tokens: 10, completion_tokens: 2 },
  ...more,
});
export const span = (id, parent, start, attributes, more) => ({
  span_id: id,
  parent_span_id: parent,
  name: id,
  start_time: 1.8e18 + start * 1e6,
  end_time: 1.8e18 + (start + 1) * 1e6,
  attributes,
  ...more,
});
export const chatSpan = (id, parent, start, parts, more) =>
  span(id, parent, start, {
    'gen_ai.operation.name': 'chat',
    'gen_ai.request.model': 'm',
    'gen_ai.usage.input_tokens': 10,
    'gen_ai.usage.output_tokens': 2,
    ...(parts && { 'gen_ai.output.messages': JSON.stringify([{ role: 'assistant', parts }]) }),
    ...more,
  });
export const toolSpan = (id, parent, start, name, attributes, more) =>
  span(id, parent, start, { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': name, ...attributes }, more);
export const claudeLine = (type, content, more, id) => ({
  type,
  message: { role: type, id, content },
  session_id: 's',
  ...more,
});
export const CLAUDE_INIT = { type: 'system', subtype: 'init', session_id: 's' };
export const claudeEnd = (more) => ({
  type: 'result',
  subtype: 'success',
  is_error: false,
  result: ANSWER,
  num_turns: 2,
  ...more,
});
export const registaLines = (events) =>
  events.map((event, seq) => ({ schema_version: 1, session_id: 's', seq, ...event }));

const USES = ['price', 'stock'].map((name) => ({ type: 'tool_use', id: name, name, input: ARGS }));
const RESULTS = [
  { type: 'tool_result', tool_use_id: 'stock', content: 'down', is_error: true },
  { type: 'tool_result', tool_use_id: 'price', content: [{ type: 'text', text: 'four' }] },
];
const AI_CALLS = ['price', 'stock'].map((name) => ({
  type: 'tool-call',
  toolCallId: name,
  toolName: name,
  input: ARGS,
}));
const ai = (name, more) => ({ type: 'tool-result', toolCallId: name, toolName: name, ...more });
const LANGCHAIN = [
  ['human', 'HumanMessage', { content: QUESTION }],
  ['ai', 'AIMessage', { content: '', tool_calls: ['price', 'stock'].map((name) => ({ id: name, name, args: ARGS })) }],
  ['tool', 'ToolMessage', { tool_call_id: 'price', content: 'four', status: 'success' }],
  ['tool', 'ToolMessage', { tool_call_id: 'stock', content: 'down', status: 'error' }],
  [
    'ai',
    'AIMessage',
    {
      content: [
        { type: 'reasoning', reasoning: 'Hm.' },
        { type: 'text', text: ANSWER },
      ],
    },
  ],
];
const GENAI = [
  toolSpan(
    't2',
    'root',
    3,
    'stock',
    { 'gen_ai.tool.call.id': 'stock' },
    { status: { code: 'ERROR', description: 'down' } },
  ),
  toolSpan('t1', 'root', 4, 'price', { 'gen_ai.tool.call.id': 'price', 'gen_ai.tool.call.result': 'four' }),
  chatSpan('m2', 'root', 6, [{ type: 'text', content: ANSWER }]),
  chatSpan(
    'm1',
    'root',
    1,
    ['price', 'stock'].map((name) => ({ type: 'tool_call', id: name, name, arguments: ARGS })),
  ),
  span('root', null, 0, { 'gen_ai.operation.name': 'invoke_agent' }),
];
const otlp = (spans) => ({
  resourceSpans: [
    {
      scopeSpans: [
        {
          spans: spans.map((one) => ({
            spanId: one.span_id,
            parentSpanId: one.parent_span_id ?? '',
            name: one.name,
            startTimeUnixNano: BigInt(one.start_time).toString(),
            endTimeUnixNano: BigInt(one.end_time).toString(),
            status: one.status ? { code: 2, message: one.status.description } : {},
            attributes: Object.entries(one.attributes).map(([key, value]) => ({
              key,
              value: typeof value === 'number' ? { intValue: String(value) } : { stringValue: value },
            })),
          })),
        },
      ],
    },
  ],
});
const inference = (kind, more) => ({ 'openinference.span.kind': kind, ...more });
const INFERENCE = [
  span(
    'm1',
    null,
    1,
    inference(
      'LLM',
      Object.fromEntries(
        ['price', 'stock'].flatMap((name, at) => [
          [`llm.output_messages.0.message.tool_calls.${at}.tool_call.function.name`, name],
          [`llm.output_messages.0.message.tool_calls.${at}.tool_call.function.arguments`, TEXT],
        ]),
      ),
    ),
  ),
  span('t1', null, 3, inference('TOOL', { 'tool.name': 'price', 'input.value': TEXT, 'output.value': 'four' })),
  span('t2', null, 4, inference('TOOL', { 'tool.name': 'stock', 'input.value': TEXT }), {
    status: { code: 'ERROR', description: 'down' },
  }),
  span('m2', null, 6, inference('LLM', { 'llm.output_messages.0.message.content': ANSWER })),
];
const gemini = (call, response) => [
  { role: 'user', parts: [{ text: QUESTION }] },
  { role: 'model', parts: ['price', 'stock'].map((name) => ({ text: null, [call]: { name, args: ARGS } })) },
  {
    role: 'user',
    parts: [
      { [response]: { name: 'stock', response: { error: 'down' } } },
      { [response]: { name: 'price', response: { output: 'four' } } },
    ],
  },
  { role: 'model', parts: [{ text: 'Hm.', thought: true }, { text: 'It costs' }] },
  { role: 'model', parts: [{ text: ' 4.' }] },
];

export const adkEvent = (parts, more) => ({
  author: 'shop',
  invocationId: 'e-1',
  actions: {},
  content: parts && { role: 'model', parts },
  ...more,
});
export const codexItem = (item, type = 'item.completed') => ({ type, item });
export const codexRun = (items, end = { type: 'turn.completed', usage: {} }) => [
  { type: 'thread.started', thread_id: 't' },
  { type: 'turn.started' },
  ...items,
  ...(end ? [end] : []),
];
export const geminiCliRun = (events) =>
  [{ type: 'init', session_id: 's', model: 'gemini-2.5-flash' }, ...events].map((event) => ({
    timestamp: '2026-01-01T00:00:00Z',
    ...event,
  }));
export const pydanticMessage = (kind, parts, more) => ({
  kind,
  parts: parts.map(([part_kind, part]) => ({ part_kind, ...part })),
  ...more,
});
export const observation = (id, type, start, more) => ({
  id,
  traceId: 't',
  type,
  name: id,
  parentObservationId: 'root',
  startTime: new Date(1.8e12 + start).toISOString(),
  endTime: new Date(1.8e12 + start + 1).toISOString(),
  ...more,
});
/** Spans as Jaeger's query API gives them. */
export const jaeger = (spans) => ({
  data: [
    {
      traceID: 't',
      spans: spans.map((one) => ({
        spanID: one.span_id,
        operationName: one.name,
        references: one.parent_span_id ? [{ refType: 'CHILD_OF', spanID: one.parent_span_id }] : [],
        startTime: one.start_time / 1e3,
        duration: 1000,
        tags: Object.entries({
          ...one.attributes,
          ...(one.status && { error: true, 'otel.status_description': one.status.description }),
        }).map(([key, value]) => ({ key, value })),
      })),
    },
  ],
});
const tempo = (spans) => ({
  batches: otlp(spans).resourceSpans.map(({ scopeSpans }) => ({ instrumentationLibrarySpans: scopeSpans })),
});
const CONVERSE = [
  user([{ text: QUESTION }]),
  says(['price', 'stock'].map((name) => ({ toolUse: { toolUseId: name, name, input: ARGS } }))),
  user([
    { toolResult: { toolUseId: 'stock', content: [{ text: 'down' }], status: 'error' } },
    { toolResult: { toolUseId: 'price', content: [{ json: 'four' }] } },
  ]),
  says([
    { reasoningContent: { reasoningText: { text: 'Hm.' } } },
    { text: 'It costs' },
    { citationsContent: { content: [{ text: ' 4.' }], citations: [] } },
  ]),
];
const adk = (call, response) =>
  gemini(call, response)
    .slice(1, 3)
    .map((content) => adkEvent(undefined, { content }))
    .concat(adkEvent([{ text: 'It costs' }], { partial: true }), adkEvent([{ text: ANSWER }]));
const OBSERVATIONS = [
  observation('m2', 'GENERATION', 6, { output: ANSWER }),
  observation('stock', 'TOOL', 3, { input: TEXT, level: 'ERROR', statusMessage: 'down' }),
  observation('price', 'TOOL', 3, { input: ARGS, output: '"four"' }),
  observation('m1', 'GENERATION', 1, {
    input: [user(QUESTION)],
    output: JSON.stringify(asks(chatCall('p', 'price', ARGS), chatCall('s', 'stock', ARGS))),
  }),
];
const GEMINI_RESULTS = { results: [{ output: 'four' }, { error: 'down' }] };

/** `[title, format, value, what differs from the usual calls]` */
export const SAMPLES = [
  [
    'messages',
    'openai-chat',
    [
      user(QUESTION),
      asks(chatCall('p', 'price', ARGS), chatCall('s', 'stock', ARGS)),
      tool('s', 'down'),
      tool('p', 'four'),
      says(ANSWER),
    ],
    { flagged: false },
  ],
  [
    'items',
    'openai-responses',
    [
      user(QUESTION),
      { type: 'reasoning', summary: [] },
      ...['price', 'stock'].map((name) => ({ type: 'function_call', id: 'fc', call_id: name, name, arguments: TEXT })),
      { type: 'function_call_output', call_id: 'stock', output: 'down' },
      { type: 'function_call_output', call_id: 'price', output: [{ type: 'input_text', text: 'four' }] },
      { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: ANSWER }] },
    ],
    { flagged: false },
  ],
  [
    'messages',
    'anthropic',
    [
      user(QUESTION),
      says(USES),
      user(RESULTS),
      says([
        { type: 'text', text: 'It costs' },
        { type: 'text', text: ' 4.' },
      ]),
    ],
  ],
  ['camel case', 'gemini', gemini('functionCall', 'functionResponse'), GEMINI_RESULTS],
  ['snake case', 'gemini', gemini('function_call', 'function_response'), GEMINI_RESULTS],
  [
    'a result',
    'ai-sdk',
    {
      output: ANSWER,
      messages: [],
      steps: [
        {
          finishReason: 'tool-calls',
          content: [
            ...AI_CALLS,
            ai('price', { output: 'four' }),
            ai('stock', { type: 'tool-error', error: { message: 'down' } }),
          ],
        },
        {
          finishReason: 'stop',
          content: [
            { type: 'reasoning', text: 'Hm.' },
            { type: 'text', text: ANSWER },
          ],
        },
      ],
    },
  ],
  [
    'steps of version 4',
    'ai-sdk',
    [
      {
        finishReason: 'tool-calls',
        text: '',
        toolCalls: AI_CALLS.map(({ input, ...call }) => ({ ...call, args: input })),
        toolResults: [ai('price', { result: 'four' }), ai('stock', { result: 'down', isError: true })],
      },
      { finishReason: 'stop', text: ANSWER, toolCalls: [] },
    ],
  ],
  [
    'model messages',
    'ai-sdk',
    [
      says(AI_CALLS),
      {
        role: 'tool',
        content: [
          ai('price', { output: { type: 'text', value: 'four' } }),
          ai('stock', { output: { type: 'error-text', value: 'down' } }),
        ],
      },
      says([{ type: 'text', text: ANSWER }]),
    ],
  ],
  [
    'UI messages',
    'ai-sdk',
    [
      { role: 'user', parts: [{ type: 'text', text: QUESTION }] },
      {
        role: 'assistant',
        parts: [
          { type: 'step-start' },
          { type: 'tool-price', toolCallId: 'p', state: 'output-available', input: ARGS, output: 'four' },
          {
            type: 'dynamic-tool',
            toolName: 'stock',
            toolCallId: 's',
            state: 'output-error',
            input: ARGS,
            errorText: 'down',
          },
          { type: 'step-start' },
          { type: 'text', text: ANSWER },
        ],
      },
    ],
  ],
  [
    'constructors',
    'langchain',
    LANGCHAIN.map(([, name, kwargs]) => ({
      lc: 1,
      type: 'constructor',
      id: ['langchain', 'schema', 'messages', name],
      kwargs,
    })),
  ],
  ['stored messages', 'langchain', LANGCHAIN.map(([type, , data]) => ({ type, data }))],
  [
    'a state of dumped models',
    'langchain',
    { messages: LANGCHAIN.map(([type, , data]) => ({ type, ...data })), turns: ['mine'] },
  ],
  ['a flat list', 'otel-genai', GENAI],
  ['OTLP', 'otel-genai', otlp(GENAI)],
  [
    "the Python SDK's spans",
    'otel-genai',
    GENAI.map(({ span_id, parent_span_id, start_time, end_time, status, ...rest }) => ({
      ...rest,
      context: { span_id },
      parent_id: parent_span_id,
      start_time: new Date(Math.round(start_time / 1e6)).toISOString(),
      end_time: new Date(Math.round(end_time / 1e6)).toISOString(),
      status: { status_code: status?.code ?? 'UNSET', description: status?.description },
    })),
  ],
  ['a flat list', 'openinference', INFERENCE],
  ['OTLP', 'openinference', otlp(INFERENCE)],
  [
    'stream-json',
    'claude-code',
    [
      CLAUDE_INIT,
      claudeLine('assistant', [USES[0]], {}, 'm1'),
      claudeLine('user', [RESULTS[1]]),
      claudeLine('assistant', [USES[1]], {}, 'm1'),
      claudeLine('user', [RESULTS[0]]),
      claudeLine('assistant', [{ type: 'text', text: ANSWER }], {}, 'm2'),
      claudeEnd(),
    ],
  ],
  [
    'Python dataclasses',
    'claude-code',
    [
      { subtype: 'init', data: CLAUDE_INIT },
      ...USES.map(({ type: _, ...block }) => ({ content: [block], model: 'm', parent_tool_use_id: null })),
      { content: RESULTS.map(({ type: _, ...block }) => block), parent_tool_use_id: null },
      { content: [{ text: ANSWER }], model: 'm', parent_tool_use_id: null },
      { subtype: 'success', is_error: false, num_turns: 2, result: ANSWER },
    ],
  ],
  [
    'events',
    'regista',
    registaLines([
      { type: 'session.start', task: QUESTION },
      { type: 'llm.response', response: { message: says(USES), stop_reason: 'tool_use' } },
      ...USES.map(({ id, name, input }) => ({ type: 'tool.call', tool_use_id: id, name, input })),
      { type: 'tool.result', tool_use_id: 'price', content: 'four', is_error: false },
      { type: 'tool.result', tool_use_id: 'stock', content: 'down', is_error: true },
      { type: 'llm.response', response: { message: says([{ type: 'text', text: ANSWER }]), stop_reason: 'end_turn' } },
      { type: 'session.end', stop_reason: 'completed', turns: 2, final_output: ANSWER },
    ]),
  ],
  ["Jaeger's envelope", 'otel-genai', jaeger(GENAI)],
  ["Jaeger's envelope", 'openinference', jaeger(INFERENCE)],
  ["the envelope of Jaeger's third API", 'otel-genai', { result: otlp(GENAI) }],
  ["Tempo's envelope", 'otel-genai', tempo(GENAI)],
  ["the envelope of Tempo's second API", 'openinference', { trace: otlp(INFERENCE) }],
  ['messages', 'bedrock', CONVERSE],
  [
    "Strands' events",
    'bedrock',
    [
      { event: { messageStart: { role: 'assistant' } } },
      ...['price', 'stock'].flatMap((name) => [
        { event: { contentBlockStart: { start: { toolUse: { toolUseId: name, name } } } } },
        { event: { contentBlockDelta: { delta: { toolUse: { input: TEXT.slice(0, 4) } } } } },
        { event: { contentBlockDelta: { delta: { toolUse: { input: TEXT.slice(4) } } } } },
        { event: { contentBlockStop: {} } },
      ]),
      { event: { messageStop: { stopReason: 'tool_use' } } },
      { message: CONVERSE[1] },
      { message: CONVERSE[2] },
      { event: { messageStart: { role: 'assistant' } } },
      ...['It costs', ' 4.'].map((text) => ({ event: { contentBlockDelta: { delta: { text } } } })),
      { event: { messageStop: { stopReason: 'end_turn' } } },
      { message: CONVERSE[3] },
    ],
  ],
  [
    'messages',
    'pydantic-ai',
    [
      pydanticMessage('request', [
        ['system-prompt', { content: 'Be brief.' }],
        ['user-prompt', { content: QUESTION }],
      ]),
      pydanticMessage('response', [
        ['tool-call', { tool_name: 'price', tool_call_id: 'p', args: TEXT }],
        ['tool-call', { tool_name: 'stock', tool_call_id: 's', args: ARGS }],
      ]),
      pydanticMessage('request', [
        ['retry-prompt', { tool_name: 'stock', tool_call_id: 's', content: 'down' }],
        ['tool-return', { tool_name: 'price', tool_call_id: 'p', content: 'four' }],
      ]),
      pydanticMessage('response', [
        ['thinking', { content: 'Hm.' }],
        ['text', { content: ANSWER }],
      ]),
    ],
  ],
  ['events', 'adk', adk('functionCall', 'functionResponse'), GEMINI_RESULTS],
  ['a session', 'adk', { app_name: 'shop', events: adk('function_call', 'function_response') }, GEMINI_RESULTS],
  [
    'events',
    'codex',
    codexRun([
      ...['price', 'stock'].map((id) =>
        codexItem({ id, type: 'mcp_tool_call', tool: id, arguments: ARGS, status: 'in_progress' }, 'item.started'),
      ),
      ...[
        { id: 'stock', status: 'failed', error: { message: 'down' } },
        { id: 'price', status: 'completed', result: { content: [{ type: 'text', text: 'four' }] } },
      ].map((end) => codexItem({ type: 'mcp_tool_call', tool: end.id, arguments: ARGS, ...end })),
      codexItem({ id: 'a', type: 'agent_message', text: ANSWER }),
      codexItem({ id: 'r', type: 'reasoning', text: 'Hm.' }),
    ]),
    { turnsKnown: false },
  ],
  [
    'stream-json',
    'gemini-cli',
    geminiCliRun([
      { type: 'message', role: 'user', content: QUESTION },
      ...['price', 'stock'].map((name) => ({ type: 'tool_use', tool_name: name, tool_id: name, parameters: ARGS })),
      { type: 'tool_result', tool_id: 'stock', status: 'error', error: { type: 'failed', message: 'down' } },
      { type: 'tool_result', tool_id: 'price', status: 'success', output: 'four' },
      ...['It costs', ' 4.'].map((content) => ({ type: 'message', role: 'assistant', content, delta: true })),
      { type: 'result', status: 'success' },
    ]),
  ],
  ['a download', 'langfuse', { trace: { id: 't' }, observations: OBSERVATIONS }],
  ['observations', 'langfuse', OBSERVATIONS],
  [
    'all fields given',
    'goldgate',
    {
      output: ANSWER,
      turns: 2,
      tool_calls: [
        { name: 'price', arguments: TEXT, result: 'four', turn: 1 },
        { name: 'stock', arguments: ARGS, error: 'down', turn: 1 },
      ],
    },
  ],
];

export function callsOfSample({ flagged = true, results = ['four', 'down'], turnsKnown = true } = {}) {
  const turn = turnsKnown && { turn: 1 };
  return [
    { name: 'price', arguments: ARGS, result: results[0], ...turn },
    { name: 'stock', arguments: ARGS, result: results[1], ...turn, ...(flagged && { error: true }) },
  ];
}
