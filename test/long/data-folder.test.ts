import { existsSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLI } from '../../bench/support/process.ts';
import { caller, signUp, times } from '../support/api.ts';
import { battleship, launch, serve, tempFolder, withoutStaffLink } from '../support/cli.ts';

const COMMANDS = [['serve', '--port', '0'], ['play'], ['scores'], ['admin', 'check']];

const oneLine = (text) => expect.stringMatching(new RegExp(`^battleship: .*${text}.*\n$`));
const refusal = (text) => ({ code: 1, stdout: '', stderr: oneLine(text) });

/** Runs a command that should refuse to start. A server that starts all the same is stopped. */
function attempt(args, launcher = (args) => launch([CLI, ...args])) {
  const { child, done } = launcher(args);
  child.stdout.once('data', () => child.kill());
  child.stdin.end();
  return done;
}

const contentsOf = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => {
    const stats = statSync(join(folder, name));
    return [name, stats.mtimeMs, stats.isFile() && readFileSync(join(folder, name), 'base64')];
  });

/** A folder with a player in a table, and another in the log. */
async function usedFolder() {
  const data = tempFolder();
  const players = [];
  for (const signal of ['SIGTERM', 'SIGKILL']) {
    const server = await serve('--data', data);
    players.push(await signUp(server.transport));
    await server.stop(signal);
  }
  const folder = join(data, 'dynamodb');
  const file = (part) =>
    join(
      folder,
      readdirSync(folder).find((name) => name.includes(part)),
    );
  return { data, file, tokens: players.map(({ token }) => token) };
}

async function expectSignedUp(data, tokens) {
  const { transport } = await serve('--data', data);
  for (const token of tokens) await caller(transport, token).ok('GET', '/v1/players/me');
}

describe('a damaged data folder', () => {
  it('is refused by every command, untouched, and is whole again with the file back', async () => {
    const { data, file, tokens } = await usedFolder();
    const current = file('CURRENT');
    const bytes = readFileSync(current);
    for (const name of [current, file('LOCK'), file('LOG')]) rmSync(name);
    const before = contentsOf(data);
    for (const command of COMMANDS) {
      expect(await attempt([...command, '--data', data])).toEqual(refusal('CURRENT is missing. Restore it'));
    }
    expect(contentsOf(data)).toEqual(before);
    writeFileSync(current, bytes);
    await expectSignedUp(data, tokens);
  });

  it('is refused in one line, and keeps its data, whichever file is hurt', async () => {
    const { data, file, tokens } = await usedFolder();
    const halve = (path) => truncateSync(path, statSync(path).size >> 1);
    for (const [part, hurt] of [
      ['CURRENT', truncateSync],
      ['MANIFEST', rmSync],
      ['MANIFEST', halve],
      ['.ldb', rmSync],
      ['.log', rmSync],
      ['.ldb', halve],
    ]) {
      const path = file(part);
      const bytes = readFileSync(path);
      hurt(path);
      expect(await attempt([...COMMANDS[0], '--data', data]), part).toEqual(refusal('is damaged: '));
      writeFileSync(path, bytes);
    }
    await expectSignedUp(data, tokens);
  });
});

it('admin refuses a folder with no database, and makes nothing', async () => {
  const parent = tempFolder();
  for (const action of [['check'], ['ban', 'someone']]) {
    for (const data of [parent, join(parent, 'typo')]) {
      expect(await battleship(['admin', ...action, '--data', data])).toEqual(refusal('no database in'));
    }
  }
  expect(readdirSync(parent)).toEqual([]);
});

describe.skipIf(!existsSync('/bin/sh'))('a disk with no room', () => {
  /** A limit on each file's size, in blocks of 512 bytes, stands in for it. */
  const withRoom = (blocks) => (args) =>
    launch(['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, CLI, ...args], { command: '/bin/sh' });
  const FULL = 'Cannot write to the data folder .* size limit';

  it.each([0, 1, 8])('stops a first start at %i blocks in one line, and the next one works', async (blocks) => {
    const data = tempFolder();
    expect(await attempt([...COMMANDS[0], '--data', data], withRoom(blocks))).toEqual(refusal(FULL));
    await signUp((await serve('--data', data)).transport);
  });

  it('stops every command in one line, and loses nothing', async () => {
    const { data, tokens } = await usedFolder();
    for (const command of COMMANDS) {
      expect(await attempt([...command, '--data', data], withRoom(0))).toEqual(refusal(FULL));
    }
    await expectSignedUp(data, tokens);
  });

  it('stops a busy server in one line, and every acknowledged write is kept', async () => {
    const data = tempFolder();
    const { output, done } = withRoom(100)([...COMMANDS[0], '--no-rate-limits', '--data', data]);
    await expect.poll(() => output.stdout).toContain('\n');
    const [url] = /http\S+/.exec(output.stdout);
    const tokens = [];
    await times(16, async () => {
      for (;;) {
        const player = await signUp((target, init) => fetch(url + target, init)).catch(() => undefined);
        if (!player) return;
        tokens.push(player.token);
      }
    });
    const { code, stderr } = await done;
    expect([code, withoutStaffLink(stderr)]).toEqual([1, oneLine(FULL)]);
    expect(tokens.length).toBeGreaterThan(16);
    await expectSignedUp(data, tokens);
  });
});
