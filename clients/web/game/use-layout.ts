import { useEffect, useState } from 'preact/hooks';
import {
  canStartPractice,
  gridOf,
  lengthsLeft,
  Refusal,
  randomFleet,
  withShip,
} from '../../../functions/engine/index.ts';
import { type Game, PRESETS, type Ship, type Square } from '../../sdk/index.ts';
import { squareName } from '../../words/squares.ts';
import { useRemembered } from '../use-remembered.ts';
import { type Direction, isAt, isLarge, neighbourOf } from './aiming.ts';
import { squareUnder, trackDrag } from './drag.ts';
import { shipName } from './ship-names.ts';

const PRACTICE_LENGTHS = [5, 4, 3, 2, 1];

export const layoutStorageKey = (gameId: string): string => `layout:${gameId}`;

// Math.random is avoided, because an opponent must not be able to predict the fleet.
const random = (bound: number): number => crypto.getRandomValues(new Uint32Array(1))[0]! % bound;

/** Ships that touch can make a fleet with which practice cannot start. */
function randomPracticeFleet(): Ship[] {
  const ships = randomFleet(PRESETS.classic, random);
  return canStartPractice(ships) ? ships : randomPracticeFleet();
}

/**
 * A fleet being laid out. It stays in the browser, and outlasts a reload, until the player is ready. One ship is chosen at a
 * time, on the board or else in the dock: a tap on water puts it there, and Rotate turns it.
 */
export function useLayout(game: Game) {
  const grid = gridOf(game.rules);
  const { footprint, toSquare } = grid;
  const [ships = game.ownFleet ?? game.fleet ?? [], setShips] = useRemembered<readonly Ship[]>(
    layoutStorageKey(game.id),
  );
  const [lastChosen, chooseOnBoard] = useState<Ship>();
  // Another tab may have moved the ships since this one was chosen.
  const onBoard = lastChosen && ships.find(isAt(lastChosen));
  const [inDock, setInDock] = useState(game.rules ? undefined : 3);
  const [horizontal, setHorizontal] = useState(true);
  const [pointed, point] = useState<Square>();
  const [note, setNote] = useState('');

  // The grid lists a ship's placements when they are first needed, which would otherwise slow the tap on Randomise.
  useEffect(() => (game.rules ?? PRESETS.classic).fleet.forEach(grid.placementsOf), []);

  const dock = game.rules ? lengthsLeft(game.rules.fleet, ships) : PRACTICE_LENGTHS;
  const length = onBoard ? undefined : inDock !== undefined && dock.includes(inDock) ? inDock : dock[0];
  const isLastShip = game.rules !== undefined && dock.length === 1;
  const without = (ship?: Ship) => ships.filter((other) => !ship || toSquare(other) !== toSquare(ship));
  const placedAt = (square: Square) => ships.find((ship) => footprint(ship).has(toSquare(square)));
  const refusalOf = (ship: Ship, moved?: Ship) => {
    const outcome = withShip(without(moved), ship, game.rules?.touching, grid);
    return outcome instanceof Refusal ? outcome : undefined;
  };

  /** Slides a ship back from the edge, so that any square will do. */
  function shipAt({ row, col }: Square, length: number, horizontal: boolean): Ship {
    const within = (index: number, extent: number) => Math.max(0, Math.min(grid.size - extent, index));
    return { row: within(row, horizontal ? 1 : length), col: within(col, horizontal ? length : 1), length, horizontal };
  }

  function lay(next: readonly Ship[], said: string, chosen?: Ship): void {
    setShips(next);
    setNote(said);
    chooseOnBoard(chosen);
  }

  /** `moved` is where the ship lay before. A ship that is refused stays there. */
  function place(ship: Ship, moved?: Ship, staysChosen = moved !== undefined || isLastShip): void {
    point(undefined);
    const refusal = refusalOf(ship, moved);
    if (refusal) {
      setNote(`At ${squareName(ship)} it would ${refusal.code === 'touching' ? 'touch' : 'overlap'} another ship.`);
      return;
    }
    lay(
      [...without(moved), ship],
      `${shipName(ship.length)} placed at ${squareName(ship)}.`,
      staysChosen ? ship : undefined,
    );
  }

  function choose(size: number): void {
    chooseOnBoard(undefined);
    setInDock(size);
  }

  function tap(square: Square): void {
    const ship = placedAt(square);
    const chosen = onBoard ?? (length && { length, horizontal });
    if (!ship) {
      if (chosen) place(shipAt(square, chosen.length, chosen.horizontal), onBoard);
    } else if (onBoard && toSquare(ship) === toSquare(onBoard)) {
      choose(ship.length);
      lay(without(ship), `${shipName(ship.length)} taken off the board.`);
    } else {
      chooseOnBoard(ship);
      setNote(`${shipName(ship.length)} chosen. Rotate or move it.`);
    }
  }

  function dragPlaced(press: PointerEvent): void {
    const grip = squareUnder(press);
    const ship = grip && placedAt(grip);
    if (!grip || !ship) return;
    const bow = (square: Square) => ({ row: square.row - grip.row + ship.row, col: square.col - grip.col + ship.col });
    trackDrag(press, {
      start: () => chooseOnBoard(ship),
      over: (square) => point(square && bow(square)),
      drop: (square) => {
        // A ship that stayed chosen would jump to the next tap.
        chooseOnBoard(undefined);
        if (square) place(shipAt(bow(square), ship.length, ship.horizontal), ship, false);
        else point(undefined);
      },
    });
  }

  function rotate(): void {
    if (onBoard) {
      place(shipAt(onBoard, onBoard.length, !onBoard.horizontal), onBoard);
    } else if (length) {
      setHorizontal(!horizontal);
      setNote(`The next ship will run ${horizontal ? 'down' : 'across'}.`);
    } else {
      setNote('Tap a ship to choose it first.');
    }
  }

  // On a large board, arrows move the chosen ship or else the latest one. They choose nothing, so that the next tap still
  // places the next ship.
  const movable = isLarge(grid) ? (onBoard ?? ships.at(-1)) : undefined;
  const move = (ship: Ship, direction: Direction) =>
    place(shipAt(neighbourOf(ship, direction), ship.length, ship.horizontal), ship, onBoard !== undefined);

  const ghost =
    pointed &&
    (onBoard
      ? shipAt(pointed, onBoard.length, onBoard.horizontal)
      : length && !placedAt(pointed) && shipAt(pointed, length, horizontal));
  return {
    grid,
    movable,
    move: movable && ((direction: Direction) => move(movable, direction)),
    ships,
    dock,
    length,
    horizontal,
    onBoard,
    note,
    isComplete: game.rules ? dock.length === 0 : canStartPractice(ships),
    ghost: ghost ? { ship: ghost, fits: !refusalOf(ghost, onBoard) } : undefined,
    choose,
    point,
    tap,
    rotate,
    dragPlaced,
    dragFromDock: (press: PointerEvent, size: number) =>
      trackDrag(press, {
        start: () => choose(size),
        over: point,
        drop: (square) => square && place(shipAt(square, size, horizontal), undefined, false),
      }),
    randomise: () =>
      lay(game.rules ? randomFleet(game.rules, random) : randomPracticeFleet(), 'Fleet placed at random.'),
    clear: () => lay([], 'Board cleared.'),
    forget: () => setShips(undefined),
  };
}
