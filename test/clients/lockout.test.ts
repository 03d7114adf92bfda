import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { BattleshipClient } from '../../clients/sdk/index.ts';
import { useBackend } from '../support/backend.ts';
import { useIssuers } from '../support/issuer.ts';

const issuers = useIssuers(() => backend.clock.time, 'acme', 'other');
const backend = useBackend({ accounts: issuers.accounts });
const REFUSE = { ifLastWayBack: 'refuse' } as const;

let warn;
beforeEach(() => {
  warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  return () => warn.mockRestore();
});

const newClient = (options?) => new BattleshipClient({ url: backend.url, ...options });
const link = async (client, provider) =>
  client.linkIdentity({ provider, idToken: await issuers[provider].tokenFor(randomUUID()) });
const addKey = (client) => client.createRecoveryKey();
const addDevice = async (client) => newClient().signIn({ code: (await client.createLinkCode()).code, label: 'Tablet' });

async function guest(options?) {
  const client = newClient(options);
  await client.signUp('Ada', { label: 'Phone' });
  return client;
}

it('waysBack lists what could sign the player in again', async () => {
  const client = await guest();
  expect(await client.waysBack()).toEqual({ hasRecoveryKey: false, identities: [], otherSessions: [] });
  await Promise.all([addKey(client), link(client, 'acme'), addDevice(client)]);
  expect(await client.waysBack()).toMatchObject({
    hasRecoveryKey: true,
    identities: [{ provider: 'acme' }],
    otherSessions: [{ label: 'Tablet' }],
  });
  expect((await client.sessions())[0].label).toBe('Phone');
});

describe.each([
  {
    call: 'signOut',
    prepare: () => {},
    act: (client, options?) => client.signOut(undefined, options),
    isDone: (client) => client.token === undefined,
    rescues: { 'a recovery key': addKey, 'an identity': (client) => link(client, 'acme'), 'another device': addDevice },
  },
  {
    call: 'unlinkIdentity',
    prepare: (client) => link(client, 'acme'),
    act: (client, options?) => client.unlinkIdentity('acme', options),
    isDone: async (client) => (await client.identities()).every(({ provider }) => provider !== 'acme'),
    rescues: { 'a recovery key': addKey, 'another identity': (client) => link(client, 'other') },
  },
])('$call, of the last way back,', ({ prepare, act, isDone, rescues }) => {
  async function atRisk(options?) {
    const client = await guest(options);
    await prepare(client);
    return client;
  }

  it('works by default, with a warning', async () => {
    const client = await atRisk();
    await act(client);
    expect([await isDone(client), warn.mock.calls]).toEqual([true, [[expect.stringContaining('for good')]]]);
  });

  it('works with no warning when told to proceed', async () => {
    const client = await atRisk();
    await act(client, { ifLastWayBack: 'proceed' });
    expect([await isDone(client), warn.mock.calls]).toEqual([true, []]);
  });

  it.each(Object.keys(rescues))('is refused on request, until the player has %s', async (rescue) => {
    const client = await atRisk();
    await expect(act(client, REFUSE)).rejects.toMatchObject({ code: 'last-way-back', retryable: false });
    expect(await isDone(client)).toBe(false);
    await rescues[rescue](client);
    await act(client, REFUSE);
    expect([await isDone(client), warn.mock.calls]).toEqual([true, []]);
  });

  it('goes on after a failed check only by default', async () => {
    const failingMe = (request) => (request.url.endsWith('/me') ? Promise.reject(new Error('lost')) : fetch(request));
    const client = await atRisk({ fetch: failingMe, backoffMs: 1 });
    await expect(act(client, REFUSE)).rejects.toMatchObject({ code: 'network' });
    expect(await isDone(client)).toBe(false);
    await act(client);
    expect(await isDone(client)).toBe(true);
  });
});

it('a misspelt choice is refused before anything is sent', async () => {
  const client = await guest();
  await expect(client.signOut(undefined, { ifLastWayBack: 'Refuse' })).rejects.toThrow('"Refuse"');
  expect((await client.me()).name).toBe('Ada');
});
