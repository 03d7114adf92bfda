import { type Case, figure, isLevel, type Row } from '../case.ts';
import type { Player } from '../rig/backend.ts';
import { copyGame } from '../rig/copies.ts';
import { finishDuel, signUp, startDuel } from '../rig/players.ts';
import type { Rig } from '../rig/rig.ts';
import { metered } from '../rig/units.ts';

const MOST_UNITS = 15;

interface Input {
  readonly newerGames: number;
  /** The list in which this side shows a live duel. */
  readonly livePath: string;
}

interface Search {
  /** The HTTP status of the last page that was read. */
  readonly status: number;
  readonly isFound: boolean;
  readonly pages: number;
  readonly readUnits: number;
}

type Result = Record<'live' | 'saved', Search>;

interface Page {
  readonly items?: readonly { readonly id: string }[];
  readonly nextCursor?: string;
}

/** Turns a list's pages until it shows the game. A new server has nothing cached, so each search pays in full. */
async function search(rig: Rig, player: Player, path: string, gameId: string): Promise<Search> {
  const backend = await rig.start();
  const [outcome, { read }] = await metered(backend, async () => {
    for (let pages = 1, next = path; ; pages++) {
      const response = await backend.get(next, player);
      const { items = [], nextCursor }: Page = await response.json();
      const isFound = items.some(({ id }) => id === gameId);
      if (isFound || !nextCursor) return { status: response.status, isFound, pages };
      next = `${path}${path.includes('?') ? '&' : '?'}cursor=${encodeURIComponent(nextCursor)}`;
    }
  });
  return { ...outcome, readUnits: read };
}

async function measure(rig: Rig, { newerGames, livePath }: Input): Promise<Result> {
  const [player, friend] = [await signUp(rig), await signUp(rig)];
  const client = rig.setUp.client(player);
  const liveId = await startDuel(rig, player, friend);
  for (const seated of [client, rig.setUp.client(friend)]) {
    await seated.placeFleet(liveId, 'random');
    await seated.start(liveId);
  }
  const savedId = await finishDuel(rig, player, friend);
  await client.save(savedId);
  rig.skip(1000);
  await copyGame(rig, await finishDuel(rig, player, friend), newerGames - 1);

  rig.progress('searching');
  return {
    live: await search(rig, player, livePath, liveId),
    saved: await search(rig, player, '/v1/games?saved=true', savedId),
  };
}

const describe = ({ status, isFound, pages, readUnits }: Search): string =>
  `${isFound ? 'on' : `not found (status ${status}) by`} page ${pages}, ${figure(readUnits, 1)} read units`;

export const buried: Case<Input, Result> = {
  name: 'buried',
  clock: 'virtual',
  measure,
  async rows(trials, quick) {
    const runs: { newerGames: number; release: Result; main: Result }[] = [];
    for (const newerGames of quick ? [200, 600] : [2_000, 20_000]) {
      const [release, main] = await Promise.all([
        trials.run('release', { newerGames, livePath: '/v1/games?status=playing' }),
        trials.run('main', { newerGames, livePath: '/v1/inbox' }),
      ]);
      runs.push({ newerGames, release, main });
    }
    return (['live', 'saved'] as const).flatMap((kind) =>
      runs.map(({ newerGames, release, main }, at): Row => {
        const { isFound, pages, readUnits } = main[kind];
        return {
          title: `one ${kind === 'live' ? 'live duel' : 'saved game'} under ${figure(newerGames)} newer games`,
          release: describe(release[kind]),
          main: describe(main[kind]),
          target: `page 1, at most ${MOST_UNITS} read units${at > 0 ? ', level' : ''}`,
          isMet:
            isFound && pages === 1 && readUnits <= MOST_UNITS && isLevel([runs[0]!.main[kind].readUnits, readUnits]),
        };
      }),
    );
  },
};
