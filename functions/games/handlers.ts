import { settleScore } from '../boards/owed-score.ts';
import { ALL_TIME } from '../boards/ranking.ts';
import { rankOfPlayer } from '../boards/reading.ts';
import { view } from '../engine/game.ts';
import { sha256 } from '../platform/crypto.ts';
import type { RouteHandlers } from '../platform/http/request.ts';
import { callOf } from './call.ts';
import { loadGame } from './change.ts';
import { createGame } from './creation.ts';
import { listGames } from './listing.ts';
import { change, move, shotAt } from './move.ts';
import { seatOf, withOccupant } from './record.ts';
import { deleteGame } from './removal.ts';
import { announceAndShow, show, showAll } from './view.ts';

export const gameHandlers = {
  async createGame(context, request) {
    return announceAndShow(context, await createGame(context, callOf(request), request.body), request.caller.id);
  },

  async listGames(context, { caller, query }) {
    const { records, nextCursor } = await listGames(context, caller.id, query);
    return { items: await showAll(context, records, caller.id), nextCursor };
  },

  getGame: async (context, { caller, params }) => show(context, await loadGame(context, params.id), caller.id),

  deleteGame: (context, request) => deleteGame(context, request.params.id, callOf(request)),

  placeShip: (context, request) => move(context, request, { type: 'place', ship: request.body }),

  startGame: (context, request) => move(context, request, { type: 'start' }),

  async fire(context, request) {
    const game = await move(context, request, { type: 'fire', shot: request.body });
    const { result, ship } = shotAt(game, request.body);
    return { result, ship, game };
  },

  saveGame: (context, request) =>
    change(context, request, (record, seat) => {
      const { label = record.seats[seat]?.label } = request.body;
      return withOccupant(record, seat, { saved: true, label: label || undefined });
    }),

  async getScore(context, { caller, params }) {
    const record = await loadGame(context, params.id);
    const {
      score = 0,
      sunk,
      shots,
      status,
      ranked,
    } = view(record.game, seatOf(record, caller.id, context.now()), sha256);
    const finished = status === 'finished';
    await settleScore(context, record);
    const rank = finished && ranked ? await rankOfPlayer(context, ALL_TIME, caller.id) : undefined;
    return { score, sunk, shotsFired: shots.length, finished, ranked, rank };
  },
} satisfies Partial<RouteHandlers>;
