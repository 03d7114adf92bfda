import { Problem } from '../contract/problems.ts';
import { view } from '../engine/game.ts';
import { playersAskedFor } from '../friends/listing.ts';
import type { GameContext } from '../games/commit.ts';
import { loadGame } from '../games/load.ts';
import { trySettling } from '../games/owed.ts';
import { seatOf } from '../games/record.ts';
import { sha256 } from '../platform/crypto.ts';
import { badCursor, fromCursor, toCursor } from '../platform/http/cursor.ts';
import type { RouteHandlers } from '../platform/http/request.ts';
import type { Context } from '../platform/services.ts';
import { DAY, toIso } from '../platform/time.ts';
import { type Period, TEN_SHOT } from './leaderboards.ts';
import { owedScore, postOwedScores } from './owed-score.ts';
import { allTime, isRetained, RETAINED_MS, rankingAt } from './ranking.ts';
import { type RankedScore, rankOfPlayer, readPage, readStanding } from './reading.ts';

interface Choice {
  readonly period: Period;
  readonly date?: string | undefined;
}

export function chooseRanking(context: Context, name: string, { period, date }: Choice, today = context.now()) {
  if (name !== TEN_SHOT.name)
    throw new Problem('not-found', 'The only board here is ten-shot. Ratings are at /v1/ladder.');
  if (date && period === 'all') throw new Problem('invalid-request', 'date needs a period of week or day.');
  const ranking = rankingAt(TEN_SHOT, period, date ? Date.parse(date) : today);
  if (!isRetained(ranking, context.now())) {
    throw new Problem('not-found', `A ${period}'s board is kept for ${RETAINED_MS / DAY} days after it ends.`);
  }
  return ranking;
}

/** A cursor holds its board's start, so paging through "today" carries on past midnight. */
function readCursor(list: string, cursor: string): { start: number; beyond: string } {
  const [, start, beyond] = /^(\d{1,14}) (\S+)$/.exec(fromCursor(list, cursor)) ?? [];
  if (!beyond) throw badCursor();
  return { start: Number(start), beyond };
}

function showEntry({
  rank,
  player: { id, name },
  score: { score, shots, achievedAt },
}: RankedScore<'score' | 'shots'>) {
  return { rank, player: { id, name }, score, shots, achievedAt: toIso(achievedAt) };
}

export const boardHandlers = {
  async getLeaderboard(context, { caller, params, query }) {
    const list = `board ${query.period}`;
    const cursor = query.cursor === undefined ? undefined : readCursor(list, query.cursor);
    const ranking = chooseRanking(context, params.board, query, cursor?.start);
    const start = ranking.span?.start ?? 0;
    if (cursor && cursor.start !== start) throw badCursor();
    const players = await playersAskedFor(context, caller, query);
    const { items, total, last } = await readPage(context, ranking, {
      limit: query.limit,
      players,
      beyond: cursor?.beyond,
    });
    return {
      items: items.map(showEntry),
      total,
      startsAt: ranking.span && toIso(start),
      endsAt: ranking.span && toIso(ranking.span.end),
      nextCursor: last && toCursor(list, `${start} ${last}`),
    };
  },

  getStanding: (context, { params, query }) =>
    readStanding(context, chooseRanking(context, params.board, query), params.id, query.around, showEntry),

  async getScore(context, { caller, params }) {
    const record = await loadGame(context, params.id);
    const seat = seatOf(context, record, caller.id);
    const { score = 0, sunk, shots, status, ranked } = view(record.game, seat, sha256);
    const finished = status === 'finished';
    const owed = owedScore(record);
    const unposted = owed && !(await trySettling(context, postOwedScores, record)) ? owed : undefined;
    const rank = finished && ranked ? await rankOfPlayer(context, allTime(TEN_SHOT), caller.id, unposted) : undefined;
    return { score, sunk, shotsFired: shots.length, finished, ranked, rank };
  },
} satisfies Partial<RouteHandlers<GameContext>>;
