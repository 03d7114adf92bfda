// How often the analysis advises a square that is no better, as judged by many more samples than it uses itself.
import { LEVELS } from '../../../functions/engine/computer/index.ts';
import { analyse, type DuelRules, findMistakes, type Random, type Ship } from '../../../functions/engine/index.ts';
import { resampledCost } from '../../../functions/engine/mistakes.ts';
import { playDuel } from '../../../functions/engine/self-play.ts';
import { fastRandom } from '../../support/fast-random.ts';
import { mean } from '../../support/stats.ts';

const JUDGING_SEEDS = Array.from({ length: 20 }, (_, index) => 1_000 + index);
/** The easy computer's shots are so poor that advice about them is seldom wrong, which would flatter the result. */
const PLAYERS = LEVELS.filter((level) => level !== 'easy');

/** Counts the shots that have a better `best`, and those that `findMistakes` lists, and in each group the wrong ones. */
export function judgeAdvice(rules: DuelRules, drawFleet: (random: Random) => Ship[], games: number) {
  const counts = { best: 0, wrongBest: 0, mistakes: 0, wrongMistakes: 0 };
  for (let seed = 0; seed < games; seed++) {
    const random = fastRandom(seed);
    const { seen } = playDuel(
      rules,
      PLAYERS.map((level) => ({ level, ships: drawFleet(random) })),
      random,
    );
    const analysis = analyse(seen);
    const mistakes = new Set(findMistakes(seen, analysis).map(({ index }) => index));
    for (const [index, { chance, best }] of analysis.shots.entries()) {
      if (best.chance <= chance) continue;
      const isWrong = mean(JUDGING_SEEDS.map((other) => resampledCost(seen, analysis, index, other))) <= 0;
      counts.best++;
      counts.wrongBest += Number(isWrong);
      counts.mistakes += Number(mistakes.has(index));
      counts.wrongMistakes += Number(mistakes.has(index) && isWrong);
    }
  }
  return counts;
}
