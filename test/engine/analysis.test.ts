import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { analyse, findMistakes, history, randomFleet, seenFrom } from '../../functions/engine/index.ts';
import { playDuel } from '../../functions/engine/self-play.ts';
import { anyRules, anySeed } from '../support/arbitraries.ts';

function seededDuel(rules, seed) {
  const random = fastRandom(seed);
  const contestants = ['medium', 'easy'].map((level) => ({ level, ships: randomFleet(rules, random) }));
  return playDuel(rules, contestants, random);
}

const miss = (row, col) => ({ row, col, result: 'miss' });
const hit = (row, col) => ({ row, col, result: 'hit' });
const RULES = { fleet: [2], touching: true, extraShot: false, salvo: false };

it('history gives the turns as they were played, under any rules and at any point of the game', () => {
  const property = fc.property(anyRules, anySeed, fc.nat(), (rules, seed, cut) => {
    const { seen, moves } = seededDuel(rules, seed);
    const played = moves.slice(0, 1 + (cut % (2 * moves.length)));
    const expected = [];
    for (const { seat, shots } of played) {
      const by = seat === 0 ? 'you' : 'opponent';
      if (expected.at(-1)?.by !== by) expected.push({ by, shots: [] });
      expected.at(-1).shots.push(...shots);
    }
    const firedBy = (who) => expected.flatMap(({ by, shots }) => (by === who ? shots : [])).length;
    const [shots, incoming] = [seen.shots.slice(0, firedBy('you')), seen.incoming.slice(0, firedBy('opponent'))];
    expect(history({ ...seen, shots, incoming })).toMatchObject(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

it('history makes a turn of each shot of a solo game', () => {
  expect(history({ shots: [hit(0, 0), miss(1, 1)] }).map(({ shots }) => shots.length)).toEqual([1, 1]);
});

it('the analysis knows a sure hit, and scores the player who passed it up', () => {
  const shots = [hit(0, 0), miss(1, 0), miss(5, 5)];
  const {
    shots: judged,
    you,
    opponent,
  } = analyse({ rules: RULES, first: 'you', shots, incoming: [miss(9, 9), miss(9, 8)] });
  const own = judged.filter(({ by }) => by === 'you');
  expect(own[1].chance).toBeCloseTo(0.5, 1);
  expect(own[2]).toMatchObject({ turn: 4, chance: 0, best: { row: 0, col: 1, chance: 1 } });
  expect(you).toMatchObject({ hits: 1, luck: expect.closeTo(1 - own[0].chance - own[1].chance) });
  expect([you.accuracy < 2 / 3, opponent.luck < 0]).toEqual([true, true]);
});

it('a shot is judged without its own result, later shots, or the rest of its salvo', () => {
  const rules = { ...RULES, fleet: [3, 2], salvo: true };
  const chancesOf = (...shots) => analyse({ rules, shots, incoming: [] }).shots.map(({ chances }) => chances);
  expect(chancesOf(hit(4, 4), hit(4, 5))).toEqual(chancesOf(miss(4, 4), miss(4, 5)));
});

it('a salvo of the likeliest squares is best in any order', () => {
  const rules = { ...RULES, fleet: [3, 2], salvo: true };
  const [{ chances }] = analyse({ rules, shots: [miss(0, 0), miss(0, 1)], incoming: [] }).shots;
  const likeliest = [...chances.keys()].sort((a, b) => chances[a] - chances[b]).slice(-2);
  const shots = likeliest.map((square) => miss(Math.floor(square / 10), square % 10));
  expect(analyse({ rules, shots, incoming: [] })).toMatchObject({
    you: { accuracy: 1 },
    opponent: { accuracy: undefined },
  });
});

it('the chances are from 0 to 1, and add up to the ship squares that are left, under any rules', () => {
  const property = fc.property(anyRules, anySeed, (rules, seed) => {
    const { seen } = seededDuel({ ...rules, salvo: false }, seed);
    let left = rules.fleet.reduce((sum, length) => sum + length);
    for (const { chances, chance, result, best } of analyse(seen).shots.filter(({ by }) => by === 'you')) {
      expect([Math.min(...chances) >= 0, Math.max(...chances) <= 1, best.chance >= chance]).toEqual([true, true, true]);
      expect(Math.abs(chances.reduce((sum, each) => sum + each) / left - 1)).toBeLessThan(0.1);
      if (result !== 'miss') left--;
    }
  });
  fc.assert(property, { seed: 2, numRuns: 8 });
});

// The two ships can lie in five ways, and in three of those one covers the square between the hits.
it.each([6, 15])('the chances at size %i keep ships from overlapping in the last row', (size) => {
  const last = size - 1;
  const rules = { ...RULES, size, fleet: [2, 2], extraShot: true };
  const { chances } = analyse({ rules, shots: [hit(last, last), hit(last, last - 2), miss(0, 0)], incoming: [] })
    .shots[2];
  expect(chances).toHaveLength(size * size);
  expect(Math.abs(chances[last * size + last - 1] - 3 / 5)).toBeLessThan(0.1);
});

it('a solo game, a shared one and a wrong seat are refused by name', () => {
  expect(() => analyse({ rules: RULES, players: [] })).toThrow('seenFrom');
  expect(() => seenFrom({ players: [] }, '1')).toThrow('0 or 1');
  expect(() => analyse({ shots: [] })).toThrow('Only a duel');
});

it('the centre of an empty board is no mistake, though the sample prefers its neighbour, and a corner is one', () => {
  const rules = { ...RULES, fleet: [5, 4, 3, 3, 2] };
  const opening = (shot) => ({ rules, shots: [shot], incoming: [] });
  const centres = [miss(4, 4), miss(4, 5), miss(5, 4), miss(5, 5)].map(opening);
  expect(centres.some((game) => analyse(game).you.accuracy < 1)).toBe(true);
  expect(centres.flatMap((game) => findMistakes(game, analyse(game)))).toEqual([]);
  const corner = opening(miss(0, 0));
  expect(findMistakes(corner, analyse(corner))).toEqual([{ index: 0, cost: expect.closeTo(0.14, 1) }]);
});

it('a better square that only one sample shows is no mistake', () => {
  const game = { rules: RULES, shots: [miss(4, 4)], incoming: [] };
  const analysis = analyse(game);
  const shots = [{ ...analysis.shots[0], best: { row: 5, col: 5, chance: 0.5 } }];
  expect(findMistakes(game, { ...analysis, shots })).toEqual([]);
});

it('mistakes come costliest first, and a salvo is judged on what was known before it', () => {
  const rules = { ...RULES, fleet: [2, 2], salvo: true };
  const game = { rules, shots: [hit(0, 0), miss(9, 9), miss(1, 0), miss(9, 0)], incoming: [miss(4, 4), miss(5, 5)] };
  expect(findMistakes(game, analyse(game)).map(({ index }) => index)).toEqual([5]);
  const single = {
    rules: RULES,
    shots: [hit(0, 0), miss(5, 5), miss(1, 0), miss(7, 7)],
    incoming: [4, 5, 6].map((at) => miss(at, at)),
  };
  expect(findMistakes(single, analyse(single)).map(({ cost }) => cost)).toEqual([1, 0.5]);
});
