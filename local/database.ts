/// <reference path="./dynalite.d.ts" />
import dynalite from 'dynalite';
import { Level } from 'level';
import { directTransport } from './direct-transport.ts';
import { dynaliteOnDisk } from './dynalite-on-disk.ts';
import { listen, stopListening } from './listen.ts';

export interface Database {
  readonly url: string;
  readonly transport: ReturnType<typeof directTransport>;
  close(): Promise<void>;
}

/** The databases that this process has open. Trying the lock of one of these would release that lock. */
const openPaths = new Set<string>();

export function crash(error: Error): never {
  throw error;
}

/** LevelDB's lock is the operating system's, so it goes when its holder dies. dynalite would hide a failure to take it. */
export async function isLocked(path: string): Promise<boolean> {
  if (openPaths.has(path)) return true;
  const level = new Level(path);
  try {
    await level.open();
    await level.close();
    return false;
  } catch (error) {
    if ((error as { cause?: NodeJS.ErrnoException }).cause?.code === 'LEVEL_LOCKED') return true;
    throw error;
  }
}

/**
 * Starts the embedded DynamoDB on a free loopback port: on disk at `path`, or in memory without one. `onFailure` hears of a
 * full disk or a damaged file, and no call to the database returns after that.
 */
export async function startDatabase(path?: string, onFailure: (error: Error) => void = crash): Promise<Database> {
  const server = path ? dynaliteOnDisk(path, onFailure) : dynalite({ createTableMs: 0 });
  if (path) openPaths.add(path);
  // Its only clients are our own, and closing their idle connections would race with their next call.
  server.keepAliveTimeout = 0;
  const close = () => stopListening(server).finally(() => path && openPaths.delete(path));
  return { url: await listen(server), transport: directTransport(server), close };
}
