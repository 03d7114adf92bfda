import { type Grid, STANDARD_GRID } from './grid.ts';
import { Refusal } from './refusal.ts';
import { type Ship, toShip } from './ship.ts';
import { type Point, type Square, SquareSet } from './squares.ts';

/** One player's board: its ships, and the shots fired at it in order. Everything else about it is derived. */
export interface Waters {
  readonly ships: readonly Ship[];
  readonly shots: readonly Square[];
}

export type Mark = '-' | 'b' | 'x' | 'm';
export type ShotResult = 'miss' | 'hit' | 'sunk';

/** What a shooter is told of a sunk ship. Ten-shot gives its name and points, and the other modes give where it lay. */
export interface SunkShip extends Partial<Ship> {
  readonly length: number;
  readonly name?: string;
  readonly points?: number;
}

export interface Shot<Wreck extends SunkShip = SunkShip> extends Point {
  readonly result: ShotResult;
  readonly ship?: Wreck;
}

/** Fires at all the points. If any of them is refused, none is fired at. */
export function withShots<W extends Waters>(waters: W, points: readonly Point[], grid: Grid): W | Refusal {
  const { size, isOnGrid, toSquare } = grid;
  const shots = [...waters.shots];
  for (const point of points) {
    const where = `Row ${point.row}, col ${point.col}`;
    if (!isOnGrid(point)) return new Refusal('off-board', `${where} is off the grid: both run from 0 to ${size - 1}.`);
    if (shots.includes(toSquare(point))) return new Refusal('already-fired', `${where} has been fired at already.`);
    shots.push(toSquare(point));
  }
  return { ...waters, shots };
}

export function shipsAfloat({ ships, shots }: Waters, { footprint }: Grid): Ship[] {
  const fired = SquareSet.of(shots);
  return ships.filter((ship) => !fired.covers(footprint(ship)));
}

export const allSunk = ({ ships, shots }: Waters, { footprint }: Grid): boolean =>
  SquareSet.of(shots).covers(footprint(...ships));

/** Each shot's outcome, where a ship sinks once all its squares are hit. */
export function reportShots({ ships, shots }: Waters, { footprint, toPoint }: Grid): Shot<Ship>[] {
  const hulls = ships.map((ship) => ({ ship, hull: footprint(ship) }));
  let fired = SquareSet.empty;
  return shots.map((square) => {
    fired = fired.with(square);
    const { row, col } = toPoint(square);
    const struck = hulls.find(({ hull }) => hull.has(square));
    if (!struck) return { row, col, result: 'miss' };
    return fired.covers(struck.hull)
      ? { row, col, result: 'sunk', ship: toShip(struck.ship) }
      : { row, col, result: 'hit' };
  });
}

export const sunkShipsIn = <Wreck extends SunkShip>(shots: readonly Shot<Wreck>[]): Wreck[] =>
  shots.map((shot) => shot.ship).filter((ship) => ship !== undefined);

/** A string of marks for each row, drawn only from what the viewer knows. */
export function drawGrid(shots: readonly Shot[], knownShips: readonly Ship[] = [], grid = STANDARD_GRID): string[] {
  const { size, squaresOf, toSquare } = grid;
  const marks = new Array<Mark>(size * size).fill('-');
  for (const ship of knownShips) for (const square of squaresOf(ship)) marks[square] = 'b';
  for (const shot of shots) marks[toSquare(shot)] = shot.result === 'miss' ? 'm' : 'x';
  // Every shot draws two grids, and adding to a string is much faster than `join`.
  const rows = new Array<string>(size).fill('');
  for (let square = 0; square < size * size; square++) rows[Math.floor(square / size)] += marks[square]!;
  return rows;
}

/** Whether a row or a column holds an unbroken run of exactly `length` unhit ship marks. */
export function hasRun(grid: readonly string[], length: number): boolean {
  const columns = grid.map((_, col) => grid.map((row) => row[col]).join(''));
  return [...grid, ...columns].some((line) => line.match(/b+/g)?.some((run) => run.length === length));
}

/** The marks of a standard grid, as the ships' owner sees them. */
export const openGrid = (waters: Waters): string[] => drawGrid(reportShots(waters, STANDARD_GRID), waters.ships);

/** A space after every mark, a newline after every row. */
export const formatGrid = (grid: readonly string[]): string => grid.map((row) => `${[...row].join(' ')} \n`).join('');
