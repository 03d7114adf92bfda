import { startServer } from '../../local/server.ts';
import { meter, total, type Usage } from '../support/capacity.ts';
import { startProxy } from '../support/proxy.ts';
import { httpPlayer } from './http-player.ts';

export const CAPACITY_HEADING = [
  'a shot in',
  'item bytes',
  'game reads',
  'game writes',
  'index writes',
  'name and socket reads',
];

/** The units that a shot is billed in each mode, once its token has been checked. */
export async function measureCapacity(dynamodbUrl: string): Promise<unknown[][]> {
  const usages: Usage[] = [];
  const proxy = await startProxy(dynamodbUrl);
  proxy.intercept = meter(usages);
  const server = await startServer({ dynamodbUrl: proxy.url, tablePrefix: 'capacity', scheduled: false });
  const [ada, bob] = [await httpPlayer(server.url), await httpPlayer(server.url)];

  const practice = await ada('/games', { mode: 'practice' });
  await ada(`/games/${practice.id}/ships`, { row: 0, col: 0, length: 3, horizontal: true });
  await ada(`/games/${practice.id}/start`);
  const duel = await bob('/games/join', { invite: (await ada('/games', { mode: 'duel', opponent: 'friend' })).invite });
  const computer = await ada('/games', { mode: 'duel', opponent: 'computer' });
  for (const [player, { id }] of [
    [ada, duel],
    [bob, duel],
    [ada, computer],
  ]) {
    await player(`/games/${id}/fleet`, { random: true }, 'PUT');
    await player(`/games/${id}/start`);
  }

  const games = {
    'ten-shot': await ada('/games', { mode: 'ten-shot' }),
    practice,
    'a duel': duel,
    'a duel with the computer': computer,
  };
  const rows: unknown[][] = [];
  for (const [name, game] of Object.entries(games)) {
    usages.length = 0;
    await (game === duel && duel.first === 'you' ? bob : ada)(`/games/${game.id}/shots`, { row: 0, col: 0 });
    const [ofGame, others] = [
      usages.filter(({ table }) => table === 'Games'),
      usages.filter(({ table }) => table !== 'Games'),
    ];
    rows.push([
      name,
      Math.max(...usages.map(({ bytes }) => bytes)),
      total(ofGame, 'read'),
      total(usages, 'write'),
      total(usages, 'index'),
      total(others, 'read'),
    ]);
  }
  await server.close();
  await proxy.close();
  return rows;
}
