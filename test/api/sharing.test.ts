import { expect, it } from 'vitest';
import { history, seenFrom } from '../../functions/engine/index.ts';
import { DAY } from '../../functions/platform/time.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { across, stacked, startedDuel } from '../support/play.ts';

const backend = useBackend();
const watch = (code, headers?) => backend.anyone.call('GET', `/v1/shared/${code}`, undefined, { headers });

it('a spectator sees names, shots and results, and the fleets only after the end', async () => {
  const { host, guest, first, second, game } = await startedDuel(backend);
  const { code } = await second.act(game, 'share');
  const { headers } = await watch(code);
  const sameAsBefore = { 'if-none-match': headers.get('etag') };
  expect((await watch(code, sameAsBefore)).status).toBe(304);
  await first.act(game, 'shots', { row: 0, col: 0 });
  await second.act(game, 'shots', { row: 9, col: 9 });

  const { body: during } = await watch(code, sameAsBefore);
  expect(during).toMatchObject({ turn: first === host ? 0 : 1, players: [{ name: 'Host' }, { name: 'Guest' }] });
  expect(during.players.map(({ grid, fleet }) => [grid.join().includes('b'), fleet])).toEqual(
    Array(2).fill([false, undefined]),
  );
  expect(history(seenFrom(during, 1))).toEqual(history(await guest.get(game)));
  await host.act(game, 'resign');
  expect((await watch(code)).body).toMatchObject({ winner: 1, players: [{ fleet: stacked() }, { fleet: stacked() }] });
});

it('a fleet that its own player can see stays hidden from spectators', async () => {
  const player = await backend.signUp();
  const practice = await player.act(await player.create({ mode: 'practice' }), 'ships', across(0, 0, 3));
  for (const game of [practice, await player.create({ mode: 'ten-shot', debug: true })]) {
    const [{ grid, fleet }] = (await watch((await player.act(game, 'share')).code)).body.players;
    expect([grid.join('').replaceAll('-', ''), fleet]).toEqual(['', undefined]);
  }
});

it('each player has a code of their own, which stays the same until they withdraw it for good', async () => {
  const { host, guest, game } = await startedDuel(backend);
  const [own, theirs] = [await host.act(game, 'share'), await guest.act(game, 'share')];
  expect([await host.act(game, 'share'), (await host.get(game)).shareCode]).toEqual([own, own.code]);
  await host.ok('DELETE', `/v1/games/${game.id}/share`);
  const next = await host.act(game, 'share');
  const codes = [own.code, theirs.code, next.code.toUpperCase(), game.id, game.id + '0'.repeat(16)];
  expect((await Promise.all(codes.map((code) => watch(code)))).map(({ status }) => status)).toEqual([
    404, 200, 200, 404, 404,
  ]);
});

it.each([
  ['is deleted', ({ host }) => host.ok('DELETE', '/v1/players/me')],
  ['is suspended', ({ host }) => backend.admin.suspend(host.id)],
  [
    'has let the game expire',
    ({ guest, game }) => guest.act(game, 'save').then(() => (backend.clock.time += 30 * DAY)),
  ],
])('a code stops working when its player %s', async (_title, act) => {
  const duel = await startedDuel(backend);
  const { code } = await duel.host.act(await duel.host.act(duel.game, 'resign'), 'share');
  await act(duel);
  expect(outcomeOf(await watch(code))).toBe('404 not-found');
});
