import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLI } from '../../bench/support/process.ts';
import packageJson from '../../package.json' with { type: 'json' };
import { launch, serve, tempFolder } from '../support/cli.ts';
import { blocksOf, sampleFolder } from '../support/samples.ts';

const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

async function expectSuccess(command, args, options?) {
  const { child, done } = launch(args, { command, ...options });
  child.stdin.end();
  const { code, stdout, stderr } = await done;
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

describe.each(PAGES)('%s', (page) => {
  it('links only to files that exist, and names only scripts that exist', () => {
    const text = readFileSync(page, 'utf8');
    const links = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target));
    expect(links.filter((path) => !existsSync(path))).toEqual([]);
    const scripts = [...text.matchAll(/npm run (?:-s )?([\w:]+)/g)].map(([, name]) => name);
    expect(scripts.filter((name) => !packageJson.scripts[name])).toEqual([]);
    // The package is not published: these would fetch a stranger's.
    expect(text).not.toMatch(/npx battleship|npm (i|install) battleship/);
  });

  it.each(blocksOf(page, 'ts'))('TypeScript sample %# compiles and runs', async (code) => {
    const { url } = await serve('--data', tempFolder());
    const file = join(sampleFolder(page), 'sample.ts');
    writeFileSync(file, code.replaceAll('http://127.0.0.1:3000', url));
    await expectSuccess('node_modules/.bin/tsc', [
      '--strict',
      '--skipLibCheck',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      '--rootDir',
      dirname(file),
      file,
    ]);
    await expectSuccess('node', [file.replace(/ts$/, 'js')], {
      cwd: dirname(file),
      env: { ...process.env, CDK_OUTDIR: tempFolder() },
    });
  });

  it.each(blocksOf(page, 'sh').filter((code) => code.includes('curl')))(
    'curl sample %# gets no error',
    async (code) => {
      const { url } = await serve('--data', tempFolder());
      const stdout = await expectSuccess('bash', ['-euc', code.replaceAll('http://127.0.0.1:3000', url)]);
      expect(stdout).toContain('"result"');
      expect(stdout).not.toContain('"code"');
    },
  );

  const commands = blocksOf(page, 'sh').flatMap((code) => code.replaceAll('\\\n', '').split('\n'));

  it.each(commands.filter((line) => line.startsWith('npx cdk deploy')))('`%s` synthesises', async (line) => {
    await expectSuccess('bash', ['-c', line.replace('deploy', `synth --quiet --build true --output ${tempFolder()}`)]);
  });

  // A command that names a stack's tables cannot run on a data folder.
  it.each(commands.filter((line) => /^npm run (-s )?(battleship|play) /.test(line) && !/--tables|--into/.test(line)))(
    '`%s` runs',
    async (line) => {
      const args = line
        .replace(/ +#.*/, '')
        .replace(/^npm run (-s )?(battleship )?/, '')
        .split(' ')
        .filter((word) => word !== '--');
      const data = tempFolder();
      if (args[0] === 'admin') await serve('--data', data);
      await expectSuccess('node', [CLI, ...args, '--data', data]);
    },
  );
});
