import { fork } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { builtRelease } from '../support/release.ts';
import { progress } from '../support/report.ts';
import { scratchFolder } from '../support/scratch.ts';
import type { Case, Side, Trials } from './case.ts';
import type { Order, Report } from './trial.ts';

/** In real time. Cases have cut-offs of their own, so this only catches one that hangs. */
const LIMIT_MS = 240_000;

// A trial runs without tsx, because its loader sends every `import()` to another thread, and the virtual clock cannot
// see that work.
const program = join(scratchFolder(), 'trial.mjs');
const entry = fileURLToPath(new URL('trial.ts', import.meta.url));
buildSync({
  entryPoints: [entry],
  outfile: program,
  bundle: true,
  platform: 'node',
  format: 'esm',
  mainFields: ['module', 'main'],
});

/** The process is ended with the result, so that work which was cut off cannot slow the next trial. */
function runTrial(side: Side, order: Order, limitMs = LIMIT_MS): Promise<unknown> {
  const child = fork(program, { execArgv: [], serialization: 'advanced' });
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  let limit: NodeJS.Timeout;
  return new Promise((resolve, reject) => {
    const fail = (cause: string) => reject(new Error(`${side}: ${cause}`));
    limit = setTimeout(() => fail(`cut off after ${limitMs / 1000} s`), limitMs);
    child.on('exit', () => fail('its process ended early'));
    child.on('message', (report: Report) => {
      if ('result' in report) return resolve(report.result);
      if ('error' in report) return fail(report.error);
      const [label, done, all] = report.progress;
      progress(`${order.name}, ${side}, ${label}`, done, all);
    });
    child.send(order);
  }).finally(() => {
    clearTimeout(limit);
    process.off('exit', kill);
    kill();
  });
}

export function trialsOf(
  { name, clock, limitMs }: Pick<Case, 'name' | 'clock' | 'limitMs'>,
  release: string,
): Trials<unknown, unknown> {
  const folderOf = (side: Side) => (side === 'main' ? '.' : builtRelease(release));
  const run = (side: Side, input: unknown) => runTrial(side, { name, clock, folder: folderOf(side), input }, limitMs);
  return {
    clock,
    run,
    // On the real clock the sides take turns, or each would slow the other.
    both: async (input) =>
      clock === 'virtual'
        ? Promise.all([run('release', input), run('main', input)])
        : [await run('release', input), await run('main', input)],
  };
}
