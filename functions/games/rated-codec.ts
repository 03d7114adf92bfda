// A seat's part in a rated duel, as two 16-bit numbers, and three more once there is a winner. As text they would take the
// longest duel past one write unit.
import type { Occupant } from './record.ts';

// Small enough to lose nothing that shows, and large enough for the largest change to fit.
const PRECISION_UNIT = 4e-9;
const VOLATILITY_UNIT = 1e-6;

export function packRated({ skill, ratingChange: change }: Partial<Occupant> = {}): Uint8Array | undefined {
  if (!skill) return undefined;
  const changes = change ? [change.value, change.precision / PRECISION_UNIT, change.volatility / VOLATILITY_UNIT] : [];
  const numbers = [skill.value, skill.deviation, ...changes];
  const bytes = Buffer.alloc(2 * numbers.length);
  for (const [at, number] of numbers.entries()) bytes.writeInt16BE(Math.round(number), 2 * at);
  return bytes;
}

export function unpackRated(packed: Uint8Array): Pick<Occupant, 'skill' | 'ratingChange'> {
  const bytes = Buffer.from(packed);
  const number = (at: number) => bytes.readInt16BE(2 * at);
  const skill = { value: number(0), deviation: number(1) };
  if (bytes.length === 4) return { skill };
  const ratingChange = {
    value: number(2),
    precision: number(3) * PRECISION_UNIT,
    volatility: number(4) * VOLATILITY_UNIT,
  };
  return { skill, ratingChange };
}
