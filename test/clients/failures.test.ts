import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { BattleshipClient } from '../../clients/sdk/index.ts';
import { useBackend } from '../support/backend.ts';

const backend = useBackend({ now: Date.now });
const answering = (answer) => {
  const fetch = vi.fn(answer);
  return { fetch, client: new BattleshipClient({ url: 'http://unused', fetch }) };
};

it.each(['<!doctype html><title>Sign in to the Wi-Fi</title>', '', '"ok"'])(
  'a 200 with %j is `gateway`, at once',
  async (body) => {
    const { client, fetch } = answering(async () => new Response(body));
    for (const call of [client.me(), client.deleteMe()])
      await expect(call).rejects.toMatchObject({ code: 'gateway', status: 200 });
    expect(fetch).toHaveBeenCalledTimes(2);
  },
);

it('one call can go without retries', async () => {
  const { client, fetch } = answering(async () => new Response('', { status: 502 }));
  await expect(client.fire('id', { row: 0, col: 0 }, { retries: 0 })).rejects.toMatchObject({ status: 502 });
  expect(fetch).toHaveBeenCalledTimes(1);
});

describe('the base URL', () => {
  it.each(['/v1', '/v1/', '/ ', '/#/scores'])('may end in %j', async (ending) => {
    expect((await new BattleshipClient({ url: backend.url + ending }).ladderPage()).total).toBe(0);
  });

  it.each(['localhost:3000', 'example.com/v1', '', '/api', 'wss://example.com', undefined])(
    '%j fails at once',
    (url) => {
      expect(() => new BattleshipClient({ url })).toThrow('must start with https:// or http://');
    },
  );

  it.each([
    ['', ''],
    ['/api', '/api'],
    ['./api', '/game/api'],
  ])('may be the path %j in a page', async (url, path) => {
    vi.stubGlobal('location', { href: 'https://example.test/game/#/me' });
    onTestFinished(() => vi.unstubAllGlobals());
    const fetch = async (request) => Response.json({ asked: request.url });
    expect(await new BattleshipClient({ url, fetch }).me()).toEqual({
      asked: `https://example.test${path}/v1/players/me`,
    });
  });
});

it('a new player has no standing, which need not be an error', async () => {
  const [{ id }, client] = [await backend.signUp(), new BattleshipClient({ url: backend.url })];
  expect([await client.findStanding(id), await client.findLadderStanding(id)]).toEqual([undefined, undefined]);
});

describe('a signal', () => {
  const hanging = ({ signal }) =>
    new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  const NO_REQUEST = /^(constructor|now|verify|forgetProof|send\w*|recordAnswer|shoot|playerId|tryOnce|watchFrom)$/;
  /** What each call takes before its options. One argument is the rule. */
  const ARGUMENTS = {
    0: 'me replaceToken deleteMe sessions waysBack createLinkCode createRecoveryKey identities exportMe blocks watchInbox',
    2: 'challenge emote placeShip placeFleet fire salvo save standing findStanding ladderStanding findLadderStanding ratings ratingsPage',
  };
  const calls = [];
  for (let type = BattleshipClient.prototype; type !== Object.prototype; type = Object.getPrototypeOf(type))
    calls.push(...Object.getOwnPropertyNames(type).filter((name) => !NO_REQUEST.test(name)));

  it.each(calls)('ends %s', async (name) => {
    const { client, fetch } = answering(hanging);
    const count = Number(Object.keys(ARGUMENTS).find((key) => ARGUMENTS[key].split(' ').includes(name)) ?? 1);
    const stop = new AbortController();
    const call = client[name](...Array(count).fill(['id']), { signal: stop.signal });
    const outcome = (call.next?.() ?? call).catch(({ code }) => code);
    await vi.waitFor(() => expect(fetch).toHaveBeenCalled(), { interval: 1 });
    stop.abort();
    expect(await outcome).toEqual(/^(watch|follow)/.test(name) ? { done: true } : 'cancelled');
  });

  it('ends the pause between tries, and stops a call from being sent', async () => {
    const { client, fetch } = answering(
      async () => new Response('', { status: 503, headers: { 'retry-after': '30' } }),
    );
    const signal = AbortSignal.timeout(20);
    for (let call = 0; call < 2; call++)
      await expect(client.me({ signal })).rejects.toMatchObject({ code: 'cancelled' });
    expect(fetch).toHaveBeenCalledTimes(1);
  });
});

describe("the server's clock", () => {
  const dated = (aheadMs, more?) => async () =>
    Response.json({}, { headers: { date: new Date(Date.now() + aheadMs).toUTCString(), ...more } });

  it.each([120_000, -120_000])('is followed when it is %i ms ahead', async (aheadMs) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    const { client } = answering(dated(aheadMs));
    await client.me();
    expect(Math.abs(client.now() - Date.now() - aheadMs)).toBeLessThanOrEqual(1_000);
  });

  it.each([
    ['a device that is right', dated(0)],
    ['an answer that may be from a cache', dated(-60_000, { 'cache-control': 'public, max-age=300' })],
  ])('is left alone by %s', async (_title, answer) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    const { client } = answering(answer);
    await client.me();
    expect(client.now()).toBe(Date.now());
  });
});
