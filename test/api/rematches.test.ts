import { describe, expect, it } from 'vitest';
import { DAY } from '../../functions/platform/time.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { openSocket, startedDuel } from '../support/play.ts';

const backend = useBackend();
const erase = (player, game, key?) => player.call('DELETE', `/v1/games/${game.id}`, undefined, { key });

async function offered() {
  const { first: offerer, second: other, game } = await startedDuel(backend);
  await other.act(game, 'resign');
  return { offerer, other, game, offer: (await offerer.attempt(game, 'rematch', {}, { key: 'offer' })).body };
}

describe('a rematch', () => {
  it('is one game for both, in which the other player fires first', async () => {
    const { first, second, game } = await startedDuel(backend);
    expect(outcomeOf(await first.attempt(game, 'rematch'))).toBe('409 not-finished');
    await first.act(game, 'shots', { row: 9, col: 9 });
    expect(await second.act(game, 'resign')).toMatchObject({ winner: 'opponent', endedBy: 'resigned' });

    const offer = await second.act(game, 'rematch');
    expect(offer).toMatchObject({ status: 'waiting', first: 'you', rules: game.rules, rematchOf: game.id });
    expect((await second.act(game, 'rematch')).status).toBe('waiting');
    expect((await first.get(game)).rematchId).toBe(offer.id);
    expect(outcomeOf(await first.attempt(offer, 'fleet', { random: true }))).toBe('409 not-started');
    expect(await first.act(game, 'rematch')).toMatchObject({ id: offer.id, status: 'placing', first: 'opponent' });
  });

  it('that was accepted stays the only one, however it ends', async () => {
    const { offerer, other, game, offer } = await offered();
    await other.act(await other.act(game, 'rematch'), 'resign');
    expect((await offerer.get(game)).rematchId).toBe(offer.id);
    expect(await offerer.act(game, 'rematch')).toMatchObject({ id: offer.id, abortReason: 'resigned' });
  });

  it('can be accepted by a player for whom the old game has expired', async () => {
    const { first, second, game } = await startedDuel(backend);
    await first.act(await first.act(game, 'resign'), 'save');
    backend.clock.time += 31 * DAY;
    expect(outcomeOf(await second.attempt(game, 'rematch'))).toBe('404 not-found');
    const { id } = await first.act(game, 'rematch');
    expect(await second.act(game, 'rematch')).toMatchObject({ id, status: 'placing' });
  });

  it('belongs to duels', async () => {
    const player = await backend.signUp();
    expect(outcomeOf(await player.attempt(await player.create(), 'rematch'))).toBe('409 wrong-mode');
  });
});

describe.each([
  ['declined', ({ other, offer }) => erase(other, offer), ['declined', 'opponent']],
  ['declined by resigning', ({ other, offer }) => other.act(offer, 'resign'), ['declined', 'opponent']],
  ['cancelled', ({ offerer, offer }) => erase(offerer, offer), ['cancelled', 'you']],
  ['left to lapse', () => (backend.clock.time += 7 * DAY), ['nobody-came', undefined]],
])('an offer that is %s', (_title, end, why) => {
  async function ended() {
    const scene = await offered();
    await end(scene);
    return scene;
  }

  it('tells the offerer why', async () => {
    const { offerer, offer } = await ended();
    const { endedBy, abortReason, abortedBy } = await offerer.get(offer);
    expect([endedBy, abortReason, abortedBy]).toEqual(['aborted', ...why]);
  });

  it.each([
    ['fetched', (player, game) => player.get(game)],
    ['listed', async (player, game) => (await player.ok('GET', '/v1/games')).items.find(({ id }) => id === game.id)],
  ])('is dropped by a newer version of the old game, as %s', async (_how, read) => {
    const scene = await offered();
    const linked = await scene.other.get(scene.game);
    await end(scene);
    const { rematchId, version } = await read(scene.other, scene.game);
    expect([rematchId, version > linked.version]).toEqual([undefined, true]);
  });

  it.each(['offerer', 'other'])('can be made again by the %s, and accepted', async (who) => {
    const { game, offer, ...players } = await ended();
    const again = await players[who].act(game, 'rematch');
    expect([again.status, again.id === offer.id]).toEqual(['waiting', false]);
    const accepter = who === 'other' ? players.offerer : players.other;
    expect((await accepter.get(game)).rematchId).toBe(again.id);
    expect(await accepter.act(game, 'rematch')).toMatchObject({ id: again.id, status: 'placing' });
  });

  it('is not made again by a late repeat of its call', async () => {
    const { offerer, other, game, offer } = await ended();
    const repeat = await offerer.attempt(game, 'rematch', {}, { key: 'offer' });
    expect(repeat.body).toMatchObject({ id: offer.id, status: 'finished' });
    expect((await offerer.get(game)).rematchId).toBeUndefined();
    await other.act(game, 'rematch');
    expect((await offerer.attempt(game, 'rematch', {}, { key: 'offer' })).body).toEqual(repeat.body);
  });
});

describe('declining', () => {
  it('pushes both games to the offerer', async () => {
    const { offerer, other, game, offer } = await offered();
    const { pushed } = await openSocket(offerer);
    await erase(other, offer);
    expect((await pushed(({ id }) => id === offer.id)).abortReason).toBe('declined');
    expect((await pushed(({ id }) => id === game.id)).rematchId).toBeUndefined();
  });

  it('is safe to repeat, and finds nothing left to do with another key', async () => {
    const { offerer, other, offer } = await offered();
    const answers = [await erase(other, offer, 'k'), await erase(other, offer, 'k'), await erase(offerer, offer)];
    expect(answers.map(outcomeOf)).toEqual([204, 204, '404 not-found']);
  });
});
