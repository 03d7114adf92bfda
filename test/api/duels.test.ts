import { describe, expect, it } from 'vitest';
import { PRESETS, verify } from '../../clients/sdk/index.ts';
import { DAY, MINUTE, SECOND } from '../../functions/platform/time.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { across, joinedDuel, openSocket, pointsOf, stacked, startedDuel, waterOf } from '../support/play.ts';

const backend = useBackend();
const water = waterOf(stacked());
const join = (player, invite) => player.call('POST', '/v1/games/join', { invite });

describe('a duel', () => {
  it('is played to a win that both players can verify', async () => {
    const { first, second, game } = await startedDuel(backend, { fleet: [2, 1] });
    const theirs = await second.get(game);
    expect(theirs).toMatchObject({
      turn: 'opponent',
      commitment: game.ownCommitment,
      opponent: { id: first.id, name: first.name },
    });
    expect(outcomeOf(await second.attempt(game, 'shots', water[0]))).toBe('409 not-your-turn');
    expect(outcomeOf(await first.attempt(game, 'shots', { row: 10, col: 0 }))).toBe('422 off-board');
    expect(outcomeOf(await first.attempt(game, 'salvos', { shots: [water[0]] }))).toBe('409 wrong-mode');
    expect(outcomeOf(await first.call('DELETE', `/v1/games/${game.id}`))).toBe('409 already-started');

    const outcomes = [];
    for (const [turn, shot] of pointsOf(stacked([2, 1])).entries()) {
      if (turn > 0) await second.act(game, 'shots', water[turn]);
      outcomes.push(await first.act(game, 'shots', shot));
    }

    expect(outcomes.map(({ result, ship }) => [result, ship])).toEqual([
      ['hit', undefined],
      ['sunk', across(0, 0, 2)],
      ['sunk', across(2, 0, 1)],
    ]);
    const [won, lost] = [outcomes[2].game, await second.get(game)];
    expect([won.winner, lost.winner, lost.endedBy, lost.ownGrid[0]]).toEqual(['you', 'opponent', 'sunk', 'xx--------']);
    const refused = await first.call('DELETE', `/v1/games/${game.id}`);
    expect([outcomeOf(refused), refused.body.detail]).toEqual([
      '409 already-started',
      expect.stringMatching(/^A finished duel cannot be deleted/),
    ]);
    expect([verify(won, game.commitment), verify(lost, theirs.commitment)]).toEqual([{ ok: true }, { ok: true }]);
  });

  it('checks a fleet, and lets it be replaced until the player is ready', async () => {
    const { host, game } = await joinedDuel(backend, { fleet: [2, 3], touching: false });
    const place = async (body) => outcomeOf(await host.attempt(game, 'fleet', body));
    expect(await place({ ships: [across(0, 0, 3)] })).toBe('409 fleet-incomplete');
    expect(await place({ ships: [across(0, 0, 3), across(5, 0, 3)] })).toBe('422 wrong-length');
    expect(await place({ ships: [across(0, 0, 3), across(1, 3, 2)] })).toBe('422 touching');
    expect(await place({ ships: [], random: true })).toBe('400 invalid-request');
    await host.act(game, 'ships', across(0, 0, 2));
    expect(outcomeOf(await host.attempt(game, 'start'))).toBe('409 fleet-incomplete');
    expect([await place({ random: true }), await place({ ships: stacked([2, 3]) })]).toEqual([200, 200]);
    expect(await host.act(game, 'start')).toMatchObject({
      status: 'placing',
      ready: { you: true, opponent: false },
      ownFleet: stacked([2, 3]),
    });
    expect(await place({ random: true })).toBe('409 already-started');
    expect(outcomeOf(await host.attempt(game, 'shots', water[0]))).toBe('409 not-started');
  });

  it('keeps the turn after a hit, with extraShot', async () => {
    const { first, game } = await startedDuel(backend, { extraShot: true });
    expect((await first.act(game, 'shots', { row: 0, col: 0 })).game.turn).toBe('you');
    expect((await first.act(game, 'shots', water[0])).game.turn).toBe('opponent');
  });

  it('takes a whole salvo or none of it, and shrinks it as ships sink', async () => {
    const { first, second, game } = await startedDuel(backend, { fleet: [2, 1], salvo: true });
    const fire = (...shots) => first.attempt(game, 'salvos', { shots }, { key: 'k' });
    expect(outcomeOf(await first.attempt(game, 'shots', water[0]))).toBe('409 wrong-mode');
    expect(outcomeOf(await fire(water[0]))).toBe('422 wrong-length');
    expect(outcomeOf(await fire(water[0], water[0]))).toBe('409 already-fired');
    expect(outcomeOf(await fire(water[0], { row: -1, col: 0 }))).toBe('422 off-board');
    expect(await first.get(game)).toEqual(game);

    const { body } = await fire({ row: 0, col: 1 }, { row: 0, col: 0 });
    expect(body.results.map(({ result }) => result)).toEqual(['hit', 'sunk']);
    expect((await fire({ row: 0, col: 1 }, { row: 0, col: 0 })).body).toEqual(body);
    expect((await second.get(game)).salvoSize).toBe(1);
  });

  it('is saved and labelled by each player for themselves', async () => {
    const { first, second, game } = await startedDuel(backend);
    await first.act(game, 'save', { label: 'Mine' });
    expect(await second.act(game, 'resign')).toMatchObject({ saved: false, expiresAt: expect.any(String) });
    expect(await second.get(game)).not.toHaveProperty('label');
    backend.clock.time += 31 * DAY;
    expect((await first.get(game)).label).toBe('Mine');
    expect(outcomeOf(await second.call('GET', `/v1/games/${game.id}`))).toBe('404 not-found');
  });
});

describe('a game that has expired for one player stays so when the other, who saved it,', () => {
  it.each([
    ['relabels it', (keeper, game) => keeper.act(game, 'save', { label: 'Again' })],
    ['is the first to see its timeout', (keeper, game) => keeper.get(game)],
    ['offers a rematch', (keeper, game) => keeper.act(game, 'rematch')],
    ['deletes their player', (keeper) => keeper.ok('DELETE', '/v1/players/me')],
  ])('%s', async (_title, act) => {
    const { first: keeper, second: other, game } = await startedDuel(backend);
    await keeper.act(game, 'save');
    backend.clock.time += 31 * DAY;
    const { socket, next, messages } = await openSocket(other);
    await act(keeper, game);
    expect(outcomeOf(await other.call('GET', `/v1/games/${game.id}`))).toBe('404 not-found');
    socket.send('{"type":"ping"}');
    await next(({ type }) => type === 'pong');
    expect(messages.filter((message) => message.game?.id === game.id)).toEqual([]);
  });
});

describe('clocks', () => {
  it('lose the game for whoever lets a turn pass, as the list also shows', async () => {
    const { first, second, game } = await startedDuel(backend, { turnSeconds: 5 });
    backend.clock.time += 5 * SECOND - 1;
    await first.act(game, 'shots', water[0]);
    backend.clock.time += 5 * SECOND;
    expect((await first.ok('GET', '/v1/games?status=finished')).items).toMatchObject([
      { winner: 'you', endedBy: 'timeout' },
    ]);
    expect((await backend.peek(game)).game.endedBy).toBe('timeout');
    expect(outcomeOf(await second.attempt(game, 'shots', water[0]))).toBe('409 game-over');
  });

  it('give placing three minutes, and then abort without showing a fleet that was never fixed', async () => {
    const { host, guest, game } = await joinedDuel(backend, { turnSeconds: 5 });
    backend.clock.time += 3 * MINUTE - 1;
    await guest.act(game, 'fleet', { random: true });
    backend.clock.time += 1;
    const { endedBy, winner, fleet } = await host.get(game);
    expect([endedBy, winner, fleet]).toEqual(['aborted', undefined, undefined]);
  });
});

describe('a duel that ends before its first shot says why, and who caused it', () => {
  const RULES = { turnSeconds: 180 };
  const ready = async (player, game) => player.act(await player.act(game, 'fleet', { random: true }), 'start');
  async function hosted() {
    const host = await backend.signUp();
    return { host, game: await host.create({ mode: 'duel', opponent: 'anyone', rules: RULES }) };
  }
  const joined = () => joinedDuel(backend, RULES);
  const started = () => startedDuel(backend, RULES).then(({ first, game }) => ({ host: first, game }));

  it.each([
    ['a wait that lapses', hosted, () => {}, ['nobody-came', undefined]],
    ['a wait that is given up', hosted, ({ host, game }) => host.act(game, 'resign'), ['cancelled', 'you']],
    ['a resignation while placing', joined, ({ guest, game }) => guest.act(game, 'resign'), ['resigned', 'opponent']],
    ['a resignation on the first turn', started, ({ host, game }) => host.act(game, 'resign'), ['resigned', 'you']],
    ['one fleet that is late', joined, ({ host, game }) => ready(host, game), ['timeout', 'opponent']],
    ['two fleets that are late', joined, () => {}, ['timeout', undefined]],
    ['a first shot that is late', started, () => {}, ['timeout', 'you']],
  ])('%s', async (_title, begin, act, expected) => {
    const duel = await begin();
    await act(duel);
    backend.clock.time += 3 * MINUTE;
    await duel.host.get(duel.game);
    const { endedBy, winner, abortReason, abortedBy } = await duel.host.act(duel.game, 'save');
    expect([endedBy, winner, abortReason, abortedBy]).toEqual(['aborted', undefined, ...expected]);
  });
});

describe('invites', () => {
  it('ignore case, spaces and hyphens, and work for one guest', async () => {
    const [host, guest, late] = [await backend.signUp(), await backend.signUp(), await backend.signUp()];
    const { id, invite } = await host.create({ mode: 'duel', opponent: 'friend' });
    expect(invite).toMatch(/^[2-9A-HJKMNP-TV-Z]{8}$/);
    expect(outcomeOf(await join(host, invite))).toBe('404 not-found');
    const joined = await join(guest, ` ${invite.slice(0, 4).toLowerCase()} - ${invite.slice(4)}\r\n`);
    expect([joined.body.id, joined.body.status, joined.body.invite]).toEqual([id, 'placing', undefined]);
    expect((await join(guest, invite)).body).toEqual(joined.body);
    expect(outcomeOf(await join(late, invite))).toBe('404 not-found');
  });

  it.each([
    (code) => `https://play.example.com/#/join/${code}`,
    (code) => `“http://127.0.0.1:3000/#/join/${code.toLowerCase()}/”.`,
    (code) => `Play me! <https://example.com/%23/join/${code}?from=chat>, OK?`,
    (code) => `mygame://play?invite=${code.slice(0, 4)}%20${code.slice(4)}&from=chat`,
    (code) => `("${code}").`,
    (code) => `${code}?utm=1`,
    (code) => `${code}#top`,
    (code) => `https://example.com/?invite=1#/join/${code}?utm=1&x=2`,
    (code) => `https://example.com/v1/invites/${code}/?utm=1#top`,
    (code) => `https://mail.example/out?to=${encodeURIComponent(`https://example.com/#/join/${code}?utm=1`)}`,
    (code) => `https://example.com/#/join/${code.slice(0, 4)}ー${code.slice(4)} see you at 8`,
    (code) => `https://example.com/#/join/${code.slice(0, 4)}%E3%83%BC${code.slice(4)}`,
    (code) => `招待コード：${code}`,
    (code) => `#${code}`,
    (code) => `\u200e${code.slice(0, 4)}\u2013${code.slice(4)}\u00a0`,
  ])('are found in what people paste, case %#', async (paste) => {
    const { id, invite } = await (await backend.signUp()).create({ mode: 'duel', opponent: 'friend' });
    expect((await join(await backend.signUp(), paste(invite))).body.id).toBe(id);
  });

  it("tell a malformed code, and the caller's own, from any other that is no use", async () => {
    const [host, guest, late] = [await backend.signUp(), await backend.signUp(), await backend.signUp()];
    const { invite } = await host.create({ mode: 'duel', opponent: 'friend' });
    const refusal = async (player, text) => {
      const answer = await join(player, text);
      expect(outcomeOf(answer)).toBe('404 not-found');
      return answer.body.detail;
    };
    for (const text of ['', 'ABCD', 'ABCD234O', `${invite}2`, 'https://example.com/#/join/'])
      expect(await refusal(guest, text)).toContain('8 letters and digits');
    expect(await refusal(host, invite)).toContain('your own');
    await join(guest, invite);
    expect(await refusal(late, invite)).toBe(await refusal(late, '22222222'));
  });

  it('stop working when cancelled, and after seven days', async () => {
    const [host, guest] = [await backend.signUp(), await backend.signUp()];
    const [cancelled, lapsed] = [
      await host.create({ mode: 'duel', opponent: 'friend' }),
      await host.create({ mode: 'duel', opponent: 'friend' }),
    ];
    await host.ok('DELETE', `/v1/games/${cancelled.id}`);
    expect(outcomeOf(await join(guest, cancelled.invite))).toBe('404 not-found');
    backend.clock.time += 7 * DAY;
    expect(outcomeOf(await join(guest, lapsed.invite))).toBe('404 not-found');
    expect((await host.get(lapsed)).endedBy).toBe('aborted');
  });
});

describe('the computer', () => {
  it.each([
    ['easy', PRESETS.classic],
    ['medium', PRESETS.seaBattle],
    ['hard', { salvo: true }],
  ])('%s replies within each answer, to the end of the game', async (level, rules) => {
    const player = await backend.signUp();
    let game = await player.create({ mode: 'duel', opponent: 'computer', level, rules });
    const { commitment } = game;
    expect(game).toMatchObject({ status: 'placing', opponent: { name: 'Computer', level }, ready: { opponent: true } });
    await player.act(game, 'fleet', { random: true });
    game = await player.act(game, 'start');
    const { ships } = (await backend.peek(game)).game.sides[1];
    const targets = [waterOf(ships)[0], ...pointsOf(ships), ...waterOf(ships).slice(1)];
    while (game.status === 'playing') {
      expect(game.turn).toBe('you');
      const shots = targets.splice(0, game.salvoSize ?? 1);
      game = (await (game.salvoSize ? player.act(game, 'salvos', { shots }) : player.act(game, 'shots', shots[0])))
        .game;
    }
    expect(game.incoming.length).toBeGreaterThan(0);
    expect(verify(game, commitment)).toEqual({ ok: true });
    expect(await player.act(game, 'rematch')).toMatchObject({ status: 'placing', opponent: { level } });
  });
});
