import { type Placement, squaresBlockedBy } from '../ship.ts';
import { type Square, SquareSet } from '../squares.ts';
import { type Knowledge, unexplainedHit } from './knowledge.ts';

// This limit bounds the time of a move. A search that reaches it assumes that a fleet fits.
const MAX_STEPS = 20_000;

/** False when no whole fleet fits the reports with a ship on `square`. */
export function couldHoldShip(knowledge: Knowledge, square: Square): boolean {
  const { afloat, touching } = knowledge;
  const left = afloat.map((ships) => ships.count);
  let steps = 0;

  function tryLaying(index: number, placement: Placement, hulls: SquareSet, taken: SquareSet): boolean {
    if (placement.hull.intersects(taken)) return false;
    left[index]!--;
    const fits = complete(hulls.union(placement.hull), taken.union(squaresBlockedBy(placement, touching)));
    left[index]!++;
    return fits;
  }

  function complete(hulls: SquareSet, taken: SquareSet): boolean {
    if (++steps > MAX_STEPS) return true;
    const needed = hulls.has(square) ? unexplainedHit(knowledge, hulls) : square;
    if (needed === undefined) {
      const next = left.findIndex((count) => count > 0);
      return next < 0 || afloat[next]!.unseen.some((placement) => tryLaying(next, placement, hulls, taken));
    }
    return afloat.some(({ wounded, unseen }, index) => {
      const fits = (placement: Placement) =>
        placement.squares.includes(needed) && tryLaying(index, placement, hulls, taken);
      return left[index]! > 0 && (wounded.some(fits) || (needed === square && unseen.some(fits)));
    });
  }

  return complete(SquareSet.empty, SquareSet.empty);
}
