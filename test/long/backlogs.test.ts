// A long queue or a flood of offers hides nobody. The same rules are tested with a few players in test/api.
import { describe, expect, it } from 'vitest';
import { SECOND } from '../../functions/platform/time.ts';
import { blocksBy } from '../../functions/players/blocks.ts';
import { times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { ownQueue, seek } from '../support/matchmaking.ts';
import { startedDuel } from '../support/play.ts';

const backend = useBackend();

async function joinFastDuel(player, host) {
  const { invite } = await host.create({ mode: 'duel', opponent: 'friend', rules: { turnSeconds: 60 } });
  await backend.after(SECOND, () => player.ok('POST', '/v1/games/join', { invite }));
}

describe('a waiter who is present', () => {
  it.each([
    ['have gone', () => {}],
    ['keep asking from another duel', (players, ask) => Promise.all(players.map(ask))],
  ])('is found at once behind 30 waiters who %s', async (_title, act) => {
    const [ada, bob, eve, ...absent] = await times(33, () => backend.signUp());
    const rules = ownQueue();
    const ask = (player) => seek(backend, player, rules);
    for (const player of absent) {
      await ask(player);
      await joinFastDuel(player, eve);
    }
    await backend.after(21 * SECOND, () => act(absent, ask));
    const wait = await ask(ada);
    // Eve takes the number after Ada's, so that Bob can find Ada only in the pool.
    await ada.ok('PUT', `/v1/players/me/blocks/${eve.id}`);
    await eve.act(await ask(eve), 'resign');
    expect((await backend.after(3 * SECOND, () => ask(bob))).id).toBe(wait.id);
  });

  it('is found behind 30 waiters who are present but never suit', async () => {
    const [ada, bob, ...decoys] = await times(32, () => backend.signUp());
    const rules = ownQueue();
    const ask = (player) => seek(backend, player, rules, { waitSeconds: 3_600 });
    for (const [at, decoy] of decoys.entries()) {
      const others = [ada, bob, ...decoys.slice(0, at)];
      await Promise.all(others.map(({ id }) => backend.inContext((it) => blocksBy(decoy.id).add(it, { id }))));
      await backend.after(3 * SECOND, () => ask(decoy));
    }
    // They cannot meet on arrival, so only the pool can bring them together.
    await ada.ok('PUT', `/v1/players/me/blocks/${bob.id}`);
    for (const player of [ada, bob]) await backend.after(3 * SECOND, () => ask(player));
    await ada.ok('DELETE', `/v1/players/me/blocks/${bob.id}`);
    const asks = [];
    for (let count = 0; count < 4; count++) asks.push(await backend.after(7 * SECOND, () => ask(bob)));
    expect(asks.at(-1).opponent?.id).toBe(ada.id);
  });
});

it('offers from many accounts leave a turn on the first page, and let the newest in', async () => {
  const { first: victim, game } = await startedDuel(backend);
  const challenge = { mode: 'duel', opponent: 'friend', playerId: victim.id };
  const offers = [];
  for (const spammer of await times(34, () => backend.signUp())) {
    for (let sent = 0; sent < 3; sent++) offers.push(await backend.after(1, () => spammer.create(challenge)));
  }
  const ids = (await victim.ok('GET', '/v1/inbox')).items.map(({ id }) => id);
  expect(ids.sort()).toEqual([game, ...offers.slice(-50)].map(({ id }) => id).sort());
});
