import { type Placement, squaresBlockedBy } from '../ship.ts';
import { type Square, SquareSet } from '../squares.ts';
import { hitsOutside, type Knowledge } from './knowledge.ts';

/** How many placements one move may try, over all the squares that it asks about. This bounds the time of a move. */
const MAX_STEPS = 8_000;

/**
 * Returns a test for one move to use, which is false when no whole fleet fits the reports with a ship on the square.
 * Once the move has used up its steps, the test assumes that a fleet fits wherever one ship does.
 */
export function fleetSearch({ grid, afloat, openHits, touching }: Knowledge): (square: Square) => boolean {
  const left = afloat.map(({ count }) => count);
  let steps = 0;

  /** Lays a ship of `afloat[index]` if there is room, and says whether `layRest` can then finish the fleet. */
  function tryLaying(index: number, placement: Placement, taken: SquareSet, layRest: (taken: SquareSet) => boolean) {
    if (++steps > MAX_STEPS) return true;
    if (placement.hull.intersects(taken)) return false;
    left[index]!--;
    const fits = layRest(taken.union(squaresBlockedBy(placement, touching)));
    left[index]!++;
    return fits;
  }

  /** Ships of one length take their placements in list order, so that no fleet is tried twice. */
  function layUnseen(taken: SquareSet, index = 0, from = 0): boolean {
    if (index === afloat.length) return true;
    if (left[index] === 0) return layUnseen(taken, index + 1);
    const { unseen } = afloat[index]!;
    for (let at = from; at < unseen.length; at++)
      if (tryLaying(index, unseen[at]!, taken, (next) => layUnseen(next, index, at + 1))) return true;
    return false;
  }

  /** Lays one ship and then the rest of the fleet. `choices` lists where a ship of `afloat[index]` may go. */
  function layOneOf(choices: (index: number) => readonly Placement[], hits: readonly Square[], taken: SquareSet) {
    for (let index = 0; index < afloat.length; index++) {
      if (left[index] === 0) continue;
      for (const placement of choices(index))
        if (tryLaying(index, placement, taken, (next) => explainHits(hitsOutside(hits, placement), next))) return true;
    }
    return false;
  }

  function explainHits(hits: readonly Square[], taken: SquareSet): boolean {
    if (hits.length === 0) return layUnseen(taken);
    return layOneOf((index) => afloat[index]!.woundedAt.get(hits[0]!)!, hits, taken);
  }

  function couldHoldShip(square: Square): boolean {
    const through = (index: number) =>
      afloat[index]!.wounded.concat(afloat[index]!.unseen).filter(({ squares }) => squares.includes(square));
    return layOneOf(through, openHits, SquareSet.empty);
  }

  const verdicts = new Array<boolean | undefined>(grid.squares.length);
  return (square) => (verdicts[square] ??= couldHoldShip(square));
}
