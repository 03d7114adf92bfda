import { MAX_SIZE } from '../engine/squares.ts';

export const LIMITS = {
  bodyBytes: 16 * 1024,
  bodyDepth: 8,
  nameCharacters: 32,
  nameBytes: 256,
  labelBytes: 64,
  seedLength: 256,
  idempotencyKeyLength: 255,
  shotsBefore: MAX_SIZE * MAX_SIZE - 1,
  pageSize: 100,
  neighbours: 25,
  sessions: 10,
  sessionLabelCharacters: 40,
  blocks: 500,
  friends: 200,
  emotes: 20,
  noteCharacters: 1_000,
  arenaMinutes: 24 * 60,
  plannedArenas: 50,
  repeatingArenas: 20,
  finishedArenasListed: 10,
  apps: 20,
  statsDays: 366,
  dataKeys: 32,
  dataBytes: 8 * 1024,
  dataDepth: 32,
  publicDataBytes: 1024,
} as const;

/** What is allowed in each clock hour. 0 turns a limit off. */
export interface RateLimits {
  /** Sign-ups from one address. */
  readonly signUps: number;
  /** Games created by one player, rematches included. */
  readonly newGames: number;
  /** Invite codes tried from one address, whether right or wrong. */
  readonly inviteGuesses: number;
  /** Socket tickets taken by one player. */
  readonly socketTickets: number;
  /** DynamoDB read units that one player may spend on lists, and that one address may spend on leaderboards. */
  readonly readUnits?: number;
  /** Attempts from one address to sign in or to link an identity, whether they succeed or not. */
  readonly signIns?: number;
  /** Reports filed by one player. */
  readonly reports?: number;
  /** Friend requests sent by one player. Accepting a request is not counted. */
  readonly friendRequests?: number;
  /** One player's writes that no other limit counts, such as saving, sharing and renaming. Shots are never counted. */
  readonly changes?: number;
  /**
   * How many unfinished duels with strangers, on turn clocks under an hour, one player may have at once. A game that is
   * still waiting for an opponent counts. This limit is not hourly.
   */
  readonly liveDuels?: number;
}

export const DEFAULT_RATE_LIMITS: Required<RateLimits> = {
  signUps: 300,
  newGames: 600,
  inviteGuesses: 600,
  socketTickets: 600,
  // A caller who spends all of these units costs $0.90 a day at list price.
  readUnits: 300_000,
  signIns: 300,
  reports: 30,
  friendRequests: 50,
  changes: 600,
  liveDuels: 3,
};

export const NO_RATE_LIMITS: Required<RateLimits> = {
  signUps: 0,
  newGames: 0,
  inviteGuesses: 0,
  socketTickets: 0,
  readUnits: 0,
  signIns: 0,
  reports: 0,
  friendRequests: 0,
  changes: 0,
  liveDuels: 0,
};
