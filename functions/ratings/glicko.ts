// One rating period of Glicko-2, after Mark Glickman's "Example of the Glicko-2 system", whose letters these are.
import type { Skill } from '../players/rating.ts';

/** Rating points in one unit of the paper's own scale. */
export const SCALE = 173.7178;
/** How freely volatility moves. */
const TAU = 0.5;
const TOLERANCE = 1e-6;

export interface Estimate extends Skill {
  readonly volatility: number;
}

export interface Result {
  readonly opponent: Skill;
  readonly won: boolean;
}

/** The paper's step 5: it closes in on the root of `f` from both sides. */
function nextVolatility(sigma: number, phi: number, v: number, delta: number): number {
  const start = Math.log(sigma ** 2);
  const surprise = delta ** 2 - phi ** 2 - v;
  const f = (x: number) =>
    (Math.exp(x) * (surprise - Math.exp(x))) / (2 * (phi ** 2 + v + Math.exp(x)) ** 2) - (x - start) / TAU ** 2;

  let [a, b] = [start, surprise > 0 ? Math.log(surprise) : start - TAU];
  while (surprise <= 0 && f(b) < 0) b -= TAU;
  let [fa, fb] = [f(a), f(b)];
  while (Math.abs(b - a) > TOLERANCE) {
    const c = a + ((a - b) * fa) / (fb - fa);
    const fc = f(c);
    [a, fa] = fc * fb <= 0 ? [b, fb] : [a, fa / 2];
    [b, fb] = [c, fc];
  }
  return Math.exp(a / 2);
}

/** The estimate after one or more results. Nothing is rounded or bounded. */
export function rate(before: Estimate, results: readonly Result[]): Estimate {
  let information = 0;
  let excess = 0;
  for (const { opponent, won } of results) {
    const g = 1 / Math.sqrt(1 + (3 * (opponent.deviation / SCALE) ** 2) / Math.PI ** 2);
    const expected = 1 / (1 + Math.exp((-g * (before.value - opponent.value)) / SCALE));
    information += g ** 2 * expected * (1 - expected);
    excess += g * (Number(won) - expected);
  }
  const [phi, v] = [before.deviation / SCALE, 1 / information];
  const volatility = nextVolatility(before.volatility, phi, v, v * excess);
  const variance = 1 / (1 / (phi ** 2 + volatility ** 2) + information);
  return { value: before.value + SCALE * variance * excess, deviation: SCALE * Math.sqrt(variance), volatility };
}
