import { describe, expect, it, onTestFinished } from 'vitest';
import openapi from '../../functions/contract/openapi.json' with { type: 'json' };
import { networkOf } from '../../functions/platform/http/rate-limit.ts';
import { HOUR } from '../../functions/platform/time.ts';
import { startTestServer } from '../../local/testing.ts';
import manifest from '../../package.json' with { type: 'json' };
import { caller, outcomeOf, tally, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';

const backend = useBackend();

describe('HTTP', () => {
  it.each(['application/json', 'application/x-www-form-urlencoded', 'text/plain'])(
    'reads JSON sent as %s, with a BOM',
    async (type) => {
      const answer = await backend.anyone.call('POST', '/v1/players', '\ufeff{"name": "Žofie"}\r\n', {
        headers: { 'content-type': type },
      });
      expect(answer.body.player.name).toBe('Žofie');
    },
  );

  it('answers unknown paths and methods with problems that carry the request id', async () => {
    const missing = await backend.anyone.call('GET', '/v2/%E0%A4%A');
    expect([outcomeOf(missing), missing.headers.get('content-type')]).toEqual([
      '404 not-found',
      'application/problem+json',
    ]);
    expect(missing.body.requestId).toBe(missing.headers.get('x-request-id'));
    const wrong = await backend.anyone.call('PUT', '/v1/players/me');
    expect([outcomeOf(wrong), wrong.headers.get('allow')]).toEqual([
      '405 method-not-allowed',
      'GET, HEAD, PATCH, DELETE',
    ]);
    expect(await backend.anyone.call('HEAD', '/v1/health')).toMatchObject({ status: 200, body: undefined });
  });

  it("gives the package's version in its health check", async () => {
    expect(await backend.anyone.ok('GET', '/v1/health')).toEqual({ status: 'ok', version: manifest.version });
  });

  it('has no route for the test clock unless it is asked for', async () => {
    expect(outcomeOf(await backend.anyone.call('POST', '/_test/clock', { advanceSeconds: 1 }))).toBe('404 not-found');
  });

  it('checks an id before it reaches DynamoDB', async () => {
    const player = await backend.signUp();
    expect(outcomeOf(await player.call('GET', `/v1/games/${'a'.repeat(3000)}`))).toBe('404 not-found');
  });

  it('serves the committed OpenAPI document', async () => {
    expect(await backend.anyone.ok('GET', '/v1/openapi.json')).toEqual(openapi);
  });

  it('answers 304 until the game changes, with CORS headers', async () => {
    const player = await backend.signUp();
    const game = await player.create();
    const etag = (await player.call('GET', `/v1/games/${game.id}`)).headers.get('etag');
    const poll = (tags) =>
      player.call('GET', `/v1/games/${game.id}`, undefined, { headers: { 'if-none-match': tags } });
    const unchanged = await poll(`"other", W/${etag}`);
    expect(unchanged.status).toBe(304);
    expect(unchanged.headers.get('access-control-expose-headers')).toContain('ETag, Retry-After');
    await player.act(game, 'save');
    expect((await poll(etag)).status).toBe(200);
  });

  it('answers a preflight without a token, and only for the origins that are set', async () => {
    const server = await startTestServer({ config: { corsOrigins: ['https://a.example', 'https://b.example'] } });
    onTestFinished(server.close);
    const strict = caller((target, init) => fetch(server.url + target, init));
    const preflight = (client, origin) => client.call('OPTIONS', '/v1/games', undefined, { headers: { origin } });
    const { status, headers } = await preflight(backend.anyone, 'https://c.example');
    expect([status, headers.get('access-control-allow-origin')]).toEqual([204, '*']);
    expect(headers.get('access-control-allow-headers')).toContain('Idempotency-Key');
    expect((await preflight(strict, 'https://b.example')).headers.get('access-control-allow-origin')).toBe(
      'https://b.example',
    );
    expect((await preflight(strict, 'https://c.example')).headers.get('access-control-allow-origin')).toBeNull();
  });

  it('serves the web game under a strict policy, with long-cached files and nothing else', async () => {
    const page = await fetch(backend.url);
    expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'(?!.*unsafe)/);
    const script = await fetch(backend.url + /\/assets\/main-\w+\.js/.exec(await page.text())[0]);
    expect(script.headers.get('cache-control')).toContain('immutable');
    expect((await script.text()).length).toBeGreaterThan(10_000);
    for (const path of ['/assets/..%2F..%2Findex.mjs', '/assets/none.js', '/assets/a.constructor']) {
      expect((await fetch(backend.url + path)).status).toBe(404);
    }
  });
});

describe('rate limits', () => {
  const rateLimits = { signUps: 3, newGames: 3, inviteGuesses: 3, socketTickets: 3 };

  it.each([
    ['/v1/players', { name: 'Ada' }, 201],
    ['/v1/games', { mode: 'ten-shot' }, 201],
    ['/v1/games/join', { invite: 'AAAAAAAA' }, '404 not-found'],
    ['/v1/socket-tickets', undefined, 200],
  ])('hold across instances for %s, until the hour ends', async (path, body, usual) => {
    const { token } = await backend.signUp();
    const instances = [await backend.addInstance({ rateLimits }), await backend.addInstance({ rateLimits })];
    const call = (index) => instances[index % 2].as(token).call('POST', path, body);
    const answers = await times(8, call);
    expect(tally(answers.map(outcomeOf))).toEqual({ [usual]: 3, '429 rate-limited': 5 });
    expect(answers.find(({ status }) => status === 429).headers.get('retry-after')).toBe('3600');
    backend.clock.time += HOUR;
    expect(outcomeOf(await call(0))).toBe(usual);
  });

  it('count an IPv6 /64 as one address', async () => {
    expect(await networkOf('2001:db8::1')).toBe(await networkOf('2001:0db8:0:0:a:b:c:d'));
    expect(await networkOf('2001:db8:0:1::1')).not.toBe(await networkOf('2001:db8::1'));
    expect(await networkOf('::ffff:c000:201')).toBe(await networkOf('192.0.2.1'));
    expect(await networkOf('fe80::1%eth0')).toBe(await networkOf('fe80::2'));
    expect(await networkOf('::ffff:192.0.2.1')).not.toBe(await networkOf('::ffff:192.0.2.2'));
  });
});
