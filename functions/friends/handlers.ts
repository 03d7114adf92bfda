import type { GameContext } from '../games/commit.ts';
import { paged } from '../platform/http/cursor.ts';
import type { RouteHandlers } from '../platform/http/request.ts';
import { addFriend, removeFriend } from './befriending.ts';
import { pageOfFriends } from './listing.ts';
import { isOpponentOnline, sendEmote } from './opponent.ts';

export const friendHandlers = {
  listFriends: (context, { caller, query: { limit, cursor } }) =>
    paged(`friends ${caller.id}`, cursor, (before) => pageOfFriends(context, caller.id, limit, before)),

  addFriend,

  removeFriend: (context, { caller, params }) => removeFriend(context, { from: caller.id, to: params.id }),

  getPresence: async (context, { caller, params }) => ({
    online: await isOpponentOnline(context, params.id, caller.id),
  }),

  sendEmote: (context, { caller, params, body }) => sendEmote(context, params.id, caller.id, body.emote),
} satisfies Partial<RouteHandlers<GameContext>>;
