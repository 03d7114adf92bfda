import { describe, expect, it } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../functions/platform/time.ts';
import { outcomeOf, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { ownQueue, seek } from '../support/matchmaking.ts';
import { openSocket } from '../support/play.ts';

const backend = useBackend();
const ANYONE = { mode: 'duel', opponent: 'anyone' };

/** Ada is waiting. */
async function scene(options?) {
  const [ada, bob, eve] = await times(3, () => backend.signUp());
  const rules = ownQueue();
  const ask = (player, more?) => seek(backend, player, rules, more);
  return { ada, bob, eve, ask, wait: await ask(ada, options) };
}

/** Ada and Bob are both waiting and present, since Ada was away when Bob came. */
async function bothWaiting() {
  const it = await scene();
  const later = await backend.after(21 * SECOND, () => it.ask(it.bob));
  await backend.after(5 * SECOND, () => it.ada.get(it.wait));
  return { ...it, later };
}

it('pairs players on equal rules, however they are written, and nobody with themselves', async () => {
  const [ada, bob] = [await backend.signUp(), await backend.signUp()];
  const ask = (player, rules) => player.create({ ...ANYONE, rules });
  const waiting = await ask(ada, { fleet: [2, 3] });
  expect(waiting).toMatchObject({ status: 'waiting', rules: { turnSeconds: 60 } });
  expect(await ask(ada, { fleet: [2, 3] })).toEqual(waiting);
  expect((await ask(bob, { fleet: [2, 3], salvo: true })).status).toBe('waiting');
  expect(await ask(bob, { fleet: [3, 2], touching: true })).toMatchObject({ id: waiting.id, status: 'placing' });
});

it('does not put a retried call in a second game', async () => {
  const { ada, bob, eve, ask, wait } = await scene();
  await ask(bob);
  const other = await ask(eve);
  expect([(await ask(ada)).id, (await ask(bob)).id]).toEqual([wait.id, wait.id]);
  expect((await eve.get(other)).status).toBe('waiting');
  expect(outcomeOf(await bob.call('POST', '/v1/games', { mode: 'ten-shot' }, { key: 'k' }))).toBe(
    '422 idempotency-mismatch',
  );
});

describe('presence', () => {
  const pass = (seconds) => (backend.clock.time += seconds * SECOND);
  const later = (work) => (it) => backend.after(15 * SECOND, () => work(it)).then(() => pass(15));
  async function duelElsewhere({ ada, eve }, turnSeconds, { hosts = false } = {}) {
    const [host, guest] = hosts ? [ada, eve] : [eve, ada];
    const { invite } = await host.create({ mode: 'duel', opponent: 'friend', rules: { turnSeconds } });
    pass(1);
    return guest.ok('POST', '/v1/games/join', { invite });
  }

  it.each([
    ['asked 20 s ago', true, () => pass(20)],
    ['asked 21 s ago', false, () => pass(21)],
    ['has fetched the game since', true, later(({ ada, wait }) => ada.get(wait))],
    ['has asked again', true, later(({ ada, ask }) => ask(ada))],
    ['has asked again with a new key', true, later(({ ada, ask }) => ask(ada, { key: 'new' }))],
    ['has a socket open', true, later(({ ada }) => openSocket(ada))],
    ['has joined a fast duel', false, (it) => duelElsewhere(it, 3_599)],
    ['has had their invite to a fast duel taken', false, (it) => duelElsewhere(it, 60, { hosts: true })],
    ['has joined a slow duel', true, (it) => duelElsewhere(it, 3_600)],
    ['has joined a fast duel that is over', true, async (it) => it.ada.act(await duelElsewhere(it, 60), 'resign')],
    ['has cancelled', false, ({ ada, wait }) => ada.ok('DELETE', `/v1/games/${wait.id}`)],
    ['was deleted', false, ({ ada }) => ada.ok('DELETE', '/v1/players/me')],
    ['has waited two minutes', false, ({ ada }) => openSocket(ada).then(() => pass(120))],
  ])('a waiter who %s is paired: %s', async (_title, isPaired, act) => {
    const it = await scene();
    await act(it);
    expect((await it.ask(it.bob)).id === it.wait.id).toBe(isPaired);
  });

  it('is not lost to a fast duel that began before the wait', async () => {
    const [ada, bob, eve] = await times(3, () => backend.signUp());
    await duelElsewhere({ ada, eve }, 60);
    const rules = ownQueue();
    const { id } = await backend.after(1, () => seek(backend, ada, rules));
    expect((await seek(backend, bob, rules)).id).toBe(id);
  });

  it('comes back with the player, who keeps their place', async () => {
    const { eve, ask, wait, later } = await bothWaiting();
    expect([later.status, (await ask(eve)).id]).toEqual(['waiting', wait.id]);
  });

  it('is found behind more absent waiters than one call tries', async () => {
    const [ada, bob, ...absent] = await times(12, () => backend.signUp());
    const rules = ownQueue();
    // Each is in a duel elsewhere as soon as they wait.
    let duel;
    for (const player of [...absent, ada]) {
      await backend.after(3 * SECOND, () => seek(backend, player, rules));
      duel = await duelElsewhere({ ada: player, eve: await backend.signUp() }, 60);
    }
    await backend.after(3 * SECOND, () => seek(backend, bob, rules));
    await ada.act(duel, 'resign');
    const asks = [];
    for (let ask = 0; ask < 2; ask++) asks.push(await backend.after(7 * SECOND, () => seek(backend, bob, rules)));
    expect(asks.at(-1).opponent?.id).toBe(ada.id);
  });

  it('is needed to move to another game, too', async () => {
    const it = await bothWaiting();
    await duelElsewhere(it, 60);
    expect((await it.ask(it.ada)).id).toBe(it.wait.id);
  });
});

describe('waitSeconds', () => {
  it('sets the deadline, and a long wait needs no presence', async () => {
    const { bob, ask, wait } = await scene({ waitSeconds: 7 * 86_400 });
    expect(Date.parse(wait.deadline)).toBe(backend.clock.time + 7 * DAY);
    const game = await backend.after(6 * DAY, () => ask(bob));
    expect(game.id).toBe(wait.id);
    await backend.after(game.rules.turnSeconds * SECOND + MINUTE, backend.sweep);
    expect((await backend.peek(game)).game.endedBy).toBe('aborted');
  });

  it.each([
    { ...ANYONE, waitSeconds: 0 },
    { ...ANYONE, waitSeconds: 604_801 },
    { ...ANYONE, opponent: 'friend', waitSeconds: 5 },
    { mode: 'ten-shot', waitSeconds: 5 },
  ])('is refused by name in %j', async (body) => {
    const { status, body: problem } = await (await backend.signUp()).call('POST', '/v1/games', body);
    expect([status, problem.detail]).toEqual([400, expect.stringContaining('waitSeconds')]);
  });
});

describe('asking again', () => {
  it.each(['k', 'new'])("with key %s moves to another waiter's game, and cancels the caller's own", async (key) => {
    const { ada, bob, ask, wait, later } = await bothWaiting();
    expect(await ask(bob, { key })).toMatchObject({ id: wait.id, status: 'placing', opponent: { id: ada.id } });
    expect(await bob.get(later)).toMatchObject({ abortReason: 'cancelled', abortedBy: 'you' });
    expect([(await ask(bob)).id, (await ask(bob, { key })).id]).toEqual([wait.id, wait.id]);
    expect((await backend.dump('Lists')).filter(({ playerId }) => [ada.id, bob.id].includes(playerId))).toEqual([]);
  });

  it('lets the earlier waiter move, since the later may only be watching', async () => {
    const { ada, ask, later } = await bothWaiting();
    expect((await ask(ada)).id).toBe(later.id);
  });

  it('with a new key finds the game of a player who has not heard that they were paired', async () => {
    const { ada, bob, ask, wait } = await scene();
    await ask(bob);
    expect(await ask(ada, { key: 'second' })).toMatchObject({ id: wait.id, status: 'placing' });
    expect((await ask(ada, { key: 'third' })).status).toBe('waiting');
    expect((await ask(ada, { key: 'second' })).id).toBe(wait.id);
  });

  it.each([
    ['is still placing', false],
    ['is ready too', true],
  ])(
    'with a new key finds the game of a ready host, until they fetch it, when the guest %s',
    async (_title, isReady) => {
      const { ada, bob, ask, wait } = await scene();
      const getReady = async (player) => player.act(await player.act(wait, 'fleet', { random: true }), 'start');
      await getReady(ada);
      await ask(bob);
      if (isReady) await getReady(bob);
      expect((await ask(ada, { key: 'second' })).id).toBe(wait.id);
      await ada.get(wait);
      expect((await ask(ada, { key: 'third' })).status).toBe('waiting');
    },
  );

  it.each([
    ['fetched it', ({ ada, wait }) => ada.get(wait)],
    ['played in it', ({ ada, wait }) => ada.act(wait, 'fleet', { random: true })],
    ['stopped asking', () => (backend.clock.time += 21 * SECOND)],
  ])('with a new key starts a new wait for a paired player who has %s', async (_title, act) => {
    const it = await scene();
    await it.ask(it.bob);
    await act(it);
    expect((await it.ask(it.ada, { key: 'new' })).status).toBe('waiting');
  });
});

it.each([2, 3, 6])('a player who asks %i times at once waits once, and the next caller finds them', async (count) => {
  const [ada, bob] = await times(2, () => backend.signUp());
  const rules = ownQueue();
  const games = await times(count, (index) => seek(backend, ada, rules, { key: `key ${index}` }));
  games.push(await seek(backend, bob, rules));
  expect(new Set(games.map(({ id }) => id)).size).toBe(1);
});
