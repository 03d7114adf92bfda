// What a player can learn of their opponent in a duel, and say to them.
import { LIMITS } from '../contract/limits.ts';
import { Problem } from '../contract/problems.ts';
import { hasJoined, hasTwoSeats, isFinished } from '../engine/game.ts';
import { otherSeat, SEATS } from '../engine/mode.ts';
import type { GameContext } from '../games/commit.ts';
import { loadGame } from '../games/load.ts';
import { seatOf } from '../games/record.ts';
import { pushToNewClients, showsAsOnline } from '../live/sockets.ts';
import type { Context } from '../platform/services.ts';
import { renewalAfter, spend } from '../platform/storage/allowance.ts';
import { DAY } from '../platform/time.ts';
import { isBlocked } from '../players/blocks.ts';
import type { Player } from '../players/player.ts';
import { loadPlayer } from '../players/store.ts';

/** A count of emotes has to expire at some time. Only a saved or a very slow duel lasts this long. */
const EMOTES_COUNTED_MS = 365 * DAY;

/** Both must have joined. Otherwise anyone could reach any player, just by challenging them. */
async function loadJoinedDuel(context: GameContext, id: string, playerId: string) {
  const record = await loadGame(context, id);
  const seat = seatOf(context, record, playerId);
  if (!hasTwoSeats(record.game)) throw new Problem('wrong-mode', 'Only a duel has an opponent.');
  if (!SEATS.every((it) => hasJoined(record.game, it)))
    throw new Problem('not-started', 'Both players must have joined this duel.');
  return { record, opponentId: record.seats[otherSeat(seat)]?.playerId };
}

/** Undefined if the opponent is deleted, or there is a block between the two. */
async function reachableOpponent(context: Context, playerId: string, opponentId: string): Promise<Player | undefined> {
  const [opponent, blocked] = await Promise.all([
    loadPlayer(context, opponentId),
    isBlocked(context, playerId, opponentId),
  ]);
  return blocked ? undefined : opponent;
}

/** The computer is always online. */
export async function isOpponentOnline(context: GameContext, id: string, playerId: string): Promise<boolean> {
  const { record, opponentId } = await loadJoinedDuel(context, id, playerId);
  if (isFinished(record.game)) throw new Problem('game-over', 'Presence is shown only during a duel.');
  return opponentId === undefined || showsAsOnline(context, await reachableOpponent(context, playerId, opponentId));
}

/** An emote that a block stops is answered like any other, so that a blocked player cannot tell. */
export async function sendEmote(
  context: GameContext,
  gameId: string,
  playerId: string,
  emote: string,
): Promise<undefined> {
  const { record, opponentId } = await loadJoinedDuel(context, gameId, playerId);
  const renewal = record.createdAt + renewalAfter(Math.max(0, context.now() - record.createdAt), EMOTES_COUNTED_MS);
  if (!(await spend(context, { kind: 'emotes', subject: `${gameId} ${playerId}`, limit: LIMITS.emotes, renewal }))) {
    const headers = { 'retry-after': String(Math.ceil((renewal - context.now()) / 1000)) };
    throw new Problem('rate-limited', `You have sent your ${LIMITS.emotes} emotes for this duel.`, { headers });
  }
  const opponent = opponentId === undefined ? undefined : await reachableOpponent(context, playerId, opponentId);
  if (opponent) await pushToNewClients(context, opponent, { type: 'emote', gameId, emote });
}
