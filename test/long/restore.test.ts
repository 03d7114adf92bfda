import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { CLI, OFFLINE } from '../../bench/support/process.ts';
import { awsError, passThrough, startProxy, tableOf } from '../../bench/support/proxy.ts';
import { toPoint } from '../../functions/engine/index.ts';
import { TABLE_NAMES } from '../../functions/platform/storage/tables.ts';
import { startDatabase } from '../../local/database.ts';
import { createTables, definitionOf } from '../../local/tables.ts';
import { startBackend } from '../support/backend.ts';
import { launch, tempFolder } from '../support/cli.ts';
import { playOut, stacked, startedDuel, waterOf } from '../support/play.ts';

let database;
beforeAll(async () => {
  database = await startDatabase();
});
afterAll(() => database.close());

/** Plain HTTP, so that items are set up and compared with none of the command's own code. */
async function dynamodb(operation, input) {
  const response = await fetch(database.url, {
    method: 'POST',
    headers: {
      'content-type': 'application/x-amz-json-1.0',
      'x-amz-target': `DynamoDB_20120810.${operation}`,
      'x-amz-date': '20260603T120000Z',
      authorization: 'AWS4-HMAC-SHA256 Credential=local, SignedHeaders=host, Signature=none',
    },
    body: JSON.stringify(input),
  });
  const body = await response.json();
  expect(response.status, body.message).toBe(200);
  return body;
}

async function dump(TableName, ExclusiveStartKey?) {
  const { Items, LastEvaluatedKey } = await dynamodb('Scan', { TableName, ExclusiveStartKey });
  return LastEvaluatedKey ? [...Items, ...(await dump(TableName, LastEvaluatedKey))] : Items;
}

async function fill(table, items) {
  const puts = items.map((Item) => ({ PutRequest: { Item } }));
  while (puts.length > 0) await dynamodb('BatchWriteItem', { RequestItems: { [table]: puts.splice(0, 25) } });
}

const PERMISSIONS = [
  ...readFileSync('docs/guides/restore-a-table.md', 'utf8').matchAll(/^\| (\d) \| (.+) \| (.+) \|$/gm),
];

function isAllowed(step, call) {
  const table = tableOf(call);
  const places = table.endsWith('-restored')
    ? ['The restored tables']
    : ["The stack's tables", table.split('-').at(-1)];
  return PERMISSIONS.some(
    ([, number, on, actions]) =>
      Number(number) === step && places.includes(on) && actions.includes(`\`dynamodb:${call.operation}\``),
  );
}

/** Runs the built command as an operator who has only what the page lists for its step. */
async function admin(
  args,
  { intercept = passThrough, env = {}, step = args[0] === 'repair' ? 5 : 4, atTerminal = false } = {},
) {
  const proxy = await startProxy(database.url);
  const calls = [];
  proxy.intercept = (call, forward) => {
    calls.push(call);
    return intercept(call, forward, child);
  };
  const terminal = atTerminal ? ['--import', 'data:text/javascript,process.stderr.isTTY=true'] : [];
  const { child, done } = launch([...terminal, CLI, 'admin', ...args], {
    env: {
      ...OFFLINE,
      HOME: tempFolder(),
      AWS_ENDPOINT_URL: proxy.url,
      AWS_REGION: 'us-east-1',
      AWS_ACCESS_KEY_ID: 'operator',
      AWS_SECRET_ACCESS_KEY: 'made-up',
      ...env,
    },
  });
  const result = await done.finally(proxy.close);
  expect(calls.filter((call) => !isAllowed(step, call) || call.accessKey !== 'operator')).toEqual([]);
  const writes = calls.filter(({ operation }) => operation === 'BatchWriteItem');
  return { ...result, calls, written: writes.flatMap((call) => call.input.RequestItems[tableOf(call)]) };
}

const restoring = (table) => ['restore', '--from', `${table}-restored`, '--into', table];

const withSortKey = (TableName) => ({
  TableName,
  BillingMode: 'PAY_PER_REQUEST',
  AttributeDefinitions: ['list', 'id'].map((AttributeName) => ({ AttributeName, AttributeType: 'S' })),
  KeySchema: [
    { AttributeName: 'list', KeyType: 'HASH' },
    { AttributeName: 'id', KeyType: 'RANGE' },
  ],
});

/** A table with a sort key and its restored twin. Resolves to the first one's name. */
async function pairOf(restored, current) {
  const table = randomUUID();
  await createTables(database.url, [table, `${table}-restored`].map(withSortKey));
  await Promise.all([fill(`${table}-restored`, restored), fill(table, current)]);
  return table;
}

const row = (number, rest?) => ({ list: { S: `list${number % 3}` }, id: { S: `${Math.floor(number / 3)}` }, ...rest });
const rows = (start, end, rest?) => Array.from({ length: end - start }, (_, index) => row(start + index, rest));

/** 60 items to add, 70 to replace, 80 to delete and 50 to leave. */
const driftedPair = () => pairOf(rows(0, 180), [...rows(60, 130, { later: { BOOL: true } }), ...rows(130, 260)]);

const expectRestored = async (table) => expect(await dump(table)).toEqual(await dump(`${table}-restored`));

describe('admin restore', () => {
  it('takes a backend back to an earlier moment, from which it plays on', async () => {
    const tablePrefix = randomUUID();
    const backend = await startBackend({ dynamodbUrl: database.url, transport: undefined, tablePrefix, now: Date.now });
    onTestFinished(backend.close);
    const kinds = TABLE_NAMES.filter((kind) => kind !== 'Transient');
    const tables = kinds.map((kind) => `${tablePrefix}-${kind}`);
    const dumpAll = () => Promise.all(tables.map((table) => dump(table)));

    const { first, second, game: duel } = await startedDuel(backend);
    const leaver = await backend.signUp('Leaver');
    await playOut(leaver);
    const solo = await first.create();
    const board = () => first.ok('GET', '/v1/leaderboards/ten-shot');
    const answers = () =>
      Promise.all([
        board(),
        first.get(solo),
        second.get(duel),
        leaver.ok('GET', '/v1/players/me'),
        leaver.ok('GET', '/v1/games'),
      ]);
    const earlier = await answers();

    await createTables(
      database.url,
      kinds.map((kind, index) => definitionOf(kind, `${tables[index]}-restored`)),
    );
    for (const table of tables) await fill(`${table}-restored`, await dump(table));
    // As if the moment fell between a score's writes.
    const scores = `${tablePrefix}-Scores`;
    const tally = (await dump(scores)).find(({ id }) => /^tally#.*\/all/.test(id.S));
    await fill(`${scores}-restored`, [{ ...tally, counts: { M: {} } }]);

    const [miss] = waterOf(stacked());
    const newcomer = await backend.signUp('Newcomer');
    await playOut(newcomer);
    await first.act(solo, 'shots', toPoint(0));
    await first.act(duel, 'shots', miss);
    await leaver.ok('DELETE', '/v1/players/me');
    const later = await dumpAll();

    const dryRuns = await Promise.all(tables.map((table) => admin([...restoring(table), '--dry-run'])));
    expect([dryRuns.flatMap(({ written }) => written), await dumpAll()]).toEqual([[], later]);
    for (const [index, table] of tables.entries()) {
      const { code, stdout } = await admin(restoring(table));
      expect([code, dryRuns[index].stdout]).toEqual([0, `${stdout}This was a dry run: nothing was written.\n`]);
      await expectRestored(table);
    }
    expect(await admin(['repair', '--tables', `${tablePrefix}-Players,${scores}`])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('repaired (tally 0, entries 1)'),
    });

    expect(await answers()).toEqual(earlier);
    const restarted = await backend.addInstance();
    expect((await restarted.as(newcomer.token).call('GET', '/v1/players/me')).status).toBe(401);
    await first.act(duel, 'shots', miss);
    await playOut(first);
    expect((await board()).total).toBe(2);
    await backend.expectCountsRight();
  });

  it('copies every type exactly, and writes only what differs', async () => {
    const changes = [
      [{ N: '12345678901234567890123456789012345678' }, { N: '12345678901234567890123456789012345679' }],
      [{ B: '/wA=' }, { B: '/gA=' }],
      [{ B: 'AA==' }, { S: 'AA==' }],
      [{ S: '1' }, { N: '1' }],
      [{ S: '' }, { NULL: true }],
      [{ SS: ['1'] }, { NS: ['1'] }],
      [{ BS: ['/w=='] }, { BS: ['/g=='] }],
      [{ L: [{ S: 'a' }, { S: 'b' }] }, { L: [{ S: 'b' }, { S: 'a' }] }],
      [{ M: { a: { M: { b: { BOOL: false } } } } }, { M: { a: { M: {} } } }],
    ];
    const unordered = (arrange) => {
      const sets = {
        s: { SS: arrange(['a', 'b']) },
        n: { NS: arrange(['1', '2']) },
        b: { BS: arrange(['AA==', 'AQ==']) },
      };
      return row(99, { nested: { L: [{ M: Object.fromEntries(arrange(Object.entries(sets))) }] } });
    };
    const side = (which) => changes.map((values, index) => row(index, { format: { N: '99' }, value: values[which] }));
    const table = await pairOf([...side(0), unordered((all) => all)], [...side(1), unordered((all) => all.reverse())]);
    const { stdout, stderr, written } = await admin(restoring(table), { atTerminal: true });
    expect(stdout).toBe(`${table}: 0 added, 9 replaced, 0 deleted, 1 already equal.\n`);
    expect(new Set(written.map(({ PutRequest }) => PutRequest.Item))).toEqual(new Set(side(0)));
    expect(stderr.split('\r\x1b[K').slice(-2)).toEqual([`Reading ${table}-restored (2 of 2): 10 items`, '']);
    expect(stderr).not.toContain('\n');
  });

  it('gets through short pages, unprocessed items and more throttling than the SDK would', async () => {
    const table = await driftedPair();
    const seen = { Scan: 0, BatchGetItem: 0, BatchWriteItem: 0 };
    async function intercept(call, forward) {
      if (call.operation === 'DescribeTable') return forward();
      if (++seen[call.operation] <= 4) return awsError(400, 'ProvisionedThroughputExceededException');
      if (call.operation === 'Scan') {
        call.input.Limit = 120;
        return forward();
      }
      const name = tableOf(call);
      const request = call.input.RequestItems[name];
      const left = request.Keys ? request.Keys.splice(60) : request.splice(15);
      const reply = await forward();
      if (left.length > 0 && request.Keys) reply.body.UnprocessedKeys = { [name]: { ...request, Keys: left } };
      else if (left.length > 0) reply.body.UnprocessedItems = { [name]: left };
      return reply;
    }
    expect(await admin(restoring(table), { intercept })).toMatchObject({
      code: 0,
      stdout: `${table}: 60 added, 70 replaced, 80 deleted, 50 already equal.\n`,
      stderr: `Reading ${table} (1 of 2)\nReading ${table}-restored (2 of 2)\n`,
    });
    await expectRestored(table);
  });

  it('reads only a few batches ahead of its writes', async () => {
    const table = await pairOf(rows(0, 60), []);
    let [pages, written, furthest] = [0, 0, 0];
    async function intercept(call, forward) {
      if (call.operation === 'Scan') {
        call.input.Limit = 1;
        furthest = Math.max(furthest, ++pages - written);
      }
      if (call.operation === 'BatchWriteItem') {
        if (written === 0) await new Promise((resolve) => setTimeout(resolve, 500));
        written++;
      }
      return forward();
    }
    expect((await admin(restoring(table), { intercept })).code).toBe(0);
    expect(furthest).toBeLessThan(12);
  });

  it('is finished by another run after a failure and after a kill', async () => {
    const table = await driftedPair();
    const puts = (call) => call.operation === 'BatchWriteItem' && call.input.RequestItems[table][0].PutRequest;
    const deny = async (call, forward) => (puts(call) ? awsError(400, 'AccessDeniedException') : forward());
    expect(await admin(restoring(table), { intercept: deny })).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/battleship: Injected by the proxy\n.*partly restored. Run this again/),
    });

    async function kill(call, forward, child) {
      const reply = await forward();
      if (puts(call)) child.kill('SIGKILL');
      return reply;
    }
    expect((await admin(restoring(table), { intercept: kill })).code).toBe(null);
    const { code, written } = await admin(restoring(table));
    expect([code, written.length > 0, written.length < 130]).toEqual([0, true, true]);
    await expectRestored(table);
  });

  describe('refuses', () => {
    beforeAll(() =>
      createTables(database.url, [
        ...['Games', 'Games-restored'].map((name) => definitionOf('Games', name)),
        definitionOf('Players', 'Players'),
        definitionOf('Transient', 'Transient'),
        withSortKey('Lists-restored'),
      ]),
    );

    /** Adds to the tables' descriptions what the stand-in never reports. */
    const describing = (extras) => async (call, forward) => {
      const reply = await forward();
      if (reply.body.Table) Object.assign(reply.body.Table, extras[tableOf(call)]);
      return reply;
    };
    const summary = (source, RestoreInProgress = false) => ({
      RestoreSummary: { SourceTableArn: source, RestoreDateTime: 1, RestoreInProgress },
    });
    const stream = { StreamSpecification: { StreamEnabled: true } };
    const adopted = {
      Games: { TableArn: 'games', ...summary('older'), ...stream },
      'Games-restored': summary('games'),
    };
    const RIGHT = '--from Games-restored --into Games';
    const SWAPPED = '--from Games --into Games-restored';

    it.each([
      ['--from Games --into Games', 1, 'the same table', {}],
      ['--from Lost-restored --into Games', 1, 'no table Lost-restored in us-east-1', {}],
      [RIGHT, 1, 'Games is not active: it is CREATING', { Games: { TableStatus: 'CREATING' } }],
      [RIGHT, 1, 'still being restored', { 'Games-restored': summary('games', true) }],
      ['--from Lists-restored --into Transient', 1, 'keys differ.*list: S, id: S', {}],
      ['--from Games-restored --into Players', 1, 'indexes differ.*BySeat0.*Cleanup', {}],
      [SWAPPED, 1, 'swapped: Games-restored was made by a restore', { 'Games-restored': summary('games') }],
      [SWAPPED, 1, 'swapped: Games-restored was made', adopted],
      [SWAPPED, 1, 'swapped: Games has a stream', { Games: stream }],
      [`${RIGHT} --data .battleship`, 2, '--data cannot be used', {}],
      [`${RIGHT} --tables a,b`, 2, '--tables cannot be used', {}],
      ['--from Games-restored', 2, '--into', {}],
      ['--from Games-restored --into Players,Games', 2, '--into takes one table', {}],
    ])('%s, with %i and "%s"', async (line, code, cause, extras) => {
      const { calls, ...result } = await admin(['restore', ...line.split(' ')], { intercept: describing(extras) });
      expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(`^battleship: .*${cause}`) });
      expect(calls.filter(({ operation }) => operation !== 'DescribeTable')).toEqual([]);
    });

    it('nothing of a stack whose own table came from a restore', async () => {
      expect((await admin(restoring('Games'), { intercept: describing(adopted) })).code).toBe(0);
    });
  });
});

describe('the region', () => {
  const ALL = { AWS_REGION: 'eu-west-1', AWS_DEFAULT_REGION: 'eu-west-2' };

  it.each([
    ['eu-west-1', ALL],
    ['eu-west-2', { ...ALL, AWS_REGION: undefined }],
    ['eu-west-3', { AWS_REGION: '', AWS_DEFAULT_REGION: '' }],
  ])('is %s with %j and a profile', async (region, variables) => {
    const AWS_CONFIG_FILE = `${tempFolder()}/config`;
    writeFileSync(AWS_CONFIG_FILE, '[default]\nregion = eu-west-3\n');
    const { stderr } = await admin(restoring('Lost'), { env: { ...variables, AWS_CONFIG_FILE } });
    expect(stderr).toBe(`battleship: There is no table Lost-restored in ${region}.\n`);
  });

  it('may come from AWS_DEFAULT_REGION for --tables, and is asked for in one line', async () => {
    await createTables(database.url, [definitionOf('Scores', 'empty-Scores')]);
    const repair = (env) => admin(['repair', '--tables', 'empty-Players,empty-Scores'], { env });
    expect(await repair({ ...ALL, AWS_REGION: undefined })).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/^battleship: This change is not audited\..*\n$/),
    });
    expect(await repair({ AWS_REGION: undefined })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^battleship: No AWS region is set.*AWS_DEFAULT_REGION.*\n$/),
      calls: [],
    });
  });
});
