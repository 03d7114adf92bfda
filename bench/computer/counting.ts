import { type Reports, study } from '../../functions/engine/computer/knowledge.ts';
import { pick, type Random } from '../../functions/engine/random.ts';
import type { Square } from '../../functions/engine/squares.ts';

/** The usual strong shooter: counts each ship's possible placements, 50 times over for each open hit covered. */
export function countPlacements(reports: Reports, random: Random): Square {
  const { afloat, openHits, unfired } = study(reports);
  const counts = new Float64Array(100);
  for (const { wounded, unseen, count } of afloat) {
    for (const { squares } of unseen) for (const square of squares) counts[square]! += count;
    for (const { squares } of wounded) {
      const weight = count * 50 ** squares.filter((square) => openHits.includes(square)).length;
      for (const square of squares) counts[square]! += weight;
    }
  }
  const most = Math.max(...unfired.map((square) => counts[square]!));
  return pick(
    unfired.filter((square) => counts[square] === most),
    random,
  );
}
