import { callOf } from '../games/call.ts';
import { move, shotAt } from '../games/move.ts';
import { announceAndShow } from '../games/view.ts';
import type { RouteHandlers } from '../platform/http/request.ts';
import { acceptInvite } from './invites.ts';
import { requestRematch } from './rematch.ts';

export const duelHandlers = {
  async joinGame(context, request) {
    return announceAndShow(
      context,
      await acceptInvite(context, callOf(request), request.body.invite),
      request.caller.id,
    );
  },

  placeFleet: (context, request) => move(context, request, { type: 'arrange', ships: request.body.ships ?? 'random' }),

  async fireSalvo(context, request) {
    const { shots } = request.body;
    const game = await move(context, request, { type: 'salvo', shots });
    return { results: shots.map((point) => shotAt(game, point)), game };
  },

  resign: (context, request) => move(context, request, { type: 'resign' }),

  async rematch(context, request) {
    return announceAndShow(
      context,
      await requestRematch(context, request.params.id, callOf(request)),
      request.caller.id,
    );
  },
} satisfies Partial<RouteHandlers>;
