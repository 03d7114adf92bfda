import { expect, it } from 'vitest';
import { awsError, isWrite, passThrough } from '../../bench/support/proxy.ts';
import { ROUTES } from '../../functions/contract/routes.ts';
import { logTo } from '../../functions/platform/log.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { nearlyFinish, openSocket, startedDuel } from '../support/play.ts';

// The lines as CloudWatch would get them.
const lines = [];
const backend = useBackend({ proxied: true, log: logTo({ write: (line) => lines.push(line) }) });
const entries = () => lines.map((line) => JSON.parse(line));
const BUG = awsError(400, 'ValidationException');

const TEXT_FIELDS = 'timestamp level message requestId gameId playerId route id eventType error cause stack Backend';

function breakAfterFirstWrite() {
  let hasWritten = false;
  backend.proxy.intercept = async (call, forward) => {
    if (hasWritten) return BUG;
    hasWritten = isWrite(call);
    return forward();
  };
}

it('a bug is a 500 whose request id is in the log', async () => {
  const player = await backend.signUp();
  const game = await player.create();
  backend.proxy.intercept = async (call, forward) => (isWrite(call) ? BUG : forward());
  const answer = await player.attempt(game, 'shots', { row: 0, col: 0 });
  expect(outcomeOf(answer)).toBe('500 internal');
  expect(entries().at(-1)).toMatchObject({ level: 'ERROR', requestId: answer.body.requestId });
});

it('no log line has a token, a ticket, a fleet, a salt or anything that a player typed', async () => {
  const { first, second, game: duel } = await startedDuel(backend);
  const solo = await backend.signUp('A private name');
  const { game, lastShot } = await nearlyFinish(backend, solo, [1]);
  await solo.act(game, 'save', { label: 'A private label' });
  const { url, socket } = await openSocket(second);
  const states = [(await backend.peek(game)).game, ...(await backend.peek(duel)).game.sides];

  for (const provoke of [
    () => first.attempt(duel, 'shots', { row: 0, col: 0 }),
    () => solo.attempt(game, 'shots', lastShot),
    () => backend.sweep(),
    () => first.call('DELETE', '/v1/players/me'),
    () => solo.call('POST', '/v1/games', { mode: 'duel', opponent: 'friend' }),
  ]) {
    breakAfterFirstWrite();
    await provoke();
  }
  socket.send('{"type":"hello"}');
  await expect.poll(() => entries().at(-1).message).toBe('Socket event failed');
  backend.proxy.intercept = passThrough;

  // The test is only as good as the lines that it provoked.
  expect(entries().map(({ message }) => message)).toEqual(
    expect.arrayContaining([
      'Players not told',
      'Follow-up left for later',
      'Sweep failed',
      'Swept',
      'Cleanup left to the sweeper',
      'Request failed',
    ]),
  );
  for (const { _aws, ...fields } of entries()) {
    const unknown = Object.entries(fields).filter(
      ([name, value]) =>
        typeof value !== 'number' && !(typeof value === 'string' && TEXT_FIELDS.split(' ').includes(name)),
    );
    expect(unknown).toEqual([]);
  }
  const packed = (await backend.dump('Games')).flatMap(({ state = '' }) => state.match(/[\w-]{14,}/g) ?? []);
  const secrets = [
    ...[first, second, solo].map(({ token }) => token.split('.')[1]),
    new URL(url).searchParams.get('ticket'),
    ...states.map(({ salt }) => salt),
    ...packed,
    'horizontal',
    'A private',
  ];
  expect(secrets.filter((secret) => lines.join().includes(secret))).toEqual([]);
});

it('a failed request is logged by its route, with nothing from its path or its query', async () => {
  const player = await backend.signUp();
  const { invite } = await player.create({ mode: 'duel', opponent: 'friend' });
  const secrets = {
    '/v1/invites/{code}': invite,
    '/v1/shared/{code}': 'c0de'.repeat(10),
    '/v1/players/me/data/{key}': 'my-diagnosis',
  };
  const withCodes = Object.entries(ROUTES).filter(([, { path }]) =>
    /\{(?!id\}|playerId\}|board\}|provider\})/.test(path),
  );
  expect(new Set(withCodes.map(([, { path }]) => path))).toEqual(new Set(Object.keys(secrets)));
  backend.proxy.intercept = async () => BUG;
  for (const [route, { method, path }] of withCodes) {
    expect(
      outcomeOf(
        await player.call(method, path.replace(/\{\w+\}/, secrets[path]), method === 'PUT' ? { value: 1 } : undefined),
      ),
    ).toBe('500 internal');
    expect(lines.join()).not.toContain(secrets[path]);
    expect(entries().at(-1)).toMatchObject({ message: 'Request failed', route });
  }
});

it('a share code that is sent in place of an id is not logged either', async () => {
  const player = await backend.signUp();
  const code = 'feed'.repeat(10);
  backend.proxy.intercept = async () => BUG;
  expect(outcomeOf(await player.call('GET', `/v1/games/${code}?ticket=${code}`))).toBe('500 internal');
  expect(JSON.stringify(entries().at(-1))).not.toContain(code);
});
