// What staff read must cost the same however many players there are. STAFF_PLAYERS=100000 runs this at full size.
import { BatchWriteCommand } from '@aws-sdk/lib-dynamodb';
import pMap from 'p-map';
import { expect, it } from 'vitest';
import { passThrough } from '../../bench/support/proxy.ts';
import { newId } from '../../functions/platform/crypto.ts';
import { tableName } from '../../functions/platform/storage/tables.ts';
import { useBackend } from '../support/backend.ts';

const backend = useBackend({ proxied: true });
const MANY = Number(process.env.STAFF_PLAYERS ?? 11_000);

/** Adds copies of a stored player. One in 25 is reported, and one in 100 is renamed by staff. */
async function addPlayers(count, reporter, model) {
  const ids = Array.from({ length: count }, newId);
  const batches = Array.from({ length: count / 25 }, (_, at) => ids.slice(at * 25, at * 25 + 25));
  async function add(batch, at) {
    const puts = batch.map((id) => ({ PutRequest: { Item: { ...model, id } } }));
    const RequestItems = { [tableName(backend.services, 'Players')]: puts };
    await backend.services.dynamodb.send(new BatchWriteCommand({ RequestItems }));
    await reporter.ok('POST', '/v1/reports', { playerId: batch[0], reason: 'name' });
    if (at % 4 === 0) await backend.admin.renamePlayer({ id: batch[0], name: 'Sailor' });
  }
  await pMap(batches, add, { concurrency: 4 });
}

async function callsFor(operationId, input) {
  let calls = 0;
  backend.proxy.intercept = (_call, forward) => {
    calls++;
    return forward();
  };
  const answer = await backend.staff.perform(operationId, input);
  backend.proxy.intercept = passThrough;
  return { calls, ...answer };
}

it('figures, reports and audit trails take the same calls with many more players, and a search is bounded', async () => {
  const [reporter, needle] = [await backend.signUp(), await backend.signUp('Needle')];
  const model = (await backend.dump('Players')).find(({ id }) => id === reporter.id);
  await backend.admin.banFromLeaderboards({ id: needle.id });
  const reads = [
    ['getStats'],
    ['listReports', { limit: 2 }],
    ['listAudit', { limit: 10 }],
    ['listAudit', { playerId: needle.id }],
  ];
  async function measure() {
    const costs = [];
    for (const read of reads)
      costs.push(await callsFor(...read).then(({ calls, items }) => ({ calls, items: items.length })));
    return costs;
  }
  await addPlayers(1_000, reporter, model);
  const few = await measure();
  await addPlayers(MANY - 1_000, reporter, model);
  expect(await measure()).toEqual(few);
  expect(few.map(({ items }) => items)).toEqual([30, 2, 10, 1]);

  const pages = [];
  do pages.push(await callsFor('findPlayers', { name: 'needle', cursor: pages.at(-1)?.nextCursor }));
  while (pages.at(-1).nextCursor);
  expect(pages.flatMap(({ items }) => items)).toMatchObject([{ id: needle.id }]);
  expect([pages.length > MANY / 10_000, Math.max(...pages.map(({ calls }) => calls))]).toEqual([true, 10]);
}, 900_000);
