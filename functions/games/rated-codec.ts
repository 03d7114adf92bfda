// Stores one player's ratings in a rated duel as 16-bit numbers: two from the pairing, and four more once there is a winner.
// As text they would take the longest duel past one write unit.
import { assertReadsBack } from '../engine/read-back.ts';
import type { Occupant } from './record.ts';

// The numbers are: value, deviation, rating change, 0, deviation at the end, value at the end.
// An earlier release stored five numbers, and took the last two for tiny changes to a rating's deviation and volatility. With a
// zero and a deviation in those places, it can still read a game after a rollback.
const EARLIER_COUNT = 5;

/** Throws on what 16-bit whole numbers cannot hold. */
export function packRated({ skill, ratingChange, skillAtEnd }: Partial<Occupant> = {}): Uint8Array | undefined {
  if (!skill) return undefined;
  const numbers = [skill.value, skill.deviation];
  if (ratingChange !== undefined && skillAtEnd) numbers.push(ratingChange, 0, skillAtEnd.deviation, skillAtEnd.value);
  const bytes = Buffer.alloc(2 * numbers.length);
  for (const [at, number] of numbers.entries()) bytes.writeInt16BE(number, 2 * at);
  assertReadsBack('seat', { skill, ratingChange, skillAtEnd }, unpackRated(bytes));
  return bytes;
}

export function unpackRated(packed: Uint8Array): Pick<Occupant, 'skill' | 'ratingChange' | 'skillAtEnd'> {
  const bytes = Buffer.from(packed);
  const number = (at: number) => bytes.readInt16BE(2 * at);
  const count = bytes.length / 2;
  const skill = { value: number(0), deviation: number(1) };
  if (count === 2) return { skill };
  // Where no skill at the end was stored, the skill at the pairing stands in for it.
  const skillAtEnd = count === EARLIER_COUNT ? skill : { value: number(5), deviation: number(4) };
  return { skill, ratingChange: number(2), skillAtEnd };
}
