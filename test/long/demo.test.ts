import { expect, it, onTestFinished } from 'vitest';
import { simulate } from '../../bin/demo/weeks.ts';
import { startServer } from '../../local/server.ts';
import { tempFolder } from '../support/cli.ts';
import { staffCaller } from '../support/staff.ts';

it('the demo fills a data folder with players, rated duels, reports and figures', async () => {
  const data = tempFolder();
  await simulate(data, 2, () => {});
  const server = await startServer({ data });
  onTestFinished(server.close);
  const { perform } = staffCaller((target, init) => fetch(server.staffUrl + target, init), server.staffKey);
  const days = (await perform('getStats')).items.filter(({ games }) => games.duel >= 4);
  const namesakes = (await perform('findPlayers', { name: 'Sam' })).items;
  expect([days.length, namesakes.map(({ duelsPlayed }) => duelsPlayed > 0)]).toEqual([2, [true, true]]);
  expect((await perform('listReports')).items.some(({ gameId }) => gameId)).toBe(true);
});
