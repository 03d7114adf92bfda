// Arenas: timed tournaments, in which players come and go. They are played through `POST /v1/games`.
import * as z from 'zod/mini';
import { arenaResultFields } from './arena-result.ts';
import { boardPageFields, PAGE_READ, RANK_READ_UNITS, STANDING_READ, standingFields, standingOf } from './boards.ts';
import { LIMITS } from './limits.ts';
import { ShownPlayer } from './players.ts';
import type { RouteTable } from './route.ts';
import { between, described, named, nextCursor, optional, time, without } from './schema.ts';
import { flawInTitle, tidy } from './text.ts';

/** What staff say about one arena, and a deployer about one that repeats. */
export const arenaSettingFields = () => ({
  name: described(z.string().check(z.overwrite(tidy), without(flawInTitle)), 'For players to read. Up to 64 bytes.'),
  ruleSet: described(
    z.string().check(z.trim(), z.maxLength(64)),
    "The id of one of the server's sets, with turns under an hour.",
  ),
  minutes: described(between(1, LIMITS.arenaMinutes), 'For how long games can begin.'),
  rated: optional(z.boolean(), 'Its games change ratings. The set must be rated. Default: false.'),
  minGames: optional(
    between(0, 1_000),
    'Admits only players with this many rated games, in all sets together. Default: 0.',
  ),
});

export const arenaFields = () => ({
  id: described(z.string(), 'Pass it as `arenaId` to create a duel.'),
  name: described(z.string(), 'For players to read.'),
  ruleSet: described(z.string(), 'The id of its rule set.'),
  rated: described(z.boolean(), 'Whether its games change ratings.'),
  minGames: described(z.int(), 'The rated games that a player needs to enter.'),
  startsAt: described(time(), 'When its first games can begin.'),
  endsAt: described(time(), 'No game begins from this time on. Those in play have 15 more minutes to count.'),
  status: described(z.string(), '`upcoming`, `running`, or from 15 minutes after `endsAt`, `finished`.'),
  players: described(z.int(), 'How many players have won or lost a game in it.'),
});

export const ShownArena = named('Arena', () => z.object(arenaFields()));
export type ShownArena = z.infer<typeof ShownArena>;

export const ArenaList = named('ArenaList', () =>
  z.object({
    items: described(
      z.array(ShownArena),
      `Those that are open now, then those to come from the soonest on, and then the last ${LIMITS.finishedArenasListed} to have ended.`,
    ),
  }),
);

const ArenaEntry = named('ArenaEntry', () =>
  z.object({ ...arenaResultFields(), player: described(ShownPlayer, 'Whose entry it is.') }),
);

export const ArenaStandings = named('ArenaStandings', () =>
  z.object({
    items: described(z.array(ArenaEntry), 'Best first.'),
    total: described(z.int(), 'How many players the standings hold.'),
    nextCursor: nextCursor(),
  }),
);

const ARENA = '/v1/arenas/{id}';

export const ARENA_ROUTES = {
  listArenas: {
    method: 'GET',
    path: '/v1/arenas',
    summary: 'List the arenas that are running, upcoming or recent',
    auth: 'none',
    answer: ArenaList,
    // Each arena that has begun takes half a unit for each of its 8 tallies. This allows for 20 of them.
    readUnits: () => 10 + 20 * 4,
    cache: 'no-cache',
  },
  getArena: {
    method: 'GET',
    path: ARENA,
    summary: 'Get an arena',
    auth: 'none',
    answer: ShownArena,
    readUnits: () => RANK_READ_UNITS,
    cache: 'no-cache',
  },
  getArenaStandings: {
    method: 'GET',
    path: `${ARENA}/standings`,
    summary: "Get a page of an arena's standings",
    auth: 'none',
    query: z.lazy(() => z.strictObject(boardPageFields())),
    answer: ArenaStandings,
    ...PAGE_READ,
  },
  getArenaStanding: {
    method: 'GET',
    path: `${ARENA}/standings/players/{playerId}`,
    summary: "Get a player's rank and neighbours in an arena",
    auth: 'none',
    query: z.lazy(() => z.strictObject(standingFields())),
    answer: named('ArenaStanding', () => standingOf(ArenaEntry)),
    ...STANDING_READ,
  },
} as const satisfies RouteTable;
