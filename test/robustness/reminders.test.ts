import { DeleteCommand, PutCommand } from '@aws-sdk/lib-dynamodb';
import { describe, expect, it, onTestFinished } from 'vitest';
import { awsError, isWrite, passThrough, tableOf } from '../../bench/support/proxy.ts';
import { backfill } from '../../functions/games/backfill.ts';
import { tableName } from '../../functions/platform/storage/tables.ts';
import { DAY, MINUTE, SECOND } from '../../functions/platform/time.ts';
import { times } from '../support/api.ts';
import { startBackend } from '../support/backend.ts';
import { eventually, holdCall, joinedDuel } from '../support/play.ts';
import { beat, ratedPlayer } from '../support/ratings.ts';

const FRIEND = { mode: 'duel', opponent: 'friend' };

async function start() {
  const backend = await startBackend({ proxied: true });
  onTestFinished(backend.close);
  await backend.sweep();
  const endings = (games) => Promise.all(games.map(async (game) => (await backend.peek(game)).game.endedBy));
  return { backend, endings };
}

it('a sweep between a reminder and the write that it is for does not lose it', async () => {
  const { backend, endings } = await start();
  const { host, guest, game } = await joinedDuel(backend, { turnSeconds: 5 });
  for (const player of [host, guest]) await player.act(game, 'fleet', { random: true });
  await host.act(game, 'start');
  const hold = holdCall(backend.proxy, (call) => isWrite(call) && tableOf(call).endsWith('Games'));
  const starting = guest.act(game, 'start');
  await hold.reached;
  await backend.after(7 * SECOND, backend.sweep);
  hold.release();
  await starting;
  await backend.after(MINUTE, backend.sweep);
  expect(await endings([game])).toEqual(['aborted']);
});

it('a game that the sweeper cannot end holds up no other, and is tried again', async () => {
  const { backend, endings } = await start();
  const player = await backend.signUp();
  const games = await times(20, () => player.create(FRIEND));
  backend.proxy.intercept = async (call, forward) =>
    tableOf(call).endsWith('Games') && JSON.stringify(call.input).includes(games[0].id)
      ? awsError(400, 'ValidationException')
      : forward();
  expect((await backend.after(7 * DAY, backend.sweep)).SweepFailures).toBe(1);
  backend.proxy.intercept = passThrough;
  expect(await endings(games)).toEqual([undefined, ...new Array(19).fill('aborted')]);
  await backend.sweep();
  expect(await endings([games[0]])).toEqual(['aborted']);
});

describe('the one list of reminders', () => {
  const rowsIn = async (backend, prefix) => (await backend.dump('Lists')).filter(({ list }) => list.startsWith(prefix));
  const put = ({ services }, Item) =>
    services.dynamodb.send(new PutCommand({ TableName: tableName(services, 'Lists'), Item }));
  const onLadder = async (backend) => (await backend.anyone.ok('GET', '/v1/ladder')).items.length;

  async function startWithLadder() {
    const started = await start();
    await beat(await ratedPlayer(started.backend, 1800), await ratedPlayer(started.backend, 1800));
    expect(await onLadder(started.backend)).toBe(2);
    return started;
  }

  it("still takes a lapsed player off the ladder by an earlier release's reminder", async () => {
    const { backend } = await startWithLadder();
    for (const { list, id } of await rowsIn(backend, 'reminders#')) {
      const TableName = tableName(backend.services, 'Lists');
      await backend.services.dynamodb.send(new DeleteCommand({ TableName, Key: { list, id } }));
      if (id.endsWith('.ladder')) await put(backend, { list: 'ladder-checks#3', id: id.slice(0, -7), format: 1 });
    }
    await backend.after(31 * DAY, backend.sweep);
    expect([await onLadder(backend), await rowsIn(backend, 'ladder-checks#')]).toEqual([0, []]);
  });

  it("leaves a newer release's reminders alone, and acts on those behind them", async () => {
    const { backend, endings } = await start();
    const newer = Array.from({ length: 8 }, (_, shard) => [
      { list: `reminders#${shard}`, id: `000000000.${shard}a.later`, format: 1 },
      { list: `reminders#${shard}`, id: `000000000.${shard}b`, format: 99 },
    ]).flat();
    for (const row of newer) await put(backend, row);
    const game = await (await backend.signUp()).create(FRIEND);
    expect((await backend.after(7 * DAY, backend.sweep)).SweepFailures).toBe(0);
    const left = (await rowsIn(backend, 'reminders#')).filter(({ id }) => !id.endsWith('.season'));
    expect([await endings([game]), left]).toEqual([['aborted'], newer]);
  });

  it('ends duels while the ladder, whose reminders fell due first, is held up', async () => {
    const { backend, endings } = await startWithLadder();
    const player = await backend.after(31 * DAY, () => backend.signUp());
    // The last game's reminder comes in a later batch than the ladder's.
    await times(100, () => player.create(FRIEND));
    const last = await backend.after(SECOND, () => player.create(FRIEND));
    const hold = holdCall(backend.proxy, (call) => tableOf(call).endsWith('Scores'));
    const sweeping = backend.after(7 * DAY, backend.sweep);
    await hold.reached;
    await eventually(async () => expect(await endings([last])).toEqual(['aborted']));
    hold.release();
    await sweeping;
    expect(await onLadder(backend)).toBe(0);
  });
});

it('games that have no reminder get one or are ended, in a pass that gets by damage, resumes, and stops', async () => {
  const { backend, endings } = await start();
  const player = await backend.signUp();
  const games = await times(60, (index) => player.create(index % 2 ? FRIEND : { ...FRIEND, opponent: 'computer' }));
  for (const { list, id } of await backend.dump('Lists')) {
    const TableName = tableName(backend.services, 'Lists');
    await backend.services.dynamodb.send(new DeleteCommand({ TableName, Key: { list, id } }));
  }
  const Item = { id: 'f'.repeat(24), format: 1, state: '[damaged' };
  await backend.services.dynamodb.send(new PutCommand({ TableName: tableName(backend.services, 'Games'), Item }));
  const scans = [];
  backend.proxy.intercept = ({ operation }, forward) => {
    if (operation === 'Scan') scans[scans.length - 1]++;
    return forward();
  };
  backend.clock.time += 3 * DAY;
  for (let sweep = 0; sweep < 3; sweep++) {
    scans.push(0);
    await backend.inContext((context) => backfill(context, async () => {}, { pageSize: 1 }));
  }
  expect(scans).toEqual([50, 12, 0]);
  expect(await endings(games)).toEqual(games.map((_, index) => (index % 2 ? undefined : 'aborted')));
  await backend.after(4 * DAY, backend.sweep);
  expect(await endings(games)).toEqual(new Array(60).fill('aborted'));
});
