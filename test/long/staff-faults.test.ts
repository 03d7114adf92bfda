// The staff function dies at each of its writes.
import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { passThrough, tableOf } from '../../bench/support/proxy.ts';
import { ladderOf } from '../../functions/boards/ranking.ts';
import { shardFor } from '../../functions/boards/store.ts';
import { OPERATIONS } from '../../functions/contract/staff/operations.ts';
import { times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { dieAt, eachWrite, refusal } from '../support/faults.ts';
import { beat, begin, historyOf, profileOf, ratedPlayer } from '../support/ratings.ts';
import { setStaffScene } from '../support/staff-scene.ts';

const backend = useBackend({ proxied: true });
const isAudit = ({ input }) => input.Item?.list?.S.startsWith('audit');
const trailOf = async (playerId?) => (await backend.staff.perform('listAudit', { playerId })).items;

describe.each(['before', 'after'])('dying %s each write', (when) => {
  it('makes a match once, for both players, with its audit entry', () =>
    eachWrite(8, async (step) => {
      const players = await times(2, () => backend.signUp());
      const request = ['createMatch', { playerIds: players.map(({ id }) => id) }, { idempotencyKey: randomUUID() }];
      const { hasDied } = await dieAt(backend, step, when, () => backend.staff.attempt(...request));
      const { id } = await backend.staff.perform(...request);
      for (const player of players) {
        for (const list of ['games', 'inbox'])
          expect((await player.ok('GET', `/v1/${list}`)).items).toMatchObject([{ id }]);
        expect((await trailOf(player.id))[0]).toMatchObject({ action: 'createMatch', gameId: id });
      }
      return hasDied;
    }));

  it.each(['counted', 'still owed'])('voids once, and only after it has counted, a result that is %s', (state) =>
    eachWrite(10, async (step) => {
      const [ada, bob] = await times(2, () => ratedPlayer(backend, 1800));
      let game;
      if (state === 'counted') game = await beat(ada, bob);
      else {
        game = await begin(ada, bob);
        await dieAt(backend, 2, 'before', () => bob.attempt(game, 'resign'));
        expect((await backend.peek(game)).owedSince).toBeDefined();
      }
      const { hasDied } = await dieAt(backend, step, when, () => backend.staff.attempt('voidGame', { id: game.id }));
      const isMarked = (await backend.peek(game)).voidedAt !== undefined;
      // Nobody needs to ask again for a voiding that has been marked.
      if (!isMarked || step % 2) await backend.staff.perform('voidGame', { id: game.id });
      await Promise.all([backend.follow(), backend.sweep()]);
      for (const player of [ada, bob]) {
        const [undone, counted, ...earlier] = await historyOf(backend, player);
        expect([undone.voided, undone.change, counted.voided, earlier]).toEqual([true, -counted.change, undefined, []]);
        expect(await profileOf(backend, player)).toMatchObject({
          rating: { value: 1800 },
          duels: { played: 0, won: 0 },
        });
        expect((await backend.anyone.ok('GET', `/v1/ladder/players/${player.id}`)).entry.rating).toBe(1800);
        expect((await trailOf(player.id))[0]).toMatchObject({ action: 'voidGame', gameId: game.id });
      }
      return hasDied;
    }),
  );
});

it('a voiding finishes the batch of ladder entries that a crashed writer has left', async () => {
  const ada = await ratedPlayer(backend, 1800);
  let bob;
  do bob = await ratedPlayer(backend, 1800);
  while (shardFor(ladderOf('classic'), bob.id) !== shardFor(ladderOf('classic'), ada.id));
  const game = await begin(ada, bob);
  backend.proxy.intercept = (call, forward) =>
    call.input.Item?.id.S.startsWith('entry#') ? Promise.resolve(refusal()) : forward();
  await bob.act(game, 'resign');
  backend.proxy.intercept = passThrough;
  expect((await backend.staff.attempt('voidGame', { id: game.id })).status).toBe(200);
});

// Every entry is written before its change, so the first few writes are where one could be missing.
it('no operation stores anything until its audit entry is stored, in every trail that it belongs in', async () => {
  const { player, steps } = await setStaffScene(backend);
  for (const [id, input] of Object.entries(steps).filter(([name]) => OPERATIONS[name].method !== 'GET')) {
    const trails = { putService: 1, createArena: 1, cancelArena: 1, voidGame: 3, createMatch: 3 }[id] ?? 2;
    for (let step = 1; step <= trails; step++) {
      const { stored } = await dieAt(backend, step, 'before', () => backend.staff.attempt(id, input));
      expect(stored.filter((call) => !isAudit(call)).map(tableOf), `${id}, at write ${step}`).toEqual([]);
    }
    const { stored } = await dieAt(backend, trails + 1, 'after', () => backend.staff.attempt(id, input));
    expect(stored.slice(0, trails).filter(isAudit), id).toHaveLength(trails);
    for (const playerId of trails > 1 ? [undefined, player.id] : [undefined])
      expect((await trailOf(playerId))[0], id).toMatchObject({ action: id, unconfirmed: true });
    await backend.staff.attempt(id, input);
  }
});
