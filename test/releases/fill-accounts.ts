import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { playOut } from '../support/play.ts';
import { FRIEND, wonDuel } from './fill.ts';
import { adminOf, databaseOf, NOW, serveFrom, signUpAll } from './servers.ts';

export const ME = '/v1/players/me';

export const ACCOUNT_KINDS = {
  Players: [
    ...['sessions', 'linkCodes', 'recoveryHash', 'identities', 'canRepeatSignUp', 'silentSockets', 'duels'],
    ...['suspension', 'removedNames', 'isNameLocked', 'cleanup', 'report#', 'resolvedAt'],
  ],
  Games: ['share0', 'share1', 'failedOffers', 'milestone'],
  Transient: ['sign-up#', 'link#'],
  Lists: [
    ...['identity#', 'blocks#', 'reports', 'reports-by#', 'reports-about#'],
    ...['duels#', 'saved#', 'reminders#', 'walks#', 'backfill'],
  ],
};

async function waysToSignIn(server, { ada }, issuer) {
  const identity = { provider: 'acme', idToken: await issuer.tokenFor('ada') };
  await ada.ok('POST', `${ME}/identities`, identity);
  const linkCode = async () => (await ada.ok('POST', `${ME}/link-codes`)).code;
  const { token: tabletToken } = await server.as().ok('POST', '/v1/sessions', { code: await linkCode() });
  const { recoveryKey } = await ada.ok('POST', `${ME}/recovery-key`);
  const signUp = ['POST', '/v1/players', { name: 'Unsure' }, { key: randomUUID() }];
  const signedUp = await server.as().ok(...signUp);
  return { identity, tabletToken, recoveryKey, code: await linkCode(), signUp, signedUp };
}

async function moderation({ ada, bob, rude, locked, suspended }, admin) {
  await ada.ok('PUT', `${ME}/blocks/${rude.id}`);
  const { id: gameId } = await wonDuel(bob, rude);
  const report = ['POST', '/v1/reports', { playerId: rude.id, reason: 'name', gameId, note: 'Rude 🙁' }, { key: 'k' }];
  const openReport = await bob.ok(...report);
  admin('resolve', (await ada.ok('POST', '/v1/reports', { playerId: locked.id, reason: 'other' })).id);
  admin('rename', rude.id, 'Sailor');
  admin('rename', locked.id, 'Michał', '--lock');
  admin('suspend', suspended.id, '--until', '7d');
  return { report, openReport };
}

async function offersAndShares({ ada, bob, locked }) {
  const finished = await wonDuel(ada, bob);
  await ada.act(finished, 'save', { label: 'Kept' });
  await bob.ok('DELETE', `/v1/games/${(await ada.act(finished, 'rematch')).id}`);
  const shareCodes = {
    ofSaver: (await ada.act(finished, 'share')).code,
    ofOther: (await bob.act(finished, 'share')).code,
  };
  const challenge = await bob.create({ ...FRIEND, playerId: ada.id });
  return { shareCodes, challenge, invite: (await locked.create(FRIEND)).invite };
}

/** A deletion notes how far it has come only among games that are over a minute old. */
async function deleteWithOldGame(release, data, player) {
  const earlier = await serveFrom(release, ['--dynamodb', databaseOf(data)], NOW - 3_600_000);
  await playOut(earlier.as(player.token));
  await earlier.stop();
  await player.ok('DELETE', ME);
}

/** Has the running `server` of a release store what accounts, moderation, offers and sharing keep. */
export async function fillAccounts(release, server, data, issuer) {
  const players = await signUpAll(server, {
    ada: 'Ada',
    bob: 'Søren',
    rude: 'Weiß Ünd Rude',
    locked: 'Locked',
    suspended: 'Suspended',
    leaving: 'Leaving',
  });
  await deleteWithOldGame(release, data, players.leaving);
  const stored = {
    players,
    ...(await waysToSignIn(server, players, issuer)),
    ...(await moderation(players, adminOf(release, data))),
    ...(await offersAndShares(players)),
  };
  // This socket never says hello.
  await once(
    new WebSocket((await players.bob.ok('POST', '/v1/socket-tickets')).url).on('error', () => {}),
    'open',
  );
  return stored;
}
