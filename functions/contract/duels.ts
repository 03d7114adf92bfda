import * as z from 'zod/mini';
import { FIRING_ERRORS, GAME, MOVE_ERRORS, PLACING_ERRORS } from './games.ts';
import type { RouteTable } from './route.ts';
import { named, without } from './schema.ts';
import { Point, Ship, Shot, ShownGame } from './shown-game.ts';

const FleetRequest = named('FleetRequest', () =>
  z
    .strictObject({ ships: z.optional(z.array(Ship)), random: z.optional(z.boolean()) })
    .check(without(({ ships, random }) => (!ships === !random ? 'needs either ships or random: true' : undefined))),
);

export const DUEL_ROUTES = {
  joinGame: {
    method: 'POST',
    path: '/v1/games/join',
    summary: 'Accept an invite',
    limit: 'inviteGuesses',
    body: named('JoinRequest', () => z.strictObject({ invite: z.string() })),
    answer: ShownGame,
    keyed: true,
    errors: ['not-found'],
  },
  placeFleet: {
    method: 'PUT',
    path: `${GAME}/fleet`,
    summary: 'Place or replace the whole fleet',
    body: FleetRequest,
    answer: ShownGame,
    keyed: true,
    errors: [...PLACING_ERRORS, 'fleet-incomplete'],
  },
  fireSalvo: {
    method: 'POST',
    path: `${GAME}/salvos`,
    summary: 'Fire a salvo',
    body: named('SalvoRequest', () => z.strictObject({ shots: z.array(Point) })),
    answer: named('SalvoOutcome', () => z.object({ results: z.array(Shot), game: ShownGame })),
    keyed: true,
    skipsSocket: true,
    errors: [...FIRING_ERRORS, 'wrong-length'],
  },
  resign: {
    method: 'POST',
    path: `${GAME}/resign`,
    summary: 'Resign',
    answer: ShownGame,
    keyed: true,
    errors: MOVE_ERRORS,
  },
  rematch: {
    method: 'POST',
    path: `${GAME}/rematch`,
    summary: 'Offer or accept a rematch',
    limit: 'newGames',
    answer: ShownGame,
    keyed: true,
    errors: [...MOVE_ERRORS, 'not-started', 'not-finished'],
  },
} as const satisfies RouteTable;
