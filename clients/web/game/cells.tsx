// biome-ignore-all lint/a11y/useSemanticElements: a table cannot share a CSS grid with the ships drawn across it
// biome-ignore-all lint/a11y/useFocusableInteractive: only the cells take the focus, never a row
// A board's squares, which work with a pointer, a keyboard and a screen reader. A board has up to 225, and a tap changes few of
// them. So the listeners and the turn's `aria-disabled` are on the grid, and a row is drawn again only when a cell's look changes.
import { useRef } from 'preact/hooks';
import type { Square } from '../../sdk/index.ts';
import { squareName } from '../../words/squares.ts';
import { memoise } from '../memoise.ts';
import { STEPS } from './aiming.ts';

const KEY_STEPS: Record<string, Square> = {
  ArrowUp: STEPS.up,
  ArrowDown: STEPS.down,
  ArrowLeft: STEPS.left,
  ArrowRight: STEPS.right,
  Home: { row: 0, col: Number.NEGATIVE_INFINITY },
  End: { row: 0, col: Number.POSITIVE_INFINITY },
};

export interface Look {
  /** Such as `water` or `hit`. It is both the cell's class and what a screen reader says. */
  readonly state: string;
  readonly isLatest: boolean;
  /** The crosshair's two lines meet on this square. */
  readonly isUnderCrosshair: boolean;
  readonly isFiredAt: boolean;
  /** The chance of a hit. */
  readonly percent: number | undefined;
}

const Cell = ({ row, col, state, isLatest, isUnderCrosshair, isFiredAt, percent }: Square & Look) => (
  <button
    type="button"
    role="gridcell"
    class={`${state}${isLatest ? ' latest' : ''}${isUnderCrosshair ? ' under-crosshair' : ''}`}
    data-row={row}
    data-col={col}
    aria-label={`${squareName({ row, col })}, ${state}${percent === undefined ? '' : `, ${percent}%`}`}
    aria-disabled={isFiredAt || undefined}
    tabIndex={row + col === 0 ? 0 : -1}
  />
);

const Row = memoise(({ row, looks }: { row: number; looks: readonly Look[] }) => (
  <div role="row">
    {looks.map((look, col) => (
      <Cell key={col} row={row} col={col} {...look} />
    ))}
  </div>
));

/** The square that an element stands for, if it is a cell. */
export function squareOf(element: EventTarget | null): Square | undefined {
  const { row, col } = (element as HTMLElement | null)?.dataset ?? {};
  return row === undefined ? undefined : { row: Number(row), col: Number(col) };
}

export interface CellsProps {
  readonly label: string;
  /** Without `onPick`, the grid is read-only. */
  readonly onPick?: ((square: Square, isByKeyboard: boolean) => void) | undefined;
  /** Hears of the square under a mouse, or under the keyboard's focus. A finger points only as it taps. */
  readonly onPoint?: ((square: Square) => void) | undefined;
}

export function Cells({
  label,
  onPick,
  onPoint,
  size,
  lookOf,
}: CellsProps & { size: number; lookOf: (square: Square) => Look }) {
  const grid = useRef<HTMLDivElement>(null);
  const indexes = Array.from({ length: size }, (_, index) => index);

  function pick({ target, detail }: MouseEvent): void {
    const square = squareOf(target);
    if (square && !lookOf(square).isFiredAt) onPick?.(square, detail === 0);
  }

  function point({ target }: Event): void {
    const square = squareOf(target);
    if (square) onPoint?.(square);
  }

  /** The grid is one stop for the Tab key, which comes back to the cell that last had the focus. */
  function noteFocus(event: FocusEvent): void {
    const cell = event.target as HTMLElement;
    grid.current?.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
    cell.tabIndex = 0;
    if (cell.matches(':focus-visible')) point(event);
  }

  function moveFocus(event: KeyboardEvent): void {
    const [step, from] = [KEY_STEPS[event.key], squareOf(event.target)];
    if (!step || !from) return;
    event.preventDefault();
    const clamp = (index: number) => Math.max(0, Math.min(size - 1, index));
    grid.current?.querySelectorAll('button')[clamp(from.row + step.row) * size + clamp(from.col + step.col)]?.focus();
  }

  return (
    <div
      ref={grid}
      class="cells"
      role="grid"
      aria-label={label}
      aria-disabled={!onPick}
      onClick={pick}
      onKeyDown={moveFocus}
      onFocusIn={noteFocus}
      onPointerOver={(event) => event.pointerType !== 'touch' && point(event)}
    >
      {indexes.map((row) => (
        <Row key={row} row={row} looks={indexes.map((col) => lookOf({ row, col }))} />
      ))}
    </div>
  );
}
