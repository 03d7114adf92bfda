export const LIMITS = {
  bodyBytes: 16 * 1024,
  bodyDepth: 8,
  nameCharacters: 32,
  nameBytes: 256,
  labelBytes: 64,
  seedLength: 256,
  idempotencyKeyLength: 255,
  pageSize: 100,
  neighbours: 25,
} as const;

/** Calls allowed in each clock hour. 0 turns a limit off. */
export interface RateLimits {
  /** From one address. */
  readonly signUps: number;
  /** By one player, rematches included. */
  readonly newGames: number;
  /** From one address, right or wrong. */
  readonly inviteGuesses: number;
  /** By one player. */
  readonly socketTickets: number;
}

export const DEFAULT_RATE_LIMITS: RateLimits = { signUps: 300, newGames: 600, inviteGuesses: 600, socketTickets: 600 };
export const NO_RATE_LIMITS: RateLimits = { signUps: 0, newGames: 0, inviteGuesses: 0, socketTickets: 0 };

/** Whose calls each limit counts. */
export const LIMITED_BY: Readonly<Record<keyof RateLimits, 'address' | 'player'>> = {
  signUps: 'address',
  newGames: 'player',
  inviteGuesses: 'address',
  socketTickets: 'player',
};
