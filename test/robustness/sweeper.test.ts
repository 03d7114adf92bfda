import { DeleteCommand } from '@aws-sdk/lib-dynamodb';
import { expect, it, onTestFinished, vi } from 'vitest';
import { isWrite, passThrough, tableOf } from '../../bench/support/proxy.ts';
import { tableName } from '../../functions/platform/storage/tables.ts';
import { DAY, HOUR, SECOND } from '../../functions/platform/time.ts';
import { TIMEOUTS } from '../../functions/platform/timeouts.ts';
import { startBackend } from '../support/backend.ts';

const isGameWrite = (call) => isWrite(call) && tableOf(call).endsWith('Games');

/** Forty duels that are overdue, oldest first. */
async function startWithBacklog() {
  const backend = await startBackend({ proxied: true });
  onTestFinished(backend.close);
  await backend.sweep();
  const player = await backend.signUp();
  const games = [];
  while (games.length < 40) {
    games.push(await backend.after(SECOND, () => player.create({ mode: 'duel', opponent: 'friend' })));
  }
  backend.clock.time += 14 * DAY;
  const haveEnded = () => Promise.all(games.map(async (game) => !!(await backend.peek(game)).game.endedBy));
  return { backend, haveEnded };
}

/** Each sweep's spare time runs out as soon as it first stores a game. */
function slowDown(backend) {
  const realNow = performance.now.bind(performance);
  let aheadMs = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => realNow() + aheadMs);
  onTestFinished(() => clock.mockRestore());
  backend.proxy.intercept = (call, forward) => {
    if (isGameWrite(call)) aheadMs += HOUR;
    return forward();
  };
}

it('a sweep that is short of time ends the oldest duels, and leaves the rest to later sweeps without failing', async () => {
  const { backend, haveEnded } = await startWithBacklog();
  slowDown(backend);
  for (const ended of [8, 16, 24, 32, 40]) {
    expect((await backend.sweep()).SweepFailures).toBe(0);
    expect(await haveEnded()).toEqual(Array.from({ length: 40 }, (_, index) => index < ended));
  }
  expect(backend.logs).toContainEqual(expect.objectContaining({ level: 'WARN', message: 'Sweep ran short of time' }));
});

it("the pass over an earlier release's games stops within a page, and goes on from there", async () => {
  const { backend, haveEnded } = await startWithBacklog();
  const TableName = tableName(backend.services, 'Lists');
  for (const { list, id } of await backend.dump('Lists')) {
    await backend.services.dynamodb.send(new DeleteCommand({ TableName, Key: { list, id } }));
  }
  slowDown(backend);
  for (const ended of [8, 16, 24, 32, 40]) {
    expect((await backend.sweep()).SweepFailures).toBe(0);
    expect((await haveEnded()).filter(Boolean)).toHaveLength(ended);
  }
});

it("work that the sweep's deadline cuts off is no failure, and the next sweep does it", async () => {
  const { backend, haveEnded } = await startWithBacklog();
  const hurried = await backend.addInstance({ timeouts: { ...TIMEOUTS, attemptMs: 60_000, sweepMs: 500 } });
  backend.proxy.intercept = async (call, forward) => (isGameWrite(call) ? 'hang' : forward());
  expect((await hurried.sweep()).SweepFailures).toBe(0);
  backend.proxy.intercept = passThrough;
  await backend.sweep();
  expect(await haveEnded()).not.toContain(false);
});

it('the inbox stops asking whether the pass over older games has ended, but notices a restore', async () => {
  const backend = await startBackend({ proxied: true });
  onTestFinished(backend.close);
  await backend.sweep();
  const player = await backend.signUp();
  let reads = 0;
  backend.proxy.intercept = (call, forward) => {
    if (call.input.Key?.list?.S === 'backfill') reads++;
    return forward();
  };
  for (let call = 0; call < 5; call++) await player.ok('GET', '/v1/inbox');
  expect(reads).toBe(1);
  await backend.after(HOUR, () => player.ok('GET', '/v1/inbox'));
  expect(reads).toBe(2);
});
