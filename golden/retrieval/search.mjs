const ARTICLES = {
  'refund-window': 'A refund is possible within 30 days of delivery.',
  'refund-method': 'A refund goes back to the card that paid, within 5 days.',
  'shipping-time': 'Standard shipping takes 4 days.',
  'shipping-cost': 'Standard shipping is free, and express shipping costs $9.',
  'password-reset': 'Reset your password from the sign-in page.',
  'card-change': 'Change your card on the billing page.',
};
const COMMON_WORDS = new Set('a and do does how i is my of on that the to what your'.split(' '));
const MOST_RESULTS = 3;

function wordsOf(text) {
  return new Set(
    text
      .toLowerCase()
      .split(/\W+/)
      .filter((word) => word && !COMMON_WORDS.has(word)),
  );
}

/** The articles that share the most words with the question. */
export function search(question) {
  const asked = [...wordsOf(question)];
  const ranked = Object.entries(ARTICLES)
    .map(([id, text]) => ({ id, text, shared: asked.filter((word) => wordsOf(text).has(word)).length }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared);
  const best = ranked.filter(({ shared }) => shared === ranked[0].shared);
  return best.slice(0, MOST_RESULTS).map(({ id, text }) => ({ id, text }));
}
