// A seat's part in a rated duel, as 16-bit numbers: two from the pairing, and five more once there is a winner. As text they
// would take the longest duel past one write unit.
import type { Occupant } from './record.ts';

/** Format 3 has two numbers here that nothing reads now. They keep their place, so that a rollback can still read the game. */
const UNUSED = [0, 0];

export function packRated({ skill, ratingChange, skillAtEnd }: Partial<Occupant> = {}): Uint8Array | undefined {
  if (!skill) return undefined;
  const numbers = [skill.value, skill.deviation];
  if (ratingChange !== undefined && skillAtEnd)
    numbers.push(ratingChange, ...UNUSED, skillAtEnd.value, skillAtEnd.deviation);
  const bytes = Buffer.alloc(2 * numbers.length);
  for (const [at, number] of numbers.entries()) bytes.writeInt16BE(number, 2 * at);
  return bytes;
}

export function unpackRated(packed: Uint8Array): Pick<Occupant, 'skill' | 'ratingChange' | 'skillAtEnd'> {
  const bytes = Buffer.from(packed);
  const number = (at: number) => bytes.readInt16BE(2 * at);
  const skillFrom = (at: number) => ({ value: number(at), deviation: number(at + 1) });
  const count = bytes.length / 2;
  if (count === 2) return { skill: skillFrom(0) };
  // An earlier release stored five numbers, with no skill at the end. The skill at the pairing stands in for it.
  return { skill: skillFrom(0), ratingChange: number(2), skillAtEnd: skillFrom(count === 5 ? 0 : 5) };
}
