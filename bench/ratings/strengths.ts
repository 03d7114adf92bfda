// Players of any strength between two of the computer's levels. Strength is the mean number of shots to sink a fleet.
import { chooseShots, type Level, PRESETS, type Random, randomFleet } from '../../functions/engine/index.ts';
import { pick, randomFraction } from '../../functions/engine/random.ts';
import { sink } from '../computer/simulate.ts';
import { mean } from '../support/stats.ts';

const MIXES_A_LEVEL = 4;
const GAMES_A_MIX = 400;

/** `position` counts along `levels`. Between two, each shot is fired as one or the other, by chance. */
function playMix(levels: readonly Level[], position: number, random: Random) {
  const rules = PRESETS.classic;
  const level = () => levels[Math.floor(position + randomFraction(random))]!;
  const games = Array.from(
    { length: GAMES_A_MIX },
    () => sink(rules, randomFleet(rules, random), (reports) => chooseShots(level(), reports, 1, random)).length,
  );
  return { games, meanShots: mean(games) };
}

/**
 * Returns a function that draws how many shots a player needs, for a strength from 0 (the first level) to 1 (the last).
 * The mean number of shots is linear in that strength. It is not linear in the mix of levels, because a few good shots
 * among random ones do most of the work.
 */
export function shotsByStrength(levels: readonly Level[], random: Random): (strength: number) => number {
  const positions = Array.from({ length: MIXES_A_LEVEL * (levels.length - 1) + 1 }, (_, step) => step / MIXES_A_LEVEL);
  const mixes = positions
    .map((position) => playMix(levels, position, random))
    .sort((a, b) => b.meanShots - a.meanShots);
  const [most, fewest] = [mixes[0]!.meanShots, mixes.at(-1)!.meanShots];
  return (strength) => {
    const wanted = fewest + (1 - strength) * (most - fewest);
    const at = Math.max(
      1,
      mixes.findIndex(({ meanShots }) => meanShots <= wanted),
    );
    const [worse, better] = [mixes[at - 1]!, mixes[at]!];
    const share = (worse.meanShots - wanted) / (worse.meanShots - better.meanShots);
    return pick((randomFraction(random) < share ? better : worse).games, random);
  };
}
