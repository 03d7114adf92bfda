// Who may meet whom. A new rule about that belongs here.
import { arenaEndsAt } from '../games/arena-times.ts';
import type { Context } from '../platform/services.ts';
import { isBlocked } from '../players/blocks.ts';
import type { Skill } from '../players/rating.ts';
import { areNear, haveMetEnough } from '../ratings/opponents.ts';
import { isPresent } from './presence.ts';
import { isWait, type StrangersDuel } from './wait.ts';

/** One who is looking for an opponent. */
export interface Seeker {
  readonly playerId: string;
  /** When they began to look. */
  readonly since: number;
  readonly arenaId?: string | undefined;
  /** For a rated duel. */
  readonly skill?: Skill | undefined;
}

/** The rules that need no call to DynamoDB, so that a row of the pool can be passed over for nothing. */
export function areCompatible(context: Context, one: Seeker, other: Seeker): boolean {
  if (one.playerId === other.playerId) return false;
  // An arena pairs players as soon as they ask, whatever their ratings.
  if (one.arenaId) return true;
  const waitedMs = context.now() - Math.min(one.since, other.since);
  return !one.skill || !other.skill || areNear(one.skill, other.skill, waitedMs);
}

/** The rules that can stop holding while a guest is on their way to a wait. */
export async function mayJoin(context: Context, guestId: string, wait: StrangersDuel): Promise<boolean> {
  if (!isWait(wait) || wait.intent) return false;
  if (wait.arenaId && context.now() >= arenaEndsAt(wait.arenaId)) return false;
  const { playerId } = wait.seats[0];
  const [isThere, blocked, hasMetEnough] = await Promise.all([
    isPresent(context, wait),
    isBlocked(context, guestId, playerId),
    haveMetEnough(context, wait, guestId),
  ]);
  return isThere && !blocked && !hasMetEnough;
}

export const hostOf = ({ seats: [{ playerId, skill }], createdAt, arenaId }: StrangersDuel): Seeker => ({
  playerId,
  arenaId,
  skill,
  since: createdAt,
});

export const suits = async (context: Context, guest: Seeker, wait: StrangersDuel): Promise<boolean> =>
  areCompatible(context, guest, hostOf(wait)) && mayJoin(context, guest.playerId, wait);
