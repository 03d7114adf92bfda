import { describe, expect, it } from 'vitest';
import { isWrite } from '../../bench/support/proxy.ts';
import { outcomeOf, tally, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { holdCall, joinedDuel, openSocket, startedDuel } from '../support/play.ts';

const backend = useBackend({ proxied: true });
const SHIP = { row: 0, col: 0 };

/** The first call reads, the second runs whole, and only then does the first write. */
async function overtake(slow, fast) {
  const hold = holdCall(backend.proxy, isWrite);
  const pending = slow();
  await hold.reached;
  const overtaker = await fast();
  hold.release();
  return [await pending, overtaker];
}

/** A duel in which `shooter` wins with a shot at SHIP. */
async function matchPoint() {
  const { first, second, game } = await startedDuel(backend, { fleet: [1], turnSeconds: 60 });
  await first.act(game, 'shots', { row: 9, col: 9 });
  const ending = async () => {
    const [theirs, ours] = [await first.get(game), await second.get(game)];
    expect([theirs.winner, ours.winner].sort()).toEqual(['opponent', 'you']);
    return [ours.endedBy, ours.winner, ours.shots.length];
  };
  return { shooter: second, other: first, game, ending, shoot: () => second.attempt(game, 'shots', SHIP) };
}

describe('one history and one winner', () => {
  it('when shots race', async () => {
    const { first, game } = await startedDuel(backend);
    const answers = await times(10, (col) => first.attempt(game, 'shots', { row: 9, col }));
    expect(tally(answers.map(outcomeOf))).toEqual({ 200: 1, '409 not-your-turn': 9 });
    expect((await first.get(game)).shots).toHaveLength(1);
  });

  it('when a resignation overtakes the winning shot', async () => {
    const { shooter, game, shoot, ending } = await matchPoint();
    expect((await overtake(shoot, () => shooter.attempt(game, 'resign'))).map(outcomeOf)).toEqual([
      '409 game-over',
      200,
    ]);
    expect(await ending()).toEqual(['resigned', 'opponent', 0]);
  });

  it('when the winning shot overtakes a resignation', async () => {
    const { shooter, game, shoot, ending } = await matchPoint();
    expect((await overtake(() => shooter.attempt(game, 'resign'), shoot)).map(outcomeOf)).toEqual([
      '409 game-over',
      200,
    ]);
    expect(await ending()).toEqual(['sunk', 'you', 1]);
  });

  it('when the deadline overtakes a shot', async () => {
    const { other, game, shoot, ending } = await matchPoint();
    const [shot] = await overtake(shoot, () => backend.after(60_000, () => other.get(game)));
    expect(outcomeOf(shot)).toBe('409 game-over');
    expect(await ending()).toEqual(['timeout', 'opponent', 0]);
  });

  it('when a shot on a slower clock overtakes the deadline, and no fleet is shown', async () => {
    const { first, second, game } = await startedDuel(backend, { turnSeconds: 60 });
    const ahead = (await backend.addInstance({ now: () => backend.clock.time + 1 })).as(second.token);
    backend.clock.time += 59_999;
    const [seen] = await overtake(
      () => ahead.get(game),
      () => first.act(game, 'shots', SHIP),
    );
    expect([seen.status, seen.turn, seen.fleet]).toEqual(['playing', 'you', undefined]);
  });
});

it('both players can open a socket, place, start and ask for a rematch at the same moment', async () => {
  const { host, guest, game } = await joinedDuel(backend);
  const together = async (...move) =>
    (
      await overtake(
        () => host.attempt(game, ...move),
        () => guest.attempt(game, ...move),
      )
    ).map(outcomeOf);
  const sockets = await Promise.all([host, guest, host, guest].map((player) => openSocket(player)));
  expect([await together('fleet', { random: true }), await together('start')]).toEqual([
    [200, 200],
    [200, 200],
  ]);
  for (const { pushed } of sockets) await pushed(({ status }) => status === 'playing');
  await host.act(game, 'resign');
  expect(await together('rematch')).toEqual([200, 200]);
  expect((await host.get({ id: (await guest.get(game)).rematchId })).status).toBe('placing');
});

describe("the opponent's saves", () => {
  it('cannot hold up a shot, and neither change is lost', async () => {
    const { first, second, game } = await startedDuel(backend);
    await second.act(game, 'save');
    let [isSaving, tries] = [false, 0];
    // A save slips in ahead of every try at writing the shot.
    backend.proxy.intercept = async (call, forward) => {
      if (isWrite(call) && !isSaving) {
        isSaving = true;
        await second.act(game, 'save', { label: `Label ${++tries}` });
        isSaving = false;
      }
      return forward();
    };
    const { status, body } = await first.attempt(game, 'shots', SHIP);
    expect([status, tries, body.game?.version]).toEqual([200, 1, game.version + 3]);
    expect(await second.get(game)).toMatchObject({ label: 'Label 1', version: game.version + 3, incoming: [SHIP] });
  });

  it('keep the game from expiring, even when the only player who had saved it is leaving', async () => {
    const { first, second, game } = await startedDuel(backend);
    await first.act(game, 'save');
    const hold = holdCall(backend.proxy, (call) => isWrite(call) && call.input.TableName.endsWith('Games'));
    const leaving = first.ok('DELETE', '/v1/players/me');
    await hold.reached;
    await second.act(game, 'save');
    hold.release();
    await leaving;
    backend.clock.time += 31 * 86_400_000;
    expect(await second.get(game)).toMatchObject({ saved: true, status: 'finished' });
  });

  it('keep the game from expiring, even when a shot is written just after the first', async () => {
    const { first, second, game } = await startedDuel(backend);
    backend.clock.time += 1_000;
    await overtake(
      () => first.act(game, 'shots', SHIP),
      () => second.act(game, 'save'),
    );
    backend.clock.time += 31 * 86_400_000;
    expect(await second.get(game)).toMatchObject({ saved: true, incoming: [SHIP] });
  });
});

it('a push goes out only after its write', async () => {
  const { first, second, game } = await startedDuel(backend);
  const { socket, next, messages } = await openSocket(second);
  await overtake(
    () => first.act(game, 'shots', SHIP),
    async () => {
      socket.send('{"type":"ping"}');
      await next(({ type }) => type === 'pong');
      expect(messages.map(({ type }) => type)).toEqual(['ready', 'pong']);
    },
  );
  expect((await next(({ type }) => type === 'game')).game.incoming).toHaveLength(1);
});

it('of twenty who use one invite at once, one joins', async () => {
  const { invite } = await (await backend.signUp()).create({ mode: 'duel', opponent: 'friend' });
  const guests = await times(20, () => backend.signUp());
  const answers = await Promise.all(guests.map((guest) => guest.call('POST', '/v1/games/join', { invite })));
  expect(tally(answers.map(outcomeOf))).toEqual({ 200: 1, '404 not-found': 19 });
});
