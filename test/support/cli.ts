import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { CLI, spawnServe } from '../../bench/support/process.ts';

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function launch(args, { command = process.execPath, ...options } = {}) {
  const child = spawn(command, args, options);
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  child.stdin.on('error', () => {});
  return { child, output, done: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

export function battleship(args, input = '') {
  const { child, done } = launch([CLI, ...args]);
  child.stdin.end(input);
  return done;
}

export async function serve(...args) {
  const server = await spawnServe(...args);
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...server, transport: (target, init) => fetch(server.url + target, init) };
}

/** What `serve` wrote to stderr, apart from the link that it always prints. */
export const withoutStaffLink = (stderr) => stderr.replace(/^Staff console: .*\n/m, '');
