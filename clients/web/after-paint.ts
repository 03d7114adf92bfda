import { sleep } from '../sdk/calls.ts';

/** A hidden tab paints no frame, so the work goes ahead without one after this long. */
const LONGEST_WAIT_MS = 250;

/** Does the work once the next frame has been painted. */
export function afterPaint(work: () => void): void {
  const frameBegins = new Promise((resolve) => requestAnimationFrame(resolve));
  void Promise.race([frameBegins, sleep(LONGEST_WAIT_MS)]).then(() => setTimeout(work));
}
