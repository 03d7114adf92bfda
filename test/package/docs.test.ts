import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { CLI } from '../../bench/support/process.ts';
import { startServer } from '../../local/server.ts';
import { synthesise } from '../stack/synth.ts';
import { configWith } from '../support/backend.ts';
import { launch, tempFolder } from '../support/cli.ts';
import { blocksOf, makeSampleFolder, PAGES } from '../support/samples.ts';
import { run } from './support.ts';

const samplesIn = (language) =>
  PAGES.flatMap((page) => blocksOf(page, language).map((code, index) => ({ page, number: index + 1, code })));

const programs = samplesIn('ts');
const curlScripts = samplesIn('sh').filter(({ code }) => code.includes('curl'));
const commands = samplesIn('sh').flatMap(({ code }) => code.replaceAll('\\\n', '').split('\n'));
const withoutComment = (line) => line.replace(/ +#.*/, '');
const distinctCommands = [...new Set(commands.map(withoutComment))];
const deployments = distinctCommands.filter((line) => line.startsWith('npx cdk deploy'));
// A command that names a stack's tables cannot run on a data folder.
const localCommands = distinctCommands.filter(
  (line) => /^npm run (-s )?(battleship|play) /.test(line) && !/--tables|--into/.test(line),
);

async function expectSuccess(command, args, options?) {
  const { child, done } = launch(args, { command, ...options });
  child.stdin.end();
  const { code, stdout, stderr } = await done;
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

const USUAL_URL = 'http://127.0.0.1:3000';

/** Points a sample that calls the local server at a new one. */
async function withOwnServer(code) {
  if (!code.includes(USUAL_URL)) return code;
  const server = await startServer({ config: configWith({}) });
  onTestFinished(server.close);
  return code.replaceAll(USUAL_URL, server.url);
}

// `it.each` passes on an empty list, so the tests below would not notice if the samples were no longer found.
it.each(Object.entries({ programs, curlScripts, deployments, localCommands }))('finds %s to run', (_, samples) => {
  expect(samples).not.toEqual([]);
});

it.each(['docs/guides/', 'docs/reference/'])('finds TypeScript samples in %s', (folder) => {
  expect(programs.filter(({ page }) => page.startsWith(folder))).not.toEqual([]);
});

describe('the TypeScript samples', () => {
  const folders = new Map();
  const fileOf = ({ page, number }) => join(folders.get(page), `sample-${number}.ts`);
  afterAll(() => {
    for (const folder of folders.values()) rmSync(folder, { recursive: true });
  });

  // One run of the compiler serves them all, since it takes far longer to load the CDK's types than to check a sample.
  beforeAll(() => {
    for (const sample of programs) {
      if (!folders.has(sample.page)) folders.set(sample.page, makeSampleFolder(sample.page));
      writeFileSync(fileOf(sample), sample.code);
    }
    const options = '--strict --skipLibCheck --module nodenext --target es2022 --rootDir test-results';
    run(`node_modules/.bin/tsc ${options} ${programs.map(fileOf).join(' ')}`, '.');
  });

  it.each(programs)('sample $number of $page runs', async (sample) => {
    const compiled = fileOf(sample).replace(/ts$/, 'js');
    writeFileSync(compiled, await withOwnServer(readFileSync(compiled, 'utf8')));
    await expectSuccess('node', [compiled], {
      cwd: dirname(compiled),
      env: { ...process.env, CDK_OUTDIR: tempFolder() },
    });
  });
});

it.each(curlScripts)('shell sample $number of $page gets no error from curl', async ({ code }) => {
  const stdout = await expectSuccess('bash', ['-euc', await withOwnServer(code)]);
  expect(stdout).toContain('"result"');
  expect(stdout).not.toContain('"code"');
});

// test/long/synth.test.ts runs the CDK's own command, which takes far longer than the stack does.
it.each(deployments)('`%s` synthesises', (line) => {
  expect(line).toMatch(/^npx cdk deploy( -c \w+=\S+)*$/);
  const context = Object.fromEntries([...line.matchAll(/-c (\w+)='?([^\s']+)/g)].map((match) => match.slice(1)));
  expect(synthesise(context).template.Outputs).toHaveProperty('ApiUrl');
});

it.each(localCommands)('`%s` runs', async (line) => {
  const args = line
    .replace(/^npm run (-s )?(battleship )?/, '')
    .split(' ')
    .filter((word) => word !== '--');
  const data = tempFolder();
  if (args[0] === 'admin') onTestFinished((await startServer({ data })).close);
  await expectSuccess('node', [CLI, ...args, '--data', data]);
});
