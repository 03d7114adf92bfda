// The analysis samples its chances, so some square nearly always looks a little better than the one that was chosen. This
// file finds the shots where the better square is no accident of the sample.
import type { Analysis } from './analysis.ts';
import { chancesOfHit } from './computer/chances.ts';
import { gridOf } from './grid.ts';
import type { Played } from './history.ts';
import type { Ship } from './ship.ts';
import type { Shot } from './waters.ts';

export interface Mistake {
  /** The shot's index in the analysis's `shots`. */
  readonly index: number;
  /** The chance of a hit that the shot gave up: `best.chance` less `chance`. */
  readonly cost: number;
}

const LEAST_COST = 0.05;
/** The analysis picked the best square because its own sample favoured it, so only fresh samples can confirm the choice. */
const CONFIRMING_SEEDS = [2, 3, 4];

/** How much likelier the shot's `best` square is than the shot's own, in the sample that `seed` gives. */
export function resampledCost({ rules }: Played, { shots }: Analysis, index: number, seed: number): number {
  const shot = shots[index]!;
  // The results of a salvo all come together, after it has been aimed.
  const known = shots.slice(0, index).filter(({ by, turn }) => by === shot.by && !(rules?.salvo && turn === shot.turn));
  // Only a duel has an analysis, so the game has rules, and each sunk ship comes with its place.
  const chances = chancesOfHit({ rules: rules!, shots: known as Shot[] as Shot<Ship>[] }, seed);
  const { toSquare } = gridOf(rules);
  return chances[toSquare(shot.best)]! - chances[toSquare(shot)]!;
}

/** Both players' shots that had a clearly better square, with the costliest first. `analysis` is `analyse(game)`. */
export function findMistakes(game: Played, analysis: Analysis): Mistake[] {
  return analysis.shots
    .map(({ chance, best }, index) => ({ index, cost: best.chance - chance }))
    .filter(({ cost }) => cost >= LEAST_COST)
    .filter(({ index }) => CONFIRMING_SEEDS.every((seed) => resampledCost(game, analysis, index, seed) >= LEAST_COST))
    .sort((a, b) => b.cost - a.cost);
}
