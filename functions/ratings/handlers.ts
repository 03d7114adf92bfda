import { RANK_READ_UNITS } from '../contract/boards.ts';
import { playersAskedFor } from '../friends/listing.ts';
import { enforceRateLimit } from '../platform/http/rate-limit.ts';
import type { RouteHandlers } from '../platform/http/request.ts';
import { requirePlayer } from '../players/store.ts';
import { showProfile } from './profile.ts';
import { readHistory, readLadder, readLadderStanding } from './reading.ts';
import { listSeasons } from './seasons.ts';

export const ratingHandlers = {
  async getProfile(context, request) {
    const player = await requirePlayer(context, request.params.id);
    // The route's own limit has counted one rank. Few players have more, so the others are counted here.
    const others = Object.values(player.otherRatings ?? {}).filter(({ mayBeOnLadder }) => mayBeOnLadder).length;
    if (others > 0) await enforceRateLimit(context, { readUnits: () => others * RANK_READ_UNITS }, request);
    return showProfile(context, player);
  },

  listRatings: async (context, { params, query }) =>
    readHistory(context, (await requirePlayer(context, params.id)).id, query),

  getLadder: async (context, { caller, query }) =>
    readLadder(context, { ...query, players: await playersAskedFor(context, caller, query) }),

  getLadderStanding: (context, { params, query }) => readLadderStanding(context, params.id, query),

  listSeasons,
} satisfies Partial<RouteHandlers>;
