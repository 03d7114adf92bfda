import { accountHandlers, loadCaller } from '../accounts/handlers.ts';
import { arenaHandlers } from '../arenas/handlers.ts';
import { boardHandlers } from '../boards/handlers.ts';
import { ROUTES, type RouteId } from '../contract/routes.ts';
import { VERSION } from '../contract/version.ts';
import { duelHandlers } from '../duels/handlers.ts';
import { friendHandlers } from '../friends/handlers.ts';
import { callOf } from '../games/call.ts';
import type { GameContext } from '../games/commit.ts';
import { gameHandlers } from '../games/handlers.ts';
import { loadGame } from '../games/load.ts';
import { moveHandlers } from '../games/move-handlers.ts';
import { show, showCommitted } from '../games/view.ts';
import { liveHandlers } from '../live/handlers.ts';
import { noteCall } from '../matchmaking/attendance.ts';
import { moderationHandlers } from '../moderation/handlers.ts';
import type { AnyHandler, RouteHandlers } from '../platform/http/request.ts';
import { Router } from '../platform/http/router.ts';
import { dataHandlers } from '../player-data/handlers.ts';
import { ratingHandlers } from '../ratings/handlers.ts';
import { recentStatus, showStatus } from '../service/store.ts';
import { deletePlayer } from './cleanup.ts';
import { exportPage } from './export.ts';
import { newGame } from './new-game.ts';

/** The code behind each route of the contract. Those that span features are here. */
const HANDLERS: RouteHandlers<GameContext> = {
  ...accountHandlers,
  ...dataHandlers,
  ...moderationHandlers,
  ...friendHandlers,
  ...liveHandlers,
  ...moveHandlers,
  ...gameHandlers,
  ...duelHandlers,
  ...boardHandlers,
  ...ratingHandlers,
  ...arenaHandlers,
  getHealth: async () => ({ status: 'ok', version: VERSION }),
  getService: async (context) => showStatus(await recentStatus(context), context.now()),
  getOpenApi: async () => (await import('../contract/openapi.json', { with: { type: 'json' } })).default,
  deleteMe: (context, { caller }) => deletePlayer(context, caller.id),
  exportMe: async (context, { caller, query }) =>
    exportPage(context, await loadCaller(context, caller), query.cursor, caller.sessionId),
  createGame: async (context, request) =>
    showCommitted(context, await newGame(context, callOf(request), request.body), request.caller.id),
  async getGame(context, { caller, params }) {
    const record = await loadGame(context, params.id);
    const shown = await show(context, record, caller.id);
    await noteCall(context, record, caller.id);
    return shown;
  },
};

export const router = new Router<RouteId, AnyHandler<GameContext>>(ROUTES, HANDLERS);
