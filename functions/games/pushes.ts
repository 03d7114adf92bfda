// Decides who is sent a duel after it changes. Each push is billed, so a player is sent only a change that they can
// see.
import { FIRST_REVISION } from '../contract/revision.ts';
import type { ShownGame } from '../contract/shown-game.ts';
import { status } from '../engine/game.ts';
import { SEATS, type Seat } from '../engine/mode.ts';
import { push } from '../live/sockets.ts';
import type { Context } from '../platform/services.ts';
import { loadPlayers } from '../players/store.ts';
import { findSeat, type GameRecord, isDrawableAt, isGame, playerIdsOf, type StoredGame } from './record.ts';
import { type Players, present } from './view.ts';

export interface Audience {
  readonly seats: readonly Seat[];
  /** A socket whose client gets the same news in its HTTP answer. */
  readonly skipSocket?: string | undefined;
  /** The game as the players last saw it. Without it, every socket is sent the whole game. */
  readonly before?: StoredGame | undefined;
}

/**
 * What one player can see of a record besides the engine's state, as text that can be compared. A save or a share is
 * visible only to its owner.
 */
function privateStateOf({ rematchId, seats }: GameRecord, seat: Seat): string {
  const { saved, label, shareSecret } = seats[seat] ?? {};
  return JSON.stringify([rematchId, saved, label, shareSecret]);
}

export function seatsToNotify(before: StoredGame | undefined, after: GameRecord): readonly Seat[] {
  if (!isGame(before) || before.game !== after.game) return SEATS;
  return SEATS.filter((seat) => privateStateOf(before, seat) !== privateStateOf(after, seat));
}

const isInPlay = (stored: StoredGame | undefined): stored is GameRecord =>
  isGame(stored) && status(stored.game) === 'playing';

/** A patch compares two views for one player, so it cannot reveal anything that the views hide. */
async function patchMessage(before: ShownGame, after: ShownGame): Promise<object> {
  // The library is loaded on first use, since most requests push nothing.
  const { diff, jsonPatchPathConverter } = await import('just-diff');
  // A view has undefined fields, which the client's copy lacks because it came as JSON.
  const asSent = (game: ShownGame): object => JSON.parse(JSON.stringify(game));
  const patch = diff(asSent(before), asSent(after), jsonPatchPathConverter);
  return { type: 'patch', gameId: after.id, from: before.version, version: after.version, patch };
}

/**
 * Sends the game to its players' sockets. The sockets are read after the game's write, and a client says hello before
 * it fetches the game. So if a socket says hello too late for this push, its client's fetch already holds the change.
 */
export async function pushGame(
  context: Context,
  record: GameRecord,
  { seats, skipSocket, before }: Audience,
): Promise<Players> {
  const players = await loadPlayers(context, playerIdsOf(record));
  await Promise.all(
    [...players.values()].map((player) => {
      const seat = findSeat(record, player.id, context.now());
      if (seat === undefined || !seats.includes(seat)) return undefined;
      return push(context, player, ({ socketId, revision = FIRST_REVISION, patches }) => {
        if (socketId === skipSocket || !isDrawableAt(revision, record)) return undefined;
        const game = present(record, seat, players);
        return patches && isInPlay(before) && isInPlay(record)
          ? patchMessage(present(before, seat, players), game)
          : { type: 'game', game };
      });
    }),
  );
  return players;
}
