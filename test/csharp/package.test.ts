// The package as its users get it.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { launch, tempFolder } from '../support/cli.ts';
import { blocksOf } from '../support/samples.ts';
import { BUILD_OPTIONS, DOTNET_ENV, RUNTIMES } from './build.ts';
import { startServer } from './support.ts';

it("the guide's program builds on a copy of the package, and runs", async () => {
  const [folder, { url }] = [tempFolder(), await startServer()];
  cpSync('clients/csharp', folder, { recursive: true, filter: (path) => !path.endsWith('.build') });
  const [program] = blocksOf('docs/guides/unity-and-dotnet.md', 'csharp');
  writeFileSync(`${folder}/Samples~/Console/Program.cs`, program.replace('http://127.0.0.1:3000', url));
  const options = { command: RUNTIMES['.NET 8'], cwd: folder, env: { ...DOTNET_ENV, ArtifactsPath: '' } };
  expect(await launch(['build', 'Samples~/Console', ...BUILD_OPTIONS], options).done).toMatchObject({ code: 0 });
  const { stdout } = await launch(['.build/bin/ConsoleDuel/debug/ConsoleDuel.dll'], options).done;
  expect(stdout).toMatch(/The server was honest: True.\n1. Ada \d+\n$/);
});

it('each file and folder that Unity sees in git has a .meta of its own, and no .meta is left over', () => {
  const files = execFileSync('git', ['ls-files'], { cwd: 'clients/csharp', encoding: 'utf8' }).trim().split('\n');
  const metas = files.filter((path) => path.endsWith('.meta'));
  const seen = files.filter((path) => !metas.includes(path) && !path.includes('~/'));
  const withFolders = seen.flatMap((path) => path.split('/').map((_, at, parts) => parts.slice(0, at + 1).join('/')));
  expect(new Set(metas)).toEqual(new Set(withFolders.map((path) => `${path}.meta`)));
  const guids = metas.map((path) => /^guid: ([0-9a-f]{32})$/m.exec(readFileSync(`clients/csharp/${path}`, 'utf8'))[1]);
  expect(new Set(guids).size).toBe(metas.length);
});
