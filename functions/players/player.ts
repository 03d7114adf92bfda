import { derivedId } from '../platform/crypto.ts';
import type { Versioned } from '../platform/storage/collection.ts';
import type { Counted, DuelRecord, Ratings } from './rating.ts';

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
  /** Its hello asked for patches in place of whole games. */
  readonly patches?: true | undefined;
  /** The Api-Revision of the call that made its ticket. Absent for the first revision. */
  readonly revision?: number | undefined;
}

/** One device's sign-in. */
export interface Session {
  readonly id: string;
  /** What the client called the device when it signed up or in. */
  readonly label?: string | undefined;
  readonly createdAt: number;
  /** The SHA-256 of the token's secret. */
  readonly tokenHash: string;
  /** The hash of a replacement token. It takes the place of `tokenHash` when that token is first used. */
  readonly nextTokenHash?: string | undefined;
}

/** A link code that has not been used. */
export interface LinkCode {
  readonly hash: string;
  readonly until: number;
  /** The session that asked for it, and that it ends with. Absent on an operator's. */
  readonly sessionId?: string | undefined;
}

/** Lets a repeat of a call that made a recovery key get the same key. */
export interface RecoveryReceipt {
  /** A hash of the session's id and the call's idempotency key. */
  readonly id: string;
  readonly salt: string;
  readonly until: number;
}

export interface Identity {
  readonly provider: string;
  /** Of the provider and its `sub`. */
  readonly hash: string;
  readonly linkedAt: number;
  /** True until the provider vouches for more than an anonymous user. Absent if an earlier release linked the identity. */
  readonly isAnonymous?: boolean | undefined;
}

/** An identity that the player has unlinked. It is remembered so that a suspension soon afterwards can reach it. */
export interface FormerIdentity extends Pick<Identity, 'hash'> {
  readonly unlinkedAt: number;
}

export interface Suspension {
  readonly since: number;
  readonly until?: number | undefined;
}

export interface Player extends Versioned, Ratings {
  readonly name: string;
  /** Absent for a player who signed up under a release that did not keep it. */
  readonly createdAt?: number | undefined;
  /** When the player made their first call of the latest UTC day on which they made any. */
  readonly seenAt?: number | undefined;
  /** Oldest first. They are on this item so that checking a token takes one read. */
  readonly sessions: readonly Session[];
  /** Set by a sign-up that may be repeated, until a token is first used. */
  readonly canRepeatSignUp?: true | undefined;
  readonly linkCodes?: readonly LinkCode[] | undefined;
  readonly recoveryHash?: string | undefined;
  readonly recoveryReceipts?: readonly RecoveryReceipt[] | undefined;
  /** One counts only while its claim names this player too: see accounts/identities.ts. */
  readonly identities?: readonly Identity[] | undefined;
  readonly formerIdentities?: readonly FormerIdentity[] | undefined;
  readonly sockets?: readonly OpenSocket[] | undefined;
  /** The days, counted from the epoch, on whose boards the player may have an entry. */
  readonly scoreDays?: readonly number[] | undefined;
  readonly duels?: DuelRecord | undefined;
  readonly counted?: readonly Counted[] | undefined;
  /** When they caused their latest aborts of rated duels, as an earlier release kept them. See matchmaking/no-shows.ts. */
  readonly aborts?: readonly number[] | undefined;
  /** Who may challenge them. Absent for anyone. */
  readonly challenges?: 'friends' | 'nobody' | undefined;
  /** They never show as online. */
  readonly isHidden?: true | undefined;
  readonly banned?: boolean | undefined;
  readonly suspension?: Suspension | undefined;
  /** Hashes of the names that an operator took away. */
  readonly removedNames?: readonly string[] | undefined;
  readonly isNameLocked?: true | undefined;
  /** A deletion, a ban or a suspension has work left to do. */
  readonly needsCleanup?: boolean | undefined;
  readonly deletedAt?: undefined;
}

/** What is left of a deleted player until everything of theirs is gone, and any suspension of their identities has ended. */
export interface DeletedPlayer
  extends Versioned,
    Pick<
      Player,
      | 'sockets'
      | 'scoreDays'
      | 'mayBeOnLadder'
      | 'otherRatings'
      | 'identities'
      | 'formerIdentities'
      | 'suspension'
      | 'needsCleanup'
    > {
  readonly deletedAt: number;
}

export type StoredPlayer = Player | DeletedPlayer;

export const DELETED_NAME = 'Deleted player';

export const newPlayerFields = (id: string, now: number) => ({ id, version: 1, createdAt: now, seenAt: now });

export const isLiving = (player: StoredPlayer | undefined): player is Player =>
  player !== undefined && player.deletedAt === undefined;

export function asDeleted(player: Player, now: number): DeletedPlayer {
  const { id, version, sockets, scoreDays, mayBeOnLadder, identities, formerIdentities } = player;
  // Only the names of the other ratings are kept, which tell the cleanup where to look.
  const others = Object.entries(player.otherRatings ?? {}).map(([set, it]) => [
    set,
    { mayBeOnLadder: it.mayBeOnLadder },
  ]);
  const otherRatings = player.otherRatings && Object.fromEntries(others);
  const toCleanUp = { sockets, scoreDays, mayBeOnLadder, otherRatings, identities, formerIdentities };
  const suspension = isSuspended(player, now) ? player.suspension : undefined;
  return { id, version, ...toCleanUp, suspension, deletedAt: now, needsCleanup: true };
}

export const isSuspended = ({ suspension }: StoredPlayer, now: number): boolean =>
  suspension !== undefined && now < (suspension.until ?? Number.POSITIVE_INFINITY);

export const privacyOf = ({ challenges, isHidden }: Player) => ({
  challenges: challenges ?? 'anyone',
  hidden: !!isHidden,
});

export const mayScore = (player: Player | undefined, now: number): player is Player =>
  player !== undefined && !player.banned && !isSuspended(player, now);

/** The session of sign-up. It is the only one that a release without sessions knows. */
export const firstSessionId = (playerId: string): string => derivedId(`first session ${playerId}`);

/** Names a token without being able to stand in for it. */
export const credentialOf = (tokenHash: string): string => tokenHash.slice(0, 16);

/** The session whose present token this credential names. A socket or ticket from an earlier release has none, and is the first session's. */
export const sessionWith = ({ id, sessions }: Player, credential: string | undefined): Session | undefined =>
  sessions.find((it) =>
    credential === undefined ? it.id === firstSessionId(id) : credential === credentialOf(it.tokenHash),
  );
