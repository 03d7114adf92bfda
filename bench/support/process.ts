import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Keeps every process that a test or a benchmark starts away from AWS's metadata service, and quiet. */
export const OFFLINE = {
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
  CDK_DISABLE_CLI_TELEMETRY: 'true',
};

export interface ServerProcess {
  readonly url: string;
  readonly child: ChildProcess;
  /** Resolves to the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Starts a program, and waits until it prints `Listening on <url>`. */
export async function spawnServer(
  args: string[],
  { command = process.execPath, cwd = '.', env = {} } = {},
): Promise<ServerProcess> {
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, ...OFFLINE, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  // Every server prints its staff link, which would bury the warnings.
  createInterface({ input: child.stderr }).on(
    'line',
    (line) => line.startsWith('Staff console:') || console.error(line),
  );
  const exited = once(child, 'exit');
  const killOnExit = () => child.kill('SIGKILL');
  process.once('exit', killOnExit);
  async function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    process.off('exit', killOnExit);
    child.kill(signal);
    return (await exited)[0];
  }
  for await (const line of createInterface({ input: child.stdout })) {
    const [, url] = /^Listening on (\S+)/.exec(line) ?? [];
    if (!url) continue;
    child.stdout.resume();
    return { url, child, stop };
  }
  throw new Error(`${command} ${args.join(' ')} ended before it was listening.`);
}

export const CLI = 'dist/bin/battleship.js';

export const spawnServe = (...args: string[]): Promise<ServerProcess> =>
  spawnServer([CLI, 'serve', '--port', '0', ...args]);
