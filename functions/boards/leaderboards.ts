import { DEFAULT_SET } from '../engine/duel/rule-sets.ts';

export type Period = 'all' | 'week' | 'day';

/** One number of a result. It is stored with a fixed count of digits, so it runs from 0 to all nines. */
export interface SortKey<Field extends string = string> {
  readonly field: Field;
  readonly digits: number;
  readonly best: 'highest' | 'lowest';
}

/** All that differs between boards. Its name and order are part of the stored format. */
export interface Leaderboard<Field extends string = string> {
  readonly name: string;
  readonly periods: readonly Period[];
  /** The first key decides, and each later one breaks ties. */
  readonly order: readonly SortKey<Field>[];
  /** Whole numbers that an entry shows, and that do not affect its rank. */
  readonly details?: readonly Field[];
}

export const TEN_SHOT: Leaderboard<'score' | 'shots'> = {
  name: 'ten-shot',
  periods: ['all', 'week', 'day'],
  order: [
    { field: 'score', digits: 2, best: 'highest' },
    { field: 'shots', digits: 2, best: 'lowest' },
  ],
};

/** Each rated rule set has a ladder. That of `classic` keeps the name under which release 0.1.0 stored it. */
export const ladderFor = (ruleSet: string): Leaderboard<'rating'> => ({
  name: ruleSet === DEFAULT_SET ? 'ladder' : `ladder:${ruleSet}`,
  periods: ['all'],
  order: [{ field: 'rating', digits: 4, best: 'highest' }],
});

/** A ranking of this board is one season. */
export const seasonLadderFor = (ruleSet: string): Leaderboard<'rating' | 'games'> => ({
  name: `season:${ruleSet}`,
  periods: [],
  order: ladderFor(ruleSet).order,
  details: ['games'],
});

/** A ranking of this board is one arena. */
export const ARENA: Leaderboard<'won' | 'lost'> = {
  name: 'arena',
  periods: [],
  order: [{ field: 'won', digits: 5, best: 'highest' }],
  details: ['lost'],
};

/** The boards that hold each player's best game. Deletion, bans and the export cover every board that is listed here. */
export const SCORE_BOARDS = [TEN_SHOT];
