import { type Direction, STEPS } from './aiming.ts';

interface ArrowsProps {
  /** What the arrows move, for a screen reader. */
  readonly subject: string;
  /** Without `onMove` the arrows are greyed. */
  readonly onMove: ((direction: Direction) => void) | undefined;
}

/** Four buttons that correct a tap on a large board, one square at a time. */
export const Arrows = ({ subject, onMove }: ArrowsProps) => (
  <div class="arrows">
    {(Object.keys(STEPS) as Direction[]).map((direction) => (
      <button
        type="button"
        key={direction}
        class={`step to-${direction}`}
        aria-label={`Move the ${subject} ${direction}`}
        aria-disabled={!onMove}
        onClick={() => onMove?.(direction)}
      />
    ))}
  </div>
);
