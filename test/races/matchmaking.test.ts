import { expect, it } from 'vitest';
import { tally, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { holdCall } from '../support/play.ts';

const direct = useBackend();
const backend = useBackend({ proxied: true });
const seek = (player, turnSeconds) =>
  player.ok('POST', '/v1/games', { mode: 'duel', opponent: 'anyone', rules: { turnSeconds } }, { key: 'k' });

async function expectOneGameEach(players, games) {
  for (const [index, player] of players.entries()) {
    expect((await player.ok('GET', '/v1/games')).items).toMatchObject([{ id: games[index].id }]);
  }
}

it('200 players who ask at once end up in 100 games', async () => {
  const players = await times(200, () => direct.signUp());
  const games = await Promise.all(players.map((player) => seek(player, 60)));
  expect(tally(Object.values(tally(games.map(({ id }) => id))))).toEqual({ 2: 100 });
  await expectOneGameEach(players, games);
});

it.each([0, 1])(
  'a call held at each step, while its retry and a rival pass it, stays in one game (%i waiting)',
  async (waiting) => {
    for (let step = 1, isLast = false; !isLast; step++) {
      const turnSeconds = 100 * (waiting + 1) + step;
      const [early, slow, rival, late] = await times(4, () => backend.signUp());
      await slow.ok('GET', '/v1/games');
      const first = waiting ? await seek(early, turnSeconds) : undefined;
      let calls = 0;
      const hold = holdCall(backend.proxy, () => ++calls === step);
      const pending = seek(slow, turnSeconds);
      isLast = await Promise.race([hold.reached.then(() => false), pending.then(() => true)]);
      if (isLast) hold.release();

      const games = [await seek(rival, turnSeconds), await seek(slow, turnSeconds), await seek(late, turnSeconds)];
      hold.release();
      expect((await pending).id).toBe(games[1].id);
      games.push(first ?? (await seek(early, turnSeconds)));

      expect(Object.values(tally(games.map(({ id }) => id)))).toEqual([2, 2]);
      await expectOneGameEach([rival, slow, late, early], games);
    }
  },
);
