// The actions of `battleship admin` that drive games, data and the service.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { CLI } from '../../bench/support/process.ts';
import { signUp } from '../support/api.ts';
import { beatIn } from '../support/arenas.ts';
import { battleship, launch, serve, tempFolder } from '../support/cli.ts';
import { ask } from '../support/friends.ts';
import { stacked } from '../support/play.ts';

async function start() {
  const data = tempFolder();
  const server = await serve('--data', data);
  async function admin(...args) {
    const { code, stdout, stderr } = await battleship(['admin', ...args, '--data', data]);
    return code === 0 ? stdout : `${code}: ${stderr}`;
  }
  return { data, server, admin, ada: await signUp(server.transport, 'Ada') };
}

it('makes a match, voids it, writes data and stops play, and audits each', async () => {
  const { server, admin, ada } = await start();
  const bob = await signUp(server.transport, 'Bob');
  const match = JSON.parse(await admin('match', ` ${ada.id.toUpperCase()} `, bob.id, '--rated', '--json'));
  for (const player of [ada, bob]) await player.act(await player.act(match, 'fleet', { ships: stacked() }), 'start');
  await ((await ada.get(match)).turn === 'you' ? ada : bob).act(match, 'shots', { row: 9, col: 9 });
  await bob.act(match, 'resign');
  expect(await admin('void', match.id, '--reason', 'Outage')).toMatch(/^Voided .*\nThis cannot be undone/);
  await admin('put-data', ada.id, 'server.skin', '"gold"', '--public');
  await admin('min-client', 'iOS', '1.4');
  await admin('maintenance', 'Back soon', '--until', '30 min');

  const [games, ratings, data, service, audit, ambiguous] = await Promise.all([
    admin('games', ada.id),
    admin('ratings', ada.id),
    admin('data', ada.id),
    admin('service'),
    admin('audit', '--json'),
    admin('suspend', ada.id, '--until', '1M'),
  ]);
  expect(games).toContain('won by "Ada" (resigned)  (voided)');
  expect(ratings).toContain('1500 (-162)  (voided)');
  expect(data).toBe('server.skin  v1  (public)  "gold"\n');
  expect(service).toMatch(/on until .* ios 1\.4/);
  expect(JSON.parse(audit).items.map(({ via, action }) => `${via} ${action}`)).toEqual(
    ['putService', 'putService', 'putData', 'voidGame', 'createMatch'].map((action) => `command ${action}`),
  );
  expect(ambiguous).toMatch(/^2: .*minutes or months/);
});

it('makes an arena, reads the competitions, and cancels it', async () => {
  const { server, admin, ada } = await start();
  const bob = await signUp(server.transport, 'Bob');
  const arena = JSON.parse(await admin('create-arena', 'Friday cup', ' 90 ', '--rated', '--json'));
  await beatIn(arena, ada, bob);
  await ask(ada, bob);
  const answers = await Promise.all(
    [
      ['arenas'],
      ['standings', arena.id],
      ['seasons'],
      ['ladder', '--season', 'current'],
      ['friends', bob.id],
      ['create-arena', 'Cup', 'soon'],
    ].map((args) => admin(...args)),
  );
  expect(answers).toEqual([
    expect.stringMatching(/"Friday cup" {2}classic {2}\(rated\) .* running {2}players 2/),
    `1.  ${ada.id}  "Ada"  won 1, lost 0\n2.  ${bob.id}  "Bob"  won 0, lost 1\n`,
    expect.stringMatching(/^\d{4}-\d\d {2}/),
    'Nobody is on this ladder.\n',
    `${ada.id}  "Ada"  received\n`,
    expect.stringMatching(/^2: .*takes a whole number/),
  ]);
  expect(await admin('cancel-arena', arena.id, '--yes')).toMatch(/^Cancelled/);
});

it.each([
  ['n', 200],
  ['y', 401],
])('at a terminal, delete asks first, and is answered %s', async (answer, status) => {
  const { data, ada } = await start();
  const asTerminal = 'data:text/javascript,process.stdin.isTTY = true';
  const { child, done } = launch(['--import', asTerminal, CLI, 'admin', 'delete', ada.id, '--data', data]);
  child.stdin.end(`${answer}\n`);
  expect((await done).stderr).toContain(`Delete "Ada" (${ada.id})`);
  expect((await ada.call('GET', '/v1/players/me/export')).status).toBe(status);
});

it("serve prints the staff's link on stderr, with the key that the data folder keeps", async () => {
  const data = tempFolder();
  for (let starts = 0, first; starts < 2; starts++) {
    const { child, output, done } = launch([CLI, 'serve', '--port', '0', '--data', data]);
    await expect.poll(() => output.stdout).toContain('Listening');
    const [, origin, key] = /^Staff console: (\S+)\/#(\S+)$/m.exec(output.stderr);
    first ??= key;
    expect([key, readFileSync(`${data}/staff-key`, 'utf8').trim(), output.stdout.includes(key)]).toEqual([
      first,
      first,
      false,
    ]);
    expect((await fetch(`${origin}/admin/v1/me`, { headers: { authorization: `Bearer ${key}` } })).status).toBe(200);
    child.kill('SIGINT');
    await done;
  }
});
