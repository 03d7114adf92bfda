// A player's rating and record, as they are kept on their item. The folder `ratings` works them out.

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
  /** The points that it added. An earlier release did not keep them here, and added the game's own `ratingChange`. */
  readonly change?: number | undefined;
  /** For the voiding of a rated game: the player's `voidedGames` after it. */
  readonly voidNumber?: number | undefined;
}

export const PROVISIONAL_ABOVE = 110;
export const isProvisional = ({ deviation }: Skill): boolean => deviation > PROVISIONAL_ABOVE;
