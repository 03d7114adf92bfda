// Whether a waiting player would be there for a stranger who joined them.
import { WAIT_SECONDS } from '../engine/duel/rules.ts';
import { isOverdue, status } from '../engine/game.ts';
import { gameIdIn, OPEN_DUELS, rowsOf } from '../games/player-lists.ts';
import { type GameRecord, seatHeldBy } from '../games/record.ts';
import { readGames } from '../games/store.ts';
import { hasOpenSocket } from '../live/sockets.ts';
import { take } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import { HOUR, SECOND } from '../platform/time.ts';
import { loadPlayer } from '../players/store.ts';
import { wasSeenRecently } from './search.ts';
import type { StrangersDuel } from './wait.ts';

const DUELS_SEEN = 25;

const isLongWait = ({ game, createdAt }: StrangersDuel): boolean =>
  game.deadline - createdAt > WAIT_SECONDS.anyone * SECOND;

function needsAttention({ game }: GameRecord, now: number): boolean {
  const isUnderWay = ['placing', 'playing'].includes(status(game)) && !isOverdue(game, now);
  return isUnderWay && game.mode === 'duel' && game.rules.turnSeconds * SECOND < HOUR;
}

/** Whether the player is in a fast duel that began during this wait. */
export async function isPlayingElsewhere(context: Context, wait: StrangersDuel): Promise<boolean> {
  if (isLongWait(wait)) return false;
  const { playerId } = wait.seats[0];
  const range = { descending: true, pageSize: DUELS_SEEN, consistent: true };
  const rows = await take(rowsOf({ list: OPEN_DUELS, playerId }).rows(context, range), DUELS_SEEN);
  const newer = rows.filter((row) => row.at > wait.createdAt && gameIdIn(row) !== wait.id);
  const duels = await readGames(context, newer.map(gameIdIn), { consistent: true });
  return [...duels.values()].some(
    (duel) => seatHeldBy(duel, playerId) !== undefined && needsAttention(duel, context.now()),
  );
}

export async function isPresent(context: Context, wait: StrangersDuel): Promise<boolean> {
  if (isLongWait(wait)) return true;
  const isThere =
    (await wasSeenRecently(context, wait)) || hasOpenSocket(context, await loadPlayer(context, wait.seats[0].playerId));
  return isThere && !(await isPlayingElsewhere(context, wait));
}
