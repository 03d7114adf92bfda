import type { Placement } from '../ship.ts';
import { spanOf, type TakenSquares } from './taken-squares.ts';

/**
 * Some placements of one length, each with the weight of the sampled fleets in which a ship could lie there. The
 * analysis spends most of its time in these loops, so they use typed arrays and allocate nothing.
 */
export class PlacementTally {
  private readonly spans: Int32Array;
  private readonly weights: Float64Array;
  /** The indexes of the placements that the last call of `findFitting` found. */
  private readonly fitting: Int32Array;

  constructor(
    private readonly placements: readonly Placement[],
    size: number,
  ) {
    this.spans = new Int32Array(placements.map((placement) => spanOf(placement, size)));
    this.weights = new Float64Array(placements.length);
    this.fitting = new Int32Array(placements.length);
  }

  /** Returns how many of the placements fit. */
  private findFitting(taken: TakenSquares): number {
    const { spans, fitting } = this;
    let count = 0;
    for (let index = 0; index < spans.length; index++) if (taken.hasRoomFor(spans[index]!)) fitting[count++] = index;
    return count;
  }

  /** Picks one of the placements that fit, and says how many it had to choose from. */
  pick(taken: TakenSquares, fraction: () => number): { placement: Placement; choices: number } | undefined {
    const choices = this.findFitting(taken);
    if (choices === 0) return undefined;
    return { placement: this.placements[this.fitting[Math.floor(fraction() * choices)]!]!, choices };
  }

  /** Shares the weight equally among the placements that fit. */
  share(weight: number, taken: TakenSquares): void {
    const { weights, fitting } = this;
    const count = this.findFitting(taken);
    const each = weight / count;
    for (let index = 0; index < count; index++) weights[fitting[index]!]! += each;
  }

  /** Adds each placement's weight to each of its squares. */
  addTo(squareWeights: Float64Array): void {
    for (let index = 0; index < this.placements.length; index++)
      for (const square of this.placements[index]!.squares) squareWeights[square]! += this.weights[index]!;
  }
}
