import type { ShownGame } from '../contract/shown-game.ts';
import { view } from '../engine/game.ts';
import { otherSeat, SEATS, type Seat } from '../engine/mode.ts';
import { push } from '../live/sockets.ts';
import { sha256 } from '../platform/crypto.ts';
import { describeError } from '../platform/log.ts';
import type { Context } from '../platform/services.ts';
import { toIso } from '../platform/time.ts';
import type { Player } from '../players/player.ts';
import { loadPlayers } from '../players/store.ts';
import { expiryFor, findSeat, type GameRecord, type Occupant, seatOf } from './record.ts';

/** A game's living players, or undefined when they could not be read. */
type Players = ReadonlyMap<string, Player> | undefined;

const playerIds = ({ seats }: GameRecord): string[] => seats.flatMap((occupant) => occupant?.playerId ?? []);

function opponentOf({ game, seats }: GameRecord, seat: Seat, players: Players): ShownGame['opponent'] {
  if (game.mode === 'duel' && game.level) return { name: 'Computer', level: game.level };
  const id = seats[otherSeat(seat)]?.playerId;
  if (!id) return undefined;
  if (!players) return { id, name: 'Opponent' };
  const player = players.get(id);
  return player ? { id, name: player.name } : { name: 'Deleted player' };
}

/** The only code that turns a stored game into something that a player is sent. */
function present(record: GameRecord, seat: Seat, players: Players): ShownGame {
  const occupant = record.seats[seat] as Occupant;
  const seen = view(record.game, seat, sha256);
  const expiry = expiryFor(record, occupant);
  return {
    id: record.id,
    version: record.version,
    ...seen,
    saved: occupant.saved,
    label: occupant.label,
    createdAt: toIso(record.createdAt),
    updatedAt: toIso(record.updatedAt),
    expiresAt: expiry === undefined ? undefined : toIso(expiry),
    opponent: opponentOf(record, seat, players),
    invite: seen.status === 'waiting' ? record.invite : undefined,
    rematchId: record.rematchId,
    rematchOf: record.rematchOf,
  };
}

export async function showAll(
  context: Context,
  records: readonly GameRecord[],
  playerId: string,
): Promise<ShownGame[]> {
  const seats = records.map((record) => seatOf(record, playerId, context.now()));
  const players = await loadPlayers(
    context,
    records.flatMap(playerIds).filter((id) => id !== playerId),
  );
  return records.map((record, index) => present(record, seats[index] as Seat, players));
}

export const show = async (context: Context, record: GameRecord, playerId: string): Promise<ShownGame> =>
  (await showAll(context, [record], playerId))[0] as ShownGame;

/**
 * Pushes a stored duel to its players' sockets. They are read after the write, so a socket that registers too late for
 * the push is sure to see the change when it fetches the game.
 */
export async function announce(context: Context, record: GameRecord, skipSocket?: string): Promise<Players> {
  if (record.game.mode !== 'duel') return new Map();
  // The change is stored, so a failure here must not fail the request.
  const players = await loadPlayers(context, playerIds(record)).catch((error) => {
    context.log('WARN', 'Players not told', { gameId: record.id, ...describeError(error) });
    return undefined;
  });
  await Promise.all(
    SEATS.map((seat) => {
      const player = players?.get(record.seats[seat]?.playerId ?? '');
      return (
        player &&
        findSeat(record, player.id, context.now()) === seat &&
        push(context, player, () => ({ type: 'game', game: present(record, seat, players) }), skipSocket)
      );
    }),
  );
  return players;
}

/** For the answer to a change. A repeated call announces again, in case the first stopped between write and push. */
export async function announceAndShow(
  context: Context,
  record: GameRecord,
  playerId: string,
  skipSocket?: string,
): Promise<ShownGame> {
  return present(record, seatOf(record, playerId, context.now()), await announce(context, record, skipSocket));
}
