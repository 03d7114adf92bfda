// Duels that are worked out beforehand, so that both products play the very same ones.
import type { NewGame } from '../../clients/sdk/index.ts';
import { chooseShots, type Point, PRESETS, randomFleet, type Ship } from '../../functions/engine/index.ts';
import { MINUTE, SECOND } from '../../functions/platform/time.ts';
import { sink } from '../computer/simulate.ts';
import { fastRandom } from '../support/fast-random.ts';
import { LARGEST_DUEL } from '../support/largest-duel.ts';
import { drawTurnTimes } from './turn-times.ts';

export interface DuelScript {
  /** Default: the classic ones. */
  readonly rules?: NewGame['rules'];
  /** Of the player who fires first, and of the other. */
  readonly fleets: readonly (readonly Ship[])[];
  /** The two players' shots, alternating. */
  readonly shots: readonly Point[];
  /** How long the player thinks before each shot. */
  readonly turnsMs: readonly number[];
}

/** The length of a mean duel. */
export const DUEL_MINUTES = 10;
/** Safely within the 60 s turn clock of a duel between strangers, so that nobody loses on time. */
const LONGEST_TURN_MS = 55 * SECOND;
const DRAWN_FOR_EACH = 20;

function drawDuel(seed: number): Omit<DuelScript, 'turnsMs'> {
  const random = fastRandom(seed);
  const rules = PRESETS.classic;
  const fleets = [randomFleet(rules, random), randomFleet(rules, random)];
  const shotsAt = (fleet: readonly Ship[]) => sink(rules, fleet, (reports) => chooseShots('hard', reports, 1, random));
  const shotsBy = [shotsAt(fleets[1]!), shotsAt(fleets[0]!)] as const;
  const length = Math.min(2 * shotsBy[0].length - 1, 2 * shotsBy[1].length);
  return { fleets, shots: Array.from({ length }, (_, at) => shotsBy[at % 2]![Math.floor(at / 2)]!) };
}

/** Classic duels between players who fire as `hard` does. They are picked evenly by length from many, so a few are typical. */
export function typicalDuels(count: number): DuelScript[] {
  const duels = Array.from({ length: count * DRAWN_FOR_EACH }, (_, seed) => drawDuel(seed))
    .sort((a, b) => a.shots.length - b.shots.length)
    .filter((_, rank) => rank % DRAWN_FOR_EACH === DRAWN_FOR_EACH / 2);
  const turns = duels.reduce((sum, { shots }) => sum + shots.length, 0);
  const meanMs = (count * DUEL_MINUTES * MINUTE) / turns;
  const times = drawTurnTimes(turns, { meanMs, longestMs: LONGEST_TURN_MS, seed: 1 });
  return duels.map((duel) => ({ ...duel, turnsMs: times.splice(0, duel.shots.length) }));
}

/** The longest possible duel, played in the same ten minutes. */
export function largestDuel(): DuelScript {
  const { rules, fleet, shots } = LARGEST_DUEL;
  return { rules, fleets: [fleet, fleet], shots, turnsMs: shots.map(() => (DUEL_MINUTES * MINUTE) / shots.length) };
}
