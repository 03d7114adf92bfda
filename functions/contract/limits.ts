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
  sessions: 10,
  sessionLabelCharacters: 40,
  blocks: 500,
  noteCharacters: 1_000,
} as const;

/** What is allowed in each clock hour. 0 turns a limit off. */
export interface RateLimits {
  /** From one address. */
  readonly signUps: number;
  /** By one player, rematches included. */
  readonly newGames: number;
  /** From one address, right or wrong. */
  readonly inviteGuesses: number;
  /** By one player. */
  readonly socketTickets: number;
  /** DynamoDB read units for lists, by one player; and for leaderboards, from one address. */
  readonly readUnits?: number;
  /** From one address, right or wrong, with the linking of identities. */
  readonly signIns?: number;
  /** By one player. */
  readonly reports?: number;
  /** By one player: the writes that no other limit counts, such as saving, sharing and renaming. Shots are never counted. */
  readonly changes?: number;
  /** Not hourly: the unfinished duels with strangers, on clocks under an hour, that one player may hold. A wait is one. */
  readonly liveDuels?: number;
}

export const DEFAULT_RATE_LIMITS: Required<RateLimits> = {
  signUps: 300,
  newGames: 600,
  inviteGuesses: 600,
  socketTickets: 600,
  // $0.90 a day at list price.
  readUnits: 300_000,
  signIns: 300,
  reports: 30,
  changes: 600,
  liveDuels: 3,
};

export const NO_RATE_LIMITS: RateLimits = {
  signUps: 0,
  newGames: 0,
  inviteGuesses: 0,
  socketTickets: 0,
  readUnits: 0,
  signIns: 0,
  reports: 0,
  changes: 0,
  liveDuels: 0,
};
