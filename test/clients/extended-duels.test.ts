import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { BattleshipClient, clocksAt, verify } from '../../clients/sdk/index.ts';
import { useBackend } from '../support/backend.ts';
import { across, eventually } from '../support/play.ts';

const backend = useBackend();

const newClient = async (options?) =>
  new BattleshipClient({ url: backend.url, token: (await backend.signUp()).token, revision: 2, WebSocket, ...options });

/** A duel in which both have `ships`. It gives the players in the order in which they fire. */
async function startDuel(host, guest, rules, ships) {
  const game = await host.createGame({ mode: 'duel', opponent: 'friend', rules });
  await guest.join(game.invite);
  for (const client of [host, guest]) await client.start(await client.placeFleet(game, ships));
  const [first, second] = game.first === 'you' ? [host, guest] : [guest, host];
  return { first, second, game: await first.game(game) };
}

it('only a client of revision 2 can have an extended duel', async () => {
  const request = { mode: 'duel', opponent: 'computer', ruleSet: 'grand' };
  expect((await (await newClient()).createGame(request)).grid).toHaveLength(12);
  for (const revision of [undefined, 1]) {
    const refusal = (await newClient({ revision })).createGame(request);
    await expect(refusal).rejects.toMatchObject({ code: 'upgrade-required', status: 426, retryable: false });
  }
});

it('the sets are fetched without the token, so that they can be cached', async () => {
  const tokens = [];
  const noting = (request) => {
    tokens.push(request.headers.get('authorization'));
    return fetch(request);
  };
  const { items } = await (await newClient({ fetch: noting })).ruleSets.list();
  expect(items.map(({ id }) => id)).toEqual(['classic', 'salvo', 'seaBattle', 'quick', 'grand']);
  expect(tokens).toEqual([null]);
});

it('a search for a set meets a search for equal rules', async () => {
  const [ada, bob] = [await newClient(), await newClient()];
  const { rules } = (await bob.ruleSets.list()).items.find(({ id }) => id === 'quick');
  let found;
  const { id } = await new Promise((onWaiting) => {
    found = ada.findOpponent({ ruleSet: 'quick' }, { onWaiting });
  });
  const duel = { id, status: 'placing', ruleSet: 'quick' };
  expect([await bob.findOpponent({ rules }), await found]).toMatchObject([duel, duel]);
});

describe('clocksAt', () => {
  const clocks = { you: 5_000, opponent: 9_000 };
  const turnStartedAt = new Date(100_000).toISOString();

  it.each([
    [
      "runs the player's clock on their turn",
      { clocks, turnStartedAt, turn: 'you' },
      101_500,
      { ...clocks, you: 3_500 },
    ],
    [
      "runs the opponent's on theirs",
      { clocks, turnStartedAt, turn: 'opponent' },
      101_500,
      { ...clocks, opponent: 7_500 },
    ],
    ['stops at zero', { clocks, turnStartedAt, turn: 'you' }, 200_000, { ...clocks, you: 0 }],
    ['adds no time on a device that is behind', { clocks, turnStartedAt, turn: 'you' }, 99_000, clocks],
    ['runs neither clock outside play', { clocks }, 200_000, clocks],
    ['gives nothing without a chess clock', { turn: 'you' }, 200_000, undefined],
  ])('%s', (_title, game, now, expected) => expect(clocksAt(game, now)).toEqual(expected));
});

describe('on 15 by 15', () => {
  it('patches rebuild every version of a duel with a chess clock, and both sides prove it', async () => {
    const types = [];
    class NotingSocket extends WebSocket {
      constructor(url) {
        super(url);
        this.on('message', (data) => types.push(JSON.parse(data).type));
      }
    }
    const rules = { size: 15, fleet: [8], clock: { seconds: 600, increment: 2 } };
    const [ada, bob] = [await newClient({ WebSocket: NotingSocket }), await newClient({ WebSocket: NotingSocket })];
    const { first, second, game } = await startDuel(ada, bob, rules, [across(14, 7, 8)]);
    const pushed = [];
    onTestFinished(second.messages.subscribe('game', (message) => pushed.push(message.game)));
    await eventually(() => expect(types).toContain('ready'));
    await second.game(game);

    for (let col = 7; col < 15; col++) {
      backend.clock.time += 3_001;
      const { version } = (await first.fire(game, { row: 14, col })).game;
      await eventually(() => expect(pushed.at(-1)?.version).toBe(version));
      expect(pushed.at(-1)).toEqual(await second.game(game));
      if (col < 14) await second.fire(game, { row: 13, col });
    }
    expect(types.filter((type) => type === 'patch').length).toBeGreaterThanOrEqual(7);
    expect(pushed.at(-1)).toMatchObject({ winner: 'opponent', clocks: { you: 614_000, opponent: 591_992 } });
    for (const client of [first, second])
      expect(await client.verify(await client.game(game))).toEqual({ ok: true, coverage: 'whole' });
  });

  it('the proof fails if the duel had another size during play, though its record is true', async () => {
    const sizeDuringPlay = async (request) => {
      const response = await fetch(request);
      const answer = await response.json();
      if (answer.status === 'playing')
        Object.assign(answer, { rules: { ...answer.rules, size: 14 }, grid: Array(14).fill('-'.repeat(14)) });
      return Response.json(answer, { status: response.status });
    };
    const [ada, bob] = [await newClient({ fetch: sizeDuringPlay }), await newClient({ fetch: sizeDuringPlay })];
    const { first, game } = await startDuel(ada, bob, { size: 15, fleet: [1] }, [across(0, 0, 1)]);
    const { game: finished } = await first.fire(game, { row: 0, col: 0 });
    expect(verify(finished, game.commitment)).toEqual({ ok: true });
    expect(await first.verify(finished)).toMatchObject({ ok: false, detail: 'The rules changed during the game.' });
  });
});
