// The calendar of seasons. A season is a month or a quarter in UTC, and its id says which.
import { SEASON_ID } from '../contract/text.ts';

export interface SeasonOptions {
  readonly every: 'month' | 'quarter';
  /** The rated games that a player needs in a season to be on its ladder. */
  readonly minGames: number;
}

export const DEFAULT_SEASONS: SeasonOptions = { every: 'month', minGames: 5 };

export interface Season {
  readonly id: string;
  readonly start: number;
  readonly end: number;
}

export function seasonAt({ every }: Pick<SeasonOptions, 'every'>, time: number): Season {
  const [year, month] = [new Date(time).getUTCFullYear(), new Date(time).getUTCMonth()];
  const months = every === 'month' ? 1 : 3;
  const first = month - (month % months);
  const part = every === 'month' ? String(month + 1).padStart(2, '0') : `Q${first / 3 + 1}`;
  return { id: `${year}-${part}`, start: Date.UTC(year, first), end: Date.UTC(year, first + months) };
}

/** The id must match `SEASON_ID`. */
export function seasonWithId(id: string): Season {
  const [, year, month, quarter] = SEASON_ID.exec(id)!;
  const firstMonth = month ? Number(month) - 1 : 3 * (Number(quarter) - 1);
  return seasonAt({ every: month ? 'month' : 'quarter' }, Date.UTC(Number(year), firstMonth));
}
