// A share code is a game's id and then a secret that is kept with the sharer's seat, so it needs no item of its own.
import { Problem } from '../contract/problems.ts';
import { requireRevision } from '../contract/revision.ts';
import type { SharedGame } from '../contract/sharing.ts';
import { rulesOf } from '../engine/game.ts';
import type { Seat } from '../engine/mode.ts';
import { spectate } from '../engine/spectator.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { isSameHash, newId } from '../platform/crypto.ts';
import { toIso } from '../platform/time.ts';
import { isSuspended } from '../players/player.ts';
import { loadPlayers } from '../players/store.ts';
import { commit, type GameContext } from './commit.ts';
import { loadCurrent, loadGame } from './load.ts';
import {
  type GameRecord,
  hasExpiredFor,
  isGame,
  isRated,
  playerIdsOf,
  seatOf,
  shareCodeOf,
  withOccupant,
} from './record.ts';
import { holderOf, type Players, ratingChangeOf } from './view.ts';

const SECRET_DIGITS = 16;
const CODE = new RegExp(`^([0-9a-f]{24})([0-9a-f]{${SECRET_DIGITS}})$`);

/** Gives the player's code, if they have one afterwards. Sharing twice gives the same code. */
export function setShared(context: GameContext, id: string, playerId: string, isShared: boolean) {
  return untilWon(async () => {
    const before = await loadGame(context, id);
    const seat = seatOf(context, before, playerId);
    if ((shareCodeOf(before, seat) !== undefined) === isShared) return shareCodeOf(before, seat);
    const after = withOccupant(before, seat, { shareSecret: isShared ? newId().slice(0, SECRET_DIGITS) : undefined });
    return (await commit(context, before, after)) === LOST ? LOST : shareCodeOf(after, seat);
  });
}

/** The only code that turns a stored game into something that a spectator is sent. */
export function presentToSpectator(record: GameRecord, players: Players): SharedGame {
  const seen = spectate(record.game);
  return {
    ...seen,
    version: record.version,
    rated: isRated(record),
    voided: record.voidedAt !== undefined || undefined,
    createdAt: toIso(record.createdAt),
    players: seen.players.flatMap((attack, seat) => {
      const holder = holderOf(record, seat as Seat, players);
      return holder ? { ...holder, ...attack, ratingChange: ratingChangeOf(record, seat as Seat) } : [];
    }),
  };
}

export async function showShared(context: GameContext, code: string): Promise<SharedGame> {
  const [, id = '', secret = ''] = CODE.exec(code.toLowerCase()) ?? [];
  const record = await loadCurrent(context, id);
  const occupant = isGame(record) && record.seats.find((it) => it && isSameHash(secret, it.shareSecret));
  if (occupant && !hasExpiredFor(record, occupant, context.now())) {
    const players = await loadPlayers(context, playerIdsOf(record));
    const sharer = players.get(occupant.playerId);
    if (sharer && !isSuspended(sharer, context.now())) {
      requireRevision(context.revision, rulesOf(record.game));
      return presentToSpectator(record, players);
    }
  }
  throw new Problem('not-found', 'This code is unknown, or its game is no longer shared.');
}
