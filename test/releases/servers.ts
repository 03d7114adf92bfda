import { readFileSync } from 'node:fs';
import { DynamoDBClient, paginateScan } from '@aws-sdk/client-dynamodb';
import { CLI, spawnServer } from '../../bench/support/process.ts';
import { LOCAL_AWS } from '../../local/tables.ts';
import { caller, signUp } from '../support/api.ts';

export const NOW = Date.parse('2026-06-03T12:00:00Z');

/** The `serve` command of the checkout in `folder`. Only its public flags are used, so that any release fits. */
export async function serveFrom(folder, flags, time = NOW) {
  const args = ['--import', './test/releases/frozen-clock.mjs', `${folder}/${CLI}`, 'serve', '--port', '0', ...flags];
  const server = await spawnServer(args, { env: { FROZEN_AT: String(time) } });
  const transport = (target, init) => fetch(server.url + target, init);
  return { ...server, as: (token?) => caller(transport, token), signUp: (name) => signUp(transport, name) };
}

export const databaseOf = (data) => JSON.parse(readFileSync(`${data}/server.json`, 'utf8')).dynamodbUrl;

/** Every item of a table, from the server that holds the data folder. */
export async function itemsIn(data, table) {
  const client = new DynamoDBClient({ ...LOCAL_AWS, endpoint: databaseOf(data) });
  const items = [];
  for await (const page of paginateScan({ client }, { TableName: `battleship-${table}` })) items.push(...page.Items);
  client.destroy();
  return items;
}
