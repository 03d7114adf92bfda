/// <reference path="./dynalite.d.ts" />
import dynalite from 'dynalite';
import { Level } from 'level';
import { directTransport } from './direct-transport.ts';
import { listen, stopListening } from './listen.ts';

export interface Database {
  readonly url: string;
  readonly transport: ReturnType<typeof directTransport>;
  close(): Promise<void>;
}

// dynalite never closes a query's iterator, and each open one pins a snapshot. This closes it once it has been read.
const openValues = Level.prototype.values;
Level.prototype.values = function (this: Level, options: never) {
  const iterator = openValues.call(this, options);
  const next = iterator.next.bind(iterator);
  iterator.next = async () => (await next()) ?? iterator.close().then(() => undefined);
  return iterator;
} as typeof openValues;

/** LevelDB's lock is the operating system's, so it goes when its holder dies. dynalite would hide a failure to take it. */
export async function isLocked(path: string): Promise<boolean> {
  const level = new Level(path);
  try {
    await level.open();
    await level.close();
    return false;
  } catch (error) {
    const cause = (error as { cause?: NodeJS.ErrnoException }).cause ?? (error as NodeJS.ErrnoException);
    if (cause.code === 'LEVEL_LOCKED') return true;
    throw new Error(`Cannot open ${path}: ${cause.message}`);
  }
}

/** Starts the embedded DynamoDB on a free loopback port: on disk at `path`, or in memory without one. */
export async function startDatabase(path?: string): Promise<Database> {
  const server = dynalite({ path, createTableMs: 0 });
  // Its only clients are our own, and closing their idle connections would race with their next call.
  server.keepAliveTimeout = 0;
  return { url: await listen(server), transport: directTransport(server), close: () => stopListening(server) };
}
