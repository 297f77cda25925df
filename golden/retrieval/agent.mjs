import { search } from './search.mjs';

export default async function agent(question) {
  const context = search(question);
  const articles = context.map(({ id, text }) => `[${id}] ${text}`).join('\n');
  const messages = [
    { role: 'system', content: `Answer in JSON, as {"answer", "source"}, from these articles alone:\n${articles}` },
    { role: 'user', content: question },
  ];
  const response = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${process.env.OPENAI_API_KEY}` },
    body: JSON.stringify({ model: 'scripted', messages }),
  });
  if (!response.ok) throw new Error(`The model answered ${response.status}: ${await response.text()}`);
  return { output: (await response.json()).choices[0].message.content, context };
}
