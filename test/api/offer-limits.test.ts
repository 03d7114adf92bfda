import { expect, it } from 'vitest';
import { DAY, HOUR } from '../../functions/platform/time.ts';
import { outcomeOf, tally, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { joinedDuel } from '../support/play.ts';

const backend = useBackend();
const challenge = (from, to) =>
  from.persist('POST', '/v1/games', { mode: 'duel', opponent: 'friend', playerId: to.id });

it('a player has at most 3 open offers to another, even if they send them at once', async () => {
  const [ada, bob, eve] = await times(3, () => backend.signUp());
  const answers = await times(8, () => challenge(ada, bob));
  expect(tally(answers.map(outcomeOf))).toEqual({ 201: 3, '429 rate-limited': 5 });
  expect([(await challenge(ada, eve)).status, (await challenge(bob, ada)).status]).toEqual([201, 201]);
});

it.each([
  ['accepted', (bob, offer) => bob.act(offer, 'accept')],
  ['declined', (bob, offer) => bob.act(offer, 'resign')],
  ['lapsed', () => (backend.clock.time += 7 * DAY)],
])('an offer that is %s makes room for the next', async (_title, end) => {
  const [ada, bob] = await times(2, () => backend.signUp());
  const [{ body: offer }] = await times(3, () => challenge(ada, bob));
  await end(bob, offer);
  expect((await challenge(ada, bob)).status).toBe(201);
});

it('rematch offers and challenges share both limits', async () => {
  const { host: ada, guest: bob, game } = await joinedDuel(backend);
  await bob.act(game, 'resign');
  const challenges = await times(3, () => challenge(ada, bob));
  expect(outcomeOf(await ada.attempt(game, 'rematch'))).toBe('429 rate-limited');
  for (const { body } of challenges) await bob.act(body, 'resign');
  for (let offer = 3; offer < 10; offer++) await ada.act(await ada.act(game, 'rematch'), 'resign');
  const refusals = [await ada.attempt(game, 'rematch'), await challenge(ada, bob)];
  expect(refusals.map(outcomeOf)).toEqual(['429 rate-limited', '429 rate-limited']);
  // Accepting is no offer.
  await bob.act(game, 'rematch');
  expect((await ada.act(game, 'rematch')).status).toBe('placing');
  expect((await backend.after(HOUR, () => challenge(ada, bob))).status).toBe(201);
});

it('a block ends the offers in both directions, however many duels are newer', async () => {
  const [ada, bob] = await times(2, () => backend.signUp());
  const offers = [await challenge(ada, bob), await challenge(bob, ada)];
  await backend.after(1, () => times(100, () => ada.create({ mode: 'duel', opponent: 'friend' })));
  await ada.ok('PUT', `/v1/players/me/blocks/${bob.id}`);
  for (const { body } of offers) expect((await ada.get(body)).status).toBe('finished');
});
