import type { ShownGame } from '../contract/shown-game.ts';
import { computerLevel, hasTwoSeats, view } from '../engine/game.ts';
import { otherSeat, type Seat } from '../engine/mode.ts';
import { sha256 } from '../platform/crypto.ts';
import type { Context } from '../platform/services.ts';
import { toIso } from '../platform/time.ts';
import { DELETED_NAME, type Player } from '../players/player.ts';
import { isProvisional } from '../players/rating.ts';
import { loadPlayers } from '../players/store.ts';
import { expiryFor, type GameRecord, isRated, type Occupant, playerIdsOf, seatOf, shareCodeOf } from './record.ts';

/** A game's living players by id, or undefined when they have not been read. */
export type Players = ReadonlyMap<string, Player> | undefined;

/** Who holds a seat, as anyone else is told. */
export function holderOf({ game, seats }: GameRecord, seat: Seat, players: Players): ShownGame['opponent'] {
  const occupant = seats[seat];
  if (!occupant) {
    const level = computerLevel(game);
    return level && { name: 'Computer', level };
  }
  const { playerId: id, skill } = occupant;
  const player = players ? players.get(id) : { name: 'Opponent' };
  const rated = skill && { rating: skill.value, provisional: isProvisional(skill) };
  return { ...(player ? { id, name: player.name } : { name: DELETED_NAME }), ...rated };
}

/** A voided duel is shown with no change of rating, so that an app which knows nothing of voiding shows none. */
export const ratingChangeOf = ({ seats, voidedAt }: GameRecord, seat: Seat): number | undefined =>
  voidedAt === undefined ? seats[seat]?.ratingChange : undefined;

function stakesOf(record: GameRecord, seat: Seat): Pick<ShownGame, 'rated' | 'ownRating' | 'ratingChange' | 'voided'> {
  const [you, opponent] = [ratingChangeOf(record, seat), ratingChangeOf(record, otherSeat(seat))];
  return {
    rated: isRated(record),
    ownRating: record.seats[seat]?.skill?.value,
    ratingChange: you === undefined || opponent === undefined ? undefined : { you, opponent },
    voided: record.voidedAt !== undefined || undefined,
  };
}

/** The only code that turns a stored game into something that a player is sent. */
export function present(record: GameRecord, seat: Seat, players: Players): ShownGame {
  const occupant = record.seats[seat] as Occupant;
  const seen = view(record.game, seat, sha256);
  const expiry = expiryFor(record, occupant);
  return {
    id: record.id,
    version: record.version,
    ...seen,
    saved: occupant.saved,
    label: occupant.label,
    shareCode: shareCodeOf(record, seat),
    createdAt: toIso(record.createdAt),
    updatedAt: toIso(record.updatedAt),
    expiresAt: expiry === undefined ? undefined : toIso(expiry),
    opponent: holderOf(record, otherSeat(seat), players),
    ...(hasTwoSeats(record.game) && stakesOf(record, seat)),
    invite: seen.status === 'waiting' ? record.invite : undefined,
    arenaId: record.arenaId,
    rematchId: record.rematchId,
    rematchOf: record.rematchOf,
  };
}

/** The answer to a player's change. */
export const showCommitted = (
  context: Context,
  { record, players }: { record: GameRecord; players: Players },
  playerId: string,
): ShownGame => present(record, seatOf(context, record, playerId), players);

/** The answer to a read, for which the opponents' names have yet to be fetched. */
export async function showAll(
  context: Context,
  records: readonly GameRecord[],
  playerId: string,
): Promise<ShownGame[]> {
  const seats = records.map((record) => seatOf(context, record, playerId));
  const opponentIds = records.flatMap(playerIdsOf).filter((id) => id !== playerId);
  const players = await loadPlayers(context, opponentIds);
  return records.map((record, index) => present(record, seats[index] as Seat, players));
}

export const show = async (context: Context, record: GameRecord, playerId: string): Promise<ShownGame> =>
  (await showAll(context, [record], playerId))[0] as ShownGame;
