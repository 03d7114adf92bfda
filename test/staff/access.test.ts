// Who may call the server API.
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { OPERATIONS } from '../../functions/contract/staff/operations.ts';
import { STAFF_ROUTES } from '../../functions/contract/staff/routes.ts';
import { TABLE_NAMES } from '../../functions/platform/storage/tables.ts';
import { outcomeOf } from '../support/api.ts';
import { configWith, startBackend } from '../support/backend.ts';
import { AUDIENCE, startIssuer } from '../support/issuer.ts';
import { STAFF_AUDIENCE } from '../support/staff.ts';
import { setStaffScene } from '../support/staff-scene.ts';

/** The lowest role for each route, written out so that a slip in the table of operations shows. */
const LOWEST_ROLES = {
  viewer:
    'findPlayers getPlayer listGames listRatings getGame listReports getStats getService listAudit getStaffMember getOpenApi ' +
    'listFriends listSeasons listRuleSets getLadder listArenas getArena getArenaStandings',
  moderator:
    'suspendPlayer liftSuspension banFromLeaderboards liftLeaderboardBan renamePlayer endSessions removeScore resolveReport voidGame',
  admin:
    'deletePlayer createLinkCode listData getData putData deleteData createMatch putService createArena cancelArena',
};
const ROLES = Object.keys(LOWEST_ROLES);
const roleFor = (id) => ROLES.find((role) => LOWEST_ROLES[role].split(' ').includes(id));

let [backend, issuer, stranger] = [];
beforeAll(async () => {
  const now = () => backend.clock.time;
  [issuer, stranger] = [await startIssuer(now), await startIssuer(now)];
  const staff = { issuer: issuer.provider.issuer, audiences: [STAFF_AUDIENCE] };
  backend = await startBackend({ config: configWith({ staff, identityProviders: { acme: issuer.provider } }) });
});
afterAll(() => Promise.all([backend.close(), issuer.close(), stranger.close()]));

const tokenWith = (claims, from = issuer) => from.tokenFor('sam', { aud: STAFF_AUDIENCE, roles: ['admin'], ...claims });
const whoIs = async (claims) => backend.asStaff(await tokenWith(claims)).attempt('getStaffMember');

it('every route refuses each wrong token and each lower role, changes nothing then, and serves its own role', async () => {
  const { rival, steps } = await setStaffScene(backend);
  expect(Object.keys(steps).sort()).toEqual(Object.keys(OPERATIONS).sort());
  const unauthorised = {
    'no token': undefined,
    "a player's token": rival.token,
    "a player's ID token": await tokenWith({ aud: AUDIENCE }),
    'a token that also signs a player in': await tokenWith({ aud: [STAFF_AUDIENCE, AUDIENCE] }),
    'another audience': await tokenWith({ aud: 'payroll' }),
    'another issuer': await tokenWith({}, stranger),
    "another issuer's signature": await tokenWith({ iss: issuer.provider.issuer }, stranger),
    'an expired token': await tokenWith({ exp: backend.clock.time / 1000 - 600 }),
    'a wrong local key': `${backend.staffKey}x`,
  };
  const holders = [['no role', await tokenWith({ roles: [] })]];
  for (const role of ROLES) holders.push([role, await tokenWith({ roles: [role] })]);

  const inputs = { getStaffMember: {}, getOpenApi: {}, ...steps };
  expect(Object.keys(inputs).sort()).toEqual(Object.keys(STAFF_ROUTES).sort());
  for (const [id, input] of Object.entries(inputs)) {
    const enough = holders.findIndex(([role]) => role === roleFor(id));
    const refusals = [
      ...Object.entries(unauthorised).map(([who, token]) => [who, token, '401 unauthorized']),
      ...holders.slice(0, enough).map(([who, token]) => [who, token, '403 forbidden']),
    ];
    const before = await Promise.all(TABLE_NAMES.map(backend.dump));
    for (const [who, token, outcome] of refusals)
      expect(outcomeOf(await backend.asStaff(token).attempt(id, input)), `${id} with ${who}`).toBe(outcome);
    expect(await Promise.all(TABLE_NAMES.map(backend.dump))).toEqual(before);
    await backend.asStaff(holders[enough][1]).perform(id, input);
  }
});

it("a staff token and the local key are no player's, and the players' origin has no staff route", async () => {
  for (const token of [await tokenWith({}), backend.staffKey]) {
    expect((await backend.as(token).call('GET', '/v1/players/me')).status).toBe(401);
    const headers = { authorization: `Bearer ${token}` };
    expect((await fetch(`${backend.url}/admin/v1/me`, { headers })).status).toBe(404);
  }
});

it('gives no page of another origin leave to call it', async () => {
  const headers = { origin: backend.url, authorization: `Bearer ${backend.staffKey}` };
  for (const method of ['OPTIONS', 'GET']) {
    const response = await fetch(`${backend.staffUrl}/admin/v1/me`, { method, headers });
    expect(response.headers.get('access-control-allow-origin')).toBeNull();
  }
});

describe('the role', () => {
  it.each([
    [{ roles: 'viewer moderator' }, 'moderator'],
    [{ roles: ['payroll', 'admin', 'viewer'] }, 'admin'],
    [{ roles: ['battleship/viewer'] }, 'viewer'],
    [{ roles: [], aud: undefined, client_id: STAFF_AUDIENCE, sub: STAFF_AUDIENCE, scope: 'battleship/admin' }, 'admin'],
  ])('in %j is %s', async (claims, role) => expect((await whoIs(claims)).body.role).toBe(role));

  it.each([{ roles: 'administrator' }, { roles: { admin: true } }, { roles: [], scope: 'battleship/admin' }])(
    'in %j is none',
    async (claims) => expect(outcomeOf(await whoIs(claims))).toBe('403 forbidden'),
  );
});

it('the audit trail names whoever the token stands for', async () => {
  const { id } = await backend.signUp();
  await backend.asStaff(await tokenWith({ email: 'sam@example.com' })).perform('banFromLeaderboards', { id });
  expect((await backend.staff.perform('listAudit', { playerId: id })).items).toMatchObject([
    { actor: 'sam', actorName: 'sam@example.com', via: 'http', action: 'banFromLeaderboards', reason: 'A test' },
  ]);
});
