import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { BattleshipClient } from '../../clients/sdk/index.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const PUSH = { type: 'game', game: { id: 'duel', mode: 'duel', version: 2 } };

/** A client on a server that the test speaks for. */
function connect() {
  const sockets = [];
  class FakeSocket extends EventTarget {
    isOpen = true;
    constructor() {
      super();
      sockets.push(this);
    }
    send() {}
    close() {
      this.isOpen = false;
    }
  }
  const ticket = async () => Response.json({ url: 'ws://unused', socketId: `socket ${sockets.length}` });
  const client = new BattleshipClient({ url: 'http://unused', token: 'ada.1', WebSocket: FakeSocket, fetch: ticket });
  async function hear(...frames) {
    await vi.advanceTimersByTimeAsync(0);
    for (const frame of frames) {
      const data = typeof frame === 'string' ? frame : JSON.stringify(frame);
      sockets.at(-1).dispatchEvent(new MessageEvent('message', { data }));
    }
  }
  return { client, sockets, hear };
}

it('a subscriber hears its own type only, and unknown types and junk change nothing', async () => {
  const { client, sockets, hear } = connect();
  const [games, errors] = [vi.fn(), vi.fn()];
  client.messages.subscribe('game', games);
  client.messages.subscribe('error', errors);
  const error = { type: 'error', code: 'invalid-request', detail: 'No.' };
  await hear({ type: 'ready' }, { ...PUSH, type: 'from-a-newer-server' }, 'not JSON', 'null', PUSH, error);
  expect([games.mock.calls, errors.mock.calls]).toEqual([[[PUSH]], [[error]]]);
  expect(sockets).toMatchObject([{ isOpen: true }]);
});

it('the socket closes when the last subscription ends, by its function or its signal', async () => {
  const { client, sockets, hear } = connect();
  const [listener, stop] = [vi.fn(), new AbortController()];
  const unsubscribe = client.messages.subscribe('game', listener);
  client.messages.subscribe('game', () => {}, { signal: stop.signal });
  await hear({ type: 'ready' });
  unsubscribe();
  await hear(PUSH);
  expect([listener.mock.calls, sockets[0].isOpen]).toEqual([[], true]);
  stop.abort();
  expect([sockets[0].isOpen, vi.getTimerCount()]).toEqual([false, 0]);
});

it('a signal that has aborted already opens no socket', async () => {
  const { client, sockets } = connect();
  client.messages.subscribe('game', () => {}, { signal: AbortSignal.abort() });
  await vi.advanceTimersByTimeAsync(0);
  expect(sockets).toEqual([]);
});

it('onLive is called for each connection, and at once on a socket that is live already', async () => {
  const { client, sockets, hear } = connect();
  const [early, late] = [vi.fn(), vi.fn()];
  const counts = () => [early.mock.calls.length, late.mock.calls.length];
  client.messages.subscribe('game', () => {}, { onLive: early });
  await hear({ type: 'ready' });
  client.messages.subscribe('game', () => {}, { onLive: late });
  sockets[0].dispatchEvent(new Event('close'));
  await vi.advanceTimersByTimeAsync(500);
  expect(counts()).toEqual([1, 1]);
  await hear({ type: 'ready' });
  expect(counts()).toEqual([2, 2]);
});

it('a listener that throws does not keep the message from the next, and its error is not swallowed', async () => {
  const { client, hear } = connect();
  const next = vi.fn();
  client.messages.subscribe('game', () => expect.fail('A bug in the app'));
  client.messages.subscribe('game', next);
  await hear({ type: 'ready' }, PUSH);
  expect(next).toHaveBeenCalledOnce();
  expect(() => vi.advanceTimersByTime(0)).toThrow('A bug in the app');
});

it("a client that has become another player does not hear the first player's messages", async () => {
  const { client, sockets, hear } = connect();
  const listener = vi.fn();
  client.messages.subscribe('game', listener);
  await hear({ type: 'ready' });
  client.token = 'bob.1';
  await hear(PUSH);
  await hear({ type: 'ready' });
  expect(listener).not.toHaveBeenCalled();
  expect(sockets).toMatchObject([{ isOpen: false }, { isOpen: true }]);
});

it('subscribing with no WebSocket says what is missing', () => {
  const client = new BattleshipClient({ url: 'http://unused', WebSocket: undefined });
  expect(() => client.messages.subscribe('game', () => {})).toThrow('needs a WebSocket');
});

it('refuses a subscription that could never be called', () => {
  const { messages } = new BattleshipClient({ url: 'https://api.example' });
  expect(() => messages.subscribe('patch', () => {})).toThrow("Subscribe to 'game'");
  expect(() => messages.subscribe('game')).toThrow('needs a function');
});
