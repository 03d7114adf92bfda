import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { spawnServer } from '../../bench/support/process.ts';
import { tempFolder } from '../support/cli.ts';
import { install, run } from './support.ts';

const PLAY = `
  import { BattleshipClient, verify } from 'battleship-backend/client';
  import { Board } from 'battleship-backend/engine';
  const client = new BattleshipClient({ url: process.argv[2]! });
  await client.signUp('Ada');
  let game = await client.createGame({ mode: 'ten-shot' });
  const { commitment = '' } = game;
  for (let col = 0; game.status === 'playing'; col++) ({ game } = await client.fire(game, { row: 0, col }));
  console.log(verify(game, commitment).ok, (await client.score(game)).rank, new Board().gameOver());
  // @ts-expect-error
  void (() => client.createGame({ mode: 'chess' }));`;

const APP = `
  import { App, Stack } from 'aws-cdk-lib';
  import { BattleshipBackend } from 'battleship-backend/cdk';
  const app = new App({ outdir: 'cdk.out' });
  new BattleshipBackend(new Stack(app, 'Mine'), 'Game', { corsOrigins: ['https://example.com'] });
  app.synth();`;

/** The URL is of a copy of the working tree, so that what is tested is what is about to be committed. */
function gitUrl() {
  const repo = tempFolder();
  run(
    `git ls-files -z --cached --others --exclude-standard | tar --null --ignore-failed-read -T - -c | tar -x -C ${repo}`,
    '.',
  );
  run('git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm snapshot', repo);
  return `git+file://${repo}`;
}

// npm builds and packs a git dependency, so this covers the tarball's contents too. node-versions.test.ts installs a tarball.
it('installed from a git URL, it serves, plays and synthesises in an empty folder', { timeout: 900_000 }, async () => {
  const folder = tempFolder();
  writeFileSync(`${folder}/package.json`, '{"private": true, "type": "module"}');
  install(folder, gitUrl());

  // The CDK is not installed yet, so neither command can be loading it.
  expect(run('ls node_modules', folder)).not.toContain('aws-cdk-lib');
  expect(run('npx --no battleship -- play practice', folder, { input: 'n\n' })).toContain(
    'You need a ship of length 3',
  );
  const server = await spawnServer(['serve', '--port', '0'], {
    command: 'node_modules/.bin/battleship',
    cwd: folder,
  });
  onTestFinished(() => server.stop());
  const [script] = /\/assets\/main-\w+\.js/.exec(await (await fetch(server.url)).text());
  expect([(await fetch(server.url + script)).status, (await fetch(`${server.url}/v1/openapi.json`)).status]).toEqual([
    200, 200,
  ]);

  // packaging.test.ts installs these from the registry, so links are enough here.
  mkdirSync(`${folder}/node_modules/@types`, { recursive: true });
  for (const name of ['aws-cdk-lib', 'constructs', '@types/node'])
    symlinkSync(resolve('node_modules', name), `${folder}/node_modules/${name}`);
  writeFileSync(`${folder}/play.ts`, PLAY);
  // CommonJS, as `cdk init` makes it.
  writeFileSync(`${folder}/app.cts`, APP);
  const tsc = resolve('node_modules/.bin/tsc');
  run(`${tsc} --strict --skipLibCheck --module nodenext --target es2022 play.ts app.cts`, folder);
  expect(
    run(`node play.js ${server.url}`, folder, { env: { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined } }),
  ).toBe('true 1 true\n');
  run('node --no-experimental-require-module app.cjs', folder);
  const required = ['client', 'sdk', 'engine', 'admin'].map(
    (name) => `Object.keys(require('battleship-backend/${name}'))`,
  );
  expect(run(`node --no-experimental-require-module -p "[${required}].join()"`, folder)).toMatch(
    /BattleshipClient.*BattleshipClient.*Board.*createAdmin/,
  );
  expect(readFileSync(`${folder}/cdk.out/Mine.template.json`, 'utf8').match(/AWS::Lambda::Function"/g)).toHaveLength(5);
});
