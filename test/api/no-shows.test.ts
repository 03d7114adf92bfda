import { describe, expect, it } from 'vitest';
import { NO_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { DAY, MINUTE, SECOND } from '../../functions/platform/time.ts';
import { changePlayer } from '../../functions/players/store.ts';
import { outcomeOf, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { across, joinedDuel, openSocket, startedDuel } from '../support/play.ts';
import { RATED } from '../support/ratings.ts';

const backend = useBackend({ rateLimits: { ...NO_RATE_LIMITS, liveDuels: 3 } });
const UNRATED = { mode: 'duel', opponent: 'anyone' };
const pass = (ms) => (backend.clock.time += ms);

/** The player joins a new stranger's wait. */
async function meet(player, request = UNRATED, key?) {
  const other = await backend.signUp();
  const { id } = await other.create(request);
  const game = await player.ok('POST', '/v1/games', request, { key });
  expect(game.id).toBe(id);
  return { other, game };
}

const getReady = async (player, game) => player.act(await player.act(game, 'fleet', { random: true }), 'start');
const leave = async (player, request?) => player.act((await meet(player, request)).game, 'resign');

/** In seconds. It is 0 if the player may search now. */
async function waitOf(player, request = UNRATED, limit = 'noShows') {
  const { status, body, headers } = await player.call('POST', '/v1/games', request);
  if (status === 201) await player.act(body, 'resign');
  else
    expect(body).toMatchObject({
      status: 429,
      code: 'rate-limited',
      limit,
    });
  return Number(headers.get('retry-after'));
}

describe('three no-shows in an hour', () => {
  it.each([
    ['rated', RATED],
    ['unrated', UNRATED],
    ['slow', { ...UNRATED, rules: { turnSeconds: 86_400 } }],
  ])('in %s duels cost 10 minutes of every search', async (_title, request) => {
    const ada = await backend.signUp();
    for (const minutes of [0, 30, 30]) await backend.after(minutes * MINUTE, () => leave(ada, request));
    pass(MINUTE);
    expect([await waitOf(ada, RATED), await waitOf(ada, UNRATED)]).toEqual([540, 540]);
    await ada.create({ mode: 'duel', opponent: 'friend' });
    expect(await backend.after(9 * MINUTE, () => waitOf(ada))).toBe(0);
  });

  it('cost twice as much each time in a day', async () => {
    const ada = await backend.signUp();
    const waits = [];
    for (const rest of [10 * MINUTE, 20 * MINUTE, DAY, 0]) {
      for (let count = 0; count < 3; count++) await leave(ada);
      waits.push(await waitOf(ada));
      pass(rest);
    }
    expect(waits).toEqual([600, 1_200, 2_400, 600]);
  });

  it('count when the clock runs out, on one player or on both, though nobody has looked at the game', async () => {
    const eve = await backend.signUp();
    const duels = [await meet(eve), await meet(eve), await meet(eve)];
    await getReady(duels[0].other, duels[0].game);
    expect(await backend.after(4 * MINUTE, () => waitOf(eve))).toBe(540);
  });

  it('are not served while the player is in the duel that they kept', async () => {
    const eve = await backend.signUp();
    const { other, game } = await meet(eve, { ...UNRATED, rules: { turnSeconds: 1_800 } });
    for (let count = 0; count < 3; count++) await leave(eve);
    expect(await backend.after(15 * MINUTE, () => waitOf(eve))).toBe(600);
    await other.act(game, 'resign');
    expect(await backend.after(MINUTE, () => waitOf(eve))).toBe(540);
  });

  it('include those that an earlier release kept', async () => {
    const eve = await backend.signUp();
    const aborts = [backend.clock.time - MINUTE, backend.clock.time];
    await backend.inContext((context) => changePlayer(context, eve.id, (it) => ({ ...it, aborts })));
    await waitOf(eve, UNRATED);
    await leave(eve, RATED);
    expect(await waitOf(eve, RATED)).toBe(600);
  });
});

it('nothing is owed for three over more than an hour, for waits given up, or for rematches turned down', async () => {
  const ada = await backend.signUp();
  for (const minutes of [0, 30, 31]) await backend.after(minutes * MINUTE, () => leave(ada));
  const { other, game } = await meet(ada);
  await other.act(game, 'resign');
  for (let count = 0; count < 3; count++) {
    await ada.act(await other.act(game, 'rematch'), 'resign');
    expect(await waitOf(ada)).toBe(0);
  }
});

describe('a ready player who leaves', () => {
  const at = (seconds, act) => (player, game) => backend.after(seconds * SECOND, () => act(player, game));
  const fetches = (player, game) => player.get(game);
  const places = (player, game) => player.act(game, 'ships', across(0, 0, 5));

  it.each([
    ['30 s of silence', () => {}, 30, 'timeout', 'opponent'],
    ['29 s of silence', () => {}, 29, 'resigned', 'you'],
    ['29 s since a fetch', at(20, fetches), 29, 'resigned', 'you'],
    ['29 s since a ship was placed', at(20, places), 29, 'resigned', 'you'],
    ['30 s since a fetch', at(20, fetches), 30, 'resigned', undefined],
    ['30 s since a ship was placed', at(20, places), 30, 'resigned', undefined],
    [
      '29 s since the guest asked again',
      at(20, (player) => player.ok('POST', '/v1/games', UNRATED, { key: 'k' })),
      29,
      'resigned',
      'you',
    ],
    ['89 s with a socket open', (player) => openSocket(player), 89, 'resigned', 'you'],
    ['90 s with a socket open', (player) => openSocket(player), 90, 'resigned', undefined],
  ])('after %s', async (_title, act, seconds, abortReason, abortedBy) => {
    const eve = await backend.signUp();
    const { other: ada, game } = await meet(eve, UNRATED, 'k');
    await getReady(ada, game);
    await act(eve, game);
    const left = await backend.after(seconds * SECOND, () => ada.act(game, 'resign'));
    expect([left.abortReason, left.abortedBy]).toEqual([abortReason, abortedBy]);
  });

  it('is blamed if they are not ready themselves, and blames nobody on a slow clock', async () => {
    const eve = await backend.signUp();
    const [live, slow] = [await meet(eve), await meet(eve, { ...UNRATED, rules: { turnSeconds: 3_600 } })];
    await getReady(slow.other, slow.game);
    pass(MINUTE);
    const left = [await live.other.act(live.game, 'resign'), await slow.other.act(slow.game, 'resign')];
    expect(left.map(({ abortedBy }) => abortedBy)).toEqual(['you', undefined]);
  });

  it.each([
    ['the other', undefined],
    ['their own', 'you'],
  ])('30 s into %s first turn', async (whose, abortedBy) => {
    const eve = await backend.signUp();
    const { other, game } = await meet(eve);
    for (const player of [eve, other]) await getReady(player, game);
    const leaver = (game.first === 'you') === (whose === 'their own') ? eve : other;
    expect((await backend.after(30 * SECOND, () => leaver.act(game, 'resign'))).abortedBy).toBe(abortedBy);
  });

  it('keeps the duel among the live ones of a player who was to fire first', async () => {
    const [eve, strict] = [await backend.signUp(), await backend.addInstance({ rateLimits: { liveDuels: 1 } })];
    const { other, game } = await meet(eve);
    for (const player of [eve, other]) await getReady(player, game);
    const [silent, leaver] = game.first === 'you' ? [eve, other] : [other, eve];
    await backend.after(30 * SECOND, () => leaver.act(game, 'resign'));
    expect(await waitOf(strict.as(silent.token), UNRATED, 'liveDuels')).toBe(30);
    expect(await waitOf(strict.as(leaver.token))).toBe(0);
  });

  /** Eve joins Ada three times, and Ada leaves each time after 30 s. */
  async function leftThrice({ before = () => {}, after = () => {} }) {
    const [ada, eve] = await times(2, () => backend.signUp());
    for (let count = 0; count < 3; count++) {
      await ada.create(UNRATED);
      const game = await eve.create(UNRATED);
      await before(eve, game);
      await getReady(ada, game);
      await backend.after(30 * SECOND, () => ada.act(game, 'resign'));
      await after(eve, game);
    }
    return { ada, eve };
  }

  it('three times pays nothing, and the no-show pays', async () => {
    const { ada, eve } = await leftThrice({});
    expect([await waitOf(ada), await waitOf(eve)]).toEqual([0, 600]);
  });

  it.each([
    ['had placed a ship', { before: places }],
    ['then sends a fleet in time', { after: (eve, game) => eve.attempt(game, 'fleet', { random: true }) }],
  ])('costs one who %s no penalty, but the duels count as live until their deadlines', async (_title, acts) => {
    const { ada, eve } = await leftThrice(acts);
    expect([await waitOf(ada), await waitOf(eve, UNRATED, 'liveDuels')]).toEqual([0, 90]);
    expect(await backend.after(3 * MINUTE, () => waitOf(eve))).toBe(0);
  });
});

describe('Abort-If-Deadline', () => {
  const abort = (player, game, deadline = game.deadline) =>
    player.attempt(game, 'resign', undefined, { headers: { 'abort-if-deadline': deadline } });

  it('lets a player leave whose opponent has only saved the game, or placed a fleet', async () => {
    const { host, guest, game } = await joinedDuel(backend);
    const seen = await getReady(host, game);
    pass(SECOND);
    await guest.act(await guest.act(game, 'save', {}), 'fleet', { random: true });
    const { body } = await abort(host, seen, seen.deadline.replace('Z', '0000+00:00'));
    expect([body.status, body.winner]).toEqual(['finished', undefined]);
  });

  it('keeps the duel going if the opponent has become ready meanwhile', async () => {
    const { host, guest, game } = await joinedDuel(backend);
    const seen = await getReady(host, game);
    pass(SECOND);
    await getReady(guest, game);
    expect([outcomeOf(await abort(host, seen)), (await host.get(game)).status]).toEqual([
      '409 already-started',
      'playing',
    ]);
  });

  it('never loses a duel, even to a shot that leaves the deadline as it was', async () => {
    const { first, second, game } = await startedDuel(backend);
    const seen = await second.get(game);
    await first.act(game, 'shots', { row: 9, col: 9 });
    expect((await second.get(game)).deadline).toBe(seen.deadline);
    expect(outcomeOf(await abort(second, seen))).toBe('409 already-started');
  });

  it('must be a time', async () => {
    const { first, game } = await startedDuel(backend);
    expect((await abort(first, game, 'soon')).body.detail).toMatch(/^Abort-If-Deadline must be a time/);
  });
});
