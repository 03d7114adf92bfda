// Ladders, seasons and arenas.
import { toEndTime, toWord, UsageError } from '../usage.ts';
import {
  type Actions,
  changing,
  columns,
  describePage,
  orElse,
  PAGING,
  RATED_SET,
  REASON,
  type Result,
  reading,
} from './action.ts';

const describeEntry = ({ rank, player }: { rank: number; player: { id: string; name: string } }, result: string) =>
  columns(`${rank}.`, player.id, JSON.stringify(player.name), result);

const describeArena = ({ id, name, ruleSet, rated, startsAt, endsAt, status, players }: Result<'getArena'>): string =>
  columns(
    id,
    JSON.stringify(name),
    ruleSet,
    rated && '(rated)',
    `${startsAt} to ${endsAt}`,
    status,
    `players ${players}`,
  );

export const COMPETITION_ACTIONS: Actions = {
  ladder: {
    description: 'Print a ladder',
    options: { ...RATED_SET, '--season <id>': 'A season such as 2030-01, or current (default: all time)', ...PAGING },
    prepare: ({ ruleSet, season, limit, cursor }) =>
      reading(
        (admin) => admin.getLadder({ ruleSet, season, limit, cursor }),
        describePage((entry) => describeEntry(entry, `${entry.rating}`), 'Nobody is on this ladder.'),
      ),
  },
  seasons: {
    description: 'List the seasons',
    prepare: () =>
      reading(
        (admin) => admin.listSeasons(),
        ({ items }) =>
          orElse(
            items.map(({ id, startsAt, endsAt }) => columns(id, `${startsAt} to ${endsAt}`)),
            'No seasons.',
          ),
      ),
  },
  arenas: {
    description: 'List the arenas that are running, upcoming or recent',
    prepare: () =>
      reading(
        (admin) => admin.listArenas(),
        ({ items }) => orElse(items.map(describeArena), 'No arenas.'),
      ),
  },
  'standings <arena>': {
    description: "Print an arena's standings",
    options: PAGING,
    prepare: ({ id, limit, cursor }) =>
      reading(
        (admin) => admin.getArenaStandings({ id, limit, cursor }),
        describePage((entry) => describeEntry(entry, `won ${entry.won}, lost ${entry.lost}`), 'No game has counted.'),
      ),
  },
  'create-arena <name> <minutes>': {
    description: 'Make an arena that lasts this many minutes. Put a name of several words in quotes',
    options: {
      '--starts <start>': 'A length from now such as 2h, or a time with its zone (default: now)',
      '--rule-set <id>': "One of the server's sets (default: classic)",
      '--rated': 'Play for ratings',
      '--min-games <count>': 'Admit only players with this many rated games',
      ...REASON,
    },
    prepare({ args: [name = '', minutes], starts = 'now', ruleSet = 'classic', rated, minGames = '0', reason }) {
      if (!/^\s*\d+\s*$/.test(minutes ?? ''))
        throw new UsageError('<minutes> takes a whole number, such as 120. Put a name of several words in quotes.');
      const startsAt = toWord(starts) === 'now' ? new Date().toISOString() : toEndTime('--starts', starts);
      const arena = { name, startsAt, minutes: Number(minutes), ruleSet, rated, minGames: Number(minGames), reason };
      return changing((admin) => admin.createArena(arena));
    },
  },
  'cancel-arena <arena>': {
    description: 'Cancel an arena that has not finished',
    options: REASON,
    question: async (admin, { id }) => `Cancel the arena ${JSON.stringify((await admin.getArena({ id })).name)}?`,
    prepare: ({ id, reason }) => changing((admin) => admin.cancelArena({ id, reason })),
  },
};
