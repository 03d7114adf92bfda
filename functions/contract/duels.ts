import * as z from 'zod/mini';
import { GAME, MOVE_ERRORS } from './moves.ts';
import type { RouteTable } from './route.ts';
import { named } from './schema.ts';
import { ShownGame } from './shown-game.ts';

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
