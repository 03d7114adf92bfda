// The routes that each stand for one engine operation. They have their own file so that a cold start loads no other
// route.
import * as z from 'zod/mini';
import type { RouteTable } from './route.ts';
import { described, named, optional, without } from './schema.ts';
import { Point, Ship, Shot, ShownGame, shotResult } from './shown-game.ts';

export const GAME = '/v1/games/{id}';

export const MOVE_ERRORS = ['wrong-mode', 'game-over'] as const;
const FIRING_ERRORS = [...MOVE_ERRORS, 'not-started', 'not-your-turn', 'already-fired', 'off-board'] as const;
const PLACING_ERRORS = [
  ...MOVE_ERRORS,
  ...(['not-started', 'already-started', 'off-board', 'overlap', 'touching', 'wrong-length'] as const),
] as const;

const FleetRequest = named('FleetRequest', () =>
  z
    .strictObject({
      ships: optional(z.array(Ship), 'The whole fleet, in any order.'),
      random: optional(z.boolean(), 'True has the server place it.'),
    })
    .check(without(({ ships, random }) => (!ships === !random ? 'needs either ships or random: true' : undefined))),
);

export const COMMON_MOVES = {
  placeShip: {
    method: 'POST',
    path: `${GAME}/ships`,
    summary: 'Place one ship',
    boundedBy: 'newGames',
    body: Ship,
    answer: ShownGame,
    keyed: true,
    errors: PLACING_ERRORS,
  },
  startGame: {
    method: 'POST',
    path: `${GAME}/start`,
    summary: 'End placing',
    boundedBy: 'newGames',
    answer: ShownGame,
    keyed: true,
    errors: [...MOVE_ERRORS, 'not-started', 'already-started', 'fleet-incomplete'],
  },
  fire: {
    method: 'POST',
    path: `${GAME}/shots`,
    summary: 'Fire one shot',
    body: Point,
    answer: named('ShotOutcome', () =>
      z.object({
        ...shotResult(),
        game: described(ShownGame, "The game after the shot, and after the computer's reply."),
      }),
    ),
    keyed: true,
    fires: true,
    errors: FIRING_ERRORS,
  },
} as const satisfies RouteTable;

export const DUEL_MOVES = {
  placeFleet: {
    method: 'PUT',
    path: `${GAME}/fleet`,
    summary: 'Place or replace the whole fleet',
    limit: 'changes',
    body: FleetRequest,
    answer: ShownGame,
    keyed: true,
    errors: [...PLACING_ERRORS, 'fleet-incomplete'],
  },
  fireSalvo: {
    method: 'POST',
    path: `${GAME}/salvos`,
    summary: 'Fire a salvo',
    body: named('SalvoRequest', () =>
      z.strictObject({ shots: described(z.array(Point), 'Exactly `salvoSize` squares.') }),
    ),
    answer: named('SalvoOutcome', () =>
      z.object({
        results: described(z.array(Shot), 'In the order that they were sent.'),
        game: described(ShownGame, "The game after the salvo, and after the computer's reply."),
      }),
    ),
    keyed: true,
    fires: true,
    errors: [...FIRING_ERRORS, 'wrong-length'],
  },
  resign: {
    method: 'POST',
    path: `${GAME}/resign`,
    summary: 'Resign',
    boundedBy: 'newGames',
    answer: ShownGame,
    keyed: true,
    aborts: true,
    errors: [...MOVE_ERRORS, 'already-started'],
  },
} as const satisfies RouteTable;

export const MOVE_ROUTES = { ...COMMON_MOVES, ...DUEL_MOVES };
