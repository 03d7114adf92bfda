import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Level } from 'level';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openDataFolder } from '../../local/data-folder.ts';
import { guardLevel } from '../../local/level-guard.ts';
import { ensureTables } from '../../local/tables.ts';
import { tempFolder } from '../support/cli.ts';

describe('a data folder', () => {
  async function startAndStop(data) {
    const database = await openDataFolder(data);
    await ensureTables(database.url).finally(database.close);
  }

  it.each([[[]], [['LOG', 'LOCK']], [['LOG', 'LOCK', 'MANIFEST-000001', '000001.dbtmp']]])(
    'opens after a first start that was killed with only %j',
    async (names) => {
      const data = tempFolder();
      mkdirSync(join(data, 'dynamodb'));
      for (const name of names) writeFileSync(join(data, 'dynamodb', name), '');
      await startAndStop(data);
    },
  );

  it('opens after a first start that was killed as it made a table', async () => {
    const data = tempFolder();
    await startAndStop(data);
    const level = new Level(join(data, 'dynamodb'), { valueEncoding: 'json' });
    const [key, table] = (await level.iterator().all()).find(([, value]) => value.TableStatus);
    await level.put(key, { ...table, TableStatus: 'CREATING' });
    await level.close();
    await startAndStop(data);
  });

  it("leaves the Level class as it is, for the process's other databases", async () => {
    const database = await openDataFolder(tempFolder());
    onTestFinished(database.close);
    const methods = ['open', 'get', 'put', 'del', 'batch', 'values'];
    expect(methods.filter((name) => Level.prototype[name] !== Object.getPrototypeOf(Level.prototype)[name])).toEqual(
      [],
    );
  });

  it('has nothing in its log after a clean stop, so a short copy of the log loses nothing', async () => {
    const data = tempFolder();
    await startAndStop(data);
    const logs = readdirSync(join(data, 'dynamodb')).filter((name) => name.endsWith('.log'));
    expect(logs.map((name) => readFileSync(join(data, 'dynamodb', name)).length)).toEqual([0]);
  });
});

it.each([
  ['get', (level) => level.get('bad', { valueEncoding: 'json' })],
  ['scan', (level) => level.values({ valueEncoding: 'json' }).next()],
])('a failed %s is reported once, and nothing is written after it', async (_title, read) => {
  const path = tempFolder();
  const failures = [];
  const level = new Level(path);
  await level.open();
  onTestFinished(() => level.close());
  guardLevel(level, ({ code }) => failures.push(code));
  await level.put('bad', '{');
  void read(level);
  void read(level);
  await expect.poll(() => failures).not.toEqual([]);
  void level.put('later', '1');
  await Level.prototype.put.call(level, 'last', '1');
  expect([failures, await level.keys().all()]).toEqual([['LEVEL_DECODE_ERROR'], ['bad', 'last']]);
});

it('writes that wait together are committed in order, as one batch', async () => {
  const level = new Level(tempFolder());
  await level.open();
  onTestFinished(() => level.close());
  guardLevel(level, expect.fail);
  const batches = [];
  level.on('write', (writes) => batches.push(writes.length));
  await Promise.all([level.put('a', '1'), level.put('b', '1'), level.del('a'), level.put('b', '2')]);
  await level.put('c', '3');
  expect([batches, Object.fromEntries(await level.iterator().all())]).toEqual([[4, 1], { b: '2', c: '3' }]);
});
