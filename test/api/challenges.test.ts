import { describe, expect, it } from 'vitest';
import { DAY } from '../../functions/platform/time.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { joinedDuel, openSocket } from '../support/play.ts';

const backend = useBackend();
const FRIEND = { mode: 'duel', opponent: 'friend' };

async function scene() {
  const [ada, bob] = [await backend.signUp('Ada'), await backend.signUp('Bob')];
  const challenge = (key?, playerId = bob.id) => ada.call('POST', '/v1/games', { ...FRIEND, playerId }, { key });
  return { ada, bob, challenge };
}

describe('a challenge', () => {
  it('reaches the other player by push, inbox and event, and begins when they accept', async () => {
    const { ada, bob, challenge } = await scene();
    const { pushed } = await openSocket(bob);
    const { body: game } = await challenge();
    expect([game.invite, game.opponent]).toEqual([undefined, { id: bob.id, name: 'Bob' }]);
    await pushed(({ id }) => id === game.id);
    expect((await bob.ok('GET', '/v1/inbox')).items).toMatchObject([{ id: game.id, needsYou: true }]);
    expect((await backend.newEvents()).at(-1)).toMatchObject({
      type: 'duel.offered',
      playerId: bob.id,
      opponentId: ada.id,
    });
    expect(outcomeOf(await ada.attempt(game, 'accept'))).toBe('409 not-your-turn');
    const accepted = await bob.act(game, 'accept');
    expect([accepted.status, await bob.act(game, 'accept')]).toEqual(['placing', accepted]);
  });

  it.each([
    ['declined', ({ bob }, game) => bob.ok('DELETE', `/v1/games/${game.id}`)],
    ['cancelled', ({ ada }, game) => ada.ok('DELETE', `/v1/games/${game.id}`)],
    ['declined', ({ ada, bob }) => bob.ok('PUT', `/v1/players/me/blocks/${ada.id}`)],
    ['nobody-came', () => (backend.clock.time += 7 * DAY)],
  ])('can end as %s, and is then not to be had', async (abortReason, end) => {
    const it = await scene();
    const { body: game } = await it.challenge('k');
    await end(it, game);
    expect((await it.challenge('k')).body).toMatchObject({ id: game.id, abortReason });
    expect(outcomeOf(await it.bob.attempt(game, 'accept'))).toBe('409 game-over');
  });

  it('gets one answer for a player who is unknown, suspended or has blocked the caller', async () => {
    const { ada, bob, challenge } = await scene();
    const eve = await backend.signUp();
    await backend.admin.suspend(eve.id);
    await bob.ok('PUT', `/v1/players/me/blocks/${ada.id}`);
    for (const id of [bob.id, eve.id, '0'.repeat(24), 'Bob', ''])
      expect((await challenge(undefined, id)).body).toMatchObject({
        status: 404,
        detail: 'Your opponent is not available.',
      });
    expect(outcomeOf(await challenge(undefined, ada.id))).toBe('400 invalid-request');
  });

  it('goes to one player ten times an hour', async () => {
    const { bob, challenge } = await scene();
    for (let sent = 0; sent < 10; sent++) await bob.act((await challenge(`key ${sent}`)).body, 'resign');
    expect([(await challenge('key 0')).status, (await challenge()).status]).toEqual([201, 429]);
  });
});

it('accept takes the offer of a rematch, too', async () => {
  const { host, guest, game } = await joinedDuel(backend);
  const offer = await host.act(await host.act(game, 'resign'), 'rematch');
  expect((await guest.act(offer, 'accept')).status).toBe('placing');
  expect((await guest.act(game, 'rematch')).id).toBe(offer.id);
});

it('an invite can be previewed with no token, until it is used', async () => {
  const { ada, bob } = await scene();
  const { invite, rules } = await ada.create({ ...FRIEND, rules: { salvo: true } });
  const preview = (code) => backend.anyone.call('GET', `/v1/invites/${encodeURIComponent(code)}`);
  for (const typed of [
    invite,
    `https://example.com/#/join/${invite}\n`,
    `https://example.com/#/join/${invite}?utm=1`,
    `${invite}?utm=1`,
    `${invite.slice(0, 4)}%E3%83%BC${invite.slice(4)}`,
    `${invite.slice(0, 4)} ${invite.slice(4).toLowerCase()}`,
  ])
    expect((await preview(typed)).body).toEqual({ host: { name: 'Ada' }, rules, ruleSet: 'salvo' });
  await bob.ok('POST', '/v1/games/join', { invite });
  for (const code of [invite, '22222222', 'nonsense!']) expect(outcomeOf(await preview(code))).toBe('404 not-found');
});
