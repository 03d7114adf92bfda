// Guards against two things that can go wrong whenever a screen changes: a stray second tap, and lost focus.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;

/** The second half of a double tap must not press whatever has taken the place of what the first half pressed. */
export function guardAgainstDoubleTaps(): void {
  let last: { click: MouseEvent; target: Node } | undefined;
  function check(click: MouseEvent): void {
    // A click that came from the keyboard has no position, and is never a double tap.
    if (click.detail === 0 || !(click.target instanceof Node)) return;
    const isRepeat =
      last &&
      click.timeStamp - last.click.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(click.clientX - last.click.clientX, click.clientY - last.click.clientY) < DOUBLE_TAP_PIXELS;
    if (isRepeat && last && (!last.target.isConnected || last.target.parentElement?.closest('dialog:not([open])'))) {
      click.stopPropagation();
      click.preventDefault();
    } else {
      last = { click, target: click.target };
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
