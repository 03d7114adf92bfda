import { expect, it } from 'vitest';
import { awsError, isWrite, passThrough } from '../../bench/support/proxy.ts';
import { logTo } from '../../functions/platform/log.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { nearlyFinish, openSocket, startedDuel } from '../support/play.ts';

// The lines as CloudWatch would get them.
const lines = [];
const backend = useBackend({ proxied: true, log: logTo({ write: (line) => lines.push(line) }) });
const entries = () => lines.map((line) => JSON.parse(line));
const BUG = awsError(400, 'ValidationException');

const TEXT_FIELDS = 'timestamp level message requestId gameId playerId method path eventType error cause stack Backend';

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
