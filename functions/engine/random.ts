/** Returns a whole number from 0 up to, but not including, `bound` (at most 2³²), each equally likely. */
export type Random = (bound: number) => number;

/** Returns the SHA-256 of UTF-8 text, in lower-case hex. */
export type Sha256 = (text: string) => string;

const WORD = 2 ** 32;

/** A repeatable stream of draws. Seeded games depend on it, so its output must never change. */
export function randomFromSeed(seed: string, sha256: Sha256): Random {
  let block = 0;
  let digits = '';
  return function draw(bound): number {
    if (digits === '') digits = sha256(`${block++}:${seed}`);
    const word = Number.parseInt(digits.slice(0, 8), 16);
    digits = digits.slice(8);
    // Rejection sampling: words above the last whole multiple of `bound` are skipped, because they would favour small
    // results.
    return word < WORD - (WORD % bound) ? word % bound : draw(bound);
  };
}

export const randomFraction = (random: Random): number => random(WORD) / WORD;

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random(items.length)] as T;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}

/** 128 bits in hex. */
export function randomSalt(random: Random): string {
  return Array.from({ length: 4 }, () => random(WORD).toString(16).padStart(8, '0')).join('');
}
