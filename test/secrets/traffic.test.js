import { chmodSync, readFileSync } from 'node:fs';
import Anthropic from '@anthropic-ai/sdk';
import { AzureOpenAI } from 'openai';
import { describe, expect, it } from 'vitest';
import { azureBaseUrl } from '../../src/replay/providers/azure.js';
import { ask, openFixture } from '../replay/support/endpoint.js';
import { completion } from '../replay/support/model.js';
import { sendJson, startUpstream } from '../replay/support/upstream.js';

const FILE = 'recordings/a/1.json';
const answering = (_, response) => sendJson(response, completion('Hello.'));

describe("Anthropic's OAuth refresh", () => {
  const MESSAGE = { type: 'message', role: 'assistant', content: [{ type: 'text', text: 'Hello.' }], usage: {} };
  const TOKENS = { access_token: 'made-up-access-2', refresh_token: 'made-up-refresh-2', expires_in: 3600 };
  const vendor = ({ url }, response) => sendJson(response, url === '/v1/oauth/token' ? TOKENS : MESSAGE);

  /** An agent on the real SDK, whose token runs out at this time. */
  function signedIn({ files }, expires_at) {
    const credentials_path = files.path('credentials.json');
    files.write({
      'credentials.json': { access_token: 'made-up-access-1', refresh_token: 'made-up-refresh-1', expires_at },
    });
    chmodSync(credentials_path, 0o600);
    const config = { authentication: { type: 'user_oauth', client_id: 'client', credentials_path } };
    return ({ variables }) =>
      new Anthropic({
        baseURL: variables.ANTHROPIC_BASE_URL,
        apiKey: null,
        authToken: null,
        config,
        maxRetries: 0,
      }).messages.create(ask('hi', { max_tokens: 9 }));
  }
  const saved = ({ files }) => JSON.parse(readFileSync(files.path('credentials.json'), 'utf8'));

  it('is forwarded and never recorded, and the recording replays with or without one', async () => {
    const fixture = await openFixture(vendor);
    const { traffic } = await fixture.record(signedIn(fixture, 1));
    expect(fixture.upstream.requests).toMatchObject([
      { json: { refresh_token: 'made-up-refresh-1' } },
      { headers: { authorization: 'Bearer made-up-access-2' } },
    ]);
    expect(saved(fixture).refresh_token).toBe('made-up-refresh-2');
    expect(fixture.files.read(FILE)).not.toMatch(/made-up|oauth/);
    expect(traffic.credentials()).toEqual(expect.arrayContaining(['made-up-refresh-1', 'made-up-refresh-2']));

    for (const expiry of [2 ** 32, 1]) {
      const replayed = await fixture.replay(signedIn(fixture, expiry));
      expect(replayed).toMatchObject({ divergence: undefined, result: MESSAGE });
    }
    expect(fixture.upstream.requests).toHaveLength(2);
    // The user is still signed in, and the next live call refreshes.
    expect(saved(fixture).refresh_token).toBe('made-up-refresh-1');
    await fixture.live(signedIn(fixture, saved(fixture).expires_at));
    expect(fixture.upstream.requests).toHaveLength(4);
  });

  it('in a recording by the release does not stop it replaying, and is gone after recording again', async () => {
    const fixture = await openFixture(vendor);
    await fixture.record(signedIn(fixture, 1));
    const recording = JSON.parse(fixture.files.read(FILE));
    recording.calls.unshift({
      request: { provider: 'anthropic', method: 'POST', path: '/v1/oauth/token', json: { refresh_token: 'made-up-0' } },
      response: { status: 200, content_type: 'application/json', json: TOKENS },
    });
    fixture.files.write({ [FILE]: recording });
    expect((await fixture.replay(signedIn(fixture, 1))).divergence).toBeUndefined();
    await fixture.record(signedIn(fixture, 1));
    expect(fixture.files.read(FILE)).not.toContain('made-up');
  });

  it('that meets an outage shows in the trace, without its token', async () => {
    const fixture = await openFixture(({ json }, response) => sendJson(response, { error: json.refresh_token }, 503));
    const { trace, traffic } = await fixture.live((running) => signedIn(fixture, 1)(running).catch(() => {}));
    expect(trace.model_errors).toEqual(['Request 1 got HTTP 503: {{secret}}']);
    expect(traffic.whyNotRecordable()).toContain('503');
  });
});

describe("the JavaScript AzureOpenAI client's calls", () => {
  const client = (variables, auth) =>
    new AzureOpenAI({ baseURL: variables.OPENAI_BASE_URL, apiVersion: '2024-10-21', maxRetries: 0, ...auth });

  it.each([
    ['a key', { apiKey: 'made-up-azure' }, 'environment'],
    ['an Entra token', { azureADTokenProvider: async () => 'made-up-azure' }, '.env'],
  ])('with %s go to Azure, and replay', async (_, auth, place) => {
    const [fixture, azure] = [await openFixture(answering), await startUpstream(answering)];
    const environment = place === '.env' ? {} : { AZURE_OPENAI_ENDPOINT: `${azure.url}/` };
    if (place === '.env') fixture.files.write({ '.env': `AZURE_OPENAI_ENDPOINT=${azure.url}` });
    const agent = async ({ variables, send }) => {
      await client(variables, auth).chat.completions.create(ask('for Azure'));
      await client(variables, auth).files.retrieve('f');
      await send(ask('for OpenAI'));
    };
    await fixture.record(agent, { environment });
    expect(azure.requests.map(({ url }) => url)).toEqual([
      '/openai/deployments/test-model/chat/completions?api-version=2024-10-21',
      '/openai/files/f?api-version=2024-10-21',
    ]);
    expect(fixture.upstream.requests.map(({ json }) => json)).toEqual([ask('for OpenAI')]);
    expect(fixture.files.read(FILE)).not.toContain('made-up');
    expect((await fixture.replay(agent)).divergence).toBeUndefined();
  });

  // This only chooses an address. Nothing is sent.
  it.each([
    ['https://api.openai.com/v1', undefined, undefined],
    ['https://eu.api.openai.com/v1', '', undefined],
    ['https://api.openai.com/v1', 'https://a.example', 'https://a.example/openai'],
    ['https://gateway.example/openai', undefined, 'https://gateway.example/openai'],
    ['https://b.openai.azure.com/openai', 'https://a.example', 'https://b.openai.azure.com/openai'],
  ])('with the upstream %s and the endpoint %s go to %s', (upstream, endpoint, base) => {
    expect(azureBaseUrl(upstream, endpoint)).toBe(base);
  });
});

it('a recording in which the release masked only a part of a secret, or none of it, still replays', async () => {
  const fixture = await openFixture(answering);
  const environment = { DB_CONNECTION_STRING: 'postgres://app:made-up-pw@db/shop', DB_PWD: 'made-up-too' };
  await fixture.record(({ send }) => send(ask('postgres://app:{{secret}}@db/shop and made-up-too')));
  const sending = (text) => fixture.replay(({ send }) => send(ask(text)), { environment });
  expect((await sending(`${environment.DB_CONNECTION_STRING} and made-up-too`)).divergence).toBeUndefined();
  const { divergence } = await sending(`${environment.DB_CONNECTION_STRING} or made-up-too`);
  expect(divergence).toMatch(/differs/);
  expect(divergence).not.toContain('made-up');
});
