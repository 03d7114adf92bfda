import { describe, expect, it } from 'vitest';
import { toConfig } from '../../functions/platform/config.ts';
import { useBackend } from '../support/backend.ts';
import { stacked } from '../support/play.ts';
import { beat, profileOf, RATED } from '../support/ratings.ts';
import { atRevision } from '../support/revision.ts';

const backend = atRevision(useBackend());
const FRIEND = { mode: 'duel', opponent: 'friend' };
const ANYONE = { mode: 'duel', opponent: 'anyone' };
const CLASSIC = { size: 10, fleet: [5, 4, 3, 3, 2], touching: true, extraShot: false, salvo: false };
const QUICK = { size: 8, fleet: [4, 3, 2, 2], clock: { seconds: 90, increment: 2 } };
const THREE_DAYS = 259_200;

/** Another instance on the same tables, with these options. */
const serverWith = async (options) =>
  atRevision(await backend.addInstance({ config: toConfig(options, { whole: 'The options', strict: true }) }));
const setOf = (rules, more?) => ({ title: 'Ours', rules, ...more });
const listOf = (server) => server.anyone.ok('GET', '/v1/rule-sets');
const create = async (server, request) => (await server.signUp()).create(request);

async function refusalOf(server, request) {
  const { status, body } = await (await server.signUp()).call('POST', '/v1/games', request);
  expect(status).toBe(400);
  return body.detail;
}

describe('the built-in sets', () => {
  const BUILT_IN = [
    ['classic', 'Classic', {}],
    ['salvo', 'Salvo', { salvo: true }],
    ['seaBattle', 'Sea Battle', { fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], touching: false, extraShot: true }],
    ['quick', 'Quick', QUICK],
    ['grand', 'Grand', { size: 12, fleet: [6, 5, 4, 3, 3, 2] }],
  ].map(([id, title, rules]) => ({
    id,
    title,
    rules: { ...CLASSIC, ...rules },
    rated: ['classic', 'quick'].includes(id),
  }));

  it('are listed without a token', async () => {
    expect(await listOf(backend)).toEqual({ items: BUILT_IN, customRules: true });
  });

  it.each(BUILT_IN)('$id gives its rules, and a search for it meets one for equal rules', async ({ id, rules }) => {
    const wait = await create(backend, { ...ANYONE, ruleSet: id });
    expect([wait.ruleSet, wait.rules]).toEqual([id, { ...rules, turnSeconds: 60 }]);
    const met = await create(backend, { ...ANYONE, rules: { ...rules, fleet: rules.fleet.toReversed() } });
    expect(met).toMatchObject({ id: wait.id, status: 'placing', ruleSet: id });
  });

  it('are not named by a duel with other rules', async () => {
    expect((await create(backend, { ...FRIEND, rules: { ...QUICK, size: 9 } })).ruleSet).toBeUndefined();
  });

  it.each([
    [{ ruleSet: 'blitz' }, 'classic, salvo, seaBattle, quick, grand'],
    [{ ruleSet: 'constructor' }, "ruleSet is not one of this server's sets"],
    [{ ruleSet: 'quick', rules: {} }, 'both ruleSet and rules'],
    [{ ruleSet: 'quick', mode: 'ten-shot', opponent: undefined }, 'ruleSet is for duels only'],
  ])('%j is refused', async (request, reason) => {
    expect(await refusalOf(backend, { ...FRIEND, ...request })).toContain(reason);
  });
});

it('a deployer adds, replaces and removes sets', async () => {
  const tiny = { size: 6, fleet: [3, 2], turnSeconds: 15 };
  const server = await serverWith({ ruleSets: { tiny: setOf(tiny), salvo: setOf({ size: 9 }), grand: false } });
  const { items } = await listOf(server);
  expect(items.map(({ id }) => id)).toEqual(['classic', 'salvo', 'seaBattle', 'quick', 'tiny']);
  expect(items.at(-1)).toEqual({ id: 'tiny', title: 'Ours', rules: { ...CLASSIC, ...tiny }, rated: false });
  expect(await create(server, { ...FRIEND, ruleSet: 'tiny' })).toMatchObject({ ruleSet: 'tiny', rules: tiny });
  const replaced = await create(server, { ...FRIEND, ruleSet: 'salvo' });
  expect(replaced).toMatchObject({ ruleSet: 'salvo', rules: { size: 9, salvo: false } });
  expect((await create(server, { ...FRIEND, rules: { salvo: true } })).ruleSet).toBeUndefined();
  expect(await refusalOf(server, { ...FRIEND, ruleSet: 'grand' })).toContain('classic, salvo, seaBattle, quick, tiny');
});

describe('customRules: false', () => {
  it("takes a set's name or its rules, and no other rules", async () => {
    const server = await serverWith({ customRules: false });
    expect((await listOf(server)).customRules).toBe(false);
    const accepted = [{}, { ruleSet: 'grand' }, { rules: QUICK }, { rules: { salvo: true, turnSeconds: 60 } }];
    const games = await Promise.all(accepted.map((request) => create(server, { ...FRIEND, ...request })));
    expect(games.map(({ ruleSet }) => ruleSet)).toEqual(['classic', 'grand', 'quick', 'salvo']);
    for (const rules of [{ size: 9 }, { turnSeconds: 61 }, { ...QUICK, clock: { seconds: 91, increment: 2 } }])
      expect(await refusalOf(server, { ...FRIEND, rules })).toContain('Send a ruleSet');
  });

  it('with classic removed, refuses a duel that names no set, and still plays solo games', async () => {
    const server = await serverWith({ customRules: false, ruleSets: { classic: false } });
    expect(await refusalOf(server, FRIEND)).toContain('salvo, seaBattle, quick, grand');
    expect((await create(server, { mode: 'ten-shot' })).status).toBe('playing');
  });
});

describe('live', () => {
  it.each([
    [{ ruleSet: 'grand' }, THREE_DAYS],
    [{ ruleSet: 'grand', live: true }, 60],
    [{ opponent: 'computer', live: true }, 60],
    [{ rules: { turnSeconds: 20 }, live: true }, 20],
  ])('%j has %i seconds a turn', async (request, turnSeconds) => {
    expect((await create(backend, { ...FRIEND, ...request })).rules.turnSeconds).toBe(turnSeconds);
  });

  it('is refused for a set with slow turns', async () => {
    const server = await serverWith({ ruleSets: { post: setOf({ turnSeconds: 86_400 }) } });
    expect(await refusalOf(server, { ...FRIEND, ruleSet: 'post', live: true })).toContain('has live');
  });
});

describe('rated play', () => {
  it('is for rated sets alone', async () => {
    expect(await refusalOf(backend, { ...RATED, ruleSet: 'grand' })).toContain('Those are: classic, quick.');
  });

  it('follows a classic that is replaced', async () => {
    const server = await serverWith({ ruleSets: { classic: setOf({ size: 12, clock: QUICK.clock }) } });
    const [winner, loser] = [await server.signUp(), await server.signUp()];
    expect(await beat(winner, loser)).toMatchObject({ rated: true, ruleSet: 'classic', rules: { size: 12 } });
    await backend.sweep();
    expect((await profileOf(server, winner)).rating.games).toBe(1);
    expect(await refusalOf(server, { ...RATED, rules: CLASSIC })).toContain('Those are: classic, quick.');
  });

  it.each([setOf({}, { rated: false }), false])(
    'is refused when quick is removed and classic is %j',
    async (classic) => {
      const server = await serverWith({ ruleSets: { classic, quick: false } });
      expect((await listOf(server)).items.filter(({ rated }) => rated)).toEqual([]);
      expect(await refusalOf(server, RATED)).toContain('Those are: none.');
    },
  );
});

describe('when a set changes between two instances', () => {
  const house = (size) => serverWith({ customRules: false, ruleSets: { house: setOf({ size }) } });

  it.each([
    ['changed', () => house(12)],
    ['removed', () => serverWith({ customRules: false })],
  ])('an invite, its game and its rematch keep the rules of a set that was %s', async (_change, deploy) => {
    const [before, after] = [await house(9), await deploy()];
    const creator = await before.signUp();
    const { invite, rules } = await creator.create({ ...FRIEND, ruleSet: 'house' });
    const asBegun = { ruleSet: 'house', rules: { ...rules, size: 9 } };
    expect(await after.anyone.ok('GET', `/v1/invites/${invite}`)).toMatchObject(asBegun);

    const [host, guest] = [after.as(creator.token), await after.signUp()];
    const game = await guest.ok('POST', '/v1/games/join', { invite });
    for (const player of [host, guest])
      await player.act(await player.act(game, 'fleet', { ships: stacked() }), 'start');
    const answer = await (game.first === 'you' ? guest : host).act(game, 'shots', { row: 8, col: 8 });
    expect(answer.game).toMatchObject(asBegun);
    await host.act(game, 'resign');
    await creator.act(game, 'rematch');
    expect(await guest.act(game, 'rematch')).toMatchObject({ ...asBegun, status: 'placing' });
  });

  it('a search meets only a search for the rules that it began with', async () => {
    const [before, after] = [await house(13), await house(14)];
    const search = { ...ANYONE, ruleSet: 'house' };
    const wait = await create(before, search);
    expect(await create(after, search)).toMatchObject({ status: 'waiting', rules: { size: 14 } });
    const met = await create(backend, { ...ANYONE, rules: { size: 13 } });
    expect(met).toMatchObject({ id: wait.id, status: 'placing', rules: { size: 13 } });
  });

  it.each(['friend', 'anyone'])('a retried request for %s gets the game that it made', async (opponent) => {
    const [before, after] = [await house(11), await house(12)];
    const player = await before.signUp();
    const request = ['POST', '/v1/games', { mode: 'duel', opponent, ruleSet: 'house' }, { key: 'once' }];
    const game = await player.ok(...request);
    expect(await after.as(player.token).ok(...request)).toEqual(game);
  });

  it("a host's and a guest's retries get their duel after its set was removed, but a new request does not", async () => {
    const [before, after] = [await house(15), await serverWith({})];
    const request = (key) => ['POST', '/v1/games', { ...ANYONE, ruleSet: 'house' }, { key }];
    const players = [await before.signUp(), await before.signUp()];
    const ids = [];
    for (const player of players) ids.push((await player.ok(...request('once'))).id);
    for (const { token } of players) {
      expect(await after.as(token).ok(...request('once'))).toMatchObject({ id: ids[0], status: 'placing' });
      expect((await after.as(token).call(...request('again'))).status).toBe(400);
    }
  });

  it('a search that was merged into another still gets its wait after its set was removed', async () => {
    const [before, after] = [await house(8), await serverWith({})];
    const request = (key) => ['POST', '/v1/games', { ...ANYONE, ruleSet: 'house' }, { key }];
    const player = await before.signUp();
    const wait = await player.ok(...request('first'));
    await player.ok(...request('second'));
    expect(await after.as(player.token).ok(...request('second'))).toEqual(wait);
  });

  it("an old client's retry gets its classic duel after classic became extended", async () => {
    const after = atRevision(await serverWith({ ruleSets: { classic: setOf({ size: 8 }) } }), 1);
    const player = await atRevision(backend, 1).signUp();
    const request = (key) => ['POST', '/v1/games', FRIEND, { key }];
    const game = await player.ok(...request('once'));
    expect(await after.as(player.token).ok(...request('once'))).toEqual(game);
    expect((await after.as(player.token).call(...request('again'))).status).toBe(426);
  });
});
