import { beforeEach, describe, expect, it } from 'vitest';
import { ROUTES } from '../../functions/contract/routes.ts';
import { TABLE_NAMES } from '../../functions/platform/storage/tables.ts';
import { extendedDuelsOn } from '../../scripts/openapi/routes.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { OPERATIONS } from '../support/contract.ts';
import { across, openSocket, startedDuel } from '../support/play.ts';
import { atRevision } from '../support/revision.ts';

const backend = useBackend();
const latest = atRevision(backend);
const FRIEND = { mode: 'duel', opponent: 'friend' };
const EXTENDED = { size: 12 };
const SHOT = { row: 9, col: 9 };

/** The same player, in an app that sends no Api-Revision. */
const onOldApp = (player) => backend.as(player.token);
const idsOf = (games) => games.map(({ id }) => id).sort();

describe('without the header', () => {
  let ada;
  let bob;
  beforeEach(async () => {
    [ada, bob] = [await latest.signUp(), await latest.signUp()];
    // The first use of a token writes to its player, whatever the request is.
    await ada.ok('GET', '/v1/players/me');
  });

  const offer = (rules = EXTENDED) => bob.create({ ...FRIEND, playerId: ada.id, rules });
  const placing = async (rules?) => ada.act(await offer(rules), 'accept');
  const placed = async (rules?) => ada.act(await placing(rules), 'fleet', { random: true });
  async function playing(rules, move) {
    const game = await ada.act(await placed(rules), 'start');
    await bob.act(game, 'fleet', { random: true });
    if ((await bob.act(game, 'start')).turn === 'you') await bob.act(game, ...move);
    return game;
  }
  const on = ({ id }, body?) => ({ parameter: id, body });
  const finished = async () => ada.act(await placing(), 'resign');
  const invite = async () => (await bob.create({ ...FRIEND, rules: EXTENDED })).invite;
  async function after(action) {
    const game = await placing();
    return { id: game.id, code: (await ada.act(game, action)).code };
  }
  const salvo = { shots: [SHOT] };

  /** Ada's request to each route. The latest revision accepts them all, so only the revision can be why one fails. */
  const requests = {
    createGame: () => ({ body: { ...FRIEND, rules: EXTENDED } }),
    getGame: async () => on(await placing()),
    getScore: async () => on(await finished()),
    deleteGame: async () => on(await ada.create({ ...FRIEND, rules: EXTENDED })),
    saveGame: async () => on(await placing()),
    unsaveGame: async () => on(await after('save')),
    shareGame: async () => on(await placing()),
    unshareGame: async () => on(await after('share')),
    getSharedGame: async () => ({ parameter: (await after('share')).code }),
    placeShip: async () => on(await placing(), across(0, 0, 5)),
    placeFleet: async () => on(await placing(), { random: true }),
    startGame: async () => on(await placed()),
    fire: async () => on(await playing(EXTENDED, ['shots', SHOT]), SHOT),
    fireSalvo: async () => on(await playing({ ...EXTENDED, fleet: [2], salvo: true }, ['salvos', salvo]), salvo),
    getPresence: async () => on(await placing()),
    sendEmote: async () => on(await placing(), { emote: 'hello' }),
    resign: async () => on(await placing()),
    previewInvite: async () => ({ parameter: await invite() }),
    joinGame: async () => ({ body: { invite: await invite() } }),
    accept: async () => on(await offer()),
    rematch: async () => on(await finished()),
  };

  const refusing = OPERATIONS.filter(({ operationId }) => extendedDuelsOn(ROUTES[operationId]) === 'refused');
  const storedItems = () => Promise.all(TABLE_NAMES.map(backend.dump));

  it('exactly the routes that are tried here refuse an extended duel', () => {
    expect(refusing.map(({ operationId }) => operationId).sort()).toEqual(Object.keys(requests).sort());
  });

  it.each(refusing)('$operationId answers 426, and changes nothing', async ({ operationId, method, path }) => {
    const { parameter, body } = await requests[operationId]();
    const request = [method, path.replace(/\{\w+\}/, parameter), body, { key: operationId }];
    const before = await storedItems();
    const refused = await onOldApp(ada).call(...request);
    expect([outcomeOf(refused), refused.body.detail]).toEqual([
      '426 upgrade-required',
      expect.stringContaining('Api-Revision: 2'),
    ]);
    expect(await storedItems()).toEqual(before);

    if (path.includes('{id}')) {
      const stranger = await backend.signUp();
      expect(outcomeOf(await stranger.call(...request))).toBe('404 not-found');
    }
    await ada.ok(...request);
  });

  it.each([
    [{ rules: { size: 9 } }, 426],
    [{ rules: { fleet: [6] } }, 426],
    [{ rules: { clock: { seconds: 60 } } }, 426],
    [{ ruleSet: 'quick', opponent: 'anyone' }, 426],
    [{ ruleSet: 'grand', opponent: 'computer' }, 426],
    [{ rules: { size: 10, fleet: [5, 5] } }, 201],
    [{ ruleSet: 'seaBattle', live: true }, 201],
  ])('creating %j answers %i', async (request, status) => {
    expect((await onOldApp(ada).call('POST', '/v1/games', { ...FRIEND, ...request })).status).toBe(status);
  });
});

it('lists and the inbox leave extended duels out, page by page, and an export has them all', async () => {
  const player = await latest.signUp();
  const games = [];
  for (const rules of [{}, EXTENDED, EXTENDED, EXTENDED, {}, EXTENDED])
    games.push(await backend.after(1, () => player.create({ ...FRIEND, rules })));
  for (const game of games) await player.act(game, 'save');
  async function listed(client, target, field = 'items') {
    const all = [];
    for (let cursor = ''; cursor !== undefined; ) {
      const page = await client.ok(
        'GET',
        cursor ? `${target}${target.includes('?') ? '&' : '?'}cursor=${cursor}` : target,
      );
      all.push(...page[field]);
      cursor = page.nextCursor ?? undefined;
    }
    return idsOf(all);
  }
  for (const target of ['/v1/games', '/v1/games?limit=1', '/v1/games?saved=true', '/v1/inbox']) {
    expect(await listed(onOldApp(player), target), target).toEqual(idsOf([games[0], games[4]]));
    expect(await listed(player, target), target).toEqual(idsOf(games));
  }
  expect(await listed(onOldApp(player), '/v1/players/me/export', 'games')).toEqual(idsOf(games));
});

it("each socket of a player keeps its ticket's revision", async () => {
  const { first, second, game } = await startedDuel(latest, EXTENDED);
  // The sockets themselves are opened with no header.
  const old = await openSocket(onOldApp(second), { patches: true });
  const current = await openSocket(second);
  await first.act(game, 'shots', SHOT);
  await first.act(game, 'resign');
  const offer = await first.create({ ...FRIEND, playerId: second.id, rules: EXTENDED });
  await first.ok('DELETE', `/v1/games/${offer.id}`);
  // A socket gets its messages in order, so the classic challenge shows that nothing else is on its way.
  const classic = await first.create({ ...FRIEND, playerId: second.id });
  async function gamesHeardBy({ pushed, messages }) {
    await pushed(({ id }) => id === classic.id);
    return messages.flatMap(({ game, gameId }) => game?.id ?? gameId ?? []);
  }
  expect(await gamesHeardBy(old)).toEqual([classic.id]);
  expect(await gamesHeardBy(current)).toEqual([game.id, game.id, offer.id, offer.id, classic.id]);
});

describe('from an old app', () => {
  it('deleting the account resigns an extended duel, and the opponent is told', async () => {
    const { first, second, game } = await startedDuel(latest, EXTENDED);
    await first.act(game, 'shots', SHOT);
    const { pushed } = await openSocket(second);
    await onOldApp(first).ok('DELETE', '/v1/players/me');
    await backend.sweep();
    expect(await pushed(({ endedBy }) => endedBy)).toMatchObject({ id: game.id, endedBy: 'resigned', winner: 'you' });
  });

  it('blocking a player ends the extended offers in both directions', async () => {
    const [ada, bob] = [await latest.signUp(), await latest.signUp()];
    const challenge = (from, to) => from.create({ ...FRIEND, playerId: to.id, rules: EXTENDED });
    const offers = [await challenge(ada, bob), await challenge(bob, ada)];
    await onOldApp(ada).ok('PUT', `/v1/players/me/blocks/${bob.id}`);
    expect(await Promise.all(offers.map(backend.peek))).toMatchObject([
      { game: { abortReason: 'cancelled' } },
      { game: { abortReason: 'declined' } },
    ]);
  });
});

describe('the header', () => {
  const createAt = async (revision) =>
    (await backend.signUp()).call(
      'POST',
      '/v1/games',
      { ...FRIEND, rules: EXTENDED },
      { headers: { 'api-revision': revision } },
    );

  it.each(['0', '-2', '2.0', 'two', '2, 2', '1000'])('cannot be %j', async (revision) => {
    const { status, body } = await createAt(revision);
    expect([status, body.detail]).toEqual([400, 'Api-Revision must be a whole number from 1 to 999.']);
  });

  it.each([
    ['', 426],
    ['1', 426],
    ['3', 201],
  ])('as %j, gets %i for an extended duel', async (revision, status) => {
    expect((await createAt(revision)).status).toBe(status);
  });

  it('is allowed by the CORS preflight', async () => {
    const asked = { origin: 'https://a.example', 'access-control-request-headers': 'api-revision' };
    const { headers } = await backend.anyone.call('OPTIONS', '/v1/games', undefined, { headers: asked });
    expect(headers.get('access-control-allow-headers')).toMatch(/\bApi-Revision\b/);
  });
});
