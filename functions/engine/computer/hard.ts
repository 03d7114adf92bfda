import { STANDARD_GRID } from '../grid.ts';
import type { Random } from '../random.ts';
import type { Square } from '../squares.ts';
import { type Belief, believe } from './belief.ts';
import { fleetSearch } from './fleet-search.ts';
import { imagineMisses, type Knowledge, type Reports, study } from './knowledge.ts';
import { rankByCounting } from './rank-by-counting.ts';
import { rankByNetwork } from './rank-by-network.ts';

/** The squares that are likely to be part of a ship already hit, likeliest first. */
function promising({ unfired }: Knowledge, { wounded }: Belief): Square[] {
  return unfired.filter((square) => wounded[square]! > 0.2).sort((a, b) => wounded[b]! - wounded[a]!);
}

/**
 * A salvo first follows up earlier hits. Each remaining shot is chosen as if the shots before it had missed, which
 * spreads them out.
 */
export function chooseByProbability(reports: Reports, count: number, random: Random): Square[] {
  const known = study(reports);
  const belief = believe(known);
  // The network was trained on the standard grid alone.
  const rank = known.grid === STANDARD_GRID ? rankByNetwork : rankByCounting;
  const isOpening = reports.shots.length === 0;
  const ranked = rank(known, belief, isOpening, random);
  const couldHoldShip = fleetSearch(known);
  const chosen = count > 1 ? promising(known, belief).filter(couldHoldShip).slice(0, count) : [];

  function bestAfterMisses(): Square[] {
    const imagined = imagineMisses(known, chosen);
    return rank(imagined, believe(imagined), isOpening, random).slice(0, 1);
  }

  while (chosen.length < count) {
    const preferred = chosen.length > 0 ? bestAfterMisses() : [];
    const open = [...preferred, ...ranked].filter((square) => !chosen.includes(square));
    // A salvo can be larger than the number of squares that could still hold a ship.
    chosen.push(open.find(couldHoldShip) ?? open[0]!);
  }
  return chosen;
}
