import { expect, it } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { useIssuers } from '../support/issuer.ts';
import { across, startedDuel } from '../support/play.ts';
import { setStaffScene } from '../support/staff-scene.ts';

const issuers = useIssuers(() => backend.clock.time, 'acme');
const backend = useBackend({ accounts: issuers.accounts });

it('no answer, event, log or audit entry holds a token, a key, or the hash of one', async () => {
  const { player, rival, steps } = await setStaffScene(backend);
  const idToken = await issuers.acme.tokenFor('rude');
  await player.ok('POST', '/v1/players/me/identities', { provider: 'acme', idToken });
  const { recoveryKey } = await player.ok('POST', '/v1/players/me/recovery-key');
  const { code } = await player.ok('POST', '/v1/players/me/link-codes');
  const { invite } = await player.create({ mode: 'duel', opponent: 'friend' });
  const stored = (await backend.dump('Players')).find(({ id }) => id === player.id);
  const secrets = [
    player.token,
    rival.token,
    idToken,
    recoveryKey,
    code,
    invite,
    backend.staffKey,
    stored.recoveryHash,
  ];
  secrets.push(stored.secret, ...stored.identities.map(({ hash }) => hash));

  const seen = [];
  for (const [id, input] of Object.entries(steps)) {
    const answer = await backend.staff.perform(id, input);
    if (id === 'createLinkCode') secrets.push(answer.code);
    else seen.push(answer);
  }
  seen.push(await backend.staff.perform('listAudit'), await backend.newEvents(), backend.logs);
  const text = JSON.stringify(seen);
  expect(secrets.filter((secret) => typeof secret !== 'string')).toEqual([]);
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
});

/** What staff can read about a player and their game, and its events, with ids and times taken out. */
async function staffView(game, player) {
  const { perform } = backend.staff;
  const answers = [await perform('getGame', { id: game.id })];
  for (const id of ['getPlayer', 'listGames']) answers.push(await perform(id, { id: player.id }));
  answers.push(await perform('listAudit', { playerId: player.id }));
  const events = (await backend.newEvents()).map((event) => JSON.stringify(event).replace(/[\da-f]{16,}/g, 'id'));
  return JSON.stringify(answers).replace(/[\da-f]{16,}/g, 'id') + events.sort();
}

it('a match in play reads the same wherever its ships are', async () => {
  async function viewWith(ships) {
    await backend.follow();
    const players = [await backend.signUp(), await backend.signUp()];
    const match = await backend.staff.perform('createMatch', {
      playerIds: players.map(({ id }) => id),
      rules: { fleet: [2] },
    });
    for (const player of players) await player.act(await player.act(match, 'fleet', { ships }), 'start');
    const { first } = await players[0].get(match);
    if (first !== 'you') return backend.newEvents().then(() => viewWith(ships));
    await players[0].act(match, 'shots', { row: 9, col: 9 });
    return staffView(match, players[0]);
  }
  await backend.newEvents();
  expect(await viewWith([across(0, 0, 2)])).toBe(await viewWith([across(4, 5, 2)]));
});

it.each([false, true])(
  'a ten-shot game in play, with debug %s, reads the same wherever its ships are',
  async (debug) => {
    async function view() {
      const player = await backend.signUp();
      return staffView(await player.create({ mode: 'ten-shot', debug }), player);
    }
    await backend.newEvents();
    expect(await view()).toBe(await view());
  },
);

it('the fleets show once the duel has ended', async () => {
  const { first, game } = await startedDuel(backend, { fleet: [2] });
  const shown = async () => JSON.stringify(await backend.staff.perform('getGame', { id: game.id }));
  await first.act(game, 'shots', { row: 9, col: 9 });
  expect(await shown()).not.toContain('horizontal');
  await first.act(game, 'resign');
  expect(await shown()).toContain('horizontal');
});
