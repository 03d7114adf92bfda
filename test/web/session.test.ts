import { expect, it, vi } from 'vitest';
import { ADA, openTab, problem } from './support.ts';

const CREDENTIALS = 'battleship:credentials';
const BOB = { player: { id: 'bob', name: 'Bob' }, token: 'bob.secret' };

it('a tab starts as the stored player, and follows a sign-in in another tab', async () => {
  const tab = await openTab({ stored: { [CREDENTIALS]: ADA } });
  expect([tab.identity.value, tab.client.token]).toEqual([ADA, ADA.token]);
  tab.writeFromAnotherTab(CREDENTIALS, BOB);
  expect([tab.identity.value, tab.client.token]).toEqual([BOB, BOB.token]);
});

it('a sign-up does not replace the player that another tab stored while it ran', async () => {
  const tab = await openTab();
  await tab.enter(async () => {
    tab.writeFromAnotherTab(CREDENTIALS, BOB);
    return ADA;
  });
  expect([tab.identity.value, tab.read(CREDENTIALS)]).toEqual([BOB, BOB]);
});

it.each([
  ["the API's 401 signs the player out, and keeps a copy of the token", () => problem(401, 'unauthorized'), null, ADA],
  [
    "a 401 about a provider's token leaves the player signed in",
    () => problem(401, 'unauthorized', { field: 'idToken' }),
    ADA,
    null,
  ],
  ["a proxy's 401 leaves the player signed in", () => new Response('Sign in', { status: 401 }), ADA, null],
])('%s', async (_title, answer, credentials, refused) => {
  const tab = await openTab({ stored: { [CREDENTIALS]: ADA }, answer });
  await expect(tab.client.account.me()).rejects.toMatchObject({ status: 401 });
  expect([tab.read(CREDENTIALS), tab.read('battleship:refused-credentials')]).toEqual([credentials, refused]);
});

it("another tab's new player never sees the last one's account", async () => {
  const answer = () => Response.json({ ...ADA.player, hasRecoveryKey: true });
  const tab = await openTab({ stored: { [CREDENTIALS]: ADA }, answer });
  await vi.advanceTimersByTimeAsync(1);
  expect(tab.account.result.value.hasRecoveryKey).toBe(true);
  tab.writeFromAnotherTab(CREDENTIALS, BOB);
  expect(tab.account.result).toBeUndefined();
});

it('a name that was changed elsewhere is fetched at the start, and on each return to the tab', async () => {
  let name = 'Eve';
  const tab = await openTab({ stored: { [CREDENTIALS]: ADA }, answer: () => Response.json({ id: 'ada', name }) });
  await vi.advanceTimersByTimeAsync(1);
  expect(tab.identity.value.player.name).toBe('Eve');
  name = 'Zoe';
  tab.comeBack();
  await vi.advanceTimersByTimeAsync(1);
  expect(tab.read(CREDENTIALS)).toEqual({ ...ADA, player: { id: 'ada', name: 'Zoe' } });
});
