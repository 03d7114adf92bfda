// A player's ratings and record, as they are kept on their item. The folder `ratings` works them out.
import { DEFAULT_SET } from '../engine/duel/rule-sets.ts';

/** What an opponent is told, and what pairing goes by. */
export interface Skill {
  /** Whole. */
  readonly value: number;
  readonly deviation: number;
}

/** As it stood after the player's last rated game. */
export interface Rating extends Skill {
  readonly volatility: number;
  /** Voided games stay in this count, because it numbers the rows of the history. */
  readonly games: number;
  readonly playedAt: number;
}

/** All that a player has for one rated rule set. */
export interface SetRating {
  readonly rating?: Rating | undefined;
  /** How many of the games in `rating` were voided. */
  readonly voidedGames?: number | undefined;
  /** Set once the rating has been fit for the ladder, so that the player may have an entry there. */
  readonly mayBeOnLadder?: true | undefined;
}

/** The fields of the set `classic` are on the player's item itself, where release 0.1.0 stored them. */
export interface Ratings extends SetRating {
  /** By the id of their rule set. */
  readonly otherRatings?: Readonly<Record<string, SetRating>> | undefined;
}

export function ratingFor(player: Ratings | undefined, ruleSet: string): SetRating {
  if (ruleSet === DEFAULT_SET) return player ?? {};
  const others = player?.otherRatings ?? {};
  // A set may have an id such as `constructor`.
  return Object.hasOwn(others, ruleSet) ? others[ruleSet]! : {};
}

export function withRatingFor<Player extends Ratings>(player: Player, ruleSet: string, change: SetRating): Player {
  if (ruleSet === DEFAULT_SET) return { ...player, ...change };
  return {
    ...player,
    otherRatings: { ...player.otherRatings, [ruleSet]: { ...ratingFor(player, ruleSet), ...change } },
  };
}

/** Every rule set in which the player may have a rating. */
export const ratedSetsOf = ({ otherRatings = {} }: Ratings): string[] => [
  DEFAULT_SET,
  ...Object.keys(otherRatings).sort(),
];

export const ratedGamesOf = ({ rating, voidedGames = 0 }: SetRating): number => (rating?.games ?? 0) - voidedGames;

/** Of duels with people that had a winner. */
export interface DuelRecord {
  readonly won: number;
  readonly lost: number;
  /** Wins since the last loss. */
  readonly streak: number;
  /** `rowIdOf` the last loss, and the streak that it ended, so that voiding it can give the streak back. */
  readonly lastLoss?: { readonly id: string; readonly streak: number } | undefined;
}

/** A game that is in the player's figures, and may still be marked as owed. */
export interface Counted {
  /** Names the game: see games/count-once.ts. */
  readonly id: string;
  /** The rating that it led to, if it was rated. */
  readonly after?: Pick<Rating, 'value' | 'games'> | undefined;
  /** That rating was not provisional. */
  readonly isEstablished?: true | undefined;
  /** The points that it added. An earlier release did not keep them here, and added the game's own `ratingChange`. */
  readonly change?: number | undefined;
  /** For the voiding of a rated game: the player's `voidedGames` after it. */
  readonly voidNumber?: number | undefined;
}

export const PROVISIONAL_ABOVE = 110;
export const isProvisional = ({ deviation }: Skill): boolean => deviation > PROVISIONAL_ABOVE;
