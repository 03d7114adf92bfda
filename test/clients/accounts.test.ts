import { expect, it } from 'vitest';
import { BattleshipClient } from '../../clients/sdk/index.ts';
import { useBackend } from '../support/backend.ts';
import { useIssuers } from '../support/issuer.ts';

const issuers = useIssuers(() => backend.clock.time, 'acme');
const backend = useBackend({ accounts: issuers.accounts });

/** A client whose every call is carried out three times, since its first two replies are lost. */
function unluckyClient() {
  let sent = 0;
  async function lossy(request) {
    const response = await fetch(request);
    if (++sent % 3 === 0) return response;
    await response.body?.cancel();
    throw new Error('lost');
  }
  return new BattleshipClient({ url: backend.url, fetch: lossy, backoffMs: 1 });
}

async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

it('every call about an account does its work once, though replies are lost', async () => {
  const [phone, tablet] = [unluckyClient(), unluckyClient()];
  const { player } = await phone.signUp('Unlucky');
  expect(await backend.admin.find('Unlucky')).toHaveLength(1);
  await tablet.signIn({ code: (await phone.createLinkCode()).code });
  expect([await tablet.me(), (await phone.sessions()).length]).toMatchObject([{ ...player, hasRecoveryKey: false }, 2]);

  await tablet.linkIdentity({ provider: 'acme', idToken: await issuers.acme.tokenFor('ada') });
  expect(await phone.identities()).toMatchObject([{ provider: 'acme' }]);
  await phone.unlinkIdentity('acme', { ifLastWayBack: 'proceed' });

  const { id } = await backend.signUp('Bob');
  await phone.block(id);
  await phone.report({ playerId: id, reason: 'name' });
  expect(await all(phone.exportMe())).toMatchObject([
    { player: { identities: [] }, blocks: await all(phone.blocks()), reports: [{}] },
  ]);
  await phone.unblock(id);
  expect(await all(phone.blocks())).toEqual([]);

  const recoveryKey = await phone.createRecoveryKey();
  expect((await backend.dump('Players')).find((item) => item.id === player.id).recoveryReceipts).toHaveLength(1);
  await phone.signOut((await phone.sessions())[1].id);
  await phone.signOut(undefined, { ifLastWayBack: 'proceed' });
  await expect(tablet.me()).rejects.toMatchObject({ code: 'unauthorized', field: undefined });
  await expect(tablet.signIn({ code: 'wrong' })).rejects.toMatchObject({ code: 'unauthorized', field: 'code' });
  expect([phone.token, (await phone.signIn(recoveryKey)).player]).toEqual([undefined, player]);
  await phone.deleteMe();
  expect([phone.token, await backend.admin.find('Unlucky')]).toEqual([undefined, []]);
});
