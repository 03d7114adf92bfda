import { commitmentOf, withShip } from './fleet.ts';
import { STANDARD_GRID } from './grid.ts';
import type { Mode, Status } from './mode.ts';
import { randomSalt } from './random.ts';
import { Refusal } from './refusal.ts';
import { type Ship, toShip } from './ship.ts';
import { allSunk, drawGrid, hasRun, reportShots, sunkShipsIn, type Waters, withShots } from './waters.ts';

export interface Practice extends Waters {
  readonly mode: 'practice';
  /** The salt of the fleet's commitment. It is drawn when placing ends. */
  readonly salt?: string | undefined;
}

export const newPractice = (): Practice => ({ mode: 'practice', ships: [], shots: [] });

/** Practice needs a run of exactly three ship squares. */
export const canStartPractice = (ships: readonly Ship[]): boolean => hasRun(drawGrid([], ships), 3);

const PLACING_IS_OVER = new Refusal('already-started', 'Placing is over.');

function status(game: Practice): Status {
  if (!game.salt) return 'placing';
  return allSunk(game, STANDARD_GRID) ? 'finished' : 'playing';
}

export const practice: Mode<Practice> = {
  seats: 1,
  status,
  outcome: () => ({}),

  handlers: {
    place(game, { ship }) {
      if (game.salt) return PLACING_IS_OVER;
      const ships = withShip(game.ships, ship);
      return ships instanceof Refusal ? ships : { ...game, ships };
    },

    start(game, _operation, { random }) {
      if (game.salt) return PLACING_IS_OVER;
      if (!canStartPractice(game.ships)) return new Refusal('fleet-incomplete', 'The board needs a ship of length 3.');
      return { ...game, salt: randomSalt(random) };
    },

    fire: (game, { shot }) =>
      game.salt ? withShots(game, [shot], STANDARD_GRID) : new Refusal('not-started', 'Start the game before firing.'),
  },

  view(game, _seat, sha256) {
    const shots = reportShots(game, STANDARD_GRID);
    return {
      debug: false,
      ranked: false,
      grid: drawGrid(shots, game.ships),
      shots,
      sunk: sunkShipsIn(shots),
      commitment: game.salt && commitmentOf(game.ships, game.salt, sha256),
      fleet: game.ships.map(toShip),
      salt: status(game) === 'finished' ? game.salt : undefined,
    };
  },
};
