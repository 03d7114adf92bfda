// How long players think. Most turns are quick and a few are slow, and the slow ones are what cost pings and fetches.
import type { Random } from '../../functions/engine/index.ts';
import { fastRandom } from '../support/fast-random.ts';
import { mean } from '../support/stats.ts';

/** The standard deviation of a turn time's logarithm. */
const SIGMA = 1;
const STEPS = 2 ** 32;

/** By the Box-Muller method. */
function drawStandardNormal(random: Random): number {
  const uniform = () => (random(STEPS) + 0.5) / STEPS;
  return Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

interface TurnTimeOptions {
  readonly meanMs: number;
  readonly longestMs: number;
  readonly seed: number;
}

/** Log-normal times that are capped at `longestMs`, and scaled so that their mean after the cap is `meanMs`. */
export function drawTurnTimes(count: number, { meanMs, longestMs, seed }: TurnTimeOptions): number[] {
  if (!(meanMs > 0 && meanMs < longestMs))
    throw new RangeError(`The mean turn must be above 0 and below ${longestMs} ms, not ${meanMs} ms.`);
  const random = fastRandom(seed);
  const draws = Array.from({ length: count }, () => Math.exp(SIGMA * drawStandardNormal(random)));
  const scaledBy = (scale: number) => draws.map((draw) => Math.min(longestMs, draw * scale));
  // The mean rises with the scale, so bisection finds the scale. At `high`, every turn is at the cap.
  let [low, high] = [0, longestMs / draws.reduce((least, draw) => Math.min(least, draw), 1)];
  for (let step = 0; step < 60; step++) {
    const middle = (low + high) / 2;
    if (mean(scaledBy(middle)) < meanMs) low = middle;
    else high = middle;
  }
  return scaledBy(high);
}
