// biome-ignore-all lint/a11y/useSemanticElements: a table cannot share a CSS grid with the ships drawn across it
// biome-ignore-all lint/a11y/useFocusableInteractive: only the cells take the focus, never a row
import { useRef, useState } from 'preact/hooks';
import { type Grid, type Shot, SquareSet } from '../../../functions/engine/index.ts';
import type { Ship, Square } from '../../sdk/index.ts';
import { rowLetter, squareName } from '../../words/squares.ts';
import { isAt, isPlaced } from './aiming.ts';
import { Effects } from './effects.tsx';
import { ShipPicture } from './hull.tsx';

const KEY_STEPS: Record<string, [rows: number, cols: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, Number.NEGATIVE_INFINITY],
  End: [0, Number.POSITIVE_INFINITY],
};

export interface SeaProps {
  readonly label: string;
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
  /** The water that is shaded, because no ship can be there. */
  readonly shaded?: SquareSet;
  /** Without `onPick`, the grid is read-only. */
  readonly onPick?: ((square: Square, isByKeyboard: boolean) => void) | undefined;
  readonly onPoint?: (square: Square) => void;
}

const markIf = (isInCrosshair: boolean) => (isInCrosshair ? 'crosshair' : undefined);

function Hull({ ship: { row, col, length, horizontal }, kind }: { ship: Ship; kind: string }) {
  const span = (start: number, squares: number) => `${start + 1} / span ${squares}`;
  const style = { gridRow: span(row, horizontal ? 1 : length), gridColumn: span(col, horizontal ? length : 1) };
  return <ShipPicture length={length} horizontal={horizontal} kind={kind} style={style} />;
}

/** The grid of squares. It works with a pointer, a keyboard and a screen reader. */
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
    shaded = SquareSet.empty,
    onPick,
    onPoint,
  } = props;
  const { size, footprint, toSquare } = grid;
  const indexes = Array.from({ length: size }, (_, index) => index);
  const hottest = Math.max(0.01, ...(heat ?? []));
  const [cursor, setCursor] = useState<Square>({ row: 0, col: 0 });
  const cells = useRef<HTMLDivElement>(null);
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
    if (hulls.has(toSquare(square))) return 'ship';
    return shaded.has(toSquare(square)) ? 'clear' : 'water';
  }

  function moveCursor(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const clamp = (index: number) => Math.max(0, Math.min(size - 1, index));
    const next = toSquare({ row: clamp(cursor.row + step[0]), col: clamp(cursor.col + step[1]) });
    cells.current?.querySelectorAll('button')[next]?.focus();
  }

  function cell(square: Square) {
    const state = stateOf(square);
    const chance = heat?.[toSquare(square)];
    const percent = chance ? Math.round(100 * chance) : undefined;
    const isLatest = shots.slice(-latestCount).some(isAt(square));
    const isFiredAt = shotAt.has(toSquare(square));
    const focus = () => {
      setCursor(square);
      onPoint?.(square);
    };
    return (
      <div
        role="gridcell"
        key={square.col}
        class={markIf(square.row === crosshair?.row || square.col === crosshair?.col)}
      >
        <button
          type="button"
          class={isLatest ? `${state} latest` : state}
          data-row={square.row}
          data-col={square.col}
          data-percent={percent}
          style={chance ? { '--heat': chance / hottest } : undefined}
          aria-label={`${squareName(square)}, ${state}${percent === undefined ? '' : `, ${percent}%`}`}
          aria-disabled={!onPick || isFiredAt}
          tabIndex={isAt(square)(cursor) ? 0 : -1}
          onFocus={focus}
          onPointerEnter={() => onPoint?.(square)}
          onClick={({ detail }) => !isFiredAt && onPick?.(square, detail === 0)}
        />
      </div>
    );
  }

  return (
    <div class={onPick ? 'chart active' : 'chart'} style={{ '--size': size }}>
      <div class="columns" aria-hidden="true">
        {indexes.map((col) => (
          <span key={col} class={markIf(col === crosshair?.col)}>
            {col + 1}
          </span>
        ))}
      </div>
      <div class="rows" aria-hidden="true">
        {indexes.map((row) => (
          <span key={row} class={markIf(row === crosshair?.row)}>
            {rowLetter(row)}
          </span>
        ))}
      </div>
      <div class="sea">
        <div class="hulls">
          {afloat.map((ship) => (
            <Hull
              key={toSquare(ship)}
              ship={ship}
              kind={footprint(ship).intersects(sunk) ? 'wreck' : chosen && isAt(chosen)(ship) ? 'chosen' : 'afloat'}
            />
          ))}
          {wrecks.map((ship) => (
            <Hull key={`wreck ${toSquare(ship)}`} ship={ship} kind="wreck" />
          ))}
          {ghost && <Hull ship={ghost.ship} kind={ghost.fits ? 'ghost' : 'ghost blocked'} />}
        </div>
        <div ref={cells} class="cells" role="grid" aria-label={label} onKeyDown={moveCursor}>
          {indexes.map((row) => (
            <div role="row" key={row}>
              {indexes.map((col) => cell({ row, col }))}
            </div>
          ))}
        </div>
        <Effects grid={grid} flying={flying} landed={landed} />
      </div>
    </div>
  );
}
