// What the console says of a player's shooting, for players whose way of shooting is known.
import { expect, it } from 'vitest';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { measureComputer, measurePlayer } from '../../clients/console/judging/shooting.ts';
import { verdictOn } from '../../clients/console/judging/verdict.ts';
import { playDuel, randomFleet, withDefaults } from '../../functions/engine/index.ts';

const rules = withDefaults({ size: 8, fleet: [4, 3, 2, 2] });
const random = fastRandom(25);
const computer = measureComputer(rules, random);

function verdictFor(level, count) {
  const contestant = () => ({ level, ships: randomFleet(rules, random) });
  const duels = Array.from({ length: count }, () => playDuel(rules, [contestant(), contestant()], random).seen);
  return verdictOn(measurePlayer(duels), computer);
}

it.each([
  ['easy', 5, /Nothing stands out.*beginner/],
  ['medium', 8, /Nothing stands out.*follows up/],
  ['hard', 8, /A program would do that/],
  ['hard', 2, /too few shots/],
])('a player like %s, over %i duels, gets %s', (level, count, verdict) =>
  expect(verdictFor(level, count)).toMatch(verdict),
);
