import { accountHandlers } from '../accounts/handlers.ts';
import { boardHandlers } from '../boards/handlers.ts';
import { ROUTES, type RouteId } from '../contract/routes.ts';
import { duelHandlers } from '../duels/handlers.ts';
import { callOf } from '../games/call.ts';
import type { GameContext } from '../games/commit.ts';
import { gameHandlers } from '../games/handlers.ts';
import { moveHandlers } from '../games/move-handlers.ts';
import { showCommitted } from '../games/view.ts';
import { liveHandlers } from '../live/handlers.ts';
import type { AnyHandler, RouteHandlers } from '../platform/http/request.ts';
import { Router } from '../platform/http/router.ts';
import { deletePlayer } from './erasure.ts';
import { newGame } from './new-game.ts';

/** The code behind each route of the contract. Those that span features are here. */
const HANDLERS: RouteHandlers<GameContext> = {
  ...accountHandlers,
  ...liveHandlers,
  ...moveHandlers,
  ...gameHandlers,
  ...duelHandlers,
  ...boardHandlers,
  getHealth: async () => ({ status: 'ok' }),
  getOpenApi: async () => (await import('../contract/openapi.json', { with: { type: 'json' } })).default,
  deleteMe: (context, { caller }) => deletePlayer(context, caller.id),
  createGame: async (context, request) =>
    showCommitted(context, await newGame(context, callOf(request), request.body), request.caller.id),
};

export const router = new Router<RouteId, AnyHandler<GameContext>>(ROUTES, HANDLERS);
