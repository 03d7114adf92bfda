import { writeFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { spawnServer } from '../../bench/support/process.ts';
import { signUp } from '../support/api.ts';
import { tempFolder } from '../support/cli.ts';
import { playOut } from '../support/play.ts';
import { blocksOf } from '../support/samples.ts';
import { pack, run } from './support.ts';

const INSTALL = 'npm install --prefer-offline --no-audit --no-fund --no-package-lock';

// A process of its own, because the test runner has loaded and changed much already. It must also exit by itself.
const CHANGES_NOTHING = `
  import assert from 'node:assert/strict';
  import { createRequire } from 'node:module';
  const { Level } = createRequire(import.meta.url)('level');
  const shared = [Object, Function, Array, Promise, Date, Error, Level];
  const membersOf = (it) => Reflect.ownKeys(it).map((key) => [key, Object.getOwnPropertyDescriptor(it, key)]);
  const state = () => ({
    env: { ...process.env },
    listeners: process.eventNames().map((name) => [name, process.listenerCount(name)]),
    classes: shared.flatMap((it) => [it, it.prototype]).map(membersOf),
    functions: [Date, Math.random, setTimeout, setInterval, fetch],
    timers: process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout'),
  });
  const before = state();
  const { startTestServer } = await import('battleship-backend/testing');
  const servers = await Promise.all([startTestServer(), startTestServer({ now: '2030-01-01', seed: 1 })]);
  for (const server of servers) await server.advance(86_400_000).then(server.close);
  assert.deepEqual(state(), before);
  console.log('unchanged');`;

/** Installs the tarball with that Node's npm, and plays a game. Returns a function that runs a command in the same way. */
async function installAndPlay(major) {
  const folder = tempFolder();
  const env = {
    ...process.env,
    PATH: run(`bash scripts/node-tools.sh ${major}`, '.').trim() + delimiter + process.env.PATH,
  };
  const inFolder = (command) => run(command, folder, { env });
  expect(inFolder('node --version')).toMatch(`v${major}.`);
  writeFileSync(`${folder}/package.json`, '{"private": true}');
  // With --engine-strict, a dependency that has dropped this version of Node fails the install.
  inFolder(`${INSTALL} --engine-strict ${pack('.')}`);

  const server = await spawnServer(['serve', '--port', '0'], {
    command: 'node_modules/.bin/battleship',
    cwd: folder,
    env,
  });
  onTestFinished(() => server.stop());
  const game = await playOut(await signUp((target, init) => fetch(server.url + target, init)));
  expect(game.status).toBe('finished');
  return { folder, inFolder };
}

it("on Node 20, the package serves a game, and the guide's Jest test passes with no setup", {
  timeout: 900_000,
}, async () => {
  const { folder, inFolder } = await installAndPlay(20);
  inFolder(`${INSTALL} jest@30`);
  writeFileSync(`${folder}/servers.test.js`, blocksOf('docs/guides/test-your-client.md', 'js')[0]);
  expect(inFolder('node_modules/.bin/jest --no-colors 2>&1')).toMatch(/Tests: +1 passed/);
});

it('on Node 24, the package serves a game, and test servers leave the process as it was', {
  timeout: 900_000,
}, async () => {
  const { folder, inFolder } = await installAndPlay(24);
  writeFileSync(`${folder}/check.mjs`, CHANGES_NOTHING);
  expect(inFolder('node check.mjs')).toBe('unchanged\n');
});
