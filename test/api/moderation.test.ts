import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { sha256 } from '../../functions/platform/crypto.ts';
import { TABLE_NAMES } from '../../functions/platform/storage/tables.ts';
import { DAY, MINUTE, SECOND } from '../../functions/platform/time.ts';
import { outcomeOf, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { needsToken, OPERATIONS } from '../support/contract.ts';
import { useIssuers } from '../support/issuer.ts';
import { ownQueue, seek } from '../support/matchmaking.ts';
import { finish, joinedDuel, openSocket, secondDevice, startedDuel } from '../support/play.ts';

const issuers = useIssuers(() => backend.clock.time, 'acme');
const backend = useBackend({ accounts: issuers.accounts });
const ME = '/v1/players/me';

const block = (player, other) => player.ok('PUT', `${ME}/blocks/${other.id}`);
const report = (player, other, more?, key?) =>
  player.call('POST', '/v1/reports', { playerId: other.id, reason: 'other', ...more }, { key });
const standing = async (player) =>
  (await backend.anyone.call('GET', `/v1/leaderboards/ten-shot/players/${player.id}`)).status;

describe.each(['host', 'guest'])("the %s's block", (who) => {
  const blockIn = ({ host, guest }) => (who === 'host' ? block(host, guest) : block(guest, host));

  it('keeps the two apart in matchmaking, and holds neither up', async () => {
    const [host, guest, third, fourth] = await times(4, () => backend.signUp());
    await blockIn({ host, guest });
    const rules = ownQueue();
    const ask = (player) => seek(backend, player, rules);
    const waits = [await ask(host), await ask(guest)];
    expect((await backend.after(5 * SECOND, () => ask(guest))).status).toBe('waiting');
    expect([(await ask(third)).id, (await ask(fourth)).id].sort()).toEqual(waits.map(({ id }) => id).sort());
  });

  it('makes an invite look like any unusable one, until it is lifted', async () => {
    const [host, guest] = await times(2, () => backend.signUp());
    const { invite } = await host.create({ mode: 'duel', opponent: 'friend' });
    await blockIn({ host, guest });
    const join = async (code) => (await guest.call('POST', '/v1/games/join', { invite: code })).body;
    expect((await join(invite)).detail).toBe((await join('23456789')).detail);
    for (const [one, other] of [
      [host, guest],
      [guest, host],
    ])
      await one.ok('DELETE', `${ME}/blocks/${other.id}`);
    expect((await join(invite)).status).toBe('placing');
  });

  it('lets a duel go on, but ends an offer of a rematch and allows no other', async () => {
    const live = await startedDuel(backend);
    await blockIn(live);
    await live.first.act(live.game, 'shots', { row: 0, col: 0 });

    const { host, guest, game } = await joinedDuel(backend);
    await host.act(await host.act(game, 'resign'), 'rematch');
    await blockIn({ host, guest });
    for (const player of [host, guest]) {
      expect((await player.ok('GET', '/v1/inbox')).items).toEqual([]);
      expect(outcomeOf(await player.attempt(game, 'rematch'))).toBe('404 not-found');
    }
  });
});

it('blocks are listed in pages, to their maker alone, and one cannot block oneself or nobody', async () => {
  const [ada, ...others] = await times(4, (index) => backend.signUp(`Player ${index}`));
  for (const other of [...others, others[0]]) await block(ada, other);
  const first = await ada.ok('GET', `${ME}/blocks?limit=2`);
  const second = await ada.ok('GET', `${ME}/blocks?cursor=${first.nextCursor}`);
  expect([...first.items, ...second.items].map(({ name }) => name).sort()).toEqual(others.map(({ name }) => name));
  expect(await others[0].ok('GET', `${ME}/blocks`)).toEqual({ items: [] });
  const outcomes = await Promise.all(
    [ada.id, 'f'.repeat(24)].map(async (id) => outcomeOf(await ada.call('PUT', `${ME}/blocks/${id}`))),
  );
  expect(outcomes).toEqual(['400 invalid-request', '404 not-found']);
});

describe('a report', () => {
  it('is made once, gives one event with no note, and stays open until it is resolved', async () => {
    const { host, guest, game } = await joinedDuel(backend);
    await backend.newEvents();
    const said = { reason: 'stalling', gameId: game.id, note: ' Slow.\r\nVery slow. ' };
    const [made, repeated] = await times(2, () => report(host, guest, said, 'k'));
    expect([made.status, made.body.note, repeated.body]).toEqual([201, 'Slow.\nVery slow.', made.body]);
    expect(outcomeOf(await report(host, guest, {}, 'k'))).toBe('422 idempotency-mismatch');
    await guest.ok('PATCH', ME, { name: 'Innocent' });
    expect(await backend.admin.reports()).toContainEqual({ ...made.body, reporterId: host.id, playerName: 'Guest' });

    await backend.admin.resolve(made.body.id);
    expect((await backend.admin.reports()).map(({ id }) => id)).not.toContain(made.body.id);
    expect((await backend.admin.show(guest.id)).reports).toMatchObject([
      { id: made.body.id, resolvedAt: expect.any(String) },
    ]);
    const events = await backend.newEvents();
    expect(events).toMatchObject([
      { reportId: made.body.id, playerId: guest.id, reporterId: host.id, reason: 'stalling' },
    ]);
    expect(JSON.stringify(events)).not.toContain('Slow');
  });

  it.each([
    [{ reason: 'rude' }, 400, 'reason'],
    [{ note: 'x'.repeat(1_001) }, 400, '1000 characters'],
    [{ note: '\u001b[2J' }, 400, 'control'],
    [{ playerId: 'nobody' }, 404, 'No player'],
    [{ gameId: 'f'.repeat(24) }, 404, 'gameId'],
  ])('with %j is refused by name', async (more, status, cause) => {
    const answer = await report(await backend.signUp(), await backend.signUp(), more);
    expect([answer.status, answer.body.detail]).toEqual([status, expect.stringContaining(cause)]);
  });
});

describe('names', () => {
  const rename = async (player, name) => outcomeOf(await player.call('PATCH', ME, { name }));

  it('are filtered only when the deployer asks, at sign-up and on a change', async () => {
    const player = await backend.signUp('Admin');
    const { as } = await backend.addInstance({ accounts: { names: { blocked: ['kraken'], allowed: [] } } });
    expect(outcomeOf(await as().call('POST', '/v1/players', { name: 'A d m i n' }))).toBe('422 name-refused');
    expect([await rename(as(player.token), 'KRAKEN'), await rename(as(player.token), 'Cassandra')]).toEqual([
      '422 name-refused',
      200,
    ]);
  });

  it('that an operator took away cannot be taken back, and a locked one cannot be changed', async () => {
    const player = await backend.signUp('Rüde One');
    await backend.admin.rename(player.id, 'Sailor');
    expect([await rename(player, 'rude-one'), await rename(player, 'Ada')]).toEqual(['422 name-refused', 200]);
    await backend.admin.rename(player.id, 'Sailor', { lock: true });
    expect(await rename(player, 'Bob')).toBe('422 name-refused');
    await backend.admin.rename(player.id, 'Sailor');
    expect(await rename(player, 'Bob')).toBe(200);
  });

  it('are found by any part, whatever the case and accents, whole names first', async () => {
    const [longer, exact] = [await backend.signUp('Captain Zoë Q'), await backend.signUp('ZOE-Q')];
    expect((await backend.admin.find(' zoe q')).map(({ id }) => id)).toEqual([exact.id, longer.id]);
  });
});

describe('a suspended player', () => {
  it('is off the boards and out of their duels, also one that a cached token joined since', async () => {
    const { first: player, second: opponent, game } = await startedDuel(backend);
    await player.act(game, 'shots', { row: 9, col: 9 });
    const solo = await finish(backend, player, [1]);
    const [{ closed }, { invite }] = [
      await openSocket(player),
      await opponent.create({ mode: 'duel', opponent: 'friend' }),
    ];

    await backend.admin.suspend(player.id);
    await closed;
    expect([(await opponent.get(game)).winner, await standing(player)]).toEqual(['you', 404]);
    expect(outcomeOf(await opponent.attempt(game, 'rematch'))).toBe('404 not-found');
    const late = await player.ok('POST', '/v1/games/join', { invite });
    await finish(backend, player, [1, 2]);
    await backend.after(MINUTE, backend.sweep);
    expect((await opponent.get(late)).status).toBe('finished');
    await backend.expectCountsRight();

    await backend.admin.unsuspend(player.id);
    expect([await player.get(solo), await standing(player)]).toEqual([solo, 404]);
  });

  it('gets 403 for all but reading, exporting and deleting their own account', async () => {
    const player = await backend.signUp();
    await backend.admin.suspend(player.id);
    const allowed = [];
    const guarded = OPERATIONS.filter(needsToken);
    const isLast = ({ operationId }) => Number(operationId === 'deleteMe');
    for (const { operationId, method, path, requestBody } of guarded.toSorted((a, b) => isLast(a) - isLast(b))) {
      const answer = await player.call(
        method,
        path.replace(/\{\w+\}/, player.id),
        requestBody?.content['application/json'].example,
      );
      if (outcomeOf(answer) !== '403 suspended') allowed.push(`${operationId} ${answer.status}`);
    }
    expect(allowed.sort()).toEqual([
      'deleteMe 204',
      'exportMe 200',
      'getData 404',
      'getMe 200',
      'listBlocks 200',
      'listData 200',
      'listIdentities 200',
      'listSessions 200',
    ]);
  });

  it.each([['1d'], [new Date(2040, 0)], [{ days: 1 }], [{ until: '2040-01-01' }]])(
    'is not suspended by the options %j, which name no Date',
    async (options) => {
      const player = await backend.signUp();
      await expect(backend.admin.suspend(player.id, options)).rejects.toThrow('{until: <a Date>}');
      await player.ok('GET', '/v1/inbox');
    },
  );

  it('is told the end, and plays and scores again after it', async () => {
    const player = await backend.signUp();
    const until = new Date(backend.clock.time + DAY);
    await expect(backend.admin.suspend(player.id, { until: new Date(backend.clock.time) })).rejects.toThrow('future');
    await backend.admin.suspend(player.id, { until });
    expect((await player.call('GET', '/v1/inbox')).body.detail).toContain(until.toISOString());
    await backend.after(DAY, () => finish(backend, player, [1]));
    expect(await standing(player)).toBe(200);
  });
});

it("an operator's link code brings back a player who has no session left", async () => {
  const player = await backend.signUp();
  await player.ok('DELETE', `${ME}/sessions/${(await player.ok('GET', `${ME}/sessions`)).items[0].id}`);
  const { code } = await backend.admin.recover(player.id);
  expect((await backend.anyone.ok('POST', '/v1/sessions', { code })).player.id).toBe(player.id);
});

/** A player who has left every kind of trace. */
async function playerWithEverything() {
  const { host: player, guest: other, game } = await joinedDuel(backend);
  const [sub, mark] = [randomUUID(), randomUUID().slice(0, 8)];
  const marks = { name: `Name ${mark}`, label: `Label ${mark}`, by: `By ${mark}`, about: `About ${mark}` };
  await player.ok('PATCH', ME, { name: marks.name });
  const proof = { provider: 'acme', idToken: await issuers.acme.tokenFor(sub) };
  await player.ok('POST', `${ME}/identities`, proof);
  await player.ok('POST', `${ME}/recovery-key`);
  await secondDevice(backend, player);
  await player.act(game, 'save', { label: marks.label });
  await finish(backend, player, [1]);
  await Promise.all([
    report(player, other, { note: marks.by }),
    report(other, player, { note: marks.about }),
    block(player, other),
  ]);
  return { player, other, sub, proof, marks };
}

it("the export has all that is held on a player, over its pages, and no secret or other player's note", async () => {
  const { player, other, marks } = await playerWithEverything();
  await times(100, () => player.create({ mode: 'practice' }));
  const first = await player.ok('GET', `${ME}/export`);
  const second = await player.ok('GET', `${ME}/export?cursor=${first.nextCursor}`);
  expect(first).toMatchObject({
    player: {
      name: marks.name,
      hasRecoveryKey: true,
      sessions: [{ current: true }, {}],
      identities: [{ provider: 'acme' }],
      scores: [{ score: 10 }, {}, {}],
    },
    blocks: [{ id: other.id }],
    reports: [{ note: marks.by }],
  });
  expect(second).toEqual({
    games: [expect.anything(), expect.anything()],
    blocks: [],
    reports: [],
    ratings: [],
    data: [],
    friends: [],
    placings: [],
  });
  const whole = await backend.admin.export(player.id);
  expect(JSON.parse(JSON.stringify(whole.games))).toEqual([...first.games, ...second.games]);
  for (const text of [marks.about, sha256(player.token.split('.')[1])])
    expect(JSON.stringify([first, second, whole])).not.toContain(text);
});

it.each(['themselves', 'an operator'])(
  'a player deleted by %s leaves no name, label or note, and of an identity only its cooldown, and can start afresh',
  async (who) => {
    const { player, sub, proof, marks } = await playerWithEverything();
    const traces = async (texts) => {
      const stored = JSON.stringify(await Promise.all(TABLE_NAMES.map(backend.dump)));
      return texts.filter((text) => stored.includes(text));
    };
    const [texts, hashes] = [
      Object.values(marks),
      [sha256(`acme ${sub}`).slice(0, 32), `blocks#${player.id}`, `reports-by#${player.id}`],
    ];
    expect(await traces([...texts, ...hashes, sub])).toEqual([...texts, ...hashes]);

    await (who === 'themselves' ? player.ok('DELETE', ME) : backend.admin.delete(player.id));
    expect(await traces(texts)).toEqual([]);
    await backend.after(2 * MINUTE, backend.sweep);
    const [identityHash] = hashes;
    expect(await traces(hashes)).toEqual([identityHash]);
    expect((await backend.dump('Lists')).filter(({ list }) => list.includes(identityHash))).toMatchObject([
      { id: 'cooldown', expires: expect.any(Number) },
    ]);
    expect((await backend.anyone.ok('POST', '/v1/sessions', { ...proof, name: 'New' })).player.id).not.toBe(player.id);
  },
);
