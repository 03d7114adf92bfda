// What becomes of a deleted or suspended player's games.
import { isFinished } from '../engine/game.ts';
import { untilWon } from '../platform/concurrency.ts';
import { forEachOf, inSteps } from '../platform/iteration.ts';
import { drain } from '../platform/storage/drain.ts';
import { backfillPlayer } from './backfill.ts';
import { commit, type GameContext } from './commit.ts';
import { loadCurrent } from './load.ts';
import { play } from './play.ts';
import {
  gameIdIn,
  isPastWriteWindow,
  type Listing,
  OPEN_DUELS,
  removeStaleRow,
  rowsOf,
  SAVED_GAMES,
} from './player-lists.ts';
import { type GameRecord, isGame, seatHeldBy, withOccupant } from './record.ts';
import { eraseIfExpired, readUndamagedGames } from './store.ts';
import { walkGames } from './walk.ts';

function hasLeft(record: GameRecord, playerId: string): boolean {
  const seat = seatHeldBy(record, playerId);
  return seat === undefined || (!!record.seats[1] && isFinished(record.game) && !record.seats[seat]?.saved);
}

function leaveGame(context: GameContext, id: string, playerId: string): Promise<unknown> {
  return untilWon<unknown>(async () => {
    const before = await loadCurrent(context, id);
    if (!before) return eraseIfExpired(context, id);
    if (!isGame(before) || hasLeft(before, playerId)) return undefined;
    if (!before.seats[1]) return commit(context, before, undefined);

    // The opponent keeps the game. The leaving player resigns it, and their save and label are removed, so that it can
    // expire.
    const seat = seatHeldBy(before, playerId)!;
    const ended = isFinished(before.game) ? before : play(context, before, seat, { type: 'resign' });
    return commit(context, before, withOccupant(ended, seat, { saved: false, label: undefined }));
  }).catch((error) => {
    // A game that cannot be parsed must not keep the rest of the player from being erased.
    if (!(error instanceof SyntaxError)) throw error;
    context.log('ERROR', 'Damaged game not erased', { gameId: id });
  });
}

/** Resigns a duel of the player's, if it is unfinished and meets the condition. */
export function resignIf(
  context: GameContext,
  id: string,
  playerId: string,
  condition = (_record: GameRecord) => true,
): Promise<unknown> {
  return untilWon<unknown>(async () => {
    const before = await loadCurrent(context, id);
    if (!isGame(before) || isFinished(before.game) || !condition(before)) return undefined;
    const seat = seatHeldBy(before, playerId);
    return seat === undefined ? undefined : commit(context, before, play(context, before, seat, { type: 'resign' }));
  });
}

/** Resolves to a truthy value if it changed the game. `commit` has then removed the game's list rows. */
type Leave = (context: GameContext, id: string, playerId: string) => Promise<unknown>;

const leaveListed = (context: GameContext, listing: Listing, leave: Leave): Promise<boolean> =>
  drain(context, rowsOf(listing), async (row) => {
    const hasChanged = await leave(context, gameIdIn(row), listing.playerId);
    if (!hasChanged && isPastWriteWindow(context, row)) await removeStaleRow(context, listing, row);
  });

/** Resigns the player's unfinished duels. Resolves to false if time ran short, and must then be called again. */
export const leaveOpenDuels = (context: GameContext, playerId: string, leave: Leave = resignIf): Promise<boolean> =>
  inSteps(
    // The listed duels are left first, since their opponents are waiting. The backfill may then list older duels, so
    // the list is read again.
    () => leaveListed(context, { list: OPEN_DUELS, playerId }, leave),
    () => backfillPlayer(context, playerId),
    () => leaveListed(context, { list: OPEN_DUELS, playerId }, leave),
  );

/**
 * Most of a player's games are finished duels, which need no change. One batch read finds those, and only the rest are
 * loaded one by one.
 */
async function leaveSome(context: GameContext, ids: readonly string[], playerId: string): Promise<void> {
  const games = await readUndamagedGames(context, ids);
  const left = new Set(games.filter((record) => hasLeft(record, playerId)).map(({ id }) => id));
  await forEachOf(
    ids.filter((id) => !left.has(id)),
    (id) => leaveGame(context, id, playerId),
  );
}

/**
 * Resigns the player's duels, and then erases their solo games. Resolves to false if time ran short, and must then be
 * called again.
 */
export const leaveAllGames = (context: GameContext, playerId: string): Promise<boolean> =>
  inSteps(
    () => leaveOpenDuels(context, playerId, leaveGame),
    () => leaveListed(context, { list: SAVED_GAMES, playerId }, leaveGame),
    () => walkGames(context, playerId, 'leaving', (ids) => leaveSome(context, ids, playerId)),
  );
