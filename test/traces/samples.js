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
  [
    'camel case',
    'gemini',
    gemini('functionCall', 'functionResponse'),
    { results: [{ output: 'four' }, { error: 'down' }] },
  ],
  [
    'snake case',
    'gemini',
    gemini('function_call', 'function_response'),
    { results: [{ output: 'four' }, { error: 'down' }] },
  ],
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

export function callsOfSample({ flagged = true, results = ['four', 'down'] } = {}) {
  return [
    { name: 'price', arguments: ARGS, result: results[0], turn: 1 },
    { name: 'stock', arguments: ARGS, result: results[1], turn: 1, ...(flagged && { error: true }) },
  ];
}
