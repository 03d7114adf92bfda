import * as z from 'zod/mini';
import { ShownIdentity, ShownSession } from './accounts.ts';
import { ShownFriend } from './friends.ts';
import { LIMITS } from './limits.ts';
import { ShownBlock, ShownReport } from './moderation.ts';
import { DATA_READ_UNITS, DataItem } from './player-data.ts';
import { ME, privacyFields } from './players.ts';
import { RatedGame, ratingFields, ShownDuelRecord } from './ratings.ts';
import type { RouteTable } from './route.ts';
import { described, named, nextCursor, optional, pageFields, time } from './schema.ts';
import { ShownGame } from './shown-game.ts';

export const accountFields = () => ({
  id: described(z.string(), "The player's id."),
  name: described(z.string(), "The player's name."),
  createdAt: optional(time(), 'Absent if they signed up before this was kept.'),
  banned: described(z.boolean(), 'Kept off the leaderboards.'),
  suspended: described(z.boolean(), 'Kept from playing.'),
  suspendedUntil: optional(time(), 'Absent for a suspension with no end.'),
  nameLocked: described(z.boolean(), 'An operator has fixed the name.'),
  hasRecoveryKey: described(z.boolean(), 'Whether one has been made.'),
  ...privacyFields(),
  sessions: described(z.array(ShownSession), 'Oldest first.'),
  identities: described(z.array(ShownIdentity), 'The linked identities.'),
  ...ratingFields(),
  duelRecord: described(ShownDuelRecord, 'Their record against people.'),
  scores: described(
    z.array(
      z.object({
        board: described(z.string(), 'Such as `ten-shot/all`.'),
        score: described(z.int(), 'The points.'),
        shots: described(z.int(), 'The shots that it took.'),
        achievedAt: described(time(), 'When the game ended.'),
      }),
    ),
    'Their entry on each ten-shot board.',
  ),
});

const Account = named('Account', () => z.object(accountFields()));

export type Account = z.infer<typeof Account>;

const Placing = named('Placing', () =>
  z.object({
    board: described(z.string(), '`season:<rule set>/<season>` or `arena/<arena>`.'),
    won: described(z.int(), 'Duels won there.'),
    lost: described(z.int(), 'Duels lost there.'),
    rating: optional(z.int(), "In a season: the rating after the player's last game."),
  }),
);

const ExportPage = named('ExportPage', () =>
  z.object({
    player: optional(Account, 'On the first page.'),
    games: described(z.array(ShownGame), 'Newest first.'),
    blocks: described(z.array(ShownBlock), 'The players whom the caller has blocked.'),
    reports: described(z.array(ShownReport), 'Those that the caller made.'),
    ratings: described(
      z.array(RatedGame),
      "The rating after each rated game. Each rule set's are together, newest first.",
    ),
    data: optional(z.array(DataItem), "The player's data. It is all on the first page."),
    friends: optional(z.array(ShownFriend), 'Their friends and friend requests.'),
    placings: optional(z.array(Placing), 'Their results in each season and arena.'),
    nextCursor: nextCursor(),
  }),
);

export type ExportPage = z.infer<typeof ExportPage>;

export const EXPORT_ROUTES = {
  exportMe: {
    method: 'GET',
    path: `${ME}/export`,
    summary: 'Get everything that is held on the caller, in pages',
    auth: 'fresh',
    whileSuspended: true,
    query: z.lazy(() => z.strictObject({ cursor: pageFields().cursor })),
    answer: ExportPage,
    // One call reads at most a page each of scores, games with their opponents, blocks, reports, ratings, friends and placings, and the data.
    readUnits: () => 9 * LIMITS.pageSize + 2 * DATA_READ_UNITS,
  },
} as const satisfies RouteTable;
