import type { Context } from '../platform/services.ts';
import { MINUTE } from '../platform/time.ts';
import { newPlayerFields, type Player, type StoredPlayer } from '../players/player.ts';
import { loadStoredPlayer, writePlayer } from '../players/store.ts';

/**
 * An id that is set aside for a new player, so that several calls that race to create the player all create the same
 * one.
 */
export interface Reservation {
  readonly playerId: string;
  readonly reservedAt: number;
}

/**
 * A deleted player's item stays for two minutes (see app/cleanup.ts). So within this shorter time, a missing item means
 * that the player was never created, and a late retry cannot bring a deleted player back.
 */
const MADE_WITHIN_MS = MINUTE;

type NewPlayer = Omit<Player, 'id' | 'version' | 'createdAt'>;

/** The reserved player, who is made now if there is still time. */
export async function makeReserved(
  context: Context,
  { playerId, reservedAt }: Reservation,
  fields: () => Promise<NewPlayer>,
): Promise<StoredPlayer | undefined> {
  const stored = await loadStoredPlayer(context, playerId);
  if (stored || context.now() > reservedAt + MADE_WITHIN_MS) return stored;
  const player = { ...newPlayerFields(playerId, context.now()), ...(await fields()) };
  return (await writePlayer(context, undefined, player)) ? player : loadStoredPlayer(context, playerId);
}
