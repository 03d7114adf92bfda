import { beforeAll, describe, expect, it } from 'vitest';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';

const backend = useBackend();

describe('a code that is typed with another dash', () => {
  const DASHES = [...'\u30fc\uff70\u4e00\u3161\u0640\u2010\u2011\u2013\u2014\u2212\uff0d\u301c\u00ad\u02c9_'];
  const signIn = async (body) => (await backend.anyone.ok('POST', '/v1/sessions', body)).player.id;

  it.each(DASHES)('works with %s, as an invite, a link code and a recovery key', async (dash) => {
    const [host, guest] = [await backend.signUp(), await backend.signUp()];
    const { id, invite } = await host.create({ mode: 'duel', opponent: 'friend' });
    const typed = invite.slice(0, 4) + dash + invite.slice(4);
    expect((await guest.ok('POST', '/v1/games/join', { invite: typed })).id).toBe(id);

    const { code } = await host.ok('POST', '/v1/players/me/link-codes');
    expect(await signIn({ code: code.replaceAll('-', dash) })).toBe(host.id);
    const { recoveryKey } = await host.ok('POST', '/v1/players/me/recovery-key');
    expect(await signIn({ recoveryKey: recoveryKey.replaceAll('-', dash) })).toBe(host.id);
  });

  it('is refused if the dash stands in for one of its characters', async () => {
    const { recoveryKey } = await (await backend.signUp()).ok('POST', '/v1/players/me/recovery-key');
    const answer = await backend.anyone.call('POST', '/v1/sessions', { recoveryKey: `${recoveryKey.slice(0, -1)}ー` });
    expect([outcomeOf(answer), answer.body.detail]).toEqual([
      '401 unauthorized',
      expect.stringContaining('this has 47'),
    ]);
  });
});

describe("the operator's search", () => {
  const NAMES = 'Michał Michal Søren Weiß Οδυσσέας Işık Đặng Þóra Lætitia Иван Gʻulom 李小龍 Alice 🚢 ...'.split(' ');
  beforeAll(() => Promise.all(NAMES.map((name) => backend.signUp(name))));

  it.each([
    ['michal', 'Michal', 'Michał'],
    ['MICHAŁ', 'Michal', 'Michał'],
    ['soren', 'Søren'],
    ['WEISS', 'Weiß'],
    ['WEIẞ', 'Weiß'],
    ['ΟΔΥΣ', 'Οδυσσέας'],
    ['ΟΔΥΣΣΕΑΣ', 'Οδυσσέας'],
    ['ISIK', 'Işık'],
    ['dang', 'Đặng'],
    ['thora', 'Þóra'],
    ['laetitia', 'Lætitia'],
    ['ИВАН', 'Иван'],
    ['ivan', 'Иван'],
    ["G'ulom", 'Gʻulom'],
    ['ｓｏｒｅｎ', 'Søren'],
    ['李', '李小龍'],
    ['🚢', '🚢'],
    ['...', '...'],
    ['ship'],
  ])('for %s finds the right names', async (text, ...names) => {
    expect((await backend.admin.find(text)).map(({ name }) => name).sort()).toEqual(names);
  });
});
