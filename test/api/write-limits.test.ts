import { expect, it } from 'vitest';
import { NO_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { ROUTES } from '../../functions/contract/routes.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { secondDevice, startedDuel } from '../support/play.ts';

const CHANGES = 4;
const backend = useBackend({ rateLimits: { ...NO_RATE_LIMITS, changes: CHANGES } });

it('every route that changes something declares a limit, but for shots', () => {
  const unlimited = Object.entries(ROUTES).filter(([, it]) => it.method !== 'GET' && !it.limit && !it.boundedBy);
  expect(unlimited.map(([id]) => id)).toEqual(['fire', 'fireSalvo']);
});

it.each([
  ['POST', '/v1/games/{game}/save', {}],
  ['DELETE', '/v1/games/{game}/save'],
  ['POST', '/v1/games/{game}/share'],
  ['DELETE', '/v1/games/{game}/share'],
  ['PUT', '/v1/games/{game}/fleet', { random: true }],
  ['PATCH', '/v1/players/me', { name: 'Eve' }],
  ['POST', '/v1/players/me/token'],
  ['POST', '/v1/players/me/link-codes'],
  ['POST', '/v1/players/me/recovery-key'],
  ['PUT', '/v1/players/me/blocks/{other}'],
  ['DELETE', '/v1/players/me/blocks/{other}'],
])('%s %s counts as a change', async (method, path, body) => {
  const [player, other] = [await backend.signUp(), await backend.signUp()];
  const game = await player.create({ mode: 'duel', opponent: 'computer' });
  const target = path.replace('{game}', game.id).replace('{other}', other.id);
  for (let change = 0; change < CHANGES; change++) await player.ok(method, target, body);
  const refusal = await player.call(method, target, body);
  expect([outcomeOf(refusal), refusal.body.detail]).toEqual(['429 rate-limited', expect.stringContaining('changes')]);
});

it('a player with no changes left can still shoot, resign, sign a device out and leave', async () => {
  const { first, game } = await startedDuel(backend);
  await secondDevice(backend, first);
  for (let change = 2; change < CHANGES; change++) await first.act(game, 'save');
  expect(outcomeOf(await first.attempt(game, 'save'))).toBe('429 rate-limited');
  await first.act(game, 'shots', { row: 0, col: 0 });
  await first.act(game, 'resign');
  const { items } = await first.ok('GET', '/v1/players/me/sessions');
  await first.ok('DELETE', `/v1/players/me/sessions/${items.find(({ current }) => !current).id}`);
  await first.ok('DELETE', '/v1/players/me');
});
