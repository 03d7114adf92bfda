import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { serve, tempFolder } from '../support/cli.ts';
import { CLIENT_PACKAGE, install, pack, run } from './support.ts';

const tool = (name) => resolve('node_modules/.bin', name);

describe.each(['.', CLIENT_PACKAGE])('the package in %s', (folder) => {
  it('passes publint and @arethetypeswrong/cli', () => {
    const tarball = pack(folder);
    expect(run(`${tool('publint')} run ${tarball} --strict --level warning`, '.')).toContain('All good');
    expect(run(`${tool('attw')} ${tarball} --no-definitely-typed --no-emoji --format ascii`, '.')).toContain(
      'No problems found',
    );
  });
});

const PLAY = `
  import { BattleshipClient, history } from 'battleship-client';
  import { Board } from 'battleship-client/engine';
  export async function play(url: string) {
    const client = new BattleshipClient({ url });
    await client.signUp('Zoë');
    let game = await client.createGame({ mode: 'ten-shot' });
    for (let col = 0; game.status === 'playing'; col++) ({ game } = await client.fire(game, { row: 0, col }));
    const proof = await client.verify(game);
    return [proof.ok && proof.coverage, game.salt.length, history(game).length > 4, new Board().gameOver()].join();
  }`;
const PLAYED = 'whole,32,true,true';

it('the client package is small, and works in each kind of program', async () => {
  const folder = tempFolder();
  writeFileSync(`${folder}/package.json`, '{"private": true}');
  install(folder, pack(CLIENT_PACKAGE));
  const files = readdirSync(`${folder}/node_modules`, { recursive: true });
  expect(files.filter((file) => /aws|\.node$/.test(file))).toEqual([]);
  expect(files.reduce((bytes, file) => bytes + statSync(`${folder}/node_modules/${file}`).size, 0)).toBeLessThan(3e6);

  const { url } = await serve('--data', tempFolder());
  for (const name of ['play.ts', 'play.mts']) writeFileSync(`${folder}/${name}`, PLAY);
  const compile = (options) => run(`${tool('tsc')} --strict --target es2022 ${options}`, folder);
  compile('--module preserve --moduleResolution bundler --noEmit play.ts');
  compile('--module commonjs --moduleResolution node --noEmit play.ts');
  compile('--module node16 play.ts play.mts');
  const node = (code) => run(`node --no-experimental-require-module -e "${code}.then(console.log)"`, folder).trim();
  expect(node(`require('./play.js').play('${url}')`)).toBe(PLAYED);
  expect(node(`import('./play.mjs').then(({ play }) => play('${url}'))`)).toBe(PLAYED);

  // Only the globals that React Native has had for years: no TextEncoder, URL, crypto, Buffer or process.
  const { outputFiles } = await build({
    entryPoints: [`${folder}/play.ts`],
    bundle: true,
    write: false,
    globalName: 'app',
  });
  const globals = { fetch, Request, Response, Headers, FormData, AbortController, setTimeout, clearTimeout };
  expect(await runInNewContext(`${outputFiles[0].text}; app.play('${url}')`, globals)).toBe(PLAYED);
});

it('a stock `cdk init` app with the construct compiles, and passes its own Jest test', { timeout: 900_000 }, () => {
  const folder = `${tempFolder()}/my-game`;
  run(
    `mkdir ${folder} && cd ${folder} && ${tool('cdk')} init app --language typescript --generate-only --no-notices`,
    '.',
  );
  install(folder, pack('.'));
  const edit = (file, change) => writeFileSync(`${folder}/${file}`, change(readFileSync(`${folder}/${file}`, 'utf8')));
  edit('lib/my-game-stack.ts', (code) =>
    `import { BattleshipBackend } from 'battleship-backend/cdk';\n${code}`.replace(
      /super\(.*/,
      "$& new BattleshipBackend(this, 'Game');",
    ),
  );
  // The template's test comes commented out, and looks for a queue.
  edit('test/my-game.test.ts', (code) =>
    code
      .replace(/^\/\/ (example|.*uncomment).*$/gm, '')
      .replace(/^\/\//gm, '')
      .replace(/'AWS::SQS::Queue', \{[^}]*/, "'AWS::Lambda::Function', { Handler: 'index.handler' "),
  );
  run('npm run build', folder);
  expect(run('npm test 2>&1', folder, { env: { ...process.env, NO_COLOR: '1' } })).toMatch(/Tests: +1 passed/);
  expect(readFileSync(`${folder}/test/my-game.test.ts`, 'utf8')).toMatch(/^ +template\.hasResourceProperties/m);
});
