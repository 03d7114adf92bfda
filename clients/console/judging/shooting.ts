// Sums up how a player shoots, and measures the computer's levels in the same way.
import {
  type AnalysedShot,
  analyse,
  type DuelRules,
  type Level,
  type Played,
  playDuel,
  type Random,
  randomFleet,
} from '../../../functions/engine/index.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const satisfies Level[];

/** Both sides of each duel count, so each level is measured on twice as many fleets. */
const DUELS_A_LEVEL = 3;

export interface Shooting {
  readonly games: number;
  readonly shots: number;
  readonly accuracy: number;
  /** How many more hits there were than the shots' chances add up to. */
  readonly luck: number;
  /** The standard deviation of `luck`, for a shooter who knows only what the board shows. */
  readonly spread: number;
}

/** Each of `games` is one shooter's shots in one duel, with their accuracy there. */
function sumUp(games: readonly { shots: AnalysedShot[]; accuracy: number }[]): Shooting {
  const shots = games.flatMap((game) => game.shots);
  const sum = (of: (shot: AnalysedShot) => number) => shots.reduce((total, shot) => total + of(shot), 0);
  return {
    games: games.length,
    shots: shots.length,
    accuracy: games.reduce((total, game) => total + game.accuracy * game.shots.length, 0) / (shots.length || 1),
    luck: sum(({ result, chance }) => Number(result !== 'miss') - chance),
    spread: Math.sqrt(sum(({ chance }) => chance * (1 - chance))),
  };
}

function sidesOf(game: Played) {
  const analysis = analyse(game);
  return (['you', 'opponent'] as const).map((who) => ({
    shots: analysis.shots.filter(({ by }) => by === who),
    accuracy: analysis[who].accuracy ?? 0,
  }));
}

/** How the player called `you` shot in these duels. */
export const measurePlayer = (games: readonly Played[]): Shooting => sumUp(games.map((game) => sidesOf(game)[0]!));

/** The yardstick depends on the rules, and a studio can make its own, so the computer plays here and now. */
export function measureComputer(rules: DuelRules, random: Random): Record<Level, Shooting> {
  function measure(level: Level): Shooting {
    const contestant = () => ({ level, ships: randomFleet(rules, random) });
    const duels = Array.from({ length: DUELS_A_LEVEL }, () => playDuel(rules, [contestant(), contestant()], random));
    return sumUp(duels.flatMap(({ seen }) => sidesOf(seen)));
  }
  return { easy: measure('easy'), medium: measure('medium'), hard: measure('hard') };
}
