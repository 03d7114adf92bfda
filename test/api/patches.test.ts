import { diffApply, jsonPatchPathConverter } from 'just-diff-apply';
import { expect, it } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { openSocket, pointsOf, stacked, startedDuel, waterOf } from '../support/play.ts';

const backend = useBackend();
const bytesOf = (messages) => JSON.stringify(messages).length;

it.each([
  ['single shots', { fleet: [3, 2] }],
  ['an extra shot after a hit', { fleet: [3, 2], extraShot: true }],
])('patches rebuild every version of a duel with %s, and its ending comes whole', async (_title, rules) => {
  const { first, second, game } = await startedDuel(backend, rules);
  const [patched, whole] = [await openSocket(first, { patches: true }), await openSocket(first)];
  const ships = stacked(rules.fleet);
  const targets = new Map([first, second].map((it) => [it, [...waterOf(ships).slice(0, 5), ...pointsOf(ships)]]));
  let latest = await first.act(game, 'save', { label: 'Mine' });
  while (latest.status === 'playing') {
    const shooter = latest.turn === 'you' ? first : second;
    await shooter.act(game, 'shots', targets.get(shooter).shift());
    latest = await first.get(game);
  }
  for (const socket of [patched, whole]) await socket.pushed(({ status }) => status === 'finished');

  const [patches, games] = [patched.messages.slice(1, -1), whole.messages.slice(1, -1)];
  const held = structuredClone(game);
  const rebuilt = patches.map(({ gameId, from, version, patch }) => {
    expect([gameId, from]).toEqual([held.id, held.version]);
    diffApply(held, patch, jsonPatchPathConverter);
    expect(held.version).toBe(version);
    return structuredClone(held);
  });
  expect(rebuilt).toEqual(games.map((message) => message.game));
  expect(rebuilt.length).toBeGreaterThan(10);
  expect(bytesOf(patches)).toBeLessThan(bytesOf(games) / 2);
  expect(patched.messages.at(-1)).toEqual(whole.messages.at(-1));
});

it("a retried shot is pushed whole, since the first attempt's patch may or may not have arrived", async () => {
  const { first, second, game } = await startedDuel(backend);
  const { messages, pushed } = await openSocket(second, { patches: true });
  for (let tries = 0; tries < 2; tries++) await first.attempt(game, 'shots', { row: 9, col: 9 }, { key: 'k' });
  await pushed(({ incoming }) => incoming.length === 1);
  expect(messages.map(({ type }) => type)).toEqual(['ready', 'patch', 'game']);
});

it('a hello whose patches is not a boolean is refused', async () => {
  const { socket, next } = await openSocket(await backend.signUp(), { hello: false });
  socket.send('{"type":"hello","patches":"yes"}');
  expect((await next(({ type }) => type === 'error')).detail).toBe('patches must be true or false.');
});
