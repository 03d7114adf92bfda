import type { ShownGame } from '../contract/shown-game.ts';
import type { Point } from '../engine/squares.ts';
import type { RouteHandlers } from '../platform/http/request.ts';
import type { GameContext } from './commit.ts';
import { move } from './move.ts';

/** A square can be fired at only once, so a retry finds the result of its first attempt among the game's shots. */
const shotAt = (game: ShownGame, { row, col }: Point): ShownGame['shots'][number] =>
  game.shots.findLast((shot) => shot.row === row && shot.col === col)!;

export const moveHandlers = {
  placeShip: (context, request) => move(context, request, { type: 'place', ship: request.body }),

  placeFleet: (context, request) => move(context, request, { type: 'arrange', ships: request.body.ships ?? 'random' }),

  startGame: (context, request) => move(context, request, { type: 'start' }),

  async fire(context, request) {
    const game = await move(context, request, { type: 'fire', shot: request.body });
    const { result, ship } = shotAt(game, request.body);
    return { result, ship, game };
  },

  async fireSalvo(context, request) {
    const { shots } = request.body;
    const game = await move(context, request, { type: 'salvo', shots });
    return { results: shots.map((point) => shotAt(game, point)), game };
  },

  resign: (context, request) => move(context, request, { type: 'resign' }),
} satisfies Partial<RouteHandlers<GameContext>>;
