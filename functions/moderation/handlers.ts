import type { GameContext } from '../games/commit.ts';
import { paged } from '../platform/http/cursor.ts';
import type { RouteHandlers } from '../platform/http/request.ts';
import { showReport } from '../players/reports.ts';
import { block, pageOfBlocks, unblock } from './blocking.ts';
import { report } from './reporting.ts';

export const moderationHandlers = {
  listBlocks: (context, { caller, query: { limit, cursor } }) =>
    paged(`blocks ${caller.id}`, cursor, (before) => pageOfBlocks(context, caller.id, limit, before)),

  block: (context, { caller, params }) => block(context, caller.id, params.id),

  unblock: (context, { caller, params }) => unblock(context, caller.id, params.id),

  report: async (context, { caller, body, idempotencyKey }) =>
    showReport(await report(context, caller.id, body, idempotencyKey)),
} satisfies Partial<RouteHandlers<GameContext>>;
