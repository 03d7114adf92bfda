// A player's public profile and ratings. The ladder's routes are in boards.ts.
import * as z from 'zod/mini';
import { DATA_READ_UNITS } from './player-data.ts';
import type { RouteTable } from './route.ts';
import { described, named, nextCursor, optional, pageFields, time } from './schema.ts';
import { RULE_SET_ID } from './text.ts';

const ShownRating = named('Rating', () =>
  z.object({
    value: described(z.int(), 'A new player starts at 1500.'),
    deviation: described(z.number(), 'How unsure the value is, from 45 to 350. It grows while the player is idle.'),
    provisional: described(z.boolean(), 'The deviation is over 110.'),
    games: described(z.int(), 'Rated games played, apart from voided ones.'),
    rank: optional(z.int(), 'While the player is on the ladder.'),
  }),
);

export const ratedSet = () =>
  optional(
    z.string().check(z.trim(), z.regex(RULE_SET_ID, 'must be the id of a rule set')),
    'The id of a rated rule set. Default: `classic`.',
  );

export const ratingFields = () => ({
  rating: optional(ShownRating, 'In the set `classic`, after a first rated game there.'),
  ratings: optional(z.record(z.string(), ShownRating), 'Each of their ratings, by the id of its rule set.'),
});

export const HistoryQuery = z.lazy(() => z.strictObject({ ruleSet: ratedSet(), ...pageFields() }));

export const ShownDuelRecord = named('DuelRecord', () =>
  described(
    z.object({
      played: described(z.int(), 'Wins and losses together.'),
      won: described(z.int(), 'Duels won.'),
      lost: described(z.int(), 'Duels lost.'),
      streak: described(z.int(), 'Wins since the last loss.'),
    }),
    'Duels with people that had a winner, rated or not.',
  ),
);

const Profile = named('Profile', () =>
  z.object({
    id: described(z.string(), "The player's id."),
    name: described(z.string(), "The player's name."),
    ...ratingFields(),
    duels: described(ShownDuelRecord, 'Their record against people.'),
    tenShot: optional(
      z.object({ score: described(z.int(), 'Its points.'), shots: described(z.int(), 'The shots that it took.') }),
      'The best ranked game.',
    ),
    data: optional(z.record(z.string(), z.unknown()), 'The values that the server has made public, by key.'),
  }),
);
export type Profile = z.infer<typeof Profile>;

export const RatedGame = named('RatedGame', () =>
  z.object({
    gameId: described(z.string(), 'Only its players and staff can fetch it.'),
    rating: described(z.int(), 'After this game.'),
    change: described(z.int(), 'What it added to the rating.'),
    won: described(z.boolean(), 'Whether this player won.'),
    endedAt: described(time(), 'When it ended.'),
    ruleSet: optional(z.string(), 'In an export: the rule set that the rating is for.'),
    voided: optional(
      z.boolean(),
      "True for an entry that takes an earlier one's change back, when staff voided the game.",
    ),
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
    // The public data is read without consistency, which halves its cost.
    readUnits: () => 11 + DATA_READ_UNITS / 2,
    cache: 'no-cache',
  },
  listRatings: {
    method: 'GET',
    path: `${PLAYER}/ratings`,
    summary: "List a player's rating after each rated game, newest first",
    auth: 'none',
    query: HistoryQuery,
    answer: named('RatedGameList', () =>
      z.object({ items: described(z.array(RatedGame), 'Newest first.'), nextCursor: nextCursor() }),
    ),
    readUnits: ({ limit }: { limit: number }) => 2 + limit / 20,
    cache: 'no-cache',
  },
} as const satisfies RouteTable;
