// What moves over a board: shells in the air, and their splashes and explosions. None of it takes a tap.
import type { Grid, Shot } from '../../../functions/engine/index.ts';
import type { Square } from '../../sdk/index.ts';
import { squareName, squareNames } from '../../words/squares.ts';
import { isPlaced } from './aiming.ts';
import { shipName } from './ship-names.ts';

/** A ship that sinks explodes on every square, in order. */
function Impact({ shot, grid }: { shot: Shot; grid: Grid }) {
  const squares = isPlaced(shot.ship) ? grid.squaresOf(shot.ship).map(grid.toPoint) : [shot];
  return (
    <>
      {squares.map(({ row, col }, order) => (
        <div key={order} class={`impact ${shot.result}`} style={{ '--row': row, '--col': col, '--order': order }}>
          <i />
        </div>
      ))}
    </>
  );
}

/** Names a sinking. On the small board, whose squares are hard to read, it also names any other single shot. */
function Callout({ shots, grid }: { shots: readonly Shot[]; grid: Grid }) {
  const shot = shots.findLast(({ ship }) => ship) ?? (shots.length === 1 ? shots[0] : undefined);
  if (!shot) return null;
  const text = shot.ship ? `${shipName(shot.ship.length)} sunk!` : `${squareName(shot)} ${shot.result}`;
  return <div class={`callout ${shot.result} ${shot.row < grid.size / 2 ? 'low' : 'high'}`} data-text={text} />;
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
