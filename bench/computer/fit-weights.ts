// Prints the square weights in functions/engine/computer/human-weights.ts.

import { weightedFleets } from '../../functions/engine/computer/weighted-fleet.ts';
import { PRESETS } from '../../functions/engine/duel/rules.ts';
import { STANDARD_GRID } from '../../functions/engine/grid.ts';
import { SIZE } from '../../functions/engine/squares.ts';
import { fastRandom } from '../support/fast-random.ts';
import { HUMAN_COVERAGE } from './human-coverage.ts';

const ROUNDS = 60;
const random = fastRandom(1);
let weights = HUMAN_COVERAGE.map(() => 1);

for (let round = 1; round <= ROUNDS; round++) {
  const fleets = round > ROUNDS - 5 ? 300_000 : 30_000;
  const draw = weightedFleets(PRESETS.classic, weights);
  const covered = HUMAN_COVERAGE.map(() => 0);
  for (let count = 0; count < fleets; count++) {
    for (const square of draw(random).flatMap(STANDARD_GRID.squaresOf)) covered[square]! += 100 / fleets;
  }
  // A square shares each placement with others, so a full step would overshoot.
  weights = weights.map((weight, square) => weight * (HUMAN_COVERAGE[square]! / covered[square]!) ** 0.5);
}

for (let start = 0; start < weights.length; start += SIZE) {
  const row = weights.slice(start, start + SIZE);
  console.log(`  ${row.map((weight) => weight.toFixed(3)).join(' ')}`);
}
