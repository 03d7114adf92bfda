import * as z from 'zod/mini';
import { ShownIdentity, ShownSession } from './accounts.ts';
import { LIMITS } from './limits.ts';
import { ShownBlock, ShownReport } from './moderation.ts';
import { ME } from './players.ts';
import { RatedGame, ShownDuelRecord, ShownRating } from './ratings.ts';
import type { RouteTable } from './route.ts';
import { described, named, nextCursor, optional, pageFields, time } from './schema.ts';
import { ShownGame } from './shown-game.ts';

const Account = named('Account', () =>
  z.object({
    id: z.string(),
    name: z.string(),
    createdAt: z.optional(time()),
    banned: described(z.boolean(), 'Kept off the leaderboards.'),
    suspended: z.boolean(),
    suspendedUntil: optional(time(), 'Absent for a suspension with no end.'),
    nameLocked: z.boolean(),
    hasRecoveryKey: z.boolean(),
    sessions: z.array(ShownSession),
    identities: z.array(ShownIdentity),
    rating: z.optional(ShownRating),
    duelRecord: ShownDuelRecord,
    scores: z.array(z.object({ board: z.string(), score: z.int(), shots: z.int(), achievedAt: time() })),
  }),
);

export type Account = z.infer<typeof Account>;

const ExportPage = named('ExportPage', () =>
  z.object({
    player: optional(Account, 'On the first page.'),
    games: z.array(ShownGame),
    blocks: z.array(ShownBlock),
    reports: described(z.array(ShownReport), 'Those that the caller made.'),
    ratings: z.array(RatedGame),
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
    // At most a page each of scores, games with their opponents, blocks, reports and ratings.
    readUnits: () => 5.7 * LIMITS.pageSize,
  },
} as const satisfies RouteTable;
