import type { Square } from '../../sdk/index.ts';
import { squareOf } from './cells.tsx';

// A press that moves less than this is a tap.
const DRAG_PIXELS = 8;

export const squareUnder = ({ clientX, clientY }: PointerEvent): Square | undefined =>
  squareOf(document.elementFromPoint(clientX, clientY));

export interface Drag {
  start(): void;
  over(square: Square | undefined): void;
  drop(square: Square | undefined): void;
}

/** Follows a mouse, a finger or a pen from the press that may begin a drag. */
export function trackDrag(press: PointerEvent, drag: Drag): void {
  const tracking = new AbortController();
  const { signal } = tracking;
  let dragging = false;

  function move(event: PointerEvent): void {
    if (!dragging && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < DRAG_PIXELS) return;
    if (!dragging) drag.start();
    dragging = true;
    drag.over(squareUnder(event));
  }

  function release(event: PointerEvent): void {
    tracking.abort();
    if (!dragging) return;
    drag.drop(event.type === 'pointerup' ? squareUnder(event) : undefined);
    // A drag that ends where it began is followed by a click, which must not count as a tap.
    const swallow = (click: Event) => click.stopPropagation();
    addEventListener('click', swallow, { capture: true, once: true });
    setTimeout(() => removeEventListener('click', swallow, { capture: true }));
  }

  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', release, { signal });
  addEventListener('pointercancel', release, { signal });
}
