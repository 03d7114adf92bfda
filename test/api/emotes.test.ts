// What two players in a duel can learn of each other, and say.
import { expect, it } from 'vitest';
import { outcomeOf, tally, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { joinedDuel, openSocket } from '../support/play.ts';
import { atRevision } from '../support/revision.ts';

const ME = '/v1/players/me';
const backend = atRevision(useBackend());
const presence = (player, game) => player.call('GET', `/v1/games/${game.id}/presence`);
const emote = (player, game, text = 'hello') => player.attempt(game, 'emotes', { emote: text });
const emotesAt = ({ messages }) => messages.filter(({ type }) => type === 'emote');

it("presence is the opponent's, unless they are hidden, and ends with the duel", async () => {
  const { host, guest, game } = await joinedDuel(backend);
  await openSocket(guest);
  expect([(await presence(host, game)).body, (await presence(guest, game)).body]).toEqual([
    { online: true },
    { online: false },
  ]);
  await guest.ok('PATCH', ME, { hidden: true });
  expect((await presence(host, game)).body).toEqual({ online: false });
  await guest.act(game, 'resign');
  expect(outcomeOf(await presence(host, game))).toBe('409 game-over');
});

it('a challenge or a rematch that has not been accepted gives neither presence nor emotes', async () => {
  const { host, guest, game } = await joinedDuel(backend);
  await guest.act(game, 'resign');
  const challenge = await host.create({ mode: 'duel', opponent: 'friend', playerId: guest.id });
  for (const offer of [challenge, await host.act(game, 'rematch')])
    expect([await presence(host, offer), await emote(host, offer)].map(outcomeOf)).toEqual(
      Array(2).fill('409 not-started'),
    );
});

it('an emote reaches the opponent alone, also after the end, and each player has 20', async () => {
  const { host, guest, game } = await joinedDuel(backend);
  const [own, theirs] = [await openSocket(host), await openSocket(guest)];
  await guest.act(game, 'resign');
  expect(tally((await times(22, () => emote(host, game, 'good-game'))).map(outcomeOf))).toEqual({
    204: 20,
    '429 rate-limited': 2,
  });
  await emote(guest, game);
  await own.next(({ type }) => type === 'emote');
  expect(emotesAt(theirs)).toEqual(Array(20).fill({ type: 'emote', gameId: game.id, emote: 'good-game' }));
  expect(emotesAt(own)).toHaveLength(1);
});

it('an emote that is not on the list is refused', async () => {
  const { host, game } = await joinedDuel(backend);
  expect((await emote(host, game, 'you stink')).body.detail).toContain('good-luck');
});

it('neither an emote nor presence crosses a block, and the answers do not give the block away', async () => {
  const { host, guest, game } = await joinedDuel(backend);
  const socket = await openSocket(guest);
  await guest.ok('PUT', `${ME}/blocks/${host.id}`);
  expect([(await emote(host, game)).status, (await presence(host, game)).body]).toEqual([204, { online: false }]);
  await host.act(game, 'resign');
  await socket.pushed(({ status }) => status === 'finished');
  expect(emotesAt(socket)).toEqual([]);
});
