// Which fleets a duel may have.
import type { FleetRules } from './fleet.ts';
import { SIZE } from './squares.ts';

/** Denser fleets would take too long to draw at random. test/long/fleets.test.ts draws the densest fleets that these allow. */
const PERCENT_COVERED = { touching: 30, apart: 20 };

/** The first releases allowed ships of up to 5 squares. */
export const hasLongShip = (fleet: readonly number[]): boolean => Math.max(...fleet) > 5;

export function flawInFleet({ size = SIZE, fleet, touching }: FleetRules): string | undefined {
  const longest = Math.max(...fleet);
  if (longest > size) return `fleet has a ship of length ${longest}, which is longer than size ${size}`;

  const most = Math.floor((size * size * PERCENT_COVERED[touching ? 'touching' : 'apart']) / 100);
  const squares = fleet.reduce((sum, length) => sum + length, 0);
  const where = `${size === SIZE ? '' : ` at size ${size}`}${touching ? '' : ' without touching'}`;
  return squares > most ? `fleet covers ${squares} squares, and the most is ${most}${where}` : undefined;
}
