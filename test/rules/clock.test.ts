import { describe, expect, it } from 'vitest';
import { isWrite, tableOf } from '../../bench/support/proxy.ts';
import { DAY, SECOND } from '../../functions/platform/time.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { joinedDuel, stacked, startedDuel, waterOf } from '../support/play.ts';
import { atRevision } from '../support/revision.ts';

const backend = atRevision(useBackend({ proxied: true }));
const clock = { seconds: 90, increment: 2 };
const FULL = { you: 90_000, opponent: 90_000 };
const water = waterOf(stacked());
const inMs = (ms) => new Date(backend.clock.time + ms).toISOString();
const timesOf = ({ clocks, turnStartedAt, deadline }) => ({ clocks, turnStartedAt, deadline });

it('starts when play does', async () => {
  const { host, guest, game } = await joinedDuel(backend, { clock });
  for (const player of [host, guest]) await player.act(game, 'fleet', { random: true });
  const placing = await backend.after(50 * SECOND, () => host.act(game, 'start'));
  expect([placing.clocks, placing.turnStartedAt]).toEqual([FULL, undefined]);
  const playing = await backend.after(50 * SECOND, () => guest.act(game, 'start'));
  expect(timesOf(playing)).toEqual({ clocks: FULL, turnStartedAt: inMs(0), deadline: inMs(90_000) });
});

it('is not shown in a duel without one', async () => {
  const { game } = await startedDuel(backend);
  expect([game.clocks, game.turnStartedAt]).toEqual([undefined, undefined]);
});

describe('charges a shot exactly once', () => {
  const afterShot = () => ({
    clocks: { you: 90_000 - 7_001 + 2_000, opponent: 90_000 },
    turnStartedAt: inMs(0),
    deadline: inMs(90_000),
  });

  it('when its key is repeated, even after the reply to it', async () => {
    const { first, second, game } = await startedDuel(backend, { clock });
    const fire = async () => (await first.attempt(game, 'shots', water[0], { key: 'once' })).body.game;
    const fired = await backend.after(7_001, fire);
    expect(timesOf(fired)).toEqual(afterShot());
    expect(await backend.after(3 * SECOND, fire)).toEqual(fired);
    await second.act(game, 'shots', water[0]);
    await backend.after(SECOND, fire);
    expect((await first.get(game)).clocks).toEqual({ you: 84_999, opponent: 89_000 });
  });

  it("when DynamoDB's reply to the write is lost", async () => {
    const { first, game } = await startedDuel(backend, { clock });
    backend.clock.time += 7_001;
    const expected = afterShot();
    let lost = 0;
    backend.proxy.intercept = async (call, forward) => {
      const reply = await forward();
      if (lost > 0 || !isWrite(call) || !tableOf(call).endsWith('Games')) return reply;
      lost++;
      backend.clock.time += 500;
      return 'drop';
    };
    const answer = await first.act(game, 'shots', water[0]);
    expect([lost, timesOf(answer.game), timesOf(await first.get(game))]).toEqual([1, expected, expected]);
  });

  it('when refused shots came before it', async () => {
    const { first, second, game } = await startedDuel(backend, { clock });
    backend.clock.time += 4_000;
    const refused = [
      await first.attempt(game, 'shots', { row: 10, col: 0 }),
      await first.attempt(game, 'shots', water[0], { headers: { 'shots-before': '1' } }),
      await second.attempt(game, 'shots', water[0]),
    ];
    expect(refused.map(({ body }) => body.code)).toEqual(['off-board', 'not-your-turn', 'not-your-turn']);
    expect(await first.get(game)).toEqual(game);
    const answer = await backend.after(3_001, () => first.act(game, 'shots', water[0]));
    expect(timesOf(answer.game)).toEqual(afterShot());
  });
});

it.each([
  ['the clock', { clock }, 90_000, 0],
  ['turnSeconds, if that is less', { clock, turnSeconds: 20 }, 20_000, 70_000],
])('a turn is limited by %s', async (_limit, rules, turnMs, leftMs) => {
  const { first, second, game } = await startedDuel(backend, rules);
  expect(game.deadline).toBe(inMs(turnMs));
  await backend.after(turnMs - 1, () => first.act(game, 'shots', water[0]));
  expect(outcomeOf(await backend.after(turnMs, () => second.attempt(game, 'shots', water[0])))).toBe('409 game-over');
  expect(await second.get(game)).toMatchObject({ endedBy: 'timeout', winner: 'opponent', clocks: { you: leftMs } });
});

it("the computer's clock neither runs nor gains", async () => {
  const player = await backend.signUp();
  const game = await player.create({ mode: 'duel', opponent: 'computer', level: 'easy', rules: { clock } });
  await player.act(game, 'fleet', { random: true });
  await player.act(game, 'start');
  for (const shot of water.slice(0, 3)) await backend.after(5 * SECOND, () => player.act(game, 'shots', shot));
  expect(timesOf(await player.get(game))).toEqual({
    clocks: { you: 81_000, opponent: 90_000 },
    turnStartedAt: inMs(0),
    deadline: inMs(81_000),
  });
});

it('a rematch has full clocks', async () => {
  const { first, second, game } = await startedDuel(backend, { clock });
  await backend.after(30 * SECOND, () => first.act(game, 'shots', water[0]));
  const ended = await backend.after(10 * SECOND, () => second.act(game, 'resign'));
  expect(ended.clocks).toEqual({ you: 80_000, opponent: 62_000 });
  await first.act(game, 'rematch');
  expect(await second.act(game, 'rematch')).toMatchObject({ status: 'placing', rules: { clock }, clocks: FULL });
});

it('a shot makes no more writes than without a clock, even when it brings the deadline forward', async () => {
  async function writesOfShots(rules) {
    const { first, second, game } = await startedDuel(backend, rules);
    const writes = [];
    backend.proxy.intercept = (call, forward) => {
      if (isWrite(call)) writes.push(tableOf(call).split('-').at(-1));
      return forward();
    };
    await backend.after(DAY - 20 * SECOND, () => first.act(game, 'shots', water[0]));
    await second.act(game, 'shots', water[0]);
    await first.act(game, 'shots', water[1]);
    return [...writes];
  }
  const plain = await writesOfShots({});
  expect(plain).toContain('Games');
  expect(await writesOfShots({ clock: { seconds: 86_400, increment: 0 } })).toEqual(plain);
});
