// Reading, making and voiding games.
import * as z from 'zod/mini';
import { described, named, optional, pageFields, time } from '../schema.ts';
import { sharedGameFields } from '../sharing.ts';
import { arenaId } from '../shown-game.ts';
import { MatchRequest } from './matches.ts';
import { BASE, Confirmation, type OperationTable, PLAYER, pageOf, ReasonRequest } from './schema.ts';

const StaffGame = named('StaffGame', () =>
  described(
    z.object({
      id: described(z.string(), "The game's id."),
      tag: optional(z.string(), 'What the server called the match, if it made it.'),
      arenaId: arenaId(),
      updatedAt: described(time(), 'When it last changed.'),
      abortedBy: optional(z.int(), 'The index in `players` of who caused an abort, if one player alone did.'),
      ...sharedGameFields(),
    }),
    'A game as a spectator sees it. Its fleets show only after the end.',
  ),
);
export type StaffGame = z.infer<typeof StaffGame>;

const GAME = `${BASE}/games/{id}`;

export const GAME_OPERATIONS = {
  listGames: {
    role: 'viewer',
    method: 'GET',
    path: `${PLAYER}/games`,
    summary: "List a player's games",
    query: z.lazy(() => z.strictObject(pageFields())),
    answer: pageOf('StaffGameList', StaffGame, 'Newest first.'),
  },
  getGame: { role: 'viewer', method: 'GET', path: GAME, summary: 'Get a game', answer: StaffGame },
  voidGame: {
    role: 'moderator',
    method: 'POST',
    path: `${GAME}/void`,
    summary: "Take a duel's result off both players' ratings and records",
    body: ReasonRequest,
    answer: Confirmation,
    errors: ['not-finished', 'no-result'],
  },
  createMatch: {
    role: 'admin',
    method: 'POST',
    path: `${BASE}/matches`,
    summary: 'Put two players in a duel',
    body: MatchRequest,
    answer: Confirmation,
    creates: true,
    keyed: true,
    errors: ['not-found', 'blocked', 'maintenance'],
  },
} as const satisfies OperationTable;
