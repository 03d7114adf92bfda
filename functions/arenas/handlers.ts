import { playersAskedFor } from '../friends/listing.ts';
import type { RouteHandlers } from '../platform/http/request.ts';
import { listArenas, showArena } from './listing.ts';
import { readArenaStanding, readStandings } from './standings.ts';
import { requireArena } from './store.ts';

export const arenaHandlers = {
  listArenas,

  getArena: async (context, { params }) => showArena(context, await requireArena(context, params.id)),

  getArenaStandings: async (context, { caller, params, query }) =>
    readStandings(context, params.id, { ...query, players: await playersAskedFor(context, caller, query) }),

  getArenaStanding: (context, { params, query }) =>
    readArenaStanding(context, params.id, params.playerId, query.around),
} satisfies Partial<RouteHandlers>;
