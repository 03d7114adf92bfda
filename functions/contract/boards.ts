import * as z from 'zod/mini';
import { FRIENDS_READ_UNITS } from './friends.ts';
import { LIMITS } from './limits.ts';
import { ShownPlayer } from './players.ts';
import { ratedSet } from './ratings.ts';
import type { RouteTable } from './route.ts';
import { count, described, flag, fromText, named, nextCursor, optional, pageFields, time, without } from './schema.ts';
import { SEASON_ID } from './text.ts';

// The last week of 9999 would end in a year that ISO 8601 cannot write with four digits.
export const calendarDate = () =>
  z.iso
    .date({ error: 'must be a calendar date, as YYYY-MM-DD', abort: true })
    .check(without((date) => (date < '9999' ? undefined : 'must be before the year 9999')));

export const periodFields = () => ({
  period: described(z._default(z.enum(['all', 'week', 'day']), 'all'), 'All time, an ISO week or a day, in UTC.'),
  date: optional(calendarDate(), 'Any day, as YYYY-MM-DD, of a past week or day.'),
});

export const ladderFields = () => ({
  ruleSet: ratedSet(),
  season: optional(
    z.string().check(
      z.trim(),
      without((id) =>
        SEASON_ID.test(id) || /^current$/i.test(id)
          ? undefined
          : 'must be current, or an id such as 2027-01 or 2027-Q1',
      ),
    ),
    "A season's id, or `current`. Default: the ladder that never ends.",
  ),
});

const splitIds = (text: string) => text.split(',').flatMap((id) => id.trim() || []);

export const standingFields = () => ({
  around: described(count(0, LIMITS.neighbours, 0), 'How many neighbours to give on each side.'),
});

export const boardPageFields = () => ({
  ...pageFields(),
  players: optional(
    fromText(splitIds, z.array(z.string()).check(z.maxLength(LIMITS.pageSize))),
    'Makes a board of these players alone, ranked among themselves.',
  ),
  friends: optional(flag(), 'Makes a board of the caller and their friends. It needs a token.'),
});

export const StandingQuery = z.lazy(() => z.strictObject({ ...periodFields(), ...standingFields() }));

const ShownEntry = named('Entry', () =>
  z.object({
    rank: described(z.int(), 'Equal results share a rank.'),
    player: described(ShownPlayer, 'Whose entry it is.'),
    score: described(z.int(), 'The points of their best game.'),
    shots: described(z.int(), 'The shots that it took.'),
    achievedAt: described(time(), 'When it ended.'),
  }),
);

const LadderEntry = named('LadderEntry', () =>
  z.object({
    rank: described(z.int(), 'Equal results share a rank.'),
    player: described(ShownPlayer, 'Whose entry it is.'),
    rating: described(z.int(), 'Their rating.'),
    games: described(z.int(), "Rated games played. On a season's ladder, those of that season."),
  }),
);

export const Ladder = named('Ladder', () =>
  z.object({
    items: described(z.array(LadderEntry), 'Best first.'),
    total: described(z.int(), 'How many players the board holds.'),
    season: optional(
      z.string(),
      "For a season's ladder: its id. Page with this in place of `current`, which may end meanwhile.",
    ),
    nextCursor: nextCursor(),
  }),
);

export const SeasonList = named('SeasonList', () =>
  z.object({ items: described(z.array(Season), 'The current season, and then the others from the newest back.') }),
);

const Season = named('Season', () =>
  z.object({
    id: described(z.string(), 'Such as `2027-01` or `2027-Q1`.'),
    startsAt: described(time(), 'Midnight in UTC.'),
    endsAt: described(time(), 'A game that ends at or after this time counts towards the next season.'),
  }),
);

export const standingOf = <Entry extends z.ZodMiniType>(entry: Entry) =>
  z.object({
    entry: described(entry, "The player's own."),
    total: described(z.int(), 'How many players the board holds.'),
    above: described(z.array(entry), 'Their neighbours above, best first.'),
    below: described(z.array(entry), 'Their neighbours below, best first.'),
  });

/** One entry, its player, and 8 tallies. */
export const RANK_READ_UNITS = 10;

/** The read units for one row of the index in each of the 8 shards. */
const UNITS_A_ROW = 0.15;

export const PAGE_READ = {
  // A board of some players reads one entry for each. Any other board reads 8 tallies, and up to a page of rows from
  // each shard. Both then read the players' names.
  readUnits({ limit, players, friends }: { limit: number; players?: string[]; friends?: boolean }) {
    if (friends) return FRIENDS_READ_UNITS + LIMITS.friends + limit / 2;
    return players ? players.length + Math.min(limit, players.length) / 2 : 8 + limit * (0.5 + UNITS_A_ROW);
  },
  tokenIf: 'friends',
  cache: 'public, max-age=5',
};

export const STANDING_READ = {
  readUnits: ({ around }: { around: number }) =>
    RANK_READ_UNITS + (around > 0 ? 8 + 2 * around * (1 + UNITS_A_ROW) : 0),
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
        items: described(z.array(ShownEntry), 'Best first.'),
        total: described(z.int(), 'How many players the board holds.'),
        startsAt: optional(time(), "The start of a week's or a day's board."),
        endsAt: optional(time(), 'When that board closes.'),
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
    query: z.lazy(() => z.strictObject({ ...ladderFields(), ...boardPageFields() })),
    answer: Ladder,
    errors: ['not-found'],
    ...PAGE_READ,
  },
  getLadderStanding: {
    method: 'GET',
    path: '/v1/ladder/players/{id}',
    summary: "Get a player's rank and neighbours on the ladder",
    auth: 'none',
    query: z.lazy(() => z.strictObject({ ...ladderFields(), ...standingFields() })),
    answer: named('LadderStanding', () => standingOf(LadderEntry)),
    ...STANDING_READ,
  },
  listSeasons: {
    method: 'GET',
    path: '/v1/seasons',
    summary: 'List the seasons',
    auth: 'none',
    answer: SeasonList,
    readUnits: () => 3,
    cache: 'no-cache',
  },
} as const satisfies RouteTable;
