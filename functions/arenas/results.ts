// Adds finished games to their arena's standings, and takes voided games off them.
import { countOnPlacing, type Placing, type Results, type Scoring, updateEntries } from '../boards/placings.ts';
import { toPosition } from '../boards/position.ts';
import { isRetained, standingsOf } from '../boards/ranking.ts';
import type { RecordResults } from '../games/owed.ts';
import { endedAtOf, hasWon, playerIdsOf } from '../games/record.ts';
import { forEachOf, groupBy } from '../platform/iteration.ts';
import { loadPlayers } from '../players/store.ts';

interface ArenaResults extends Results {
  /** When the latest win ended, or the first loss if there is no win. Of players with equal points, the earlier is listed first. */
  readonly achievedAt: number;
}

function scoringOf(arenaId: string, playerId: string): Scoring<ArenaResults> {
  const ranking = standingsOf(arenaId);
  return {
    ranking,
    playerId,
    add(before, record) {
      const { won, lost, achievedAt } = before ?? { won: 0, lost: 0, achievedAt: endedAtOf(record) };
      const isWin = hasWon(record, playerId);
      if (record.voidedAt !== undefined) return { won: won - Number(isWin), lost: lost - Number(!isWin), achievedAt };
      return isWin
        ? { won: won + 1, lost, achievedAt: Math.max(achievedAt, endedAtOf(record)) }
        : { won, lost: lost + 1, achievedAt };
    },
    positionOf: (results) =>
      results.won + results.lost > 0 ? toPosition(ranking.leaderboard, { ...results, playerId }) : undefined,
  };
}

export const countArenaResults: RecordResults = async (context, records, retryOptions) => {
  const now = context.now();
  // A game can be voided after its arena's standings have expired.
  const games = records.filter(
    ({ arenaId, isLate }) => arenaId !== undefined && !isLate && isRetained(standingsOf(arenaId), now),
  );
  // A deleted player gets no placing. Their opponent keeps the result.
  const players = await loadPlayers(context, games.flatMap(playerIdsOf));
  const placings: Placing[] = [];
  await forEachOf(players.keys(), async (playerId) => {
    const own = games.filter((record) => playerIdsOf(record).includes(playerId));
    for (const [arenaId, inArena] of groupBy(own, (record) => record.arenaId!))
      placings.push(await countOnPlacing(context, scoringOf(arenaId, playerId), inArena));
  });
  await updateEntries(context, placings, retryOptions);
};
