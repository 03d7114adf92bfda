// What anyone may know of a player. The ladder is with the other boards.
import * as z from 'zod/mini';
import type { RouteTable } from './route.ts';
import { described, named, nextCursor, optional, pageFields, time } from './schema.ts';

export const ShownRating = named('Rating', () =>
  z.object({
    value: z.int(),
    deviation: described(z.number(), 'How unsure the value is, from 45 to 350. It grows while the player is idle.'),
    provisional: described(z.boolean(), 'The deviation is over 110.'),
    games: described(z.int(), 'Rated games played.'),
    rank: optional(z.int(), 'While the player is on the ladder.'),
  }),
);

export const ShownDuelRecord = named('DuelRecord', () =>
  described(
    z.object({ played: z.int(), won: z.int(), lost: z.int(), streak: described(z.int(), 'Wins since the last loss.') }),
    'Duels with people that had a winner, rated or not.',
  ),
);

const Profile = named('Profile', () =>
  z.object({
    id: z.string(),
    name: z.string(),
    rating: optional(ShownRating, 'After a first rated game.'),
    duels: ShownDuelRecord,
    tenShot: optional(z.object({ score: z.int(), shots: z.int() }), 'The best ranked game.'),
  }),
);
export type Profile = z.infer<typeof Profile>;

export const RatedGame = named('RatedGame', () =>
  z.object({
    gameId: z.string(),
    rating: described(z.int(), 'After this game.'),
    change: z.int(),
    won: z.boolean(),
    endedAt: time(),
  }),
);

const PLAYER = '/v1/players/{id}';

export const PROFILE_ROUTES = {
  getProfile: {
    method: 'GET',
    path: PLAYER,
    summary: "Get a player's rating and statistics",
    auth: 'none',
    answer: Profile,
    readUnits: () => 11,
    cache: 'no-cache',
  },
  listRatings: {
    method: 'GET',
    path: `${PLAYER}/ratings`,
    summary: "List a player's rating after each rated game, newest first",
    auth: 'none',
    query: z.lazy(() => z.strictObject(pageFields())),
    answer: named('RatedGameList', () => z.object({ items: z.array(RatedGame), nextCursor: nextCursor() })),
    readUnits: ({ limit }: { limit: number }) => 2 + limit / 20,
    cache: 'no-cache',
  },
} as const satisfies RouteTable;
