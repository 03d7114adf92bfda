import { describe, expect, it } from 'vitest';
import { NO_EVIDENCE, prove, withGame, withShotSent } from '../../clients/sdk/evidence.ts';
import { memoryStorage } from '../../clients/sdk/evidence-store.ts';
import { BattleshipClient, verify } from '../../clients/sdk/index.ts';
import { DAY } from '../../functions/platform/time.ts';
import { useBackend } from '../support/backend.ts';
import { pointsOf, stacked, startedDuel, waterOf } from '../support/play.ts';

const backend = useBackend();

/** A storage that answers late, as a phone's does. */
function slowStorage() {
  const calls = Object.entries(memoryStorage());
  const late =
    (call) =>
    (...args) =>
      new Promise((resolve) => setTimeout(() => resolve(call(...args)), 1));
  return Object.fromEntries(calls.map(([name, call]) => [name, late(call)]));
}

/**
 * Plays ten-shot, with a new client for each shot, as if the app kept restarting. The first shot sinks a ship. `lie` may
 * change the answer to the shot with each number.
 */
async function play({ lie = (_answer, _number) => {}, storage = slowStorage(), startsElsewhere = false } = {}) {
  const player = await backend.signUp();
  let number = -1;
  async function lying(request) {
    const response = await fetch(request);
    const answer = await response.json();
    if (answer.game) lie(answer, number);
    return Response.json(answer, { status: response.status });
  }
  const app = () => new BattleshipClient({ url: backend.url, token: player.token, storage, fetch: lying });
  const game = await (startsElsewhere ? player.create() : app().createGame({ mode: 'ten-shot' }));
  const { ships } = (await backend.peek(game)).game;
  for (const shot of [ships[4], ...waterOf(ships).slice(0, 9)]) {
    number++;
    await app().fire(game, shot);
  }
  const finished = await app().game(game);
  return { proof: await app().verify(finished), app, finished, commitment: game.commitment };
}

const MISS = { result: 'miss', ship: undefined };

it('an honest game is proved whole, across restarts, until it is forgotten', async () => {
  const { proof, app, finished } = await play();
  expect(proof).toEqual({ ok: true, coverage: 'whole' });
  await app().forgetProof(finished);
  expect(await app().verify(finished)).toEqual({ ok: true, coverage: 'none' });
});

it.each([
  [
    'a miss that was a sinking',
    (answer, number) => number === 0 && [answer, answer.game.shots[0]].map((it) => Object.assign(it, MISS)),
  ],
  ['that, in the result alone', (answer, number) => number === 0 && Object.assign(answer, MISS)],
  [
    "that, in a later answer's list of shots",
    (answer, number) => number === 5 && Object.assign(answer.game.shots[0], MISS),
  ],
  [
    'a miss under another id',
    (answer, number) => number === 0 && Object.assign(answer, MISS, { game: { ...answer.game, id: 'other' } }),
  ],
  ['a false grid', (answer, number) => number === 0 && answer.game.grid.fill('-'.repeat(10))],
  ['a false score', (answer, number) => number === 4 && Object.assign(answer.game, { score: 2 })],
  ['a false last shot', (answer, number) => number === 9 && Object.assign(answer, { result: 'hit' })],
  ['the wrong ship', (answer, number) => number === 0 && Object.assign(answer.ship, { points: 2 })],
])('a server that tells %s is caught, though its record is true', async (_title, lie) => {
  const { proof, finished, commitment } = await play({ lie });
  expect([verify(finished, commitment).ok, proof.flaw]).toEqual([true, 'false-answer']);
});

it('a server that shows another commitment for a while is caught', async () => {
  const lie = ({ game }, number) => number === 3 && Object.assign(game, { commitment: '0'.repeat(64) });
  expect((await play({ lie })).proof.flaw).toBe('commitment-mismatch');
});

it('a game that began elsewhere is proved in part', async () => {
  expect((await play({ startsElsewhere: true })).proof).toEqual({ ok: true, coverage: 'partial' });
});

it.each([
  ['is full', { setItem: () => Promise.reject(new Error('full')) }],
  ['cannot be read', { getItem: () => expect.fail() }],
  ['holds nonsense', { getItem: () => '{}' }],
  ['holds no JSON', { getItem: () => '{' }],
])('a storage that %s fails no call', async (_title, fault) => {
  expect((await play({ storage: { ...memoryStorage(), ...fault } })).proof).toEqual({ ok: true, coverage: 'none' });
});

it('a storage that hangs holds a call up for a moment only', async () => {
  const storage = { ...memoryStorage(), getItem: () => new Promise(() => {}) };
  const client = new BattleshipClient({ url: backend.url, token: (await backend.signUp()).token, storage });
  expect((await client.createGame({ mode: 'ten-shot' })).status).toBe('playing');
});

describe('what was told', () => {
  async function beforeAndAfter() {
    const { first, game } = await startedDuel(backend, { fleet: [1] });
    const { game: finished } = await first.act(game, 'shots', { row: 0, col: 0 });
    return { game, proofAfter: (evidence) => prove(finished, withGame(evidence, finished, finished.shots)) };
  }

  it('holds the fleet to the rules that were shown in play', async () => {
    const { game, proofAfter } = await beforeAndAfter();
    const shown = { ...game, rules: { ...game.rules, fleet: [5, 4] } };
    expect(proofAfter(withGame(NO_EVIDENCE, shown, [])).flaw).toBe('illegal-fleet');
  });

  it('is whole only if the commitment came before the first shot was sent', async () => {
    const { game, proofAfter } = await beforeAndAfter();
    const [early, late] = [NO_EVIDENCE, withShotSent(NO_EVIDENCE)].map((evidence) => withGame(evidence, game, []));
    expect([early, late, NO_EVIDENCE].map((evidence) => proofAfter(evidence).coverage)).toEqual([
      'whole',
      'partial',
      'none',
    ]);
  });
});

it('both sides of a duel can share a storage, and a watch keeps the commitment', async () => {
  const { first, second, game } = await startedDuel(backend, { fleet: [2] });
  const storage = memoryStorage();
  const [ada, bob] = [first, second].map(({ token }) => new BattleshipClient({ url: backend.url, token, storage }));
  for (const client of [ada, bob]) for await (const _game of client.follow(game)) break;
  const [bow, stern] = pointsOf(stacked([2]));
  for (const [client, shot] of [
    [ada, bow],
    [bob, { row: 9, col: 9 }],
    [ada, stern],
  ])
    await client.fire(game, shot);
  for (const client of [ada, bob])
    expect(await client.verify(await client.game(game))).toEqual({ ok: true, coverage: 'whole' });
});

describe('a rematch against the computer', () => {
  const WHOLE = { ok: true, coverage: 'whole' };

  /** Plays a duel that is still placing as far as the player's first shot. */
  async function fireOnce(client, duel, shot) {
    await client.start(await client.placeFleet(duel, 'random'));
    return (await client.fire(duel, shot)).game;
  }

  async function scene() {
    const [player, storage] = [await backend.signUp(), memoryStorage()];
    const client = new BattleshipClient({ url: backend.url, token: player.token, storage });
    const first = await client.createGame({ mode: 'duel', opponent: 'computer', level: 'easy' });
    await client.resign(await fireOnce(client, first, { row: 0, col: 0 }));
    const key = `battleship:proof:${player.id}:${first.id}`;
    /** Stores the first game's record as the last release would have, after `change`. */
    function storeAsReleased(change) {
      const { createdAt: _, ...released } = change(JSON.parse(storage.getItem(key)));
      storage.setItem(key, JSON.stringify(released));
    }
    const proveFirst = async () => client.verify(await client.game(first));
    return { client, first, storage, key, storeAsReleased, proveFirst };
  }

  it('leaves the record of the first game alone, and is proved whole itself', async () => {
    const { client, first, storage, key, proveFirst } = await scene();
    const before = storage.getItem(key);
    const second = await fireOnce(client, await client.rematch(first), { row: 5, col: 5 });
    await client.rematch(first);
    expect(storage.getItem(key)).toBe(before);
    expect([await proveFirst(), await client.verify(await client.resign(second))]).toEqual([WHOLE, WHOLE]);
  });

  it('excuses no second commitment in a record that this release kept', async () => {
    const { client, first, storage, key, proveFirst } = await scene();
    storage.setItem(key, JSON.stringify(withGame(JSON.parse(storage.getItem(key)), await client.rematch(first), [])));
    expect((await proveFirst()).flaw).toBe('commitment-mismatch');
  });

  describe('that the last release filed under the first game', () => {
    it('no longer accuses the server, even once the rematch has expired', async () => {
      const { client, first, storeAsReleased, proveFirst } = await scene();
      const second = await client.rematch(first);
      storeAsReleased((evidence) => withGame(evidence, second, []));
      expect(await proveFirst()).toEqual(WHOLE);
      await Promise.all([client.save(first), client.resign(second)]);
      backend.clock.time += 400 * DAY;
      expect([(await client.game(first)).rematchId, await proveFirst()]).toEqual([undefined, WHOLE]);
    });

    it('no longer accuses the server if shots of the rematch were filed there too', async () => {
      const { client, first, storeAsReleased, proveFirst } = await scene();
      const second = await fireOnce(client, await client.rematch(first), { row: 5, col: 5 });
      storeAsReleased((evidence) => withGame(evidence, second, []));
      expect(await proveFirst()).toEqual(WHOLE);
    });

    it('proves nothing if the first game was played on another device', async () => {
      const { client, first, storeAsReleased, proveFirst } = await scene();
      const second = await client.rematch(first);
      storeAsReleased(() => withGame(NO_EVIDENCE, second, []));
      expect(await proveFirst()).toEqual({ ok: true, coverage: 'none' });
    });

    it.each([
      ['a fleet that was changed', { commitments: ['0'.repeat(64)] }, 'commitment-mismatch'],
      ['a false answer', { answers: ['0,0,sunk'] }, 'false-answer'],
    ])('still catches %s', async (_title, lie, flaw) => {
      const { client, first, storeAsReleased, proveFirst } = await scene();
      const second = await fireOnce(client, await client.rematch(first), { row: 0, col: 0 });
      storeAsReleased((evidence) => withGame({ ...evidence, ...lie }, second, []));
      expect((await proveFirst()).flaw).toBe(flaw);
    });
  });
});

it('a key that is used again after its game has expired starts a fresh record, and a mere repeat does not', async () => {
  const client = new BattleshipClient({ url: backend.url, token: (await backend.signUp()).token });
  const create = () => client.createGame({ mode: 'ten-shot' }, { idempotencyKey: 'the same every time' });
  const expired = await create();
  const game = await backend.after(400 * DAY, create);
  expect([game.id, game.commitment === expired.commitment]).toEqual([expired.id, false]);
  for (const shot of waterOf((await backend.peek(game)).game.ships).slice(0, 10))
    await client.fire(await create(), shot);
  expect(await client.verify(await client.game(game))).toEqual({ ok: true, coverage: 'whole' });
});

it('verify refuses a bare id, in place of calling the game a failed proof', async () => {
  await expect(new BattleshipClient({ url: backend.url }).verify('an id')).rejects.toThrow('not its id');
});
