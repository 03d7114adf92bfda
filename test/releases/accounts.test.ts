import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { outcomeOf } from '../support/api.ts';
import { useIssuers } from '../support/issuer.ts';
import { ACCOUNT_KINDS, fillAccounts, ME } from './fill-accounts.ts';
import { MOMENTS, useFilledFolder } from './filled-folder.ts';
import { releasesSince } from './releases.ts';
import { adminOf, NOW } from './servers.ts';

const issuers = useIssuers(() => NOW, 'acme');
let config;

beforeAll(() => {
  const scratch = mkdtempSync(join(tmpdir(), 'battleship-'));
  config = join(scratch, 'config.json');
  writeFileSync(config, JSON.stringify(issuers.accounts));
  return () => rmSync(scratch, { recursive: true });
});

describe.each(releasesSince('9ad3ce3'))(
  'the accounts, blocks, reports and offers that release %s stored',
  (release) => {
    const folder = useFilledFolder(release, {
      fill: (...args) => fillAccounts(...args, issuers.acme),
      kinds: ACCOUNT_KINDS,
      flags: () => ['--config', config],
    });

    it('include every kind of item', () => expect(folder.missingKinds).toEqual([]));

    it.each(MOMENTS)('give on main the answers that the release gives, %s', async (_title, time) => {
      const { compare, count } = await folder.openBoth(time);
      const { players, tabletToken, shareCodes, invite, report, signUp } = folder.stored;
      for (const { id, token } of [...Object.values(players), { id: players.ada.id, token: tabletToken }]) {
        for (const path of ['', '/sessions', '/identities', '/blocks', '/export'])
          await compare(token, 'GET', ME + path);
        for (const path of ['/v1/inbox', '/v1/games?saved=true', `/v1/players/${id}`])
          await compare(token, 'GET', path);
      }
      expect(await compare(undefined, 'GET', `/v1/shared/${shareCodes.ofSaver}`)).toHaveProperty('winner');
      await compare(undefined, 'GET', `/v1/shared/${shareCodes.ofOther}`);
      await compare(undefined, 'GET', `/v1/invites/${invite}`);
      await compare(players.bob.token, ...report);
      if (time === NOW) expect(await compare(undefined, ...signUp)).toEqual(folder.stored.signedUp);
      expect(count()).toBeGreaterThan(50);
    });

    it("give on main what the release's operator is shown", async () => {
      const { servers } = await folder.openBoth();
      const { ada, rude, locked, suspended } = folder.stored.players;
      const shown = [ada, rude, locked, suspended].map(({ id }) => ['show', id]);
      for (const command of [['reports'], ['find', 'ADA'], ['export', ada.id], ...shown]) {
        const [then, now] = servers.map(({ checkout, data }) => adminOf(checkout, data)(...command));
        expect(Object.keys(then), command.join(' ')).not.toEqual([]);
        expect(now, command.join(' ')).toMatchObject(then);
      }
    });

    it('sign their player in by identity, link code and recovery key', async () => {
      const { as, bob } = await folder.open('.');
      const { players, identity, code, recoveryKey } = folder.stored;
      for (const proof of [identity, { code }, { recoveryKey }, { recoveryKey: recoveryKey.replaceAll('-', 'ー') }])
        expect((await as().ok('POST', '/v1/sessions', proof)).player.id).toBe(players.ada.id);
      expect(outcomeOf(await bob.call('POST', `${ME}/identities`, identity))).toBe('409 identity-taken');
    });

    it('keep their blocks, removed names, locks and suspensions, and let their offers be taken', async () => {
      const { ada, rude, locked, suspended } = await folder.open('.');
      const { players, challenge, invite } = folder.stored;
      const refusals = [
        await rude.call('POST', '/v1/games', { mode: 'duel', opponent: 'friend', playerId: players.ada.id }),
        await rude.call('PATCH', ME, { name: 'weiß und rude' }),
        await locked.call('PATCH', ME, { name: 'Free' }),
        await suspended.call('POST', '/v1/games', { mode: 'practice' }),
      ];
      expect(refusals.map(outcomeOf)).toEqual([
        '404 not-found',
        '422 name-refused',
        '422 name-refused',
        '403 suspended',
      ]);
      expect((await ada.act(challenge, 'accept')).status).toBe('placing');
      expect((await rude.ok('POST', '/v1/games/join', { invite })).status).toBe('placing');
    });

    it('are found by name, take a repeated report, and go with their player', async () => {
      const { bob, rude, data } = await folder.open('.');
      const { players, openReport } = folder.stored;
      const admin = adminOf('.', data);
      expect(admin('find', 'soren')).toMatchObject([{ id: players.bob.id }]);
      await bob.ok('POST', '/v1/reports', { playerId: players.rude.id, reason: 'other', note: 'Still' });
      expect(admin('reports')).toMatchObject([{ id: openReport.id, note: expect.stringMatching(/^Rude.*Still$/s) }]);
      await rude.ok('DELETE', ME);
      expect(admin('reports')).toEqual([]);
    });
  },
);
