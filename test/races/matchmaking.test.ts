import { expect, it } from 'vitest';
import { awsError, passThrough } from '../../bench/support/proxy.ts';
import { tally, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { expectOneGameEach, seek } from '../support/matchmaking.ts';
import { holdCall } from '../support/play.ts';

const backend = useBackend({ proxied: true });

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

it('a retry that comes after the wait has lapsed is told so', async () => {
  const player = await backend.signUp();
  backend.proxy.intercept = async ({ input }, forward) =>
    input.Item?.state ? awsError(500, 'InternalServerError') : forward();
  const body = { mode: 'duel', opponent: 'anyone', rules: { turnSeconds: 99 } };
  expect((await player.call('POST', '/v1/games', body, { key: 'k' })).status).toBe(503);
  backend.proxy.intercept = passThrough;
  backend.clock.time += 130_000;
  expect((await seek(player, 99)).abortReason).toBe('nobody-came');
});
