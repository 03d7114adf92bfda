import { fromSortable, toSortable } from '../platform/time.ts';

export interface Score {
  readonly playerId: string;
  readonly score: number;
  readonly shots: number;
  readonly achievedAt: number;
}

/** A score as text that sorts in board order: `<99 - score><shots>.<time>.<player id>`. */
export type Position = string;

/** The part of a position that decides rank. Ten-shot has only 21 of them. */
export type Result = string;

/** How many players hold each result. */
export type Counts = Readonly<Record<Result, number>>;

const twoDigits = (value: number): string => String(value).padStart(2, '0');

export const toPosition = ({ score, shots, achievedAt, playerId }: Score): Position =>
  `${twoDigits(99 - score)}${twoDigits(shots)}.${toSortable(achievedAt)}.${playerId}`;

export function fromPosition(position: Position): Score {
  const [result = '', time = '', playerId = ''] = position.split('.');
  return {
    playerId,
    score: 99 - Number(result.slice(0, 2)),
    shots: Number(result.slice(2)),
    achievedAt: fromSortable(time),
  };
}

export const resultOf = (position: Position): Result => position.slice(0, 4);

export function addCounts(...all: readonly Counts[]): Counts {
  const sum: Record<Result, number> = {};
  for (const [result, count] of all.flatMap((counts) => Object.entries(counts)))
    sum[result] = (sum[result] ?? 0) + count;
  return Object.fromEntries(Object.entries(sum).filter(([, count]) => count !== 0));
}

export const countOf = (position: Position | undefined, players = 1): Counts =>
  position ? { [resultOf(position)]: players } : {};

export const totalOf = (counts: Counts): number => Object.values(counts).reduce((sum, count) => sum + count, 0);

/** One more than the number of players with a better result. */
export const rankIn = (counts: Counts, position: Position): number =>
  Object.entries(counts).reduce((rank, [result, count]) => (result < resultOf(position) ? rank + count : rank), 1);
