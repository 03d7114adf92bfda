import { expect, inject, it, onTestFinished } from 'vitest';
import { startDatabase } from '../../local/database.ts';
import manifest from '../../package.json' with { type: 'json' };
import { caller, signUp } from '../support/api.ts';
import { battleship, serve, tempFolder } from '../support/cli.ts';

it('serve --dynamodb keeps its data in that DynamoDB', async () => {
  const database = inject('dynamodbUrl') ? { url: inject('dynamodbUrl'), close() {} } : await startDatabase();
  onTestFinished(() => database.close());
  const [one, two] = [await serve('--dynamodb', database.url), await serve('--dynamodb', database.url)];
  const player = await signUp(one.transport);
  const { game } = await player.act(await player.create(), 'shots', { row: 0, col: 0 });
  expect(await caller(two.transport, player.token).get(game)).toEqual(game);
});

it("--version prints the package's version", async () => {
  expect(await battleship(['--version'])).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: '' });
});

it('serve --test-clock lets a caller move the clock', async () => {
  const { transport } = await serve('--test-clock', '--data', tempFolder());
  const before = Date.now();
  const answer = await transport('/_test/clock', { method: 'POST', body: '{"advanceSeconds": 86400}' });
  expect(Date.parse((await answer.json()).now)).toBeGreaterThanOrEqual(before + 86_400_000);
});
