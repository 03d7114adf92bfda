import { transformSync } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { awsError, passThrough } from '../../bench/support/proxy.ts';
import { TABLE_NAMES } from '../../functions/platform/storage/tables.ts';
import { DAY, MINUTE } from '../../functions/platform/time.ts';
import { outcomeOf, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { holdCall, startedDuel } from '../support/play.ts';
import { blocksOf } from '../support/samples.ts';

const backend = useBackend({ proxied: true });

const pair = () => times(2, () => backend.signUp('Rude'));
const report = (reporter, { id }, more?, options?) =>
  reporter.ok('POST', '/v1/reports', { playerId: id, reason: 'name', ...more }, options);
const openAbout = async ({ id }) => (await backend.admin.reports()).filter(({ playerId }) => playerId === id);
const eventsAbout = async ({ id }) =>
  (await backend.newEvents()).filter(({ playerId, reportId }) => reportId && playerId === id);
const writesReport = (call) => call.input.Item?.id.S.startsWith('report#');

describe('repeated reports of one player by another', () => {
  it('are one open report with one event, even when they come at once', async () => {
    const [reporter, player] = await pair();
    const answers = [...(await times(8, () => report(reporter, player))), await report(reporter, player)];
    const [open, ...others] = await openAbout(player);
    expect([others, open.note]).toEqual([[], undefined]);
    expect(answers.map(({ id }) => id)).toEqual(Array(9).fill(open.id));
    expect(await eventsAbout(player)).toMatchObject([{ reportId: open.id }]);
  });

  it('are one report when the second comes between the claim and the report of the first', async () => {
    const [reporter, player] = await pair();
    const { reached, release } = holdCall(backend.proxy, writesReport);
    const first = report(reporter, player);
    await reached;
    const second = await reporter.call('POST', '/v1/reports', { playerId: player.id, reason: 'name' });
    release();
    expect(outcomeOf(second)).toBe('409 conflict');
    expect((await first).id).toBe((await report(reporter, player)).id);
  });

  it('keep what is new in the latest five, for the operator and in the export', async () => {
    const [reporter, player] = await pair();
    const first = await report(reporter, player, { note: 'First' }, { key: 'k' });
    for (const note of ['a', 'b', 'c', 'd', 'e', 'e']) await report(reporter, player, { reason: 'other', note });
    await backend.admin.rename(player.id, 'Ruder');
    await report(reporter, player);
    const note = [
      'First',
      ...['b', 'c', 'd', 'e'].map((said) => `Reported again as "Rude", for other. ${said}`),
      'Reported again as "Ruder", for name.',
    ].join('\n\n');
    expect(await openAbout(player)).toMatchObject([{ ...first, note, playerName: 'Rude' }]);
    expect((await reporter.ok('GET', '/v1/players/me/export')).reports).toEqual([{ ...first, note }]);
    expect((await report(reporter, player, { note: 'First' }, { key: 'k' })).id).toBe(first.id);
  });

  it.each([
    ['has been resolved', (made) => backend.admin.resolve(made.id)],
    ['has expired', () => (backend.clock.time += 366 * DAY)],
  ])('make a new report once the open one %s', async (_title, close) => {
    const [reporter, player] = await pair();
    const first = await report(reporter, player);
    await close(first);
    const second = await report(reporter, player);
    expect(second.id).not.toBe(first.id);
    expect(await openAbout(player)).toMatchObject([second]);
  });

  it('do not keep a report open that an operator is resolving', async () => {
    const [reporter, player] = await pair();
    const { id } = await report(reporter, player);
    const { reached, release } = holdCall(backend.proxy, writesReport);
    const resolving = backend.admin.resolve(id);
    await reached;
    await report(reporter, player, { note: 'More' });
    release();
    await resolving;
    expect((await backend.admin.show(player.id)).reports).toMatchObject([
      { note: expect.stringContaining('More'), resolvedAt: expect.any(String) },
    ]);
  });

  it('go through after a call that failed halfway and was never retried', async () => {
    const [reporter, player] = await pair();
    backend.proxy.intercept = async (call, forward) =>
      writesReport(call) ? awsError(500, 'InternalServerError') : forward();
    expect((await reporter.call('POST', '/v1/reports', { playerId: player.id, reason: 'name' })).status).toBe(503);
    backend.proxy.intercept = passThrough;
    const made = await backend.after(2 * MINUTE, () => report(reporter, player));
    expect(await openAbout(player)).toMatchObject([made]);
  });
});

it('reports by other players, and about other players, stay apart', async () => {
  const [ada, bob, cy] = await times(3, () => backend.signUp());
  const made = [await report(ada, bob), await report(cy, bob), await report(ada, cy), await report(bob, ada)];
  expect(new Set(made.map(({ id }) => id)).size).toBe(4);
});

it.each([0, 1])('deleting player %i of a report leaves nothing that names the report', async (index) => {
  const players = await pair();
  const { id } = await report(...players);
  await backend.admin.delete(players[index].id);
  expect(JSON.stringify(await Promise.all(TABLE_NAMES.map(backend.dump)))).not.toContain(id);
});

describe('the onReport example in docs/guides/moderate-players.md', () => {
  /** Runs the example on each new report about the player, and gives what it told the staff. */
  async function runExample(player) {
    const example = blocksOf('docs/guides/moderate-players.md', 'ts').find((sample) => sample.includes('onReport'));
    const { code } = transformSync(example, { loader: 'ts', format: 'cjs' });
    const [module, told] = [{}, []];
    const load = new Function('module', 'require', 'console', code);
    load(module, () => ({ createAdmin: () => backend.admin }), { warn: (line) => told.push(line) });
    const events = await eventsAbout(player);
    expect(events).not.toEqual([]);
    for (const detail of events) await module.exports.onReport({ detail });
    return told;
  }

  it('does nothing to a player whom ten new accounts report', async () => {
    const player = await backend.signUp('Honest');
    await times(10, async () => report(await backend.signUp(), player));
    expect(await runExample(player)).toEqual([]);
    expect(await backend.admin.show(player.id)).toMatchObject({ name: 'Honest', nameLocked: false, suspended: false });
  });

  it('tells the staff of a report by an account that is a month old and has played', async () => {
    const { first, second, game } = await startedDuel(backend, { fleet: [1] });
    await first.act(game, 'shots', { row: 0, col: 0 });
    const [idle, player] = await pair();
    await report(second, player);
    backend.clock.time += 30 * DAY;
    await report(idle, player);
    const { id } = await report(first, player);
    expect(await runExample(player)).toEqual([expect.stringContaining(id)]);
  });
});
