import { useState } from 'preact/hooks';
import {
  footprint,
  lengthsLeft,
  Refusal,
  randomFleet,
  SIZE,
  toSquare,
  withShip,
} from '../../../functions/engine/index.ts';
import { type Game, PRESETS, type Ship, type Square } from '../../sdk/index.ts';
import { recall, remember } from '../memory.ts';
import { squareUnder, trackDrag } from './drag.ts';
import { squareName } from './words.tsx';

const PRACTICE_LENGTHS = [5, 4, 3, 2, 1];

// Not Math.random: an opponent must not be able to work the fleet out.
const random = (bound: number): number => crypto.getRandomValues(new Uint32Array(1))[0]! % bound;

/** A fleet being laid out. It stays in the browser, and outlasts a reload, until the player is ready. */
export function useLayout(game: Game) {
  const key = `layout:${game.id}`;
  // Practice cannot take back a ship that the server has.
  const fixed: readonly Ship[] = game.mode === 'practice' ? (game.fleet ?? []) : [];
  const [draft, setDraft] = useState(recall<readonly Ship[]>(key) ?? game.ownFleet ?? []);
  const [chosen, choose] = useState(game.rules ? undefined : 3);
  const [horizontal, setHorizontal] = useState(true);
  const [pointed, point] = useState<Square>();
  const [note, setNote] = useState('');

  const loose = draft.filter((ship) => !footprint(ship).intersects(footprint(...fixed)));
  const ships = [...fixed, ...loose];
  const dock = game.rules ? lengthsLeft(game.rules.fleet, ships) : PRACTICE_LENGTHS;
  const length = chosen !== undefined && dock.includes(chosen) ? chosen : dock[0];

  function lay(next: readonly Ship[], said: string): void {
    remember(key, next);
    setDraft(next);
    setNote(said);
  }

  /** Slides a ship back from the edge, so that any square will do. */
  function shipAt({ row, col }: Square, size: number, across: boolean): Ship {
    const within = (index: number, extent: number) => Math.max(0, Math.min(SIZE - extent, index));
    return {
      row: within(row, across ? 1 : size),
      col: within(col, across ? size : 1),
      length: size,
      horizontal: across,
    };
  }

  const fits = (ship: Ship, among: readonly Ship[]) =>
    !(withShip([...fixed, ...among], ship, game.rules?.touching) instanceof Refusal);
  const looseAt = (square: Square) => loose.find((ship) => footprint(ship).has(toSquare(square)));

  function place(ship: Ship, among: readonly Ship[], otherwise = among): void {
    if (fits(ship, among)) lay([...among, ship], `Ship of ${ship.length} placed at ${squareName(ship)}.`);
    else lay(otherwise, game.rules?.touching === false ? 'Ships may not overlap or touch.' : 'Ships may not overlap.');
    point(undefined);
  }

  function lift(ship: Ship): void {
    lay(
      loose.filter((other) => other !== ship),
      `Ship of ${ship.length} picked up.`,
    );
    choose(ship.length);
    setHorizontal(ship.horizontal);
  }

  function dragPlaced(press: PointerEvent): void {
    const grip = squareUnder(press);
    const ship = grip && looseAt(grip);
    if (!grip || !ship) return;
    const bow = (square: Square) => ({ row: square.row - grip.row + ship.row, col: square.col - grip.col + ship.col });
    const others = loose.filter((other) => other !== ship);
    trackDrag(press, {
      start: () => lift(ship),
      over: (square) => point(square && bow(square)),
      drop: (square) => square && place(shipAt(bow(square), ship.length, ship.horizontal), others, loose),
    });
  }

  const ghost = pointed && length && !looseAt(pointed) ? shipAt(pointed, length, horizontal) : undefined;
  return {
    ships,
    loose,
    dock,
    length,
    horizontal,
    note,
    ghost: ghost && { ship: ghost, fits: fits(ghost, loose) },
    choose,
    point,
    dragPlaced,
    dragFromDock: (press: PointerEvent, size: number) =>
      trackDrag(press, {
        start: () => choose(size),
        over: point,
        drop: (square) => square && place(shipAt(square, size, horizontal), loose),
      }),
    tap(square: Square) {
      const ship = looseAt(square);
      if (ship) lift(ship);
      else if (length) place(shipAt(square, length, horizontal), loose);
    },
    rotate() {
      setHorizontal(!horizontal);
      setNote(horizontal ? 'The next ship runs down.' : 'The next ship runs across.');
    },
    randomise: () => lay(randomFleet(game.rules ?? PRESETS.classic, random), 'Fleet placed at random.'),
    clear: () => lay([], 'Board cleared.'),
    forget: () => remember(key, undefined),
  };
}
