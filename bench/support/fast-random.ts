import type { Random } from '../../functions/engine/random.ts';

/** A quick seeded generator (a Weyl sequence through an integer mixer), for simulations only. */
export function fastRandom(seed: number): Random {
  const mix = (value: number) => {
    const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
    return (twice ^ (twice >>> 15)) >>> 0;
  };
  let state = mix(seed);
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    return Math.floor((mix(state) / 2 ** 32) * bound);
  };
}
