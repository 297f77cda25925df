import { describe, expect, test } from 'vitest';
import { commentObject } from '../support/github/objects.js';
import { departures, OPENAPI } from '../support/github/openapi.js';
import { ROUTES } from '../support/github/rest.js';

// Every other test in this folder counts on the validation to find fault where there is one.
describe.skipIf(!OPENAPI)("validation against GitHub's description", () => {
  const comment = commentObject('http://127.0.0.1', 'acme/agent', { id: 1, pull: 1, login: 'someone', body: 'Hello' });
  const check = ({ json = { body: 'Hello' }, query = '', status = 201, reply = comment }) => {
    const request = { url: new URL(`http://127.0.0.1/${query}`), parameters: { issue_number: '1' }, json };
    return departures(ROUTES.createComment, request, { status, json: reply });
  };

  test('passes a sound exchange', () => expect(check({})).toEqual([]));

  test.each([
    ['a body of the wrong type', { json: { body: 1 } }],
    ['an unknown field', { json: { body: 'Hello', title: 'Hello' } }],
    ['an unknown parameter', { query: '?pages=2' }],
    ['an undescribed status', { status: 200 }],
    ['a reply with an incomplete author', { reply: { ...comment, user: { login: 'someone' } } }],
  ])('finds %s', (_, exchange) => expect(check(exchange)).toHaveLength(1));
});
