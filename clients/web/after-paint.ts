import { sleep } from '../sdk/calls.ts';

/** A hidden tab paints no frame, so the wait needs an end. This one is well past the 100 ms that a tap may take. */
const LONGEST_WAIT_MS = 250;

/** Does the work once the next frame has been painted, or after `LONGEST_WAIT_MS` if none is. */
export function afterPaint(work: () => void): void {
  const frameBegins = new Promise((resolve) => requestAnimationFrame(resolve));
  void Promise.race([frameBegins, sleep(LONGEST_WAIT_MS)]).then(() => setTimeout(work));
}
