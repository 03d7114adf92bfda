import { DAY, toIso } from '../platform/time.ts';

export type Period = 'all' | 'week' | 'day';

/** How long a day's or a week's board can be read after it ends. */
export const RETAINED_MS = 90 * DAY;
const WEEK = 7 * DAY;
// The epoch fell on a Thursday, and ISO weeks start on Monday.
const FIRST_MONDAY = 4 * DAY;

export interface Ranking {
  /** A week goes by the date of its Monday, so week 53 and the turn of the year are nothing special. */
  readonly key: string;
  readonly span?: { readonly start: number; readonly end: number };
}

export const ALL_TIME: Ranking = { key: 'ten-shot/all' };

export function rankingAt(period: Period, time: number): Ranking {
  if (period === 'all') return ALL_TIME;
  const [length, origin] = period === 'day' ? [DAY, 0] : [WEEK, FIRST_MONDAY];
  const start = origin + Math.floor((time - origin) / length) * length;
  return { key: `ten-shot/${period}/${toIso(start).slice(0, 10)}`, span: { start, end: start + length } };
}

export function rankingWithKey(key: string): Ranking {
  const [, period, date = ''] = key.split('/');
  return rankingAt(period as Period, Date.parse(date));
}

export const isRetained = ({ span }: Ranking, now: number): boolean => !span || now < span.end + RETAINED_MS;

/** The boards, still readable, that a game ending at `time` counts towards. */
export const rankingsAt = (time: number, now: number): Ranking[] =>
  (['all', 'week', 'day'] as const)
    .map((period) => rankingAt(period, time))
    .filter((ranking) => isRetained(ranking, now));
