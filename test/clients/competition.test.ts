import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { BattleshipClient } from '../../clients/sdk/index.ts';
import { times } from '../support/api.ts';
import { beatIn, openArena } from '../support/arenas.ts';
import { useBackend } from '../support/backend.ts';
import { eventually } from '../support/play.ts';

const backend = useBackend({ now: Date.now });

async function newPlayer() {
  const player = await backend.signUp();
  return { ...player, client: new BattleshipClient({ url: backend.url, token: player.token, revision: 2, WebSocket }) };
}

async function all(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

it('friends are added, heard of, listed, ranked and removed', async () => {
  const [ada, bob] = await times(2, newPlayer);
  const heard = [];
  onTestFinished(bob.client.messages.subscribe('friends', (message) => heard.push(message)));
  await eventually(async () =>
    expect((await backend.dump('Players')).find(({ id }) => id === bob.id).sockets).toHaveLength(1),
  );
  await ada.client.friends.add(bob.id);
  await eventually(() => expect(heard).toEqual([{ type: 'friends' }]));
  await bob.client.friends.add(ada.id);
  expect(await all(ada.client.friends.list())).toMatchObject([{ id: bob.id, online: true }]);
  expect(await ada.client.leaderboards.ladderPage({ friends: true, season: 'current' })).toMatchObject({
    season: (await ada.client.leaderboards.seasons()).items[0].id,
  });
  expect(await bob.client.account.setPrivacy({ hidden: true })).toMatchObject({ hidden: true, challenges: 'anyone' });
  await ada.client.friends.remove(bob.id);
  expect((await bob.client.friends.page()).items).toEqual([]);
});

it('an arena is found, played with emotes, and read', async () => {
  const [ada, bob] = await times(2, newPlayer);
  const { id } = await openArena(backend.staff.perform, Date.now());
  const [game] = await Promise.all([ada, bob].map(({ client }) => client.findOpponent({ arenaId: id })));
  const heard = [];
  onTestFinished(bob.client.messages.subscribe('emote', ({ emote }) => heard.push(emote)));
  await eventually(async () => expect(await ada.client.presence(game)).toEqual({ online: true }));
  await ada.client.emote(game, 'good-luck');
  await eventually(() => expect(heard).toEqual(['good-luck']));
  await bob.client.resign(game);
  expect(await ada.client.arenas.findStanding(id, ada.id)).toBeUndefined();
  await beatIn({ id }, ada, bob);
  expect(await all(ada.client.arenas.standings(id, { limit: 1 }))).toMatchObject([{ points: 1 }, { points: 0 }]);
  expect((await ada.client.arenas.list()).items).toContainEqual(await ada.client.arenas.get(id));
});
