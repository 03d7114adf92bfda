import { expect, inject, it, onTestFinished } from 'vitest';
import { startDatabase } from '../../local/database.ts';
import { caller, signUp } from '../support/api.ts';
import { serve } from '../support/cli.ts';

it('serve --dynamodb keeps its data in that DynamoDB', async () => {
  const database = inject('dynamodbUrl') ? { url: inject('dynamodbUrl'), close() {} } : await startDatabase();
  onTestFinished(() => database.close());
  const [one, two] = [await serve('--dynamodb', database.url), await serve('--dynamodb', database.url)];
  const player = await signUp(one.transport);
  const { game } = await player.act(await player.create(), 'shots', { row: 0, col: 0 });
  expect(await caller(two.transport, player.token).get(game)).toEqual(game);
});
