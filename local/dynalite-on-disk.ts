/// <reference path="./dynalite.d.ts" />
// Starts dynalite on a LevelDB, and mends the way that dynalite uses that one database.
import type { Server } from 'node:http';
import dynalite from 'dynalite';
import { type BatchOperation, Level } from 'level';
import { guardLevel } from './level-guard.ts';

function mend(level: Level): void {
  const [get, values, batch] = [level.get.bind(level), level.values.bind(level), level.batch.bind(level)];
  /** dynalite reads a table's description for every call, so those of active tables are kept until they are written again. */
  const activeTables = new Map<string, unknown>();
  /** Most reads come from LevelDB's cache, which is less work than a trip to another thread. */
  function read(key: string): unknown {
    try {
      return level.getSync(key);
    } catch {
      // Unlike `getSync`, `get` waits for the database to open, and gives a failure the code that the guard looks for.
      return get(key);
    }
  }
  Object.assign(level, {
    async get(key: string) {
      const value = activeTables.get(key) ?? (await read(key));
      const status = (value as { TableStatus?: unknown } | undefined)?.TableStatus;
      if (status === 'ACTIVE') activeTables.set(key, value);
      // dynalite stores a new table as CREATING and then as ACTIVE, so a kill between the two would leave the table unusable
      // for good. A table that reads as missing is made again.
      return status === 'CREATING' ? undefined : value;
    },
    async batch(writes: BatchOperation<Level, string, string>[]) {
      await batch(writes);
      for (const { key } of writes) activeTables.delete(key);
    },
    // dynalite never closes a query's iterator, and each open one pins a snapshot. Close it once it has been read.
    values(options: object) {
      const iterator = values(options);
      const next = iterator.next.bind(iterator);
      return Object.assign(iterator, { next: async () => (await next()) ?? iterator.close().then(() => undefined) });
    },
  });
}

/**
 * dynalite makes its own Level and does not hand it out. So a getter on the class catches the instance when dynalite first
 * looks up `put`. The getter is gone before this function returns, and no other code runs in between.
 */
export function dynaliteOnDisk(path: string, onFailure: (error: Error) => void): Server {
  const removeGetter = () => Reflect.deleteProperty(Level.prototype, 'put');
  Object.defineProperty(Level.prototype, 'put', {
    configurable: true,
    get(this: Level) {
      removeGetter();
      mend(this);
      guardLevel(this, onFailure);
      return this.put;
    },
  });
  try {
    return dynalite({ path, createTableMs: 0 });
  } finally {
    removeGetter();
  }
}
