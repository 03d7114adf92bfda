// An arena's id begins with the time at which it ends. So a game, a search or a rank needs only the id to know that time, and
// the list of arenas is in order of it.
import { derivedId } from '../platform/crypto.ts';
import { MINUTE } from '../platform/time.ts';
import { endedAtOf, type GameRecord } from './record.ts';

const TIME_DIGITS = 12;

/** A game that began in time still counts if it ends this long after its arena. */
const GRACE_MS = 15 * MINUTE;

/** `source` tells this arena from the others that end at the same time. */
export const arenaIdFor = (endsAt: number, source: string): string =>
  endsAt.toString(16).padStart(TIME_DIGITS, '0') + derivedId(`arena ${source}`).slice(TIME_DIGITS);

/** No game begins from this time on. */
export const arenaEndsAt = (arenaId: string): number => Number.parseInt(arenaId.slice(0, TIME_DIGITS), 16);

/** No game counts that ends after this time. */
export const arenaFinishesAt = (arenaId: string): number => arenaEndsAt(arenaId) + GRACE_MS;

/** The game must be owed. */
export const isTooLateForArena = (record: GameRecord): boolean =>
  record.arenaId !== undefined && endedAtOf(record) > arenaFinishesAt(record.arenaId);
