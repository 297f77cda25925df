export const INSTRUCTIONS = 'You work at the desk of a travel agency. Answer in a few words.';

const answered = (question, answer) => [
  { role: 'user', content: question },
  { role: 'assistant', content: answer },
];

function lookedUp(question, name, input, result) {
  const id = `example-${Object.values(input)}`;
  return [
    { role: 'user', content: question },
    { role: 'assistant', tool_calls: [{ id, type: 'function', function: { name, arguments: JSON.stringify(input) } }] },
    { role: 'tool', tool_call_id: id, content: result },
    { role: 'assistant', content: `It is ${result}.` },
  ];
}

// A model this small calls a tool only when it has been shown how.
export const EXAMPLES = [
  lookedUp('What is the status of booking 12?', 'booking', { id: '12' }, 'paid'),
  answered('What is the capital of Spain?', 'Madrid.'),
  lookedUp('How is the weather in Lima?', 'weather', { city: 'Lima' }, 'cloudy'),
  answered('Which language is spoken in Austria?', 'German.'),
  lookedUp('Is it warm in Delhi today?', 'weather', { city: 'Delhi' }, 'hot'),
  lookedUp('Can you check booking 77?', 'booking', { id: '77' }, 'pending'),
  answered('In which country is Lisbon?', 'Portugal.'),
].flat();
