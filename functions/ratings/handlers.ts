import { type RankedScore, readPage, readStanding } from '../boards/reading.ts';
import { playersAskedFor } from '../friends/listing.ts';
import { paged } from '../platform/http/cursor.ts';
import type { RouteHandlers } from '../platform/http/request.ts';
import { ratedGamesOf } from '../players/player.ts';
import { requirePlayer } from '../players/store.ts';
import { pageOfRatings } from './history.ts';
import { THE_LADDER } from './ladder.ts';
import { showProfile } from './profile.ts';

function showEntry({ rank, player, score }: RankedScore<'rating'>) {
  return { rank, player: { id: player.id, name: player.name }, rating: score.rating, games: ratedGamesOf(player) };
}

export const ratingHandlers = {
  getProfile: async (context, { params }) => showProfile(context, await requirePlayer(context, params.id)),

  async listRatings(context, { params, query }) {
    const { id } = await requirePlayer(context, params.id);
    return paged(`ratings ${id}`, query.cursor, (before) => pageOfRatings(context, id, query.limit, before));
  },

  async getLadder(context, { caller, query }) {
    const players = await playersAskedFor(context, caller, query);
    const page = await paged('ladder', query.cursor, (beyond) =>
      readPage(context, THE_LADDER, { limit: query.limit, players, beyond }),
    );
    return { ...page, items: page.items.map(showEntry) };
  },

  getLadderStanding: (context, { params, query }) =>
    readStanding(context, THE_LADDER, params.id, query.around, showEntry),
} satisfies Partial<RouteHandlers>;
