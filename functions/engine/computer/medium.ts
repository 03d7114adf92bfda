import { type Random, shuffled } from '../random.ts';
import type { Square } from '../squares.ts';
import type { Knowledge } from './knowledge.ts';

/** Extends a line of hits if there is one, then tries beside a hit, then anywhere that a ship would fit. */
export function rankByFollowingUp({ grid, unfired, openHits, afloat }: Knowledge, random: Random): Square[] {
  const interest = grid.squares.map(() => 0);
  for (const { unseen } of afloat) for (const { squares } of unseen) for (const square of squares) interest[square] = 1;
  for (const { squares } of afloat.flatMap(({ wounded }) => wounded)) {
    const isHit = squares.map((square) => openHits.includes(square));
    const hits = isHit.filter(Boolean).length;
    for (const [index, square] of squares.entries()) {
      const besideHit = isHit[index - 1] || isHit[index + 1];
      interest[square] = Math.max(interest[square]!, 1 + (besideHit ? hits : 0));
    }
  }
  return shuffled(unfired, random).sort((a, b) => interest[b]! - interest[a]!);
}
