import { ensureTables } from '../../local/tables.ts';
import { progress } from '../support/report.ts';
import { interleave, median } from '../support/stats.ts';
import { API_BUNDLE } from './api-bundle.ts';
import type { Figure } from './figure.ts';
import { nineShots } from './floor.ts';
import { eventFor, hostFunction } from './function-host.ts';

const BASE_GAMES = 1_000;
const ROUNDS = 40;

/** One player owns every game, so both the table and the player's own list grow tenfold. */
async function tableOf(dynamodbUrl: string, games: number) {
  progress(`Storing ${games} games`);
  const prefix = `growth${games}`;
  await ensureTables(dynamodbUrl, prefix);
  const loader = hostFunction(API_BUNDLE, dynamodbUrl, prefix);
  const token = await loader.signUp();
  const ids = await loader.createGames(token, games);
  await loader.stop();
  // Each table gets a new process. Otherwise loading the larger table would have warmed its code more.
  const host = hostFunction(API_BUNDLE, dynamodbUrl, prefix);
  return {
    stop: host.stop,
    shot: async () => median(await host.latencies(nineShots(token, ids.splice(0, 3)))),
    list: async () =>
      median(await host.latencies(Array.from({ length: 5 }, () => eventFor('GET', '/v1/games', token)))),
  };
}

export async function compareTableSizes(dynamodbUrl: string): Promise<Figure[]> {
  const tables = [await tableOf(dynamodbUrl, 10 * BASE_GAMES), await tableOf(dynamodbUrl, BASE_GAMES)];
  const figures: Figure[] = [];
  for (const read of ['shot', 'list'] as const) {
    const [ours = [], theirs = []] = await interleave(
      ROUNDS,
      tables.map((table) => table[read]),
    );
    figures.push({ name: `${read} with 10,000 games stored`, beside: '1,000', unit: 'ms', ours, theirs, target: 1.2 });
  }
  await Promise.all(tables.map(({ stop }) => stop()));
  return figures;
}
