import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { useIssuers } from '../support/issuer.ts';

const issuers = useIssuers(() => backend.clock.time, 'acme');
const backend = useBackend({ accounts: issuers.accounts });
const ME = '/v1/players/me';

const signUp = async (label, key?) =>
  backend.as((await backend.anyone.ok('POST', '/v1/players', { name: 'Ada', label }, { key })).token);
const signIn = async (body) => backend.as((await backend.anyone.ok('POST', '/v1/sessions', body)).token);
const labelsOf = async (player) => (await player.ok('GET', `${ME}/sessions`)).items.map(({ label }) => label);
const newProof = async () => ({ provider: 'acme', idToken: await issuers.acme.tokenFor(randomUUID()) });

it('each way of signing in labels its session, and a label outlasts a new token', async () => {
  const [phone, proof] = [await signUp('Phone'), await newProof()];
  await phone.ok('POST', `${ME}/identities`, proof);
  await signIn({ code: (await phone.ok('POST', `${ME}/link-codes`)).code, label: 'Tablet' });
  await signIn({ ...(await phone.ok('POST', `${ME}/recovery-key`)), label: 'Laptop' });
  await signIn({ ...proof, label: 'Watch' });
  await signIn(proof);
  const renewed = backend.as((await phone.ok('POST', `${ME}/token`)).token);
  const labels = ['Phone', 'Tablet', 'Laptop', 'Watch', undefined];
  expect(await labelsOf(renewed)).toEqual(labels);
  expect((await renewed.ok('GET', `${ME}/export`)).player.sessions.map(({ label }) => label)).toEqual(labels);
});

it('a sign-up with an idempotency key, and a first sign-in, label their sessions', async () => {
  const players = [
    await signUp('Phone', randomUUID()),
    await signIn({ ...(await newProof()), name: 'Bob', label: 'Tablet' }),
  ];
  expect(await Promise.all(players.map(labelsOf))).toEqual([['Phone'], ['Tablet']]);
});

it.each([
  [' Zoe\u0308’s phone\n', 'Zoë’s phone'],
  ['x'.repeat(40), 'x'.repeat(40)],
  ['📱'.repeat(40), '📱'.repeat(40)],
  [' ', undefined],
])('the label %j is kept as %j', async (typed, kept) => expect(await labelsOf(await signUp(typed))).toEqual([kept]));

it.each([
  ['x'.repeat(41), 'at most 40 characters'],
  [`x${'\u0301'.repeat(200)}`, 'at most 256 bytes'],
  ['a\u001b[2Jb', 'control'],
])('the label %j is refused', async (label, reason) => {
  for (const [path, body] of [
    ['/v1/players', { name: 'Ada', label }],
    ['/v1/sessions', { code: '23456789AB', label }],
  ]) {
    const answer = await backend.anyone.call('POST', path, body);
    expect([outcomeOf(answer), answer.body.detail]).toEqual([
      '400 invalid-request',
      expect.stringMatching(`label .*${reason}`),
    ]);
  }
});

it('a rename with a label is refused', async () => {
  const answer = await (await signUp('Phone')).call('PATCH', ME, { name: 'Bob', label: 'Tablet' });
  expect([outcomeOf(answer), answer.body.detail]).toEqual(['400 invalid-request', expect.stringContaining('label')]);
});

it.each([
  ['session ends', async (player) => `${ME}/sessions/${(await player.ok('GET', `${ME}/sessions`)).items[0].id}`],
  ['player is deleted', () => ME],
])('a label is erased when its %s', async (_title, pathFor) => {
  const label = randomUUID();
  const player = await signUp(label);
  const isStored = async () => JSON.stringify(await backend.dump('Players')).includes(label);
  expect(await isStored()).toBe(true);
  await player.ok('DELETE', await pathFor(player));
  expect(await isStored()).toBe(false);
});
