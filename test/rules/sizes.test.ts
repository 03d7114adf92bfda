import { describe, expect, it } from 'vitest';
import { meter } from '../../bench/support/capacity.ts';
import { isWrite } from '../../bench/support/proxy.ts';
import { apply, audit, history, seenFrom } from '../../functions/engine/index.ts';
import { writeGame } from '../../functions/games/store.ts';
import { sha256 } from '../../functions/platform/crypto.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { across, joinedDuel, pointsOf, stacked, startedDuel, waterOf } from '../support/play.ts';
import { atRevision } from '../support/revision.ts';

const backend = atRevision(useBackend({ proxied: true }));
const FRIEND = { mode: 'duel', opponent: 'friend' };
const clock = { seconds: 90, increment: 2 };
const itemOf = async (game) => (await backend.dump('Games')).find(({ id }) => id === game.id);

/** Has both players fire at these squares in turn. It calls the engine, because so many requests would be slow. */
async function fastForward(game, shots) {
  const record = await backend.peek(game);
  let state = record.game;
  for (const shot of shots.flatMap((shot) => [shot, shot]))
    state = apply(state, { type: 'fire', shot }, { seat: state.turn, now: backend.clock.time });
  await backend.inContext((context) => writeGame(context, record, { ...record, game: state }));
}

describe('a 15 by 15 duel', () => {
  it('takes Shots-Before up to the last square, and ends with a proof', async () => {
    const { first, game } = await startedDuel(backend, { size: 15, fleet: [8] });
    const ship = pointsOf(stacked([8]));
    await fastForward(game, [...waterOf(stacked([8]), 15), ...ship.slice(1)]);
    const fire = (count) => first.attempt(game, 'shots', ship[0], { headers: { 'shots-before': String(count) } });
    expect([await fire(100), await fire(225)].map(outcomeOf)).toEqual(['409 not-your-turn', '400 invalid-request']);
    const { body } = await fire(224);
    expect(body).toMatchObject({ result: 'sunk', game: { winner: 'you', fleet: stacked([8]) } });
    expect(audit(body.game, game.commitment, sha256)).toEqual({ ok: true });
  });

  it('takes a salvo in its far corner, and shows that to a spectator', async () => {
    const { first, game } = await startedDuel(backend, { size: 15, fleet: [8, 7], salvo: true });
    const shots = [
      { row: 14, col: 14 },
      { row: 0, col: 7 },
    ];
    const { game: fired } = await first.act(game, 'salvos', { shots });
    expect(fired.grid).toEqual(['-------x-------', ...new Array(13).fill('-'.repeat(15)), '--------------m']);
    const shared = await backend.anyone.ok('GET', `/v1/shared/${(await first.act(game, 'share')).code}`);
    expect(shared.players[shared.first].grid).toEqual(fired.grid);
    expect(history(seenFrom(shared, shared.first))).toEqual([{ by: 'you', shots: fired.shots }]);
  });
});

it.each([6, 15])('at size %i, a ship or a shot just past the edge is refused', async (size) => {
  const placing = await joinedDuel(backend, { size, fleet: [6] });
  const place = async (col) => (await placing.host.attempt(placing.game, 'ships', across(size - 1, col, 6))).body.code;
  expect([await place(size - 5), await place(size - 6)]).toEqual(['off-board', undefined]);
  const { first, game } = await startedDuel(backend, { size, fleet: [6] });
  expect((await first.attempt(game, 'shots', { row: 0, col: size })).body).toMatchObject({
    code: 'off-board',
    detail: expect.stringContaining(`0 to ${size - 1}`),
  });
});

it.each([
  [{ size: 5 }, 'rules.size'],
  [{ size: 16 }, 'rules.size'],
  [{ size: 15, fleet: [9] }, 'rules.fleet'],
  [{ size: 6, fleet: [7] }, 'longer than size 6'],
  [{ size: 6 }, 'covers 17 squares, and the most is 10'],
  [{ clock: { seconds: 9 } }, 'rules.clock.seconds'],
  [{ clock: { seconds: 86_401 } }, 'rules.clock.seconds'],
  [{ clock: { seconds: 10, increment: 61 } }, 'rules.clock.increment'],
])('the rules %j are refused with the reason', async (rules, reason) => {
  const { status, body } = await (await backend.signUp()).call('POST', '/v1/games', { ...FRIEND, rules });
  expect([status, body.detail]).toEqual([400, expect.stringContaining(reason)]);
});

it('a search meets only a search with the same size and the same clock', async () => {
  const variants = [
    {},
    { size: 9 },
    { size: 12 },
    { clock },
    { clock: { ...clock, increment: 3 } },
    { size: 9, clock },
  ];
  async function searchAll(defaults) {
    const games = [];
    for (const rules of variants) {
      const player = await backend.signUp();
      games.push(await player.create({ mode: 'duel', opponent: 'anyone', rules: { ...defaults, ...rules } }));
    }
    return games;
  }
  const waits = await searchAll({});
  expect(waits.map(({ status }) => status)).toEqual(variants.map(() => 'waiting'));
  expect(await searchAll({ size: 10 })).toMatchObject(waits.map(({ id, rules }) => ({ id, rules, status: 'placing' })));
});

describe('the stored item', () => {
  it.each([
    [{}, 1],
    [{ rules: { size: 10, fleet: [5, 5] } }, 1],
    [{ ruleSet: 'classic', live: true }, 1],
    [{ rules: { size: 9 } }, 4],
    [{ rules: { fleet: [6] } }, 4],
    [{ rules: { clock } }, 4],
    [{ ruleSet: 'grand' }, 4],
  ])('of %j has format %i', async (request, format) => {
    const game = await (await backend.signUp()).create({ ...FRIEND, ...request });
    expect((await itemOf(game)).format).toBe(format);
  });

  it.each([
    ['classic', { fleet: [5, 4, 3, 3, 2] }],
    ['salvo', { salvo: true }],
    ['seaBattle', { fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], touching: false, extraShot: true }],
  ])('of %s is the same whether the set or its rules were asked for', async (ruleSet, rules) => {
    const player = await backend.signUp();
    async function storedFor(request) {
      const { state, format } = await itemOf(await player.create({ ...FRIEND, ...request }));
      // Fields 5 and 6 are the seats that fire first and next, which are drawn at random.
      return { format, state: JSON.parse(state).toSpliced(5, 2) };
    }
    const byRules = await storedFor({ rules });
    expect(byRules.format).toBe(1);
    expect(await storedFor({ ruleSet })).toEqual(byRules);
  });
});

it('the largest duel takes two write units, and its answer is under 24 KB', async () => {
  const usages = [];
  backend.proxy.intercept = meter(usages);
  const fleet = [7, 7, 7, 7, 7, 7, 7, 6, 6, 6];
  const ships = fleet.map((length, index) => across(5 + index, 0, length));
  const rules = { size: 15, fleet, turnSeconds: 604_800, clock: { seconds: 86_400, increment: 60 } };
  const { host, guest, game: old } = await joinedDuel(backend, rules);
  // A rematch also stores the id of the game before it.
  await host.act(old, 'resign');
  await host.act(old, 'rematch');
  const game = await guest.act(old, 'rematch');
  for (const player of [host, guest]) await player.act(await player.act(game, 'fleet', { ships }), 'start');
  const [first, second] = game.first === 'you' ? [guest, host] : [host, guest];
  const shots = [...waterOf(ships, 15), ...pointsOf(ships)];
  await fastForward(game, shots.slice(0, -11));
  // These requests fill each player's list of recent idempotency keys.
  for (const shot of shots.slice(-11, -1)) for (const player of [first, second]) await player.act(game, 'shots', shot);

  const answer = await first.act(game, 'shots', shots.at(-1));
  for (const player of [first, second]) {
    await player.act(game, 'save', { label: 'x'.repeat(64) });
    await player.act(game, 'share');
  }
  await first.act(game, 'rematch');
  const writes = usages.filter(({ call, table }) => table === 'Games' && isWrite(call));
  const answerBytes = JSON.stringify({ ...answer, game: await first.get(game) }).length;
  expect([answer.game.shots.length, answer.game.incoming.length]).toEqual([225, 224]);
  expect(Math.max(...writes.map(({ write }) => write))).toBe(2);
  expect(answerBytes).toBeLessThan(24 * 1024);
});
