// Adds the CommonJS form of each export to dist, and then makes dist/client-package from the SDK and the engine.
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import main from '../package.json' with { type: 'json' };

const CLIENT = 'dist/client-package';

/** Each is one file. Jest cannot `require` an ES module, and some dependencies are nothing else, so those go inside. */
async function bundleCommonJs(): Promise<void> {
  const outputs = Object.values(main.exports).flatMap((entry) =>
    typeof entry === 'string' ? [] : entry.require.default,
  );
  await build({
    entryPoints: outputs.map((output) => output.replace('./dist/', '').replace(/cjs$/, 'ts')),
    outbase: '.',
    outdir: 'dist',
    outExtension: { '.js': '.cjs' },
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'es2022',
    // dynalite and level load files of their own at run time, and ws looks for optional packages.
    external: [...Object.keys(main.peerDependencies), '@aws-sdk/*', '@smithy/*', 'dynalite', 'level', 'ws'],
    // Jest refuses `import()` in CommonJS unless Node has an experimental flag.
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': '__filename' },
  });
}

/** TypeScript refuses a CommonJS program the types of an ES module, even when they are the same. */
async function copyTypesForCommonJs(): Promise<void> {
  for (const file of await readdir('dist', { recursive: true })) {
    if (!file.endsWith('.d.ts')) continue;
    const types = await readFile(`dist/${file}`, 'utf8');
    await writeFile(`dist/${file.replace(/ts$/, 'cts')}`, types.replace(/(["']\.[\w./-]+)\.ts(["'])/g, '$1.cjs$2'));
  }
}

async function makeClientPackage(): Promise<void> {
  const { './sdk': sdk, './engine': engine } = main.exports;
  const manifest = {
    name: 'battleship-client',
    version: main.version,
    description: 'The SDK and the rules engine for battleship-backend, for browsers, Node and React Native',
    private: true,
    type: 'module',
    sideEffects: false,
    main: sdk.require.default,
    types: sdk.require.types,
    exports: { '.': sdk, './engine': engine, './package.json': './package.json' },
    typesVersions: { '*': { engine: [engine.require.types] } },
    dependencies: {
      '@noble/hashes': main.dependencies['@noble/hashes'],
      'just-diff-apply': main.dependencies['just-diff-apply'],
      'openapi-fetch': main.dependencies['openapi-fetch'],
    },
  };
  for (const folder of ['dist/clients/sdk', 'dist/functions/engine'])
    await cp(folder, `${CLIENT}/${folder}`, { recursive: true, filter: (path) => !/[\\/]flat\./.test(path) });
  await writeFile(
    `${CLIENT}/README.md`,
    `# ${manifest.name}\n\n${manifest.description}. Its manual is docs/reference/clients.md in battleship-backend.\n`,
  );
  await writeFile(`${CLIENT}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
}

await rm(CLIENT, { recursive: true, force: true });
await Promise.all([bundleCommonJs(), copyTypesForCommonJs()]);
await makeClientPackage();
