import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { callerAddress } from '../../functions/platform/http/proxy.ts';
import { outcomeOf } from '../support/api.ts';
import { configWith, useBackend } from '../support/backend.ts';

const SECRETS = ['the-secret-of-today', 'the-secret-of-tomorrow'];
const trustedProxy = { addressHeader: 'CloudFront-Viewer-Address', secretHeader: 'X-Secret', secrets: SECRETS };
const backend = useBackend({ config: configWith({ trustedProxy }), rateLimits: { signUps: 1 } });

const signUp = (server, address, secret?) =>
  server.as().call(
    'POST',
    '/v1/players',
    { name: 'Ada' },
    {
      headers: { 'cloudfront-viewer-address': address, ...(secret && { 'x-secret': secret }) },
    },
  );

it("a call with a secret counts under the player's address, and any other under its own", async () => {
  const statuses = [];
  for (const call of [
    ['203.0.113.1:1000', SECRETS[0]],
    ['203.0.113.2:1000', SECRETS[1]],
    ['203.0.113.1:2000', SECRETS[1]],
    ['203.0.113.3:1000'],
    ['203.0.113.4:1000', 'a-guess-at-the-secret'],
  ])
    statuses.push((await signUp(backend, ...call)).status);
  expect(statuses).toEqual([201, 201, 429, 201, 429]);
});

it('with `required`, the API and the socket refuse a call that has no secret', async () => {
  const server = await backend.addInstance({
    config: configWith({ trustedProxy: { ...trustedProxy, required: true } }),
  });
  expect(outcomeOf(await signUp(server, '203.0.113.5:1'))).toBe('403 forbidden');
  const player = server.as((await signUp(server, '203.0.113.5:1', SECRETS[0])).body.token);
  const withSecret = { 'X-Secret': SECRETS[0] };
  async function connect(headers) {
    const { body } = await player.call('POST', '/v1/socket-tickets', undefined, { headers: withSecret });
    const socket = new WebSocket(body.url, { headers });
    const outcome = await new Promise((resolve) =>
      socket.on('open', () => resolve('open')).on('error', ({ message }) => resolve(message)),
    );
    socket.terminate();
    return outcome;
  }
  expect([await connect({}), await connect(withSecret)]).toEqual(['Unexpected server response: 403', 'open']);
});

it.each([
  ['cloudfront-viewer-address', '2001:db8::1:443', '2001:db8::1'],
  ['cloudfront-viewer-address', 'unknown', '198.51.100.9'],
  ['cf-connecting-ip', '2001:db8::1:443', '2001:db8::1:443'],
  ['x-real-ip', '[2001:db8::1]:443', '2001:db8::1'],
  ['x-forwarded-for', '10.0.0.1, 203.0.113.1', '203.0.113.1'],
  ['x-forwarded-for', '10.0.0.1, 203.0.113.1, 198.51.100.9', '203.0.113.1'],
])('%s: %s counts as %s', (addressHeader, value, address) => {
  const proxy = { addressHeader, secretHeader: 'x-secret', secrets: SECRETS, required: false };
  expect(callerAddress(proxy, { [addressHeader]: value, 'x-secret': SECRETS[0] }, '198.51.100.9')).toBe(address);
});

it('a ticket sends players to publicSocketUrl', async () => {
  const config = configWith({ publicSocketUrl: 'wss://play.example.com/live/' });
  const player = await (await backend.addInstance({ config, rateLimits: { signUps: 0 } })).signUp();
  expect((await player.ok('POST', '/v1/socket-tickets')).url).toMatch(/^wss:\/\/play\.example\.com\/live\?ticket=/);
});

describe('https://*.example.com in corsOrigins', () => {
  it('allows every subdomain, and nothing that only looks like one', async () => {
    const { url } = await backend.addInstance({ config: configWith({ corsOrigins: ['https://*.example.com'] }) });
    const isAllowed = async (origin) =>
      (await fetch(`${url}/v1/health`, { headers: { origin } })).headers.get('access-control-allow-origin') === origin;
    for (const host of ['a.example.com', 'pr-1.a.example.com']) expect(await isAllowed(`https://${host}`)).toBe(true);
    for (const host of ['example.com', '.example.com', 'badexample.com', 'a.example.com.test', 'a.example.com:8443'])
      expect(await isAllowed(`https://${host}`), host).toBe(false);
    expect(await isAllowed('http://a.example.com')).toBe(false);
  });

  it.each(['https://*.com', 'https://*example.com', 'https://a.*.example.com'])('does not let in %s', (origin) =>
    expect(() => configWith({ corsOrigins: [origin] })).toThrow('corsOrigins'),
  );
});
