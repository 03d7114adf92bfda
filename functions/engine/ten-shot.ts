import { commitmentOf, type FleetRules, randomFleet } from './fleet.ts';
import { STANDARD_GRID } from './grid.ts';
import type { Mode, TargetView } from './mode.ts';
import { type Random, randomSalt } from './random.ts';
import { toShip } from './ship.ts';
import { drawGrid, type Shot, type SunkShip, sunkShipsIn, type Waters, withShots } from './waters.ts';

export const SHOT_LIMIT = 10;

export const TEN_SHOT_SHIPS = [
  { name: 'Aircraft Carrier', length: 5, points: 2 },
  { name: 'Battleship', length: 4, points: 4 },
  { name: 'Submarine', length: 3, points: 6 },
  { name: 'Destroyer', length: 2, points: 8 },
  { name: 'Patrol boat', length: 1, points: 10 },
] as const;

export const TEN_SHOT_RULES: FleetRules = { fleet: TEN_SHOT_SHIPS.map((ship) => ship.length), touching: true };

export interface TenShot extends Waters {
  readonly mode: 'ten-shot';
  readonly salt: string;
  readonly debug: boolean;
  readonly seeded: boolean;
}

export interface TenShotView extends TargetView {
  readonly shotsLeft: number;
  readonly score: number;
}

export interface TenShotOptions {
  readonly debug?: boolean | undefined;
  /** Draws the fleet in place of `random`. Whoever chose the seed can predict the fleet, so the game is not ranked. */
  readonly seeded?: Random | undefined;
}

export function newTenShot(random: Random, { debug = false, seeded }: TenShotOptions = {}): TenShot {
  const ships = randomFleet(TEN_SHOT_RULES, seeded ?? random);
  return { mode: 'ten-shot', ships, shots: [], salt: randomSalt(random), debug, seeded: seeded !== undefined };
}

const classOf = (length: number) => TEN_SHOT_SHIPS.find((ship) => ship.length === length);

/** One hit sinks a ship, and its other squares are then plain water. */
export function reportTenShots({ ships, shots }: Waters): Shot[] {
  const { squaresOf, toPoint } = STANDARD_GRID;
  const afloat = ships.map((ship) => ({ length: ship.length, squares: squaresOf(ship) }));
  return shots.map((square) => {
    const { row, col } = toPoint(square);
    const struck = afloat.find(({ squares }) => squares.includes(square));
    if (!struck) return { row, col, result: 'miss' };
    afloat.splice(afloat.indexOf(struck), 1);
    return { row, col, result: 'sunk', ship: { ...classOf(struck.length), length: struck.length } };
  });
}

export const pointsOf = (sunk: readonly SunkShip[]): number => sunk.reduce((sum, ship) => sum + (ship.points ?? 0), 0);

const isOver = (shots: readonly Shot[]): boolean =>
  shots.length >= SHOT_LIMIT || sunkShipsIn(shots).length === TEN_SHOT_SHIPS.length;

const isRanked = (game: TenShot): boolean => !game.debug && !game.seeded;

export const tenShot: Mode<TenShot, TenShotView> = {
  seats: 1,
  // A game ends early only when every ship is sunk, so with fewer shots than ships there is no need to replay them.
  status: (game) =>
    game.shots.length >= TEN_SHOT_SHIPS.length && isOver(reportTenShots(game)) ? 'finished' : 'playing',

  outcome(game) {
    const score = pointsOf(sunkShipsIn(reportTenShots(game)));
    return { points: { score, shots: game.shots.length, ranked: isRanked(game) } };
  },

  handlers: { fire: (game, { shot }) => withShots(game, [shot], STANDARD_GRID) },

  view(game, _seat, sha256) {
    const shots = reportTenShots(game);
    const sunk = sunkShipsIn(shots);
    const over = isOver(shots);
    const known = over || game.debug ? game.ships : undefined;
    return {
      debug: game.debug,
      ranked: isRanked(game),
      grid: drawGrid(shots, known),
      shots,
      shotsLeft: SHOT_LIMIT - shots.length,
      score: pointsOf(sunk),
      sunk,
      commitment: commitmentOf(game.ships, game.salt, sha256),
      fleet: known?.map((ship) => ({ name: classOf(ship.length)?.name, ...toShip(ship) })),
      salt: over ? game.salt : undefined,
    };
  },
};
