import * as z from 'zod/mini';
import { LIMITS } from './limits.ts';
import { ShownPlayer } from './players.ts';
import type { RouteTable } from './route.ts';
import { count, described, fromText, named, nextCursor, optional, pageFields, time, without } from './schema.ts';

// The last week of 9999 would end in a year that ISO 8601 cannot write with four digits.
const calendarDate = () =>
  z.iso
    .date({ error: 'must be a calendar date, as YYYY-MM-DD', abort: true })
    .check(without((date) => (date < '9999' ? undefined : 'must be before the year 9999')));

const periodFields = () => ({
  period: described(z._default(z.enum(['all', 'week', 'day']), 'all'), 'All time, an ISO week or a day, in UTC.'),
  date: optional(calendarDate(), 'Any day, as YYYY-MM-DD, of a past week or day.'),
});

const splitIds = (text: string) => text.split(',').flatMap((id) => id.trim() || []);

const standingFields = () => ({
  around: described(count(0, LIMITS.neighbours, 0), 'How many neighbours to give on each side.'),
});

const boardPageFields = () => ({
  ...pageFields(),
  players: optional(
    fromText(splitIds, z.array(z.string()).check(z.maxLength(LIMITS.pageSize))),
    'Makes a board of these players alone, ranked among themselves.',
  ),
});

export const StandingQuery = z.lazy(() => z.strictObject({ ...periodFields(), ...standingFields() }));

const ShownEntry = named('Entry', () =>
  z.object({ rank: z.int(), player: ShownPlayer, score: z.int(), shots: z.int(), achievedAt: time() }),
);

const LadderEntry = named('LadderEntry', () =>
  z.object({ rank: z.int(), player: ShownPlayer, rating: z.int(), games: described(z.int(), 'Rated games played.') }),
);

const standingOf = <Entry extends z.ZodMiniType>(entry: Entry) =>
  z.object({ entry, total: z.int(), above: z.array(entry), below: z.array(entry) });

/** To read one row of the index in each of the 8 shards. */
const UNITS_A_ROW = 0.15;

const PAGE_READ = {
  // Friends: an entry each. Otherwise 8 tallies, and up to a page of rows from each shard. Then the names.
  readUnits: ({ limit, players }: { limit: number; players?: string[] }) =>
    players ? players.length + Math.min(limit, players.length) / 2 : 8 + limit * (0.5 + UNITS_A_ROW),
  cache: 'public, max-age=5',
};

const STANDING_READ = {
  readUnits: ({ around }: { around: number }) => 10 + (around > 0 ? 8 + 2 * around * (1 + UNITS_A_ROW) : 0),
  cache: 'no-cache',
};

const BOARD = '/v1/leaderboards/{board}';

export const BOARD_ROUTES = {
  getLeaderboard: {
    method: 'GET',
    path: BOARD,
    summary: 'Get a page of a board',
    auth: 'none',
    query: z.lazy(() => z.strictObject({ ...periodFields(), ...boardPageFields() })),
    answer: named('Leaderboard', () =>
      z.object({
        items: z.array(ShownEntry),
        total: z.int(),
        startsAt: z.optional(time()),
        endsAt: z.optional(time()),
        nextCursor: nextCursor(),
      }),
    ),
    ...PAGE_READ,
  },
  getStanding: {
    method: 'GET',
    path: `${BOARD}/players/{id}`,
    summary: "Get a player's rank and neighbours",
    auth: 'none',
    query: StandingQuery,
    answer: named('Standing', () => standingOf(ShownEntry)),
    ...STANDING_READ,
  },
  getLadder: {
    method: 'GET',
    path: '/v1/ladder',
    summary: 'Get a page of the rated players',
    auth: 'none',
    query: z.lazy(() => z.strictObject(boardPageFields())),
    answer: named('Ladder', () => z.object({ items: z.array(LadderEntry), total: z.int(), nextCursor: nextCursor() })),
    ...PAGE_READ,
  },
  getLadderStanding: {
    method: 'GET',
    path: '/v1/ladder/players/{id}',
    summary: "Get a player's rank and neighbours on the ladder",
    auth: 'none',
    query: z.lazy(() => z.strictObject(standingFields())),
    answer: named('LadderStanding', () => standingOf(LadderEntry)),
    ...STANDING_READ,
  },
} as const satisfies RouteTable;
