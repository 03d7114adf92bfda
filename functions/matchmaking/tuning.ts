// The numbers that matchmaking is tuned by.
import type { Context } from '../platform/services.ts';
import { SECOND } from '../platform/time.ts';

/**
 * How long presence, an intent and a search with no game stay valid after a call. It must be longer than any request
 * runs.
 */
export const RECENT_MS = 20 * SECOND;
/** A waiter is left for this long to whoever chose them. */
export const RESERVED_MS = 2 * SECOND;
/** Fetches have no rate limit, so a player's presence is written at most this often. */
export const NOTED_EVERY_MS = SECOND;
/** A caller pauses for this long to let another call finish what it has begun. */
export const GRACE_MS = 250;

// These bound what one call can cost.
export const POOL_ROWS = { usually: 25, atMost: 500 };
export const WAITERS_TRIED = 8;
export const NUMBERS_TAKEN = 3;
export const SEARCHES_KEPT = 25;

export const isRecent = (context: Context, time: number): boolean => context.now() - time <= RECENT_MS;
