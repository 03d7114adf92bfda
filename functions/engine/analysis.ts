import { chancesOfHit } from './computer/chances.ts';
import { type Grid, gridOf } from './grid.ts';
import { history, type Played, type Who } from './history.ts';
import type { Ship } from './ship.ts';
import type { Point } from './squares.ts';
import type { Shot } from './waters.ts';

export interface AnalysedShot extends Shot {
  readonly by: Who;
  /** The index of this shot's turn in the game's `history`. */
  readonly turn: number;
  /** For each square, at `row * size + col`: the chance that a shot there would have hit. */
  readonly chances: readonly number[];
  /** The chance of a hit on the square that the player chose. */
  readonly chance: number;
  /** The likeliest square that this shot could have taken. It is the shot's own when none was likelier. */
  readonly best: Point & { readonly chance: number };
}

export interface Performance {
  /** The mean of each shot's chance divided by the best chance, from 0 to 1. Absent for a player who never fired. */
  readonly accuracy: number | undefined;
  readonly hits: number;
  /** The sum of the shots' chances. */
  readonly expectedHits: number;
  /** `hits` less `expectedHits`. */
  readonly luck: number;
}

export interface Analysis extends Readonly<Record<Who, Performance>> {
  /** Both players' shots, in the order of play. */
  readonly shots: AnalysedShot[];
}

/** Chances this close count as equal, because rounding can separate squares that are equally likely. */
const TIE = 1e-9;

/** The shots in `together` were fired as one salvo, so none of them counts as a better choice than another. */
function judge(shot: Shot, together: readonly Shot[], chances: readonly number[], grid: Grid) {
  const { toSquare, toPoint } = grid;
  const taken = together.map(toSquare);
  const best = grid.squares.reduce(
    (leader, square) => (chances[square]! > chances[leader]! + TIE && !taken.includes(square) ? square : leader),
    toSquare(shot),
  );
  return { chances, chance: chances[toSquare(shot)]!, best: { ...toPoint(best), chance: chances[best]! } };
}

function performanceOf(shots: readonly AnalysedShot[]): Performance {
  const sum = (of: (shot: AnalysedShot) => number) => shots.reduce((total, shot) => total + of(shot), 0);
  const hits = sum(({ result }) => Number(result !== 'miss'));
  const expectedHits = sum(({ chance }) => chance);
  // A salvo may have more shots than there are squares left that could hold a ship.
  const accuracy = sum(({ chance, best }) => (best.chance > 0 ? chance / best.chance : 1)) / shots.length;
  return { accuracy: shots.length > 0 ? accuracy : undefined, hits, expectedHits, luck: hits - expectedHits };
}

/** Judges each shot of a duel by what its shooter knew then. It never looks at a fleet. */
export function analyse(game: Played): Analysis {
  const { rules } = game;
  if (!rules) throw new TypeError('Only a duel can be analysed, and this game has no rules.');
  const known: Record<Who, Shot[]> = { you: [], opponent: [] };

  const shots = history(game).flatMap(({ by, shots: fired }, turn) =>
    (rules.salvo ? [fired] : fired.map((shot) => [shot])).flatMap((together) => {
      // In a duel, a sunk ship comes with its place.
      const chances = chancesOfHit({ rules, shots: known[by] as Shot<Ship>[] });
      known[by].push(...together);
      return together.map((shot) => ({ ...shot, by, turn, ...judge(shot, together, chances, gridOf(rules)) }));
    }),
  );
  const of = (who: Who) => performanceOf(shots.filter(({ by }) => by === who));
  return { shots, you: of('you'), opponent: of('opponent') };
}
