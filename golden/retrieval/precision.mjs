/** The share of the retrieved articles that the case expects. */
export default function precision({ case: { expected_sources }, trace: { context } }) {
  const wanted = context.filter(({ id }) => expected_sources.includes(id));
  return context.length === 0 ? 0 : wanted.length / context.length;
}
