import { beforeAll, describe, expect, it } from 'vitest';
import { DAY } from '../../functions/platform/time.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { finish } from '../support/play.ts';

const backend = useBackend();
const BOARD = '/v1/leaderboards/ten-shot';
const read = (target) => backend.anyone.ok('GET', BOARD + target);
const rows = (entries) => entries.map(({ rank, player, score }) => `${rank} ${player.name} ${score}`);
const players = {};

beforeAll(async () => {
  for (const [name, sunk] of Object.entries({ Dee: [5], Bob: [1], Cy: [1], Ada: [1, 2] })) {
    backend.clock.time += 1_000;
    players[name] = await backend.signUp(name);
    await finish(backend, players[name], sunk);
  }
});

describe('the leaderboard', () => {
  it('ranks finished games with no call from the client, and shares a rank between equals', async () => {
    const { items, total } = await read('');
    expect([rows(items), total]).toEqual([['1 Ada 18', '2 Bob 10', '2 Cy 10', '4 Dee 2'], 4]);
  });

  it('can be cached', async () => {
    const { headers } = await backend.anyone.call('GET', BOARD);
    expect(headers.get('cache-control')).toBe('public, max-age=5');
    expect(
      (await backend.anyone.call('GET', BOARD, undefined, { headers: { 'if-none-match': headers.get('etag') } }))
        .status,
    ).toBe(304);
  });

  it('gives neighbours in board order', async () => {
    const { entry, above, below } = await read(`/players/${players.Cy.id}?around=2`);
    expect([rows(above), rows([entry]), rows(below)]).toEqual([['1 Ada 18', '2 Bob 10'], ['2 Cy 10'], ['4 Dee 2']]);
  });

  it('ranks friends among themselves, and ignores ids that have no entry', async () => {
    const { items, total } = await read(`?players=${players.Dee.id},%20${players.Cy.id},${players.Cy.id},nobody`);
    expect([rows(items), total]).toEqual([['1 Cy 10', '2 Dee 2'], 2]);
    expect(await read('?players=')).toEqual({ items: [], total: 0 });
  });

  it.each([
    ['?period=month', 400],
    ['?period=day&date=2026-02-30', 400],
    ['?period=day&date=%2B275760-09', 400],
    ['?period=day&date=-000001-01', 400],
    ['?period=week&date=9999-12-31', 400],
    ['?date=2026-06-03', 400],
    ['?cursor=AAAA', 400],
    [`?players=${'a,'.repeat(101)}`, 400],
    ['/players/nobody?around=26', 400],
    ['/players/nobody', 404],
    ['-2', 404],
  ])('refuses %s', async (target, status) => {
    expect((await backend.anyone.call('GET', BOARD + target)).status).toBe(status);
  });

  it('pages on past midnight, shows new names on past boards, and drops them after 90 days', async () => {
    const { nextCursor, startsAt, endsAt } = await read('?period=day&limit=2');
    expect([startsAt, endsAt]).toEqual(['2026-06-03T00:00:00.000Z', '2026-06-04T00:00:00.000Z']);
    backend.clock.time += DAY;
    await players.Dee.ok('PATCH', '/v1/players/me', { name: 'Deirdre' });
    expect(rows((await read(`?period=day&cursor=${nextCursor}`)).items)).toEqual(['2 Cy 10', '4 Deirdre 2']);
    expect((await read('?period=day')).total).toBe(0);
    expect(outcomeOf(await backend.anyone.call('GET', `${BOARD}?period=week&cursor=${nextCursor}`))).toBe(
      '400 invalid-request',
    );

    backend.clock.time = Date.parse(endsAt) + 90 * DAY - 1;
    expect((await read('?period=day&date=2026-06-03')).total).toBe(4);
    backend.clock.time += 1;
    expect(outcomeOf(await backend.anyone.call('GET', `${BOARD}?period=day&date=2026-06-03`))).toBe('404 not-found');
  });
});
