import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OFFLINE, type ServerProcess, spawnServer } from './process.ts';

Object.assign(process.env, OFFLINE);

const root = mkdtempSync(join(tmpdir(), 'battleship-bench-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
process.on('SIGINT', () => process.exit(130));

/** An empty folder that is deleted when the benchmark ends. */
export const scratchFolder = (): string => mkdtempSync(join(root, 'run-'));

export const spawnDatabase = (): Promise<ServerProcess> =>
  spawnServer(['--import', 'tsx', 'bench/support/database-server.ts', scratchFolder()]);
