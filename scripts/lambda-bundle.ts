import { build } from 'esbuild';

/** Bundles one handler, AWS SDK included, into `<outdir>/index.mjs` and the chunks that it loads on first use. */
export async function bundleFunction(entry: string, outdir: string): Promise<void> {
  await build({
    entryPoints: { index: entry },
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    minify: true,
    // functions/platform/stack-trace.ts reads these, so that a logged stack names source files.
    sourcemap: true,
    sourcesContent: false,
    format: 'esm',
    splitting: true,
    platform: 'node',
    // Lambda runs Node 24. The lower target lets the very same files run in the tests on Node 20.
    target: 'node20',
    // CommonJS inside an ES module would throw "Dynamic require" on load.
    mainFields: ['module', 'main'],
    logLevel: 'warning',
  });
}
