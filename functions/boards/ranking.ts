import { DEFAULT_SET } from '../engine/duel/rule-sets.ts';
import { arenaEndsAt } from '../games/arena-times.ts';
import { DAY, toIso } from '../platform/time.ts';
import type { StoredPlayer } from '../players/player.ts';
import { ARENA, type Leaderboard, ladderFor, type Period, SCORE_BOARDS, seasonLadderFor } from './leaderboards.ts';

/** How long the ranking of a day, a week or an arena can be read after it ends. */
export const RETAINED_MS = 90 * DAY;
const WEEK = 7 * DAY;
// The epoch fell on a Thursday, and ISO weeks start on Monday.
const FIRST_MONDAY = 4 * DAY;

/** One leaderboard over one stretch of time. */
export interface Ranking<Field extends string = string> {
  readonly leaderboard: Leaderboard<Field>;
  /** A week's key has the date of its Monday, so week 53 and the turn of the year need no special case. */
  readonly key: string;
  readonly span?: { readonly start?: number; readonly end: number };
}

export const allTime = <Field extends string>(leaderboard: Leaderboard<Field>): Ranking<Field> => ({
  leaderboard,
  key: `${leaderboard.name}/all`,
});

export const ladderOf = (ruleSet: string) => allTime(ladderFor(ruleSet));

/** A season's ladder has no `span`, because it is kept for good. */
export function seasonLadderOf(ruleSet: string, seasonId: string) {
  const leaderboard = seasonLadderFor(ruleSet);
  return { leaderboard, key: `${leaderboard.name}/${seasonId}` };
}

export const standingsOf = (arenaId: string): Ranking<'won' | 'lost'> => ({
  leaderboard: ARENA,
  key: `${ARENA.name}/${arenaId}`,
  span: { end: arenaEndsAt(arenaId) },
});

export function rankingAt<Field extends string>(
  leaderboard: Leaderboard<Field>,
  period: Period,
  time: number,
): Ranking<Field> {
  if (period === 'all') return allTime(leaderboard);
  const [length, origin] = period === 'day' ? [DAY, 0] : [WEEK, FIRST_MONDAY];
  const start = origin + Math.floor((time - origin) / length) * length;
  const key = `${leaderboard.name}/${period}/${toIso(start).slice(0, 10)}`;
  return { leaderboard, key, span: { start, end: start + length } };
}

/** Undefined for a leaderboard that this release does not have. */
export function rankingWithKey(key: string): Ranking | undefined {
  const [name = '', period = '', date = ''] = key.split('/');
  const [family, ruleSet = DEFAULT_SET] = name.split(':');
  if (family === 'ladder') return ladderOf(ruleSet);
  if (family === 'season') return seasonLadderOf(ruleSet, period);
  if (family === ARENA.name) return standingsOf(period);
  const leaderboard = SCORE_BOARDS.find((candidate) => candidate.name === name);
  return leaderboard && rankingAt(leaderboard, period as Period, Date.parse(date));
}

export const isRetained = ({ span }: Ranking, now: number): boolean => !span || now < span.end + RETAINED_MS;

/** The rankings that a game ending at `time` counts towards, without those that can no longer be read. */
export const rankingsAt = <Field extends string>(leaderboard: Leaderboard<Field>, time: number, now: number) =>
  leaderboard.periods
    .map((period) => rankingAt(leaderboard, period, time))
    .filter((ranking) => isRetained(ranking, now));

/** Every readable ranking of the score boards in which a player may have an entry. */
export function rankingsOf({ scoreDays = [] }: StoredPlayer, now: number) {
  const rankings = SCORE_BOARDS.flatMap((board) => scoreDays.flatMap((day) => rankingsAt(board, day * DAY, now)));
  return [...new Map(rankings.map((ranking) => [ranking.key, ranking])).values()];
}
