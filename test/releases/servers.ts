import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { DynamoDBClient, paginateScan } from '@aws-sdk/client-dynamodb';
import { CLI, OFFLINE, spawnServer } from '../../bench/support/process.ts';
import { awsError, startProxy } from '../../bench/support/proxy.ts';
import { LOCAL_AWS } from '../../local/tables.ts';
import { caller, signUp } from '../support/api.ts';

export const NOW = Date.parse('2026-06-03T12:00:00Z');

const frozenCli = (checkout) => ['--import', './test/releases/frozen-clock.mjs', `${checkout}/${CLI}`];

/** The `serve` command of the checkout in `folder`. Only its public flags are used, so that any release fits. */
export async function serveFrom(folder, flags, time = NOW) {
  const args = [...frozenCli(folder), 'serve', '--port', '0', ...flags];
  const server = await spawnServer(args, { env: { FROZEN_AT: String(time) } });
  // A command that is run synchronously can block the test for longer than the server keeps an idle connection open. The next
  // request would then go out on a closed connection, so no connection is kept.
  const transport = (target, init) =>
    fetch(server.url + target, { ...init, headers: { ...init?.headers, connection: 'close' } });
  return { ...server, as: (token?) => caller(transport, token), signUp: (name) => signUp(transport, name) };
}

/** Runs a checkout's `admin` command on a data folder, and gives what `--json` prints. */
export const adminOf =
  (checkout, data) =>
  (...args) => {
    const env = { ...process.env, ...OFFLINE, FROZEN_AT: String(NOW) };
    return JSON.parse(
      execFileSync(process.execPath, [...frozenCli(checkout), 'admin', ...args, '--json', '--data', data], { env }),
    );
  };

/** Takes names by key, and gives players by the same keys. */
export async function signUpAll(server, names) {
  const players = {};
  for (const [key, name] of Object.entries(names)) players[key] = await server.signUp(name);
  return players;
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

/** Does `work` on a second server of the release, which has the same tables, but whose calls fail if they match. */
export async function withFailingCalls(release, data, matches, work) {
  const proxy = await startProxy(databaseOf(data));
  proxy.intercept = async (call, forward) => (matches(call) ? awsError(500, 'InternalServerError') : forward());
  const server = await serveFrom(release, ['--dynamodb', proxy.url]);
  try {
    await work(server);
  } finally {
    await server.stop();
    await proxy.close();
  }
}
