// The apps in examples/, run as their guides say.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocument } from '@aws-sdk/lib-dynamodb';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runKnockOut } from '../../examples/knock-out/knock-out.ts';
import { serverApi } from '../../examples/knock-out/server-api.ts';
import { giveMedals } from '../../examples/rewards/medals.ts';
import { gameInImage } from '../../functions/games/store.ts';
import { DAY, MINUTE } from '../../functions/platform/time.ts';
import { LOCAL_AWS } from '../../local/tables.ts';
import { startTestServer } from '../../local/testing.ts';
import { deploy, matchesPattern } from '../stack/cloud.ts';
import { connectSocket, httpGateway } from '../stack/gateways.ts';
import { resourcesOf } from '../stack/synth.ts';
import { caller, outcomeOf, signUp, times } from '../support/api.ts';
import { configWith, startBackend } from '../support/backend.ts';
import { tempFolder } from '../support/cli.ts';
import { pointsOf, stacked } from '../support/play.ts';
import { beat, profileOf, ratedPlayer } from '../support/ratings.ts';

const run = (file, args, env) =>
  promisify(execFile)('node', ['--import', 'tsx', `examples/${file}`, ...args], { env: { ...process.env, ...env } });

async function deployExample(name) {
  const outdir = tempFolder();
  await run(`${name}/app.ts`, [], { CDK_OUTDIR: outdir });
  // The rehearsal has only one region.
  const templateOf = (stack) =>
    JSON.parse(readFileSync(`${outdir}/${stack}.template.json`, 'utf8').replaceAll('eu-west-1', 'us-east-1'));
  // Lambda takes a .js file for CommonJS, whatever lies above it.
  writeFileSync(`${outdir}/package.json`, '{}');
  const cloud = await deploy(templateOf('Game'), outdir);
  onTestFinished(cloud.destroy);
  return { cloud, templateOf, manifest: JSON.parse(readFileSync(`${outdir}/manifest.json`, 'utf8')) };
}

it('the knock-out finds the champion of eight, past a no-show, and a second run makes no more matches', async () => {
  const server = await startTestServer({ now: '2030-01-01' });
  onTestFinished(server.close);
  const players = await times(8, (at) => signUp((target, init) => fetch(server.url + target, init), `Seed ${at}`));
  const playerIds = players.map(({ id }) => id);
  const api = serverApi(server.staffUrl, () => server.staffKey);
  const champion = runKnockOut(api, { name: 'friday', playerIds, pollMs: 20 });

  async function matchOf(player) {
    const inbox = async () => (await player.ok('GET', '/v1/inbox')).items;
    await expect.poll(inbox).toHaveLength(1);
    return (await inbox())[0];
  }
  const getReady = async (player) =>
    player.act(await player.act(await matchOf(player), 'fleet', { random: true }), 'start');
  async function win(winnerSeed, loserSeed) {
    const [winner, loser] = [players[winnerSeed], players[loserSeed]];
    await getReady(winner);
    const game = await getReady(loser);
    expect(game.opponent.id).toBe(winner.id);
    await (game.turn === 'you' ? loser : winner).act(game, 'shots', { row: 0, col: 0 });
    await loser.act(game, 'resign');
  }
  for (const pair of [
    [1, 6],
    [5, 2],
  ])
    await win(...pair);
  // The best seed does not turn up, and in another match neither player does.
  await getReady(players[7]);
  await matchOf(players[3]);
  await server.advance(4 * MINUTE);
  for (const pair of [
    [7, 3],
    [5, 1],
    [5, 7],
  ])
    await win(...pair);
  expect(await champion).toBe(playerIds[5]);

  const env = { STAFF_URL: server.staffUrl, STAFF_TOKEN: server.staffKey };
  expect((await run('knock-out/main.ts', ['friday', ...playerIds], env)).stdout).toContain(
    `The champion is ${playerIds[5]}.\n`,
  );
  expect(server.events.filter((event) => event['detail-type'] === 'duel.joined')).toHaveLength(7);
});

it('a player who blocks their opponent, or deletes their account, gives a walkover', async () => {
  const server = await startTestServer();
  onTestFinished(server.close);
  const players = await times(4, () => signUp((target, init) => fetch(server.url + target, init)));
  const playerIds = players.map(({ id }) => id);
  for (const [blocker, blocked] of [
    [0, 3],
    [1, 3],
  ])
    await players[blocker].ok('PUT', `/v1/players/me/blocks/${playerIds[blocked]}`);
  await players[2].ok('DELETE', '/v1/players/me');
  const api = serverApi(`${server.staffUrl}/`, () => server.staffKey);
  expect(await runKnockOut(api, { name: '杯', playerIds })).toBe(playerIds[3]);
});

describe('the reward', () => {
  /** The squares of the computer's ships, read from the table. */
  async function targetsIn(cloud, { id }) {
    const [TableName] = resourcesOf(cloud.template, 'DynamoDB::Table').find(([name]) => name.includes('Games'));
    const client = DynamoDBDocument.from(new DynamoDBClient({ ...LOCAL_AWS, endpoint: cloud.databaseUrl }));
    const { Item } = await client.get({ TableName, Key: { id } }).finally(() => client.destroy());
    return pointsOf(gameInImage(Item).game.sides[1].ships);
  }

  async function beatComputer(cloud, player, wish) {
    let game = await player.create({ mode: 'duel', opponent: 'computer', ...wish });
    game = await player.act(await player.act(game, 'fleet', { ships: stacked(game.rules.fleet) }), 'start');
    for (const shot of await targetsIn(cloud, game)) ({ game } = await player.act(game, 'shots', shot));
    expect(game.winner).toBe('you');
    await cloud.runStreams();
  }

  it('is given once, for a classic win against `hard` alone', async () => {
    const { cloud } = await deployExample('rewards');
    const ada = await signUp(httpGateway(cloud));
    const data = async () => (await ada.ok('GET', '/v1/players/me/data')).items;
    await beatComputer(cloud, ada, { level: 'easy' });
    await beatComputer(cloud, ada, { level: 'hard', rules: { fleet: [5, 4] } });
    expect(await data()).toEqual([]);
    for (let wins = 0; wins < 2; wins++) await beatComputer(cloud, ada, { level: 'hard' });
    expect(await data()).toMatchObject([{ key: 'server.beat-hard', version: 1, public: true }]);
    expect(cloud.problems).toEqual([]);
  });

  it('gives a medal for each season to the first three on its final ladder, however often the event comes', async () => {
    const backend = await startBackend({ config: configWith({ seasons: { minGames: 1 } }) });
    onTestFinished(backend.close);
    const players = [];
    for (const rating of [2000, 1900, 1700, 1600]) players.push(await ratedPlayer(backend, rating));
    for (let season = 0; season < 2; season++) {
      for (const at of [0, 2]) await beat(players[at], players[at + 1]);
      await backend.after(29 * DAY, backend.sweep);
      await backend.after(DAY, backend.sweep);
      const [ended] = await backend.newEvents('season.ended');
      for (let copy = 0; copy < 2; copy++) await giveMedals(backend.admin, ended);
    }
    const medals = await Promise.all(
      players.map(async (player) => (await profileOf(backend, player)).data['server.medals']),
    );
    expect(medals).toEqual([...[1, 2, 3].map((rank) => ({ '2026-06': rank, '2026-07': rank })), undefined]);
  });

  it('hears the end of a season in its stack, and may read the ladder', async () => {
    const { cloud } = await deployExample('rewards');
    await cloud.runSchedule();
    cloud.aheadMs += 32 * DAY;
    await cloud.runSchedule();
    await cloud.runStreams();
    const reads = cloud.grants.filter(
      ({ role, resource }) => role.startsWith('Rewards') && resource.endsWith('/Ranking'),
    );
    expect([reads.map(({ used }) => used), cloud.problems]).toEqual([[true], []]);
  });
});

it('the CDN serves the API, the socket and the web game under one name, and nothing goes round it', async () => {
  const { cloud, templateOf, manifest } = await deployExample('cdn');
  const [[, { DistributionConfig: config }]] = resourcesOf(cloud.template, 'CloudFront::Distribution');
  const gateway = httpGateway(cloud);

  /** Where the distribution sends a path, and the headers that it adds. */
  function forward(path, address = '203.0.113.7') {
    const behaviour =
      config.CacheBehaviors.find((it) => matchesPattern(it.PathPattern, path)) ?? config.DefaultCacheBehavior;
    const origin = config.Origins.find(({ Id }) => Id === behaviour.TargetOriginId);
    const added = origin.OriginCustomHeaders.map((it) => [it.HeaderName.toLowerCase(), it.HeaderValue]);
    return {
      host: origin.DomainName,
      headers: { ...Object.fromEntries(added), 'cloudfront-viewer-address': `${address}:443` },
    };
  }
  const viaCdn = (target, init = {}) =>
    gateway(target, { ...init, headers: { ...init.headers, ...forward(target).headers } });

  const page = await viaCdn('/');
  expect(page.headers.get('content-security-policy')).toContain('wss://play.example.com');
  expect((await viaCdn((await page.text()).match(/\/assets\/[\w.-]+/)[0])).status).toBe(200);
  const ada = await signUp(viaCdn);
  expect(outcomeOf(await caller(gateway, ada.token).call('GET', '/v1/players/me'))).toBe('403 forbidden');

  async function connect(withHeaders) {
    const { origin, pathname, search } = new URL((await ada.ok('POST', '/v1/socket-tickets')).url);
    expect(origin).toBe(`wss://${config.Aliases}`);
    const { host, headers } = forward(pathname);
    return connectSocket(cloud, `wss://${host}${pathname}${search}`, withHeaders ? headers : {});
  }
  expect((await connect(true)).isOpen()).toBe(true);
  await expect(connect(false)).rejects.toThrow('403');

  expect([config.WebACLId, config.CustomErrorResponses]).toEqual([expect.anything(), undefined]);
  expect(resourcesOf(templateOf('Edge'), 'WAFv2::WebACL')).toHaveLength(1);
  expect(manifest.artifacts.Edge.environment).toMatch(/us-east-1$/);
});
