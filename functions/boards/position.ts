import { fromSortable, toSortable } from '../platform/time.ts';
import type { Leaderboard, SortKey } from './leaderboards.ts';

export type Score<Field extends string> = Readonly<Record<Field, number>> & {
  readonly playerId: string;
  readonly achievedAt: number;
};

/** A score as text that sorts best first: `<the digits of each sort key>.<time>.<player id>`. Any details follow the time, each after a `-`. */
export type Position = string;

const largest = ({ digits }: SortKey): number => 10 ** digits - 1;

/** Turns a value into a number that is smaller when it is better, and back. */
const flip = (key: SortKey, value: number): number => (key.best === 'highest' ? largest(key) - value : value);

/** Throws for a score that would sort in the wrong place, or read back as another. */
export function toPosition<Field extends string>(
  { name, order, details = [] }: Leaderboard<Field>,
  score: Score<Field>,
): Position {
  const digits = order.map((key) => {
    const value: number = score[key.field];
    if (!Number.isInteger(value) || value < 0 || value > largest(key)) {
      throw new RangeError(`The ${name} board sorts ${key.field} from 0 to ${largest(key)}, and cannot take ${value}.`);
    }
    return String(flip(key, value)).padStart(key.digits, '0');
  });
  const time = [toSortable(score.achievedAt), ...details.map((field) => score[field])].join('-');
  return `${digits.join('')}.${time}.${score.playerId}`;
}

export function fromPosition<Field extends string>(
  { order, details = [] }: Leaderboard<Field>,
  position: Position,
): Score<Field> {
  const [result = '', time = '', playerId = ''] = position.split('.');
  const digits = [...result];
  const values = order.map((key) => [key.field, flip(key, Number(digits.splice(0, key.digits).join('')))]);
  const shown = details.map((field, index) => [field, Number(time.split('-')[index + 1])]);
  return { ...Object.fromEntries([...values, ...shown]), achievedAt: fromSortable(time), playerId };
}
