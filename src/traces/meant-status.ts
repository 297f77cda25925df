// llama.cpp and Ollama answer 500 to a request that they cannot read, and to a reply of their model that they cannot parse.
// Both come from what the agent asked. Taken for an outage, such a trial would be run again until the model did better.

const OWN_DOING = [
  // llama.cpp, of a request. A tool call that `max_tokens` cut short comes back in the next one, and gives the first.
  /Failed to parse (?:tool call arguments as JSON|messages|tools): /,
  /(?:image|audio) input is not supported - hint: /,
  /Jinja Exception: /,
  // llama.cpp and Ollama, of their model's reply.
  /Failed to parse input at pos \d/,
  /error parsing tool call: /,
];

/** The status of a failed model call, or 400 where the words of a 500 show that the server was well. */
export function meantStatus(status: number, said: string): number {
  return status === 500 && OWN_DOING.some((pattern) => pattern.test(said)) ? 400 : status;
}
