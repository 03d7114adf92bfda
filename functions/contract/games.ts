import * as z from 'zod/mini';
import { LIMITS } from './limits.ts';
import { GAME } from './moves.ts';
import { NewGameRequest } from './new-game.ts';
import type { RouteTable } from './route.ts';
import { described, fromText, named, nextCursor, optional, pageFields, without } from './schema.ts';
import { mode, ShownGame, SunkShip, status } from './shown-game.ts';
import { flawInLabel, tidy } from './text.ts';

const toFlag = (text: string) => (text === 'true' || text === 'false' ? text === 'true' : text);

export const GAME_ROUTES = {
  createGame: {
    method: 'POST',
    path: '/v1/games',
    summary: 'Create a game',
    limit: 'newGames',
    body: NewGameRequest,
    answer: ShownGame,
    creates: true,
    keyed: true,
    extendedDuels: 'refused',
    errors: ['not-found', 'identity-required', 'arena-closed', 'limit-reached'],
  },
  listGames: {
    method: 'GET',
    path: '/v1/games',
    summary: "List the caller's games, newest first",
    query: z.lazy(() =>
      z.strictObject({
        mode: optional(mode(), 'Only games of this mode.'),
        status: optional(status(), 'Only games with this status.'),
        saved: optional(fromText(toFlag, z.boolean()), 'Only games that the caller has, or has not, saved.'),
        ...pageFields(),
      }),
    ),
    answer: named('GameList', () =>
      z.object({ items: described(z.array(ShownGame), 'Newest first.'), nextCursor: nextCursor() }),
    ),
    extendedDuels: 'left-out',
    // Each game that is read may need a read of its rematch, and each game that is shown needs a read of the opponent.
    // With a filter, a full page of games is read whatever the limit.
    readUnits: ({ limit, cursor, ...filters }: { limit: number; cursor?: string }) =>
      6 + limit + (Object.keys(filters).length > 0 ? LIMITS.pageSize : limit),
  },
  getGame: {
    method: 'GET',
    path: GAME,
    summary: 'Get a game',
    // A fetch can write: while a duel with a stranger waits for the caller, it records that the caller is present, at
    // most once a second.
    boundedBy: 'newGames',
    answer: ShownGame,
    cache: 'private, no-cache',
  },
  deleteGame: {
    method: 'DELETE',
    path: GAME,
    summary: 'Delete a solo game or a waiting duel, or end a challenge or the offer of a rematch',
    boundedBy: 'newGames',
    keyed: true,
    errors: ['already-started', 'game-over'],
  },
  saveGame: {
    method: 'POST',
    path: `${GAME}/save`,
    summary: 'Name a game, and stop it from expiring',
    limit: 'changes',
    body: named('SaveRequest', () =>
      z.strictObject({
        label: optional(
          z.string().check(z.overwrite(tidy), without(flawInLabel)),
          'Up to 64 bytes. Leave it out to keep the last, or empty to remove it.',
        ),
      }),
    ),
    answer: ShownGame,
    keyed: true,
  },
  unsaveGame: {
    method: 'DELETE',
    path: `${GAME}/save`,
    summary: "Drop a game's label, and let it expire again",
    limit: 'changes',
    answer: ShownGame,
    keyed: true,
  },
  getScore: {
    method: 'GET',
    path: `${GAME}/score`,
    summary: "Get a game's score",
    readUnits: () => 10,
    answer: named('Score', () =>
      z.object({
        score: described(z.int(), 'Points, which only ten-shot awards.'),
        sunk: described(z.array(SunkShip), 'The ships that the caller has sunk.'),
        shotsFired: described(z.int(), 'By the caller.'),
        finished: described(z.boolean(), 'Whether the game is over.'),
        ranked: described(z.boolean(), 'Whether it counts towards the ten-shot boards.'),
        rank: optional(z.int(), "For a finished ranked game: the player's all-time rank, from their best game."),
      }),
    ),
  },
} as const satisfies RouteTable;
