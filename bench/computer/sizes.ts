// Whether each level beats the one below it, on grids that `hard` was not trained on.
import { LEVELS } from '../../functions/engine/computer/index.ts';
import { chooseShots, type FleetRules, type Level, randomFleet } from '../../functions/engine/index.ts';
import { fastRandom } from '../support/fast-random.ts';
import { printTable, progress } from '../support/report.ts';
import { margin, mean } from '../support/stats.ts';
import { sink } from './simulate.ts';

const FIRST_SEED = 3_000_000;

export const SIZES = {
  '8×8': { size: 8, fleet: [4, 3, 2, 2], touching: true },
  '12×12': { size: 12, fleet: [6, 5, 4, 3, 3, 2], touching: true },
  '15×15': { size: 15, fleet: [8, 6, 5, 4, 3, 3, 2], touching: true },
} satisfies Record<string, FleetRules>;

/** The fleet is drawn first, so every level meets the same one in a given game. */
export function shotsNeeded(level: Level, rules: FleetRules, game: number): number {
  const random = fastRandom(FIRST_SEED + game);
  return sink(rules, randomFleet(rules, random), (reports) => chooseShots(level, reports, 1, random)).length;
}

/**
 * With one shot a turn, a duel is won by whoever needs fewer shots, and a tie by whoever fired first. Each game of one
 * level is raced against the other level's next game, so that the two fleets differ. They take turns to fire first.
 */
function shareWon(own: readonly number[], other: readonly number[]): string {
  const wins = own.map((shots, game) => {
    const rival = other[(game + 1) % other.length]!;
    return shots < rival || (shots === rival && game % 2 === 0) ? 100 : 0;
  });
  return `${mean(wins).toFixed(1)}% ± ${margin(wins).toFixed(1)}`;
}

export function printStrengthBySize(games: number): void {
  const rows = Object.entries(SIZES).map(([name, rules]) => {
    const play = (level: Level) =>
      Array.from({ length: games }, (_, game) => {
        progress(`${level} at ${name}`, game, games);
        return shotsNeeded(level, rules, game);
      });
    const [easy, medium, hard] = [play('easy'), play('medium'), play('hard')];
    const means = [easy, medium, hard].map((shots) => `${mean(shots).toFixed(1)} ± ${margin(shots).toFixed(1)}`);
    return [name, rules.fleet.join(', '), ...means, shareWon(medium, easy), shareWon(hard, medium)];
  });
  printTable(['size', 'fleet', ...LEVELS, 'medium beats easy', 'hard beats medium'], rows);
  console.log(`\nMean shots and duels won, with 95% intervals, over ${games} games.`);
}
