import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CLI } from '../../bench/support/process.ts';
import { tallies } from '../../functions/boards/store.ts';
import { toPoint } from '../../functions/engine/index.ts';
import { createServices, withContext } from '../../functions/platform/services.ts';
import { LOCAL_AWS, tableSettings } from '../../local/tables.ts';
import { caller, signUp } from '../support/api.ts';
import { battleship, launch, serve, tempFolder } from '../support/cli.ts';
import { openSocket, playOut } from '../support/play.ts';

const BOARD = '/v1/leaderboards/ten-shot';

const holderOf = (data) => JSON.parse(readFileSync(`${data}/server.json`, 'utf8'));

describe('serve', () => {
  it('has every game and score after SIGKILL, and stops cleanly on Ctrl-C', async () => {
    const data = tempFolder();
    const first = await serve('--data', data);
    const player = await signUp(first.transport);
    await playOut(player);
    const game = await player.act((await player.act(await player.create(), 'shots', toPoint(7))).game, 'save');
    const board = await player.ok('GET', BOARD);
    await first.stop('SIGKILL');

    const second = await serve('--data', data);
    const again = caller(second.transport, player.token);
    expect([await again.get(game), await again.ok('GET', BOARD), board.total]).toEqual([game, board, 1]);
    expect((await again.act(game, 'shots', toPoint(8))).game.shotsLeft).toBe(8);
    expect(await second.stop('SIGINT')).toBe(0);
  });

  it('explains a busy port and a held folder in one line', async () => {
    const data = tempFolder();
    const { url } = await serve('--data', data);
    const failure = (cause) => ({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(new RegExp(`^battleship: .*${cause}.*\n$`)),
    });
    expect(await battleship(['serve', '--port', new URL(url).port, '--data', tempFolder()])).toEqual(
      failure('port is in use'),
    );
    expect(await battleship(['serve', '--port', '0', '--data', data])).toEqual(failure('held by another process'));
  });
});

describe('usage', () => {
  const words = (line) => line.split(' ').filter(Boolean);

  it.each([
    ['--help', '<command>.*serve.*play.*scores.*admin.*unban.*Exit codes'],
    ['help', '<command>'],
    ['help fly', '<command>'],
    ['fly -h', '<command>'],
    ['help serve', 'serve.*--no-rate-limits'],
    ['-h scores', 'scores.*--period'],
    ['play chess --loud --help', 'play.*--url'],
    ['admin -h', 'admin.*rename .*<player> <name>'],
    ['admin BAN someone --data -h', 'admin ban.*--tables'],
  ])('is printed by "%s"', async (line, help) => {
    expect(await battleship(words(line))).toEqual({
      code: 0,
      stdout: expect.stringMatching(new RegExp(`^Usage: battleship ${help}`, 's')),
      stderr: '',
    });
  });

  it.each([
    ['', 'Name a command'],
    ['fly', 'fly'],
    ['play chess', 'chess'],
    ['play duel practice', 'too many'],
    ['serve --port http', 'http'],
    ['serve --port', '--port'],
    ['serve --loud', '--loud'],
    ['scores --url localhost', 'localhost'],
    ['scores --data --period=week', 'needs a value'],
    ['admin', 'Name a command'],
    ['admin fly', 'fly'],
    ['admin ban', 'player'],
    ['admin remove someone --period year', 'year'],
    ['admin --date 2030-01-31 ban someone', '--date cannot be used with ban'],
    ['admin ban someone --until 7d', 'unknown option .--until'],
    ['admin restore --from a --into b --period day', '--period cannot be used with restore'],
    ['admin suspend someone --until 2030-02-31', '--until takes'],
    ['admin suspend someone --until 2030-01-31T18:00', 'with its zone'],
    ['admin show someone --tables a,b', 'SupportTables'],
    ['admin check --tables a,b --data c', 'cannot be used with'],
  ])('is wrong in "%s"', async (line, cause) => {
    expect(await battleship(words(line))).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(new RegExp(`^battleship: .*${cause}.*\nSee battleship --help.\n$`, 's')),
    });
  });

  it.each(['find', 'show', 'export', 'delete', 'suspend', 'unsuspend', 'recover', 'resolve', 'ban', 'unban'])(
    'is wrong when admin %s is given a period',
    async (action) => {
      expect(await battleship(['admin', action, 'someone', '--period', 'day', '--data', tempFolder()])).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(`--period cannot be used with ${action}`),
      });
    },
  );

  it('takes words in any case, and loads no AWS code for --url', async () => {
    const { url } = await serve('--data', tempFolder());
    const data = tempFolder();
    const script = (source) => `data:text/javascript,${encodeURIComponent(source)}`;
    const hook = `export const resolve = (name, context, next) =>
      name.startsWith('@aws-sdk/') ? Promise.reject(new Error('Loaded AWS code')) : next(name, context);`;
    const withoutAws = (...args) => {
      const preload = script(`import { register } from 'node:module'; register(${JSON.stringify(script(hook))});`);
      const { child, done } = launch(['--import', preload, CLI, ...args, `--data=${data}`]);
      child.stdin.end('Ada\n');
      return done;
    };
    const prints = (text) => ({ code: 0, stdout: expect.stringContaining(text) });
    expect(await withoutAws('play', `--url=${url}`, ' Duel ')).toMatchObject(prints('play the computer'));
    expect(await withoutAws('scores', '--period', 'Week ', '--url', url)).toMatchObject(prints('No scores yet'));
    expect(await withoutAws('scores')).toMatchObject({ code: 1, stderr: 'battleship: Loaded AWS code\n' });
  });

  it('fails with 1 when the server is gone', async () => {
    const server = await serve('--data', tempFolder());
    await server.stop();
    expect(await battleship(['scores', '--url', server.url, '--data', tempFolder()])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('No answer'),
    });
  });
});

describe('admin', () => {
  async function setUp() {
    const data = tempFolder();
    const server = await serve('--data', data);
    const player = await signUp(server.transport);
    await playOut(player);
    const totals = () =>
      Promise.all(
        ['all', 'week', 'day'].map(async (period) => (await player.ok('GET', `${BOARD}?period=${period}`)).total),
      );
    return { data, server, player, totals, admin: (...args) => battleship(['admin', ...args, '--data', data]) };
  }

  it('finds, shows, suspends, recovers, exports and deletes, in words or in JSON', async () => {
    const { data, server, player, admin } = await setUp();
    const json = async (...args) => JSON.parse((await admin(...args, '--json')).stdout);
    const other = await signUp(server.transport, 'Bob');
    const made = await other.ok('POST', '/v1/reports', { playerId: player.id, reason: 'other', note: 'One\nline' });
    expect((await battleship(['scores', '--ids', '--data', data])).stdout).toContain(player.id);
    expect((await admin('find', 'ADA')).stdout).toBe(`${player.id}  "Ada"\n`);
    expect((await admin('reports')).stdout).toContain('  "One\\nline"\n');
    await admin('resolve', made.id.toUpperCase());
    expect(await json('reports')).toEqual([]);

    const { closed } = await openSocket(player);
    expect((await json('suspend', player.id, '--until', '2099-01-31 18:00+01:00')).suspendedUntil).toBe(
      '2099-01-31T17:00:00.000Z',
    );
    await closed;
    expect((await admin('show', player.id)).stdout).toMatch(/\(suspended\).*Reports about them: 1/s);
    await admin('unsuspend', player.id);
    await admin('rename', player.id, 'Sailor', '--lock');
    const { token } = await other.ok('POST', '/v1/sessions', { code: (await json('recover', player.id)).code });
    expect((await caller(server.transport, token).call('PATCH', '/v1/players/me', { name: 'Eve' })).status).toBe(422);

    await server.stop();
    expect((await json('export', player.id)).games).toHaveLength(1);
    expect(await admin('delete', player.id)).toEqual({
      code: 0,
      stdout: `Deleted ${player.id}.\nThis cannot be undone. Their account, scores, rating and data are gone for good.\n`,
      stderr: '',
    });
    expect(await admin('show', player.id)).toMatchObject({ code: 1, stderr: expect.stringContaining('No player') });
  });

  it('renames, removes, bans and unbans', async () => {
    const { player, totals, admin } = await setUp();
    await admin('rename', player.id, 'Renamed');
    expect((await player.ok('GET', BOARD)).items[0].player.name).toBe('Renamed');
    await admin('remove', player.id, '--period', 'week');
    expect(await totals()).toEqual([1, 0, 1]);
    await admin('ban', player.id);
    await playOut(player);
    expect(await totals()).toEqual([0, 0, 0]);
    await admin('unban', player.id);
    await playOut(player);
    expect(await totals()).toEqual([1, 1, 1]);
    expect(await admin('ban', 'nobody')).toMatchObject({ code: 1, stderr: expect.stringContaining('No player') });
  });

  it('takes flags on either side of the action, and words in any case', async () => {
    const { data, player, totals } = await setUp();
    const admin = async (...args) => (await battleship(['admin', ...args])).stdout;
    expect(await battleship(['admin', '--data', data, 'check', '--period', 'week'])).toEqual({
      code: 0,
      stdout: '3 of 3 shards were right.\n',
      stderr: 'battleship: check covers every board, so it needs no --period.\n',
    });
    await admin('--period=Day', ' Remove ', `--data=${data}`, ` ${player.id.toUpperCase()} `);
    expect(await totals()).toEqual([1, 1, 0]);
    await admin('RENAME', '--data', data, player.id, '--', '-BAN-');
    expect((await player.ok('GET', BOARD)).items[0].player.name).toBe('-BAN-');
  });

  it('finds and repairs a wrong tally and a lost one, with the server running or not', async () => {
    const { data, server, totals, admin } = await setUp();
    const services = createServices(tableSettings(), { aws: LOCAL_AWS, dynamodbUrl: holderOf(data).dynamodbUrl });
    await withContext(services, { requestId: 'test' }, async (context) => {
      for await (const tally of tallies.scan(context)) {
        if (tally.id.includes('/all')) await tallies.swap(context, { ...tally, counts: { 6905: 3 } }, tally);
        if (tally.id.includes('/day')) await tallies.delete(context, tally);
      }
    });
    expect(await admin('check')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/wrong \(tally 3, entries 1\).*wrong \(tally 0, entries 1\)/s),
    });
    expect((await admin('repair')).code).toBe(0);
    expect(await totals()).toEqual([1, 1, 1]);
    await server.stop();
    expect(await admin('check')).toMatchObject({ code: 0, stdout: '3 of 3 shards were right.\n' });
  });

  it("reaches named tables with the operator's credentials", async () => {
    const { data } = await setUp();
    const aws = {
      AWS_REGION: 'us-east-1',
      AWS_ACCESS_KEY_ID: 'a',
      AWS_SECRET_ACCESS_KEY: 'b',
      AWS_ENDPOINT_URL: holderOf(data).dynamodbUrl,
    };
    const env = { ...aws, AWS_EC2_METADATA_DISABLED: 'true' };
    const { done } = launch([CLI, 'admin', 'check', '--tables', 'battleship-Players,battleship-Scores'], { env });
    expect((await done).stdout).toBe('3 of 3 shards were right.\n');
  });
});
