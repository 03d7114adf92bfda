// Rated duels that overlap, and end in any order with faults, give the ratings that they would give one at a time.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { awsError, isWrite, passThrough } from '../../bench/support/proxy.ts';
import { MINUTE } from '../../functions/platform/time.ts';
import { rate } from '../../functions/ratings/glicko.ts';
import { useBackend } from '../support/backend.ts';
import { begin, historyOf, profileOf, ratedPlayer } from '../support/ratings.ts';

const backend = useBackend({ proxied: true });

const PAIRS = [0, 1, 2, 3].flatMap((one) => [0, 1, 2, 3].filter((other) => other !== one).map((other) => [one, other]));
const anyScene = fc.record({
  values: fc.array(fc.integer({ min: 1000, max: 2200 }), { minLength: 4, maxLength: 4 }),
  // Each duel is a winner and a loser. They end in this order, `together` at a time.
  duels: fc.shuffledSubarray(PAIRS, { minLength: 4, maxLength: 9 }),
  together: fc.integer({ min: 1, max: 9 }),
  faultSeed: fc.nat(),
});

/** One write in eight is refused, or is carried out and then reported as refused. */
function faulty(random) {
  const refusal = () => awsError(400, 'ValidationException');
  return async (call, forward) => {
    if (!isWrite(call) || random(8) > 0) return forward();
    return random(2) ? refusal() : forward().then(refusal);
  };
}

async function endAll(endings, together, faultSeed) {
  backend.proxy.intercept = faulty(fastRandom(faultSeed));
  for (let at = 0; at < endings.length; at += together) {
    const resigning = endings.slice(at, at + together).map(({ loser, game }) => loser.attempt(game, 'resign'));
    await Promise.all([...resigning, backend.follow(), backend.sweep()]);
  }
  backend.proxy.intercept = passThrough;
  for (const { loser, game } of endings)
    if ((await loser.get(game)).status !== 'finished') await loser.act(game, 'resign');
  await backend.follow();
  await backend.sweep();
}

/** Works a player's history out again from Glicko-2 alone, and gives each skill that they had on the way. */
async function replay(player, start) {
  const skills = [start];
  let rating = { ...start, volatility: 0.06 };
  for (const row of (await historyOf(backend, player)).reverse()) {
    const { seats } = await backend.peek({ id: row.gameId });
    const next = rate(rating, [{ opponent: seats.find((it) => it.playerId !== player.id).skillAtEnd, won: row.won }]);
    const value = Math.round(next.value);
    expect(row).toMatchObject({ rating: value, change: value - rating.value });
    rating = { ...next, value };
    skills.push({ value, deviation: Math.ceil(next.deviation) });
  }
  expect((await profileOf(backend, player)).rating.value).toBe(rating.value);
  return skills;
}

it("each player's rating is that of their games one at a time, in the order of their history", async () => {
  const property = fc.asyncProperty(anyScene, async ({ values, duels, together, faultSeed }) => {
    await backend.after(3 * MINUTE, backend.sweep);
    const players = await Promise.all(values.map((value) => ratedPlayer(backend, value, 300)));
    const endings = [];
    for (const [winner, loser] of duels)
      endings.push({ loser: players[loser], game: await begin(players[winner], players[loser]) });
    await endAll(endings, together, faultSeed);

    const records = await Promise.all(endings.map(({ game }) => backend.peek(game)));
    for (const [at, player] of players.entries()) {
      const skills = await replay(player, { value: values[at], deviation: 300 });
      const seats = records.flatMap(({ seats }) => seats.filter(({ playerId }) => playerId === player.id));
      expect(skills).toHaveLength(seats.length + 1);
      // Their opponents were rated against a skill that they really had.
      for (const { skillAtEnd } of seats) expect(skills).toContainEqual(skillAtEnd);
    }
  });
  await fc.assert(property, { seed: 21, numRuns: 5, endOnFailure: true });
});
