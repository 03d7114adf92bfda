// What moves over a board: shells in the air, and their splashes and explosions. None of it takes a tap.
import type { Grid, Shot } from '../../../functions/engine/index.ts';
import type { Square } from '../../sdk/index.ts';
import { squareName, squareNames } from '../../words/squares.ts';
import { isPlaced } from './aiming.ts';
import { shipName } from './ship-names.ts';

/** A ship that sinks explodes on every square. */
const struckBy = (shot: Shot, grid: Grid): Square[] =>
  isPlaced(shot.ship) ? grid.squaresOf(shot.ship).map(grid.toPoint) : [shot];

/** The explosions spread from where the shot landed. */
const Impact = ({ shot, grid }: { shot: Shot; grid: Grid }) => (
  <>
    {struckBy(shot, grid).map(({ row, col }) => (
      <div
        key={`${row} ${col}`}
        class={`impact ${shot.result}`}
        style={{ '--row': row, '--col': col, '--distance': Math.hypot(row - shot.row, col - shot.col) }}
      >
        <i />
      </div>
    ))}
  </>
);

/** Names a sinking. On the small board, whose squares are hard to read, it also names any other single shot. */
function Callout({ shots, grid }: { shots: readonly Shot[]; grid: Grid }) {
  const shot = shots.findLast(({ ship }) => ship) ?? (shots.length === 1 ? shots[0] : undefined);
  if (!shot) return null;
  const text = shot.ship ? `${shipName(shot.ship.length)} sunk!` : `${squareName(shot)} ${shot.result}`;
  const rows = struckBy(shot, grid).map(({ row }) => row);
  const hasMoreRoomBelow = Math.min(...rows) < grid.size - 1 - Math.max(...rows);
  return <div class={`callout ${shot.result} ${hasMoreRoomBelow ? 'low' : 'high'}`} data-text={text} />;
}

interface EffectsProps {
  readonly grid: Grid;
  readonly flying: readonly Square[];
  readonly landed: readonly Shot[];
}

export const Effects = ({ grid, flying, landed }: EffectsProps) => (
  <div class="effects" aria-hidden="true">
    {landed.map((shot) => (
      <Impact key={squareName(shot)} shot={shot} grid={grid} />
    ))}
    {flying.map(({ row, col }) => (
      <div key={`${row} ${col}`} class="shell" style={{ '--row': row, '--col': col }} />
    ))}
    <Callout key={`callout ${squareNames(landed)}`} shots={landed} grid={grid} />
  </div>
);
