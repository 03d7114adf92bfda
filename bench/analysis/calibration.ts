import { LEVELS } from '../../functions/engine/computer/index.ts';
import { analyse, type DuelRules, gridOf, type Random, type Ship } from '../../functions/engine/index.ts';
import { playDuel } from '../../functions/engine/self-play.ts';
import { fastRandom } from '../support/fast-random.ts';
import { mean } from '../support/stats.ts';

/** With fewer predictions than this, chance alone could move the share of hits by 3 points. */
const ENOUGH = 1_000;

/** Predictions and their outcomes, grouped into tenths by predicted chance. */
class Tenths {
  readonly #tenths = Array.from({ length: 10 }, () => ({ count: 0, predicted: 0, hits: 0 }));

  add(chance: number, isHit: boolean): void {
    const tenth = this.#tenths[Math.min(9, Math.floor(chance * 10))]!;
    tenth.count++;
    tenth.predicted += chance;
    tenth.hits += Number(isHit);
  }

  /** For each tenth with enough predictions: the share of hits minus the mean prediction, in percentage points. */
  get gaps(): number[] {
    const filled = this.#tenths.filter(({ count }) => count >= ENOUGH);
    return filled.map(({ count, predicted, hits }) => (100 * (hits - predicted)) / count);
  }
}

/** Analyses seeded duels, in which each level meets each in turn. */
export function calibrate(rules: DuelRules, drawFleet: (random: Random) => Ship[], games: number, onGame = () => {}) {
  const { footprint, squares, toSquare } = gridOf(rules);
  const [chosen, everySquare] = [new Tenths(), new Tenths()];
  const accuracies = LEVELS.map((): number[] => []);
  const times: number[] = [];
  for (let seed = 0; seed < games; seed++) {
    const random = fastRandom(seed);
    const levels = [seed % 3, Math.floor(seed / 3) % 3];
    const contestants = levels.map((level) => ({ level: LEVELS[level]!, ships: drawFleet(random) }));
    const { seen } = playDuel(rules, contestants, random);
    const startedAt = performance.now();
    const { shots, you, opponent } = analyse(seen);
    times.push(performance.now() - startedAt);

    const afloat = { you: footprint(...contestants[1]!.ships), opponent: footprint(...contestants[0]!.ships) };
    for (const shot of shots) {
      chosen.add(shot.chance, afloat[shot.by].has(toSquare(shot)));
      for (const square of squares)
        if (shot.chances[square]! > 0) everySquare.add(shot.chances[square]!, afloat[shot.by].has(square));
    }
    for (const [seat, { accuracy }] of [you, opponent].entries())
      if (accuracy !== undefined) accuracies[levels[seat]!]!.push(accuracy);
    onGame();
  }
  return { chosen: chosen.gaps, everySquare: everySquare.gaps, accuracies: accuracies.map(mean), times };
}
