import { callOf } from '../games/call.ts';
import type { GameContext } from '../games/commit.ts';
import { move, shotAt } from '../games/move.ts';
import { showCommitted } from '../games/view.ts';
import type { RouteHandlers } from '../platform/http/request.ts';
import { acceptInvite } from './invites.ts';
import { requestRematch } from './rematch.ts';

export const duelHandlers = {
  joinGame: async (context, request) =>
    showCommitted(context, await acceptInvite(context, callOf(request), request.body.invite), request.caller.id),

  placeFleet: (context, request) => move(context, request, { type: 'arrange', ships: request.body.ships ?? 'random' }),

  async fireSalvo(context, request) {
    const { shots } = request.body;
    const game = await move(context, request, { type: 'salvo', shots });
    return { results: shots.map((point) => shotAt(game, point)), game };
  },

  resign: (context, request) => move(context, request, { type: 'resign' }),

  rematch: async (context, request) =>
    showCommitted(context, await requestRematch(context, request.params.id, callOf(request)), request.caller.id),
} satisfies Partial<RouteHandlers<GameContext>>;
