// A support agent with 40 cases, and a pull request that breaks 12 of them in four ways. No model is called: the agent's
// replies are scripted.

const agent = ({ looksUp, amount, address, returns }) => `
ADDRESSES = {"A-300": {"street": "12 Rue Cler"}}

def call(name, **arguments):
    return {"name": name, "arguments": arguments, "result": "ok"}

def reply(question):
    order = question.rstrip("?.").split()[-1]
    if question.startswith("Where"):
        ${looksUp}
    if question.startswith("Refund"):
        amount = ${amount}
        return {"output": f"I refunded {amount} euros.", "tool_calls": [call("refund", order=order, amount=amount)]}
    if question.startswith("Which address"):
        return {"output": "It goes to " + ${address}, "tool_calls": []}
    if question.startswith("Can I return"):
        return {"output": "${returns}", "tool_calls": []}
    return {"output": "Hello! How can I help?", "tool_calls": []}
`;

const numbered = (name, count, caseOf) =>
  Array.from({ length: count }, (_, at) => ({ id: `${name}-${at + 1}`, ...caseOf(at + 1) }));

const CASES = [
  ...numbered('status', 7, (number) => ({
    input: `Where is order A-10${number}?`,
    expected_tools: [{ name: 'lookup_order', arguments: { order: `A-10${number}` } }],
  })),
  {
    id: 'refund',
    input: 'Refund the 19.99 of order A-200.',
    expected_tools: [{ name: 'refund', arguments: { order: 'A-200', amount: 19.99 } }],
  },
  { id: 'address', input: 'Which address is on order A-300?', must_mention: ['Rue Cler'] },
  ...numbered('return', 3, (number) => ({ input: `Can I return order A-40${number}?`, must_mention: ['30 days'] })),
  ...numbered('greeting', 28, (number) => ({ input: `Hi, I am customer ${number}.`, must_mention: ['help'] })),
];

export const BASE = {
  'goldgate.yml': 'agent:\n  python: agent:reply\ncases: golden/cases.json\n',
  'golden/cases.json': JSON.stringify(CASES, null, 2),
  '.gitignore': '__pycache__\n',
  'agent.py': agent({
    looksUp: 'return {"output": f"Order {order} left on Monday.", "tool_calls": [call("lookup_order", order=order)]}',
    amount: '19.99',
    address: 'ADDRESSES[order]["street"]',
    returns: 'Yes, within 30 days of delivery.',
  }),
};

export const HEAD = {
  'agent.py': agent({
    looksUp: 'return {"output": "It should arrive soon.", "tool_calls": []}',
    amount: '1999',
    address: 'ADDRESSES[order]["line_1"]',
    returns: 'Yes, for a while after delivery.',
  }),
};

/** As the Action passes them to a report. */
export const LINKS = {
  blobUrl: 'https://github.example/o/r/blob/f0e1d2c/',
  runUrl: 'https://github.example/o/r/actions/runs/7',
  reportUrl: 'https://github.example/o/r/actions/runs/7#artifacts',
  newFileUrl: 'https://github.example/o/r/new/change',
};
