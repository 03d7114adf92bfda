// Guards against two things that can go wrong whenever a screen changes: a stray second tap, and lost focus.

const DOUBLE_TAP_MS = 500;
/**
 * A second tap counts as an accident within this distance of the first. The distance is smaller if the screen has not changed,
 * because the player may then really want the neighbouring control.
 */
const DOUBLE_TAP_PIXELS = { afterChange: 24, onNeighbour: 12 };

export interface Tap {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  readonly control: Pick<Element, 'isConnected' | 'textContent' | 'closest'>;
  /** What the control said when it was tapped. */
  readonly text: string | null;
}

/** Whether this tap is the second half of a double tap, and would do something else than the first half did. */
export function isStrayTap(first: Tap | undefined, tap: Tap): boolean {
  if (!first || tap.time - first.time >= DOUBLE_TAP_MS) return false;
  const { control, text } = first;
  const distance = Math.hypot(tap.x - first.x, tap.y - first.y);
  const hasChanged = !control.isConnected || control.textContent !== text || !!control.closest('dialog:not([open])');
  return hasChanged
    ? distance < DOUBLE_TAP_PIXELS.afterChange
    : tap.control !== control && distance < DOUBLE_TAP_PIXELS.onNeighbour;
}

export function guardAgainstDoubleTaps(): void {
  let last: Tap | undefined;
  function check(click: MouseEvent): void {
    // A click that came from the keyboard has no position, and is never a double tap.
    if (click.detail === 0 || !(click.target instanceof Element)) return;
    const control = click.target.closest('button, a, summary, label') ?? click.target;
    const tap = { time: click.timeStamp, x: click.clientX, y: click.clientY, control, text: control.textContent };
    if (isStrayTap(last, tap)) {
      click.stopPropagation();
      click.preventDefault();
    } else {
      last = tap;
    }
  }
  addEventListener('click', check, { capture: true });
}

/** When the focused control goes, a keyboard or a screen reader would be sent back to the top of the page. */
export function keepFocus(root: Element): void {
  new MutationObserver(() => {
    if (document.activeElement === document.body) root.querySelector('h1')?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
