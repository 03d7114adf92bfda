import { expect, it } from 'vitest';
import { tally, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { expectOneGameEach, seek } from '../support/matchmaking.ts';

const direct = useBackend();

it('200 players who ask at once end up in 100 games', async () => {
  const players = await times(200, () => direct.signUp());
  const games = await Promise.all(players.map((player) => seek(player, 60)));
  expect(tally(Object.values(tally(games.map(({ id }) => id))))).toEqual({ 2: 100 });
  await expectOneGameEach(players, games);
});
