import type { Versioned } from '../platform/storage/collection.ts';

export interface OpenSocket {
  /** API Gateway's connection id. */
  readonly id: string;
  /** The id that only the socket's owner is told. */
  readonly socketId: string;
  readonly until: number;
  /** The token that opened it. Absent on a socket that a release without credentials opened. */
  readonly credential?: string | undefined;
  /** It has not said hello, so it is pushed nothing. */
  readonly silent?: true | undefined;
}

export interface Player extends Versioned {
  readonly name: string;
  /** Absent for a player who signed up under a release that did not keep it. */
  readonly createdAt?: number | undefined;
  /** The SHA-256 of the token's secret. */
  readonly tokenHash: string;
  /** The same for a new token, until its first use. */
  readonly nextTokenHash?: string | undefined;
  readonly sockets?: readonly OpenSocket[] | undefined;
  /** The days, counted from the epoch, on whose boards the player may have an entry. */
  readonly scoreDays?: readonly number[] | undefined;
  readonly banned?: boolean | undefined;
  /** A deletion or a ban has work left to do. */
  readonly needsCleanup?: boolean | undefined;
  readonly deletedAt?: undefined;
}

/** What is left of a deleted player until everything of theirs is gone. */
export interface DeletedPlayer extends Versioned, Pick<Player, 'sockets' | 'scoreDays' | 'needsCleanup'> {
  readonly deletedAt: number;
}

export type StoredPlayer = Player | DeletedPlayer;

export const isLiving = (player: StoredPlayer | undefined): player is Player =>
  player !== undefined && player.deletedAt === undefined;

/** Names a token without being able to stand in for it. */
export const credentialOf = (tokenHash: string): string => tokenHash.slice(0, 16);
