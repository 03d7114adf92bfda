import { DAY, toIso } from '../platform/time.ts';

export type Period = 'all' | 'week' | 'day';

/** How long a day's or a week's board can be read after it ends. */
export const RETAINED_MS = 90 * DAY;
const WEEK = 7 * DAY;
// The epoch fell on a Thursday, and ISO weeks start on Monday.
const FIRST_MONDAY = 4 * DAY;

export interface Board {
  /** A week goes by the date of its Monday, so week 53 and the turn of the year are nothing special. */
  readonly key: string;
  readonly span?: { readonly start: number; readonly end: number };
}

export const ALL_TIME: Board = { key: 'ten-shot/all' };

export function boardAt(period: Period, time: number): Board {
  if (period === 'all') return ALL_TIME;
  const [length, origin] = period === 'day' ? [DAY, 0] : [WEEK, FIRST_MONDAY];
  const start = origin + Math.floor((time - origin) / length) * length;
  return { key: `ten-shot/${period}/${toIso(start).slice(0, 10)}`, span: { start, end: start + length } };
}

export function boardWithKey(key: string): Board {
  const [, period, date = ''] = key.split('/');
  return boardAt(period as Period, Date.parse(date));
}

export const isRetained = ({ span }: Board, now: number): boolean => !span || now < span.end + RETAINED_MS;

/** The boards, still readable, that a game ending at `time` counts towards. */
export const boardsAt = (time: number, now: number): Board[] =>
  (['all', 'week', 'day'] as const).map((period) => boardAt(period, time)).filter((board) => isRetained(board, now));
