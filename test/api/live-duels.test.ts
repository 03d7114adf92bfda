import { expect, it } from 'vitest';
import { NO_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { MINUTE } from '../../functions/platform/time.ts';
import { outcomeOf, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { ownQueue } from '../support/matchmaking.ts';

const backend = useBackend({ rateLimits: { ...NO_RATE_LIMITS, liveDuels: 3 } });
const ask = (player, rules, key?) =>
  player.persist('POST', '/v1/games', { mode: 'duel', opponent: 'anyone', rules }, { key });

/** Gives the rules of that many queues, each with someone waiting. */
const waiters = (count) =>
  times(count, async () => {
    const rules = ownQueue();
    await ask(await backend.signUp(), rules);
    return rules;
  });

it('a player who asks for 20 seats at once gets 3', async () => {
  const eve = await backend.signUp();
  const answers = await Promise.all((await waiters(20)).map((rules) => ask(eve, rules)));
  expect(answers.map(outcomeOf).sort()).toEqual([...Array(3).fill(201), ...Array(17).fill('429 rate-limited')]);
  expect((await eve.ok('GET', '/v1/inbox')).items).toHaveLength(3);
});

it('waits count, and asking again for one is no new search', async () => {
  const eve = await backend.signUp();
  const queues = [ownQueue(), ownQueue(), ownQueue()];
  const waits = [];
  for (const rules of queues) waits.push((await ask(eve, rules, `key ${rules.turnSeconds}`)).body);
  const refusal = await ask(eve, ownQueue());
  expect([refusal.body.detail, refusal.headers.get('retry-after')]).toEqual([
    expect.stringContaining('liveDuels'),
    '120',
  ]);
  const again = [await ask(eve, queues[0], `key ${queues[0].turnSeconds}`), await ask(eve, queues[0])];
  expect(again.map(({ body }) => body.id)).toEqual([waits[0].id, waits[0].id]);
});

it.each([
  ['is resigned', (eve, game) => eve.act(game, 'resign')],
  ['runs out of time', () => (backend.clock.time += 2 * MINUTE)],
])('a duel that %s makes room for the next', async (_title, end) => {
  const eve = await backend.signUp();
  const [{ body: game }] = await times(3, () => ask(eve, ownQueue()));
  await end(eve, game);
  expect((await ask(eve, ownQueue())).status).toBe(201);
});

it('slow duels are not counted or refused, and do not push live ones out of the count', async () => {
  const eve = await backend.signUp();
  await times(3, () => ask(eve, ownQueue()));
  for (let slow = 0; slow < 30; slow++) expect((await ask(eve, { turnSeconds: 3_600 + slow })).status).toBe(201);
  expect((await ask(eve, { turnSeconds: 3_599 })).status).toBe(429);
});
