import { readFileSync } from 'node:fs';
import { DeleteItemCommand, DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { expect, it, onTestFinished } from 'vitest';
import { CLI, OFFLINE } from '../../bench/support/process.ts';
import { startDatabase } from '../../local/database.ts';
import { createTables, definitionOf, LOCAL_AWS } from '../../local/tables.ts';
import { startBackend } from '../support/backend.ts';
import { launch } from '../support/cli.ts';
import { startIssuer } from '../support/issuer.ts';
import { startedDuel } from '../support/play.ts';

const [OLD, LISTS, EMPTY] = ['orphaned-Lists', 'stack-Lists', 'empty-Lists'];

it('the steps for a rollback past Lists bring back identities and blocks, and list the games begun meanwhile', async () => {
  const [database, issuer] = [await startDatabase(), await startIssuer()];
  const client = new DynamoDBClient({ ...LOCAL_AWS, endpoint: database.url });
  const accounts = { identityProviders: { acme: issuer.provider } };
  const options = { dynamodbUrl: database.url, transport: undefined, tablePrefix: 'stack', now: Date.now, accounts };
  const backend = await startBackend(options);
  onTestFinished(async () => {
    client.destroy();
    await backend.close();
    await Promise.all([database.close(), issuer.close()]);
  });
  async function copy(from, into) {
    const credentials = { AWS_REGION: 'us-east-1', AWS_ACCESS_KEY_ID: 'operator', AWS_SECRET_ACCESS_KEY: 'made-up' };
    const env = { ...OFFLINE, ...credentials, AWS_ENDPOINT_URL: database.url };
    expect(await launch([CLI, 'admin', 'restore', '--from', from, '--into', into], { env }).done).toMatchObject({
      code: 0,
    });
  }

  const [ada, bob] = [await backend.signUp('Ada'), await backend.signUp('Bob')];
  const proof = { provider: 'acme', idToken: await issuer.tokenFor('ada') };
  await ada.ok('POST', '/v1/players/me/identities', proof);
  await ada.ok('PUT', `/v1/players/me/blocks/${bob.id}`);
  await backend.sweep();
  const signIn = () => backend.as().call('POST', '/v1/sessions', proof);
  const blocks = async () => (await ada.ok('GET', '/v1/players/me/blocks')).items;

  // The table leaves the stack, a duel begins that it never hears of, and the upgrade makes an empty table.
  await createTables(
    database.url,
    [OLD, EMPTY].map((name) => definitionOf('Lists', name)),
  );
  await copy(LISTS, OLD);
  const { first, game } = await startedDuel(backend);
  await copy(EMPTY, LISTS);
  expect([(await signIn()).status, await blocks()]).toEqual([404, []]);

  await copy(OLD, LISTS);
  const [, key] = /delete-item .* --key '(.*)'/.exec(readFileSync('docs/guides/restore-a-table.md', 'utf8'));
  await client.send(new DeleteItemCommand({ TableName: LISTS, Key: JSON.parse(key) }));
  await backend.sweep();
  expect([(await signIn()).body.player.id, (await blocks()).length]).toEqual([ada.id, 1]);
  expect(JSON.stringify(await first.ok('GET', '/v1/inbox'))).toContain(game.id);
});
