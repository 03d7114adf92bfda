import { type Grid, type Shot, SquareSet } from '../../../functions/engine/index.ts';
import type { Ship, Square } from '../../sdk/index.ts';
import { rowLetter } from '../../words/squares.ts';
import { memoise } from '../memoise.ts';
import { isAt, isPlaced } from './aiming.ts';
import { Cells, type CellsProps, type Look } from './cells.tsx';
import { Effects } from './effects.tsx';
import { HeatMap } from './heat-map.tsx';
import { ShipPicture } from './hull.tsx';

export interface SeaProps extends CellsProps {
  readonly grid: Grid;
  readonly shots?: readonly Shot[];
  /** How many of the last shots were fired together, and are marked as new. */
  readonly latestCount?: number | undefined;
  /** The ships that the viewer knows of, besides those that the shots sank. */
  readonly ships?: readonly Ship[] | undefined;
  /** A ship being placed. */
  readonly ghost?: { readonly ship: Ship; readonly fits: boolean } | undefined;
  /** The placed ship that Rotate would turn. */
  readonly chosen?: Ship | undefined;
  readonly aimed?: readonly Square[];
  /** The square that the arrows would move. Its row and column are highlighted. */
  readonly crosshair?: Square | undefined;
  /** The squares to which a shot is on its way. */
  readonly flying?: readonly Square[];
  /** The shots that have just landed, whose effects are played. */
  readonly landed?: readonly Shot[];
  /** The chance of a hit on each square. */
  readonly heat?: readonly number[] | undefined;
  /** The square at which the analysis would have fired. */
  readonly better?: Square | undefined;
  /** The water that is shaded, because no ship can be there. */
  readonly shaded?: SquareSet;
}

interface LabelsProps {
  readonly of: 'columns' | 'rows';
  readonly size: number;
  readonly crosshairAt: number | undefined;
}

/** The numbers above a board, or the letters beside it. */
const Labels = memoise(({ of, size, crosshairAt }: LabelsProps) => (
  <div class={of} aria-hidden="true">
    {Array.from({ length: size }, (_, index) => (
      <span key={index} class={index === crosshairAt ? 'under-crosshair' : undefined}>
        {of === 'rows' ? rowLetter(index) : index + 1}
      </span>
    ))}
  </div>
));

const Crosshair = ({ row, col }: Square) => (
  <>
    <div class="crosshair across" style={{ translate: `0 ${100 * row}%` }} />
    <div class="crosshair down" style={{ translate: `${100 * col}%` }} />
  </>
);

function PlacedShip({ ship: { row, col, length, horizontal }, kind }: { ship: Ship; kind: string }) {
  const span = (start: number, squares: number) => `${start + 1} / span ${squares}`;
  const style = { gridRow: span(row, horizontal ? 1 : length), gridColumn: span(col, horizontal ? length : 1) };
  return <ShipPicture length={length} horizontal={horizontal} kind={kind} style={style} />;
}

/** A board: the water, the ships on it, its squares, and the effects above them. */
export function Sea(props: SeaProps) {
  const {
    label,
    grid,
    crosshair,
    shots = [],
    latestCount = 1,
    ships = [],
    ghost,
    chosen,
    aimed = [],
    flying = [],
    landed = [],
    heat,
    better,
    shaded = SquareSet.empty,
    onPick,
    onPoint,
  } = props;
  const { size, footprint, toSquare } = grid;
  const shotAt = new Map(shots.map((shot) => [toSquare(shot), shot]));
  const wrecks = shots.flatMap(({ ship }) => (isPlaced(ship) ? ship : []));
  const sunk = SquareSet.of(shots.filter((shot) => shot.ship).map(toSquare));
  const afloat = ships.filter((ship) => !wrecks.some(isAt(ship)));
  const [wreckage, hulls] = [footprint(...wrecks), footprint(...ships)];

  function stateOf(square: Square): string {
    const shot = shotAt.get(toSquare(square));
    if (shot) return wreckage.has(toSquare(square)) ? 'sunk' : shot.result;
    if (flying.some(isAt(square))) return 'firing';
    if (aimed.some(isAt(square))) return 'aimed';
    if (better && isAt(better)(square)) return 'better';
    if (hulls.has(toSquare(square))) return 'ship';
    return shaded.has(toSquare(square)) ? 'clear' : 'water';
  }

  const latest = shots.slice(-latestCount);
  function lookOf(square: Square): Look {
    const chance = heat?.[toSquare(square)];
    return {
      state: stateOf(square),
      isLatest: latest.some(isAt(square)),
      isUnderCrosshair: crosshair !== undefined && isAt(crosshair)(square),
      isFiredAt: shotAt.has(toSquare(square)),
      percent: chance ? Math.round(100 * chance) : undefined,
    };
  }

  return (
    <div class={onPick ? 'chart active' : 'chart'} style={{ '--size': size }}>
      <Labels of="columns" size={size} crosshairAt={crosshair?.col} />
      <Labels of="rows" size={size} crosshairAt={crosshair?.row} />
      <div class={heat ? 'sea analysed' : 'sea'}>
        {heat && <HeatMap grid={grid} chances={heat} lookOf={lookOf} />}
        <div class="hulls">
          {afloat.map((ship) => (
            <PlacedShip
              key={toSquare(ship)}
              ship={ship}
              kind={footprint(ship).intersects(sunk) ? 'wreck' : chosen && isAt(chosen)(ship) ? 'chosen' : 'afloat'}
            />
          ))}
          {wrecks.map((ship) => (
            <PlacedShip key={`wreck ${toSquare(ship)}`} ship={ship} kind="wreck" />
          ))}
          {ghost && <PlacedShip ship={ghost.ship} kind={ghost.fits ? 'ghost' : 'ghost blocked'} />}
        </div>
        {crosshair && <Crosshair {...crosshair} />}
        <Cells label={label} size={size} lookOf={lookOf} onPick={onPick} onPoint={onPoint} />
        <Effects grid={grid} flying={flying} landed={landed} />
      </div>
    </div>
  );
}
