import type { RouteHandlers } from '../platform/http/request.ts';
import { callOf } from './call.ts';
import type { GameContext } from './commit.ts';
import { listGames } from './listing.ts';
import { deleteGame } from './removal.ts';
import { saveGame, unsaveGame } from './saving.ts';
import { setShared, showShared } from './sharing.ts';
import { showAll, showCommitted } from './view.ts';

export const gameHandlers = {
  async listGames(context, { caller, query }) {
    const { records, nextCursor } = await listGames(context, caller.id, query);
    return { items: await showAll(context, records, caller.id), nextCursor };
  },

  deleteGame: (context, request) => deleteGame(context, request.params.id, callOf(request)),

  async saveGame(context, request) {
    const saved = await saveGame(context, request.params.id, callOf(request), request.body.label);
    return showCommitted(context, saved, request.caller.id);
  },

  unsaveGame: (context, request) => unsaveGame(context, request.params.id, callOf(request)),

  shareGame: async (context, { params, caller }) => ({ code: (await setShared(context, params.id, caller.id, true))! }),

  unshareGame: async (context, { params, caller }) => void (await setShared(context, params.id, caller.id, false)),

  getSharedGame: (context, { params }) => showShared(context, params.code),
} satisfies Partial<RouteHandlers<GameContext>>;
