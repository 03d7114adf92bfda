import { Lazy } from 'aws-cdk-lib';
import { expect } from 'vitest';
import { tableOf } from '../../bench/support/proxy.ts';
import { EVENT_TYPES } from '../../functions/contract/events.ts';
import { DAY, MINUTE } from '../../functions/platform/time.ts';
import { caller, signUp } from '../support/api.ts';
import { beatIn, beginIn, standingsOf } from '../support/arenas.ts';
import { findOperation, OPERATIONS, STAFF_OPERATIONS } from '../support/contract.ts';
import { befriend, friendsOf, unfriend } from '../support/friends.ts';
import { AUDIENCE, startIssuer } from '../support/issuer.ts';
import { across, playOut, pointsOf } from '../support/play.ts';
import { beat, begin } from '../support/ratings.ts';
import { STAFF_AUDIENCE, staffCaller } from '../support/staff.ts';
import { setStaffScene } from '../support/staff-scene.ts';
import { deploy } from './cloud.ts';
import { connectSocket, httpGateway } from './gateways.ts';
import { resourcesOf } from './synth.ts';

const BOARD = '/v1/leaderboards/ten-shot';
const ISSUER = 'https://issuer.example';

/** The context that a template needs for the rehearsal. */
export const WITH_SIGN_IN = {
  // As a token, the issuer goes in the template, where `rehearse` replaces it. A plain value would go in a function's code.
  identityProviders: { acme: { issuer: Lazy.string({ produce: () => ISSUER }), audiences: [AUDIENCE] } },
  staff: { issuer: Lazy.string({ produce: () => ISSUER }), audiences: [STAFF_AUDIENCE], clientId: STAFF_AUDIENCE },
  names: '{"filter": true}',
  arenas: [
    { name: 'Daily', ruleSet: 'classic', every: 'day', at: '00:00', timeZone: 'UTC', minutes: 1440, rated: true },
  ],
};

const hasBus = ({ template }) => resourcesOf(template, 'Events::EventBus').length > 0;

export async function openSocket(cloud, player, { hello = true } = {}) {
  const socket = await connectSocket(cloud, (await player.ok('POST', '/v1/socket-tickets')).url);
  if (hello) await socket.say('hello');
  expect(socket.messages).toEqual(hello ? [{ type: 'ready' }] : []);
  return socket;
}

export async function startDuel(host, guest, rules) {
  const { invite } = await host.create({ mode: 'duel', opponent: 'friend', rules });
  const game = await guest.ok('POST', '/v1/games/join', { invite });
  for (const player of [host, guest])
    await player.act(await player.act(game, 'fleet', { ships: [across(0, 0, 1)] }), 'start');
  return game;
}

async function visitSite(_cloud, transport) {
  const page = await transport('/');
  expect(page.status, 'The web function serves the page').toBe(200);
  expect(page.headers.get('content-security-policy')).toMatch(/connect-src 'self' wss:\/\/\w+\.execute-api/);
  const files = (await page.text()).match(/\/assets\/[\w.-]+/g);
  const statuses = await Promise.all(files.map(async (file) => (await transport(file)).status));
  expect(statuses, "The web function serves the page's files").toEqual([200, 200, 200, 200, 200]);
  for (const path of ['/v1/health', '/v1/openapi.json', '/v1/rule-sets', '/v1/service'])
    await caller(transport).ok('GET', path);
  expect((await caller(transport).call('GET', '/nowhere')).body.code).toBe('not-found');
  for (const { path } of OPERATIONS) {
    const { status, headers } = await transport(path.replace(/\{\w+\}/g, 'x'), {
      method: 'OPTIONS',
      headers: { origin: 'https://a.example' },
    });
    expect([status, headers.get('access-control-allow-origin')]).toEqual([204, '*']);
  }
}

async function playEveryMode(cloud, transport) {
  const [ada, bob] = [await signUp(transport), await signUp(transport)];
  const scored = await playOut(ada);
  await ada.ok('PATCH', '/v1/players/me', { name: 'Åda' });
  expect((await ada.ok('GET', `/v1/games/${scored.id}/score`)).rank).toBe(1);
  expect((await ada.ok('GET', `${BOARD}?limit=5`)).items).toEqual([
    (await ada.ok('GET', `${BOARD}/players/${ada.id}`)).entry,
  ]);

  const practice = await ada.create({ mode: 'practice' });
  await ada.act(await ada.act(practice, 'ships', across(0, 0, 3)), 'start');
  for (const shot of pointsOf([across(0, 0, 3)])) await ada.act(practice, 'shots', shot);
  expect((await ada.act(practice, 'save')).status).toBe('finished');
  for (const path of ['/save', '']) await ada.ok('DELETE', `/v1/games/${practice.id}${path}`);

  const socket = await openSocket(cloud, bob);
  await socket.say('hello');
  const duel = await startDuel(ada, bob, { fleet: [1], salvo: true });
  await (duel.first === 'you' ? bob : ada).act(duel, 'salvos', { shots: [{ row: 0, col: 0 }] });
  expect(socket.messages.at(-1).game).toEqual(await bob.get(duel));
  await ada.act(await ada.act(duel, 'rematch'), 'resign');
  await socket.disconnect();

  const anyone = { mode: 'duel', opponent: 'anyone' };
  expect((await ada.create(anyone)).id).toBe((await bob.create(anyone)).id);
  const solo = await ada.create({ mode: 'duel', opponent: 'computer', level: 'hard' });
  await ada.act(await ada.act(solo, 'fleet', { random: true }), 'start');
  expect((await ada.act(solo, 'shots', { row: 0, col: 0 })).game.incoming).not.toEqual([]);
  expect((await ada.ok('GET', '/v1/games')).items).toHaveLength(5);
  expect((await ada.ok('GET', '/v1/inbox')).items).toHaveLength(2);

  const renewed = caller(transport, (await ada.ok('POST', '/v1/players/me/token')).token);
  await renewed.ok('GET', '/v1/players/me');
  const [open, silent] = [await openSocket(cloud, renewed), await openSocket(cloud, renewed, { hello: false })];
  await renewed.ok('DELETE', '/v1/players/me');
  await silent.say('hello');
  expect([open.isOpen(), silent.isOpen()]).toEqual([false, false]);
}

/** Calls each route about accounts, and ends with a deletion that has a report to erase. */
async function keepAccount(cloud, transport) {
  const ME = '/v1/players/me';
  const [ada, bob] = [await signUp(transport), await signUp(transport)];
  const signIn = (body) => caller(transport).ok('POST', '/v1/sessions', body);
  const proof = { provider: 'acme', idToken: await cloud.issuer.tokenFor('ada') };
  await ada.ok('POST', `${ME}/identities`, proof);
  const { code } = await ada.ok('POST', `${ME}/link-codes`);
  for (const body of [proof, { code }, await ada.ok('POST', `${ME}/recovery-key`)]) await signIn(body);
  await ada.ok('DELETE', `${ME}/sessions/${(await ada.ok('GET', `${ME}/sessions`)).items[3].id}`);
  await ada.ok('PUT', `${ME}/blocks/${bob.id}`);
  await ada.ok('POST', '/v1/reports', { playerId: bob.id, reason: 'name' });
  await ada.ok('PUT', `${ME}/data/theme`, { value: 'dark' });
  for (const path of ['identities', 'blocks', 'data', 'data/theme', 'export']) await ada.ok('GET', `${ME}/${path}`);
  for (const path of ['/data/theme', '/identities/acme', `/blocks/${bob.id}`, '']) await ada.ok('DELETE', ME + path);
}

/** Ends a rated duel, and gives its winner. `beforeEnd` may break what follows the ending. */
async function playRated(transport, beforeEnd = () => {}) {
  const [winner, loser] = [await signUp(transport), await signUp(transport)];
  const game = await begin(winner, loser);
  beforeEnd();
  await loser.act(game, 'resign');
  return winner;
}

async function playInPublic(_cloud, transport) {
  const [ada, bob] = [await playRated(transport), await signUp(transport)];
  // New players take ten games or so to reach the ladder.
  while ((await ada.ok('GET', `/v1/players/${ada.id}`)).rating.provisional) {
    const other = await signUp(transport);
    const { rating } = await ada.ok('GET', `/v1/players/${ada.id}`);
    await (rating.value > 1500 ? beat(other, ada) : beat(ada, other));
  }
  for (const path of ['ladder', `ladder/players/${ada.id}`, `players/${ada.id}/ratings`])
    await ada.ok('GET', `/v1/${path}`);

  const friend = { mode: 'duel', opponent: 'friend' };
  await bob.ok('GET', `/v1/invites/${(await ada.create(friend)).invite}`);
  const game = await bob.act(await ada.create({ ...friend, playerId: bob.id }), 'accept');
  await bob.ok('GET', `/v1/shared/${(await ada.act(game, 'share')).code}`);
  await ada.ok('DELETE', `/v1/games/${game.id}/share`);
}

/** Breaks the API function's follow-up work, so that the sweeper has to do all that it is granted. */
async function leaveWorkToTheSweeper(cloud, transport) {
  await cloud.runStreams();
  const [leaver, stayer] = [await signUp(transport), await signUp(transport)];
  cloud.failWhen = (call) => tableOf(call).includes('Scores');
  await playOut(leaver);
  cloud.failWhen = () => false;
  // The bundle is minified, so this needs its source map.
  await expect.poll(() => cloud.logs.join()).toMatch(/ at [^"]*functions\/boards\/posting\.ts:\d+/);
  await cloud.runSchedule();
  expect((await stayer.ok('GET', BOARD)).total).toBe(1);

  await startDuel(stayer, leaver, { fleet: [1] });
  await startDuel(leaver, stayer, { fleet: [1] });
  const [theirs, ours] = [await openSocket(cloud, leaver), await openSocket(cloud, stayer)];
  let isMarked = false;
  cloud.failWhen = ({ input }) => {
    const fails = isMarked;
    isMarked ||= Boolean(input.Item?.deletedAt);
    return fails;
  };
  await leaver.ok('DELETE', '/v1/players/me');
  cloud.failWhen = () => false;

  cloud.aheadMs += 2 * MINUTE;
  expect((await cloud.runSchedule()).SweepFailures).toBe(0);
  expect([theirs.isOpen(), ours.messages.at(-1).game.endedBy, (await stayer.ok('GET', BOARD)).total]).toEqual([
    false,
    'aborted',
    0,
  ]);
}

/** A result that its request could not record; and a score, behind a record that can never be handled. */
async function leaveWorkToTheFollower(cloud, transport) {
  await cloud.runStreams();
  const winner = await playRated(transport, () => {
    cloud.failWhen = (call) => tableOf(call).includes('Lists');
  });
  cloud.failWhen = () => false;
  await cloud.runStreams();
  expect((await winner.ok('GET', `/v1/players/${winner.id}/ratings`)).items).toHaveLength(1);

  const [unlucky, lucky] = [await signUp(transport), await signUp(transport)];
  cloud.failWhen = (call) => tableOf(call).includes('Scores');
  cloud.rewriteWrite = ({ Item }) => Item?.owed && Object.assign(Item.format, { N: '99' });
  const doomed = await playOut(unlucky);
  cloud.rewriteWrite = () => {};
  await playOut(lucky);
  cloud.failWhen = () => false;

  cloud.expectsErrors = true;
  await cloud.runStreams();
  expect(
    (await lucky.ok('GET', BOARD)).items.map(({ player }) => player.id),
    'A bad record holds up no other',
  ).toEqual([lucky.id]);
  expect(
    cloud.keptRecords.map(({ dynamodb }) => dynamodb.Keys.id.S),
    'The failure bucket keeps the bad record alone',
  ).toEqual([doomed.id]);
  await expect.poll(() => cloud.logs.join()).toContain('"FollowerFailures":1');
}

/** Both players walk away from a fast duel, and nobody reads it again. */
async function abandonDuel(cloud, transport) {
  const [host, guest] = [await signUp(transport), await signUp(transport)];
  const duel = await startDuel(host, guest, { fleet: [1], turnSeconds: 60 });
  const [first, second] = duel.first === 'you' ? [guest, host] : [host, guest];
  const { messages } = await openSocket(cloud, first);
  await cloud.runStreams();
  const followed = cloud.followed.length;
  for (const player of [first, second, first]) await player.act(duel, 'shots', { row: 9, col: messages.length });
  await cloud.runStreams();
  expect(cloud.followed.length, 'An ordinary move invokes no follower').toBe(followed);

  cloud.aheadMs += 3 * MINUTE;
  await cloud.runSchedule();
  await cloud.runStreams();
  expect(messages.at(-1).game).toMatchObject({ endedBy: 'timeout', winner: 'you' });
  if (!hasBus(cloud)) return expect(cloud.events).toEqual([]);
  expect(cloud.events.at(-1), 'The follower tells the bus of the ending').toMatchObject({
    'detail-type': 'game.finished',
    detail: { gameId: duel.id, endedBy: 'timeout', winnerId: first.id },
  });
}

/** Uses each of the staff's operations through `perform`, on a player who has a socket open and a duel with a stranger. */
export async function useEveryOperation(cloud, transport, perform) {
  const { player, rival, steps } = await setStaffScene({
    signUp: (name) => signUp(transport, name),
    staff: { perform },
  });
  const [theirs, ours] = [await openSocket(cloud, player), await openSocket(cloud, rival)];
  const wait = { mode: 'duel', opponent: 'anyone', rules: { fleet: [3] } };
  await (await signUp(transport)).create(wait);
  await player.act(await player.act(await player.create(wait), 'fleet', { random: true }), 'start');
  await player.create({ mode: 'duel', opponent: 'computer' });
  const once = { idempotencyKey: 'twice' };
  const match = await perform('createMatch', steps.createMatch, once);
  await player.act(match, 'resign');
  expect(await perform('createMatch', steps.createMatch, once)).toEqual(match);
  for (const [operationId, input] of Object.entries(steps)) await perform(operationId, input);
  expect([theirs.isOpen(), ours.messages.at(-1).game.status]).toEqual([false, 'finished']);
}

/** The token outlasts the days by which a scene moves the clock. */
async function signInAsStaff(cloud, transport) {
  const claims = { aud: STAFF_AUDIENCE, roles: ['admin'], exp: Math.floor((Date.now() + 2 * DAY) / 1000) };
  return staffCaller(transport, await cloud.issuer.tokenFor('sam', claims));
}

async function workAsStaff(cloud, transport) {
  const staff = await signInAsStaff(cloud, transport);
  const site = httpGateway(cloud, { isForStaff: true });
  const files = (await (await site('/')).text()).match(/\/assets\/[\w.-]+/g);
  const statuses = await Promise.all(files.map(async (file) => (await site(file)).status));
  expect(statuses, 'The staff function serves the console').toEqual([200, 200, 200]);
  expect((await (await site('/sign-in.json')).json()).client).toEqual({ client_id: STAFF_AUDIENCE });
  for (const operationId of ['getStaffMember', 'getOpenApi']) await staff.perform(operationId);
  await useEveryOperation(cloud, transport, staff.perform);
  await cloud.runStreams();
  expect((await staff.perform('getStats')).items.at(-1).newPlayers).toBeGreaterThan(2);
  const headers = { authorization: `Bearer ${await cloud.issuer.tokenFor('sam', { aud: STAFF_AUDIENCE })}` };
  expect((await httpGateway(cloud)('/admin/v1/me', { headers })).status, 'The public API has no staff route').toBe(404);
}

async function makeFriends(cloud, transport) {
  const [ada, bob] = [await signUp(transport), await signUp(transport)];
  await openSocket(cloud, bob);
  await befriend(ada, bob);
  expect(await friendsOf(ada)).toMatchObject([{ id: bob.id, online: true }]);
  const duel = await startDuel(ada, bob, { fleet: [1] });
  await ada.ok('GET', `/v1/games/${duel.id}/presence`);
  await ada.act(duel, 'emotes', { emote: 'hello' });
  await ada.act(duel, 'resign');
  await unfriend(ada, bob);
}

/** An arena from the prop. A request, the follower and the sweeper each count a result, and then it and its season end. */
async function compete(cloud, transport) {
  const [ada, bob] = [await signUp(transport), await signUp(transport)];
  const staff = await signInAsStaff(cloud, transport);
  const arena = (await ada.ok('GET', '/v1/arenas')).items.find(
    ({ name, status }) => name === 'Daily' && status === 'upcoming',
  );
  cloud.aheadMs = Date.parse(arena.startsAt) - Date.now();
  const voided = await beatIn(arena, ada, bob);
  cloud.failWhen = ({ input }) => JSON.stringify(input).includes('placings#');
  await staff.attempt('voidGame', { id: voided.id });
  cloud.failWhen = () => false;
  await cloud.runStreams();
  expect(await standingsOf(ada, arena), 'The follower takes a voided game off').toEqual([]);

  await beginIn(arena, ada, bob);
  await cloud.runStreams();
  cloud.aheadMs += 3 * MINUTE;
  await cloud.runSchedule();
  for (const path of ['seasons', `arenas/${arena.id}`, `arenas/${arena.id}/standings/players/${ada.id}`])
    await ada.ok('GET', `/v1/${path}`);

  cloud.aheadMs += 32 * DAY;
  for (let sweep = 0; sweep < 2; sweep++) await cloud.runSchedule();
  await cloud.runStreams();
}

const SCENES = {
  visitSite,
  playEveryMode,
  keepAccount,
  playInPublic,
  leaveWorkToTheSweeper,
  workAsStaff,
  abandonDuel,
  makeFriends,
  compete,
  leaveWorkToTheFollower,
};

/** The routes, events and grants that no scene used. */
function unusedParts(cloud, unreached) {
  const unsent = EVENT_TYPES.filter((type) => hasBus(cloud) && !cloud.events.some((it) => it['detail-type'] === type));
  return [
    ...[...unreached].map(({ operationId }) => `${operationId} was never reached`),
    ...unsent.map((type) => `${type} was never sent`),
    ...cloud.grants
      .filter(({ used }) => !used)
      .map(({ role, action, resource }) => `${role} never used ${action} on ${resource}`),
  ];
}

/** Lists what is wrong with a template, found by running it. `only` names one scene to play in place of them all. */
export async function rehearse(candidate, assets, { only } = {}) {
  const issuer = await startIssuer();
  // The construct takes only https issuers, so the one on loopback goes in here.
  const local = JSON.parse(JSON.stringify(candidate).replaceAll(ISSUER, issuer.provider.issuer));
  const cloud = Object.assign(await deploy(local, assets), { issuer });
  const unreached = new Set([...OPERATIONS, ...STAFF_OPERATIONS]);
  try {
    const [gateway, staffGateway] = [httpGateway(cloud), httpGateway(cloud, { isForStaff: true })];
    async function transport(target, init) {
      const response = await (target.startsWith('/admin/') ? staffGateway : gateway)(target, init);
      if (response.ok) unreached.delete(findOperation(init?.method ?? 'GET', target));
      return response;
    }
    for (const scene of only ? [SCENES[only]] : Object.values(SCENES)) await scene(cloud, transport);
    if (!only) cloud.problems.push(...unusedParts(cloud, unreached));
  } catch (error) {
    cloud.problems.push(error.message);
  }
  await Promise.all([cloud.destroy(), issuer.close()]);
  return cloud.problems;
}
