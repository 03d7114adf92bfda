import { Problem } from '../contract/problems.ts';
import { badCursor, fromCursor, toCursor } from '../platform/http/cursor.ts';
import type { Routes } from '../platform/http/route.ts';
import type { Context } from '../platform/services.ts';
import { DAY, toIso } from '../platform/time.ts';
import { type Board, boardAt, isRetained, type Period, RETAINED_MS } from './ranking.ts';
import { readPage, readStanding } from './reading.ts';

interface Choice {
  readonly period: Period;
  readonly date?: string | undefined;
}

export function chooseBoard(context: Context, name: string, { period, date }: Choice, today = context.now()): Board {
  if (name !== 'ten-shot') throw new Problem('not-found', 'The only leaderboard is ten-shot.');
  if (date && period === 'all') throw new Problem('invalid-request', 'date needs a period of week or day.');
  const board = boardAt(period, date ? Date.parse(date) : today);
  if (!isRetained(board, context.now())) {
    throw new Problem('not-found', `A ${period}'s board is kept for ${RETAINED_MS / DAY} days after it ends.`);
  }
  return board;
}

/** A cursor holds its board's start, so paging through "today" carries on past midnight. */
function readCursor(list: string, cursor: string): { start: number; beyond: string } {
  const [, start, beyond] = /^(\d{1,14}) (\S+)$/.exec(fromCursor(list, cursor)) ?? [];
  if (!beyond) throw badCursor();
  return { start: Number(start), beyond };
}

export const leaderboardRoutes = {
  async getLeaderboard(context, { params, query }) {
    const list = `board ${query.period}`;
    const cursor = query.cursor === undefined ? undefined : readCursor(list, query.cursor);
    const board = chooseBoard(context, params.board, query, cursor?.start);
    const start = board.span?.start ?? 0;
    if (cursor && cursor.start !== start) throw badCursor();
    const { items, total, last } = await readPage(context, board, { ...query, beyond: cursor?.beyond });
    return {
      items,
      total,
      startsAt: board.span && toIso(board.span.start),
      endsAt: board.span && toIso(board.span.end),
      nextCursor: last && toCursor(list, `${start} ${last}`),
    };
  },

  async getStanding(context, { params, query }) {
    const standing = await readStanding(context, chooseBoard(context, params.board, query), params.id, query.around);
    if (!standing) throw new Problem('not-found', 'This player has no entry on this board.');
    return standing;
  },
} satisfies Partial<Routes>;
