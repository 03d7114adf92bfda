// Builds dist/lambda/<function>, which the construct deploys, the web game inside the web function, the console inside
// the staff function, and the local server's viewer for the OpenAPI document.
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { build } from 'esbuild';
import { bundleFunction } from './lambda-bundle.ts';

const OUT = 'dist/lambda';

async function bundleApp(folder: string, outdir: string): Promise<void> {
  const { metafile } = await build({
    entryPoints: [`${folder}/main.tsx`, `${folder}/styles/main.css`, `${folder}/icon.svg`],
    outdir,
    entryNames: 'assets/[name]-[hash]',
    loader: { '.svg': 'copy' },
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['es2022', 'chrome111', 'firefox114', 'safari16.4'],
    metafile: true,
  });
  const paths = new Map(Object.keys(metafile.outputs).map((file) => [extname(file), `/assets/${basename(file)}`]));
  const page = await readFile(`${folder}/index.html`, 'utf8');
  await mkdir(outdir, { recursive: true });
  await writeFile(
    `${outdir}/index.html`,
    page.replace(/\/assets\/hashed(\.\w+)/g, (_, extension) => paths.get(extension)!),
  );
}

await rm(OUT, { recursive: true, force: true });
await Promise.all([
  ...['api', 'socket', 'follower', 'sweeper', 'web', 'staff'].map((name) =>
    bundleFunction(`functions/${name}.ts`, `${OUT}/${name}`),
  ),
  bundleApp('clients/web', `${OUT}/web/public`),
  bundleApp('clients/console', `${OUT}/staff/public`),
  cp('node_modules/rapidoc/dist/rapidoc-min.js', 'dist/reference/viewer.js'),
  cp('node_modules/rapidoc/LICENSE.txt', 'dist/reference/LICENSE.txt'),
]);
