// Reading, making and voiding games.
import { requireResult, voidResult } from '../app/voiding.ts';
import type { StaffGame } from '../contract/staff/games.ts';
import { newMatch } from '../duels/matches.ts';
import { outcome } from '../engine/game.ts';
import { callOf, isRepeat } from '../games/call.ts';
import { followUpAgain, type GameContext } from '../games/commit.ts';
import { createOnce } from '../games/creation.ts';
import { listGames } from '../games/listing.ts';
import { loadCurrent } from '../games/load.ts';
import { type GameRecord, isGame, playerIdsOf } from '../games/record.ts';
import { presentToSpectator } from '../games/sharing.ts';
import { toIso } from '../platform/time.ts';
import { loadPlayers } from '../players/store.ts';
import { refuseInMaintenance } from '../service/admission.ts';
import { readStatus } from '../service/store.ts';
import { audited } from './audit.ts';
import { irreversible, noSuch, type OperationHandlers, requireLiving } from './operation.ts';

async function requireGame(context: GameContext, id: string): Promise<GameRecord> {
  const stored = await loadCurrent(context, id);
  if (!isGame(stored)) throw noSuch('game', id);
  return stored;
}

/** Staff may be players too, so they see no more of a game than a spectator does. */
async function showAll(context: GameContext, records: readonly GameRecord[]): Promise<StaffGame[]> {
  const players = await loadPlayers(context, records.flatMap(playerIdsOf));
  return records.map((record) => ({
    id: record.id,
    tag: record.tag,
    arenaId: record.arenaId,
    updatedAt: toIso(record.updatedAt),
    abortedBy: outcome(record.game)?.abortedBy,
    ...presentToSpectator(record, players),
  }));
}

function subjectOf(record: GameRecord) {
  const [playerId, opponentId] = playerIdsOf(record);
  return { playerId, opponentId, gameId: record.id };
}

const signed = (points: number): string => (points < 0 ? `${points}` : `+${points}`);

function confirmVoiding({ id, seats }: GameRecord, opening: string) {
  const changes = seats.flatMap((it) =>
    it?.ratingChange === undefined ? [] : `${signed(-it.ratingChange)} for ${it.playerId}`,
  );
  const ratings = changes.length > 0 ? `, and their ratings changed by ${changes.join(' and ')}` : '';
  return {
    id,
    ...irreversible(
      `${opening} It is off both players' records${ratings}.`,
      'A voided result cannot be counted again.',
    ),
  };
}

export const gameHandlers = {
  async listGames(context, { id, ...page }) {
    const { records, nextCursor } = await listGames(context, (await requireLiving(context, id)).id, page);
    return { items: await showAll(context, records), nextCursor };
  },

  getGame: async (context, { id }) => (await showAll(context, [await requireGame(context, id)]))[0]!,

  async voidGame(context, { id }) {
    const record = await requireGame(context, id);
    requireResult(record);
    // The call that voided the duel has its own audit entry.
    if (record.voidedAt !== undefined)
      return confirmVoiding(await voidResult(context, id), `${id} was voided already.`);
    return audited(context, subjectOf(record), async () =>
      confirmVoiding(await voidResult(context, id), `Voided ${id}.`),
    );
  },

  async createMatch(context, { reason: _reason, ...request }, { idempotencyKey }) {
    // All staff share one set of keys, so that two of the deployer's servers make the same match once between them.
    const call = callOf({ caller: { id: 'staff' }, routeId: 'createMatch', body: request, idempotencyKey });
    const id = call.newGameId;
    const undo = 'Staff cannot cancel a match. It ends with no result if nobody fires, and a result can be voided.';
    const confirmation = { id, ...irreversible(`Made the match ${id}.`, undo) };

    // A repeat gets its match, whatever has happened since. The call that made the match has its own audit entry.
    const earlier = await loadCurrent(context, id);
    if (isGame(earlier) && isRepeat(call, [earlier.origin]))
      return followUpAgain(context, earlier).then(() => confirmation);

    refuseInMaintenance(await readStatus(context), context.now());
    const match = await newMatch(context, call, request);
    return audited(context, subjectOf(match), () => createOnce(context, call, match).then(() => confirmation));
  },
} satisfies Partial<OperationHandlers>;
