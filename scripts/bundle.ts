// Builds dist/lambda/<function>, which the construct deploys, the web game inside the web function, the console inside
// the staff function, and the local server's viewer for the OpenAPI document.
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { build } from 'esbuild';
import { bundleFunction } from './lambda-bundle.ts';

const OUT = 'dist/lambda';

const FOR_BROWSERS = { bundle: true, minify: true, target: ['es2022', 'chrome111', 'firefox114', 'safari16.4'] };

/** `pictures` are copied under hashed names. */
async function bundleApp(folder: string, outdir: string, ...pictures: string[]): Promise<void> {
  const { metafile } = await build({
    entryPoints: ['main.tsx', 'styles/main.css', ...pictures].map((name) => `${folder}/${name}`),
    outdir,
    entryNames: 'assets/[name]-[hash]',
    loader: { '.svg': 'copy' },
    ...FOR_BROWSERS,
    format: 'esm',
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
  // A service worker's address must never change. The web function gives the icon its hashed name, as it does a deployer's logo.
  build({ ...FOR_BROWSERS, entryPoints: ['clients/web/service-worker.ts'], outdir: `${OUT}/web/public/assets` }),
  cp('clients/web/icon.svg', `${OUT}/web/public/icon.svg`),
  bundleApp('clients/console', `${OUT}/staff/public`, 'icon.svg'),
  cp('node_modules/rapidoc/dist/rapidoc-min.js', 'dist/reference/viewer.js'),
  cp('node_modules/rapidoc/LICENSE.txt', 'dist/reference/LICENSE.txt'),
]);
