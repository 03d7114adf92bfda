import { beforeEach, describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../functions/platform/time.ts';
import { useBackend } from '../support/backend.ts';
import { across, finish, joinedDuel, openSocket, pointsOf, startedDuel } from '../support/play.ts';

const backend = useBackend();
const [HIT, MISS] = [
  { row: 0, col: 0 },
  { row: 9, col: 9 },
];
beforeEach(() => backend.newEvents());

/** The events that `work` causes, without the two fields that all have. */
async function causedBy(work) {
  await backend.newEvents();
  await work();
  return (await backend.newEvents()).map(({ eventId, occurredAt, ...event }) => event);
}

it('a player is created and deleted once each, whatever happens in between', async () => {
  const player = await backend.signUp();
  const createdAt = new Date(backend.clock.time).toISOString();
  await player.ok('PATCH', '/v1/players/me', { name: 'Renamed' });
  await backend.after(1, () => player.ok('DELETE', '/v1/players/me'));
  const deletedAt = new Date(backend.clock.time).toISOString();
  await backend.after(2 * MINUTE, backend.sweep);
  expect(await backend.newEvents()).toMatchObject([
    { type: 'player.created', playerId: player.id, occurredAt: createdAt },
    { type: 'player.seen', playerId: player.id, occurredAt: createdAt, daysSinceSignUp: 0 },
    { type: 'player.deleted', playerId: player.id, occurredAt: deletedAt },
  ]);
});

it('player.seen comes once in a UTC day, however many instances hear the player', async () => {
  backend.clock.time = Math.ceil(backend.clock.time / DAY) * DAY + DAY - 1;
  const player = await backend.signUp();
  const elsewhere = (await backend.addInstance()).as(player.token);
  const visit = () => Promise.all([player, elsewhere, player].map((it) => it.ok('GET', '/v1/games')));
  const seen = (daysSinceSignUp) => [{ type: 'player.seen', playerId: player.id, daysSinceSignUp }];
  expect(await causedBy(visit)).toEqual([]);
  // The token is still cached at midnight.
  expect(await causedBy(() => backend.after(1, () => player.ok('GET', '/v1/games')))).toEqual(seen(1));
  expect(await causedBy(() => backend.after(DAY - 1, visit))).toEqual([]);
});

describe('game.finished', () => {
  it('comes once for ten-shot, though its mark is cleared and it is saved and deleted', async () => {
    const player = await backend.signUp();
    const events = await causedBy(async () => {
      const game = await player.act(await finish(backend, player, [1, 2]), 'save');
      await player.ok('DELETE', `/v1/games/${game.id}`);
    });
    expect(events).toEqual([
      {
        type: 'game.finished',
        gameId: expect.any(String),
        mode: 'ten-shot',
        playerIds: [player.id],
        score: 18,
        ranked: true,
      },
    ]);
  });

  it('comes for practice, and for a duel with the computer, which has no other events', async () => {
    const player = await backend.signUp();
    const events = await causedBy(async () => {
      const practice = await player.create({ mode: 'practice' });
      await player.act(await player.act(practice, 'ships', across(0, 0, 3)), 'start');
      for (const shot of pointsOf([across(0, 0, 3)])) await player.act(practice, 'shots', shot);
      const duel = await player.create({ mode: 'duel', opponent: 'computer' });
      await player.act(await player.act(duel, 'fleet', { random: true }), 'start');
      await player.act(duel, 'shots', HIT);
      await player.act(duel, 'resign');
    });
    expect(events).toMatchObject([
      { mode: 'practice', score: 0, ranked: false },
      { mode: 'duel', playerIds: [player.id], endedBy: 'resigned', rated: false, level: 'medium' },
    ]);
    expect(events[1]).not.toHaveProperty('winnerId');
  });

  it('names the winner of a duel on a 5 s clock that both players leave', async () => {
    const { first, second, host, guest, game } = await startedDuel(backend, { turnSeconds: 5 });
    await first.act(game, 'shots', MISS);
    const events = await causedBy(() => backend.after(MINUTE, backend.sweep));
    const ending = {
      endedBy: 'timeout',
      winnerId: first.id,
      rated: false,
      rules: game.rules,
      shots: { [first.id]: 1, [second.id]: 0 },
    };
    expect(events).toEqual([
      { type: 'game.finished', gameId: game.id, mode: 'duel', playerIds: [host.id, guest.id], ...ending },
    ]);
  });

  it('is dated by the deadline, however late the ending is stored', async () => {
    const { first, game } = await startedDuel(backend);
    await first.act(game, 'save');
    await backend.after(31 * DAY, () => first.get(game));
    expect((await backend.newEvents()).at(-1)).toMatchObject({ type: 'game.finished', occurredAt: game.deadline });
  });

  it('has a new eventId for a new game at an id that was used before', async () => {
    const player = await backend.signUp();
    await backend.newEvents();
    for (let round = 0; round < 2; round++) {
      const game = await player.ok('POST', '/v1/games', { mode: 'duel', opponent: 'friend' }, { key: 'k' });
      await player.act(game, 'resign');
      backend.clock.time += 31 * DAY;
    }
    const [one, other] = await backend.newEvents('game.finished');
    expect([one.gameId === other.gameId, one.eventId === other.eventId]).toEqual([true, false]);
  });
});

it('duel.joined comes for an invite, a stranger and a rematch, and duel.offered goes to whoever did not ask', async () => {
  const { host, guest, game } = await joinedDuel(backend);
  const joined = (gameId) => ({ type: 'duel.joined', gameId, playerIds: [host.id, guest.id] });
  expect((await backend.newEvents()).at(-1)).toMatchObject(joined(game.id));
  await host.act(game, 'resign');

  const offers = await causedBy(() => guest.act(game, 'rematch'));
  const { rematchId } = await host.get(game);
  expect(offers).toEqual([{ type: 'duel.offered', gameId: rematchId, playerId: host.id, opponentId: guest.id }]);
  expect(await causedBy(() => host.act(game, 'rematch'))).toEqual([joined(rematchId)]);

  const { id } = await host.create({ mode: 'duel', opponent: 'anyone' });
  expect(await backend.newEvents()).toEqual([]);
  expect(await causedBy(() => guest.create({ mode: 'duel', opponent: 'anyone' }))).toEqual([joined(id)]);
});

describe('turn.started', () => {
  it('comes when play begins and when the turn passes, and not for an extra shot, a save or a repeat', async () => {
    const { first, second, game } = await startedDuel(backend, { turnSeconds: 300, extraShot: true });
    const turnOf = ({ id: gameId, version, deadline }, { id: playerId }, { id: opponentId }) => ({
      type: 'turn.started',
      gameId,
      version,
      playerId,
      opponentId,
      deadline,
      online: false,
    });
    expect((await backend.newEvents()).at(-1)).toMatchObject(turnOf(game, first, second));
    expect(await causedBy(async () => second.act((await first.act(game, 'shots', HIT)).game, 'save'))).toEqual([]);
    const miss = () => first.attempt(game, 'shots', MISS, { key: 'k' });
    expect(await causedBy(() => backend.after(1_000, miss).then(miss))).toEqual([
      turnOf(await first.get(game), second, first),
    ]);
  });

  it('says whether the player has a socket open', async () => {
    const { first, second, game } = await startedDuel(backend);
    await openSocket(second);
    const events = await causedBy(async () => {
      for (const player of [first, second]) await player.act(game, 'shots', MISS);
    });
    expect(events).toMatchObject([
      { playerId: second.id, online: true },
      { playerId: first.id, online: false },
    ]);
  });

  it('does not come on a clock under 5 minutes', async () => {
    const { first, game } = await startedDuel(backend, { turnSeconds: 299 });
    await first.act(game, 'shots', MISS);
    expect((await backend.newEvents()).map(({ type }) => type)).not.toContain('turn.started');
  });
});
