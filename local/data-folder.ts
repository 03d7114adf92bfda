import { chmod, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { newSecret } from '../functions/platform/crypto.ts';
import { damaged, explain, heldElsewhere, noDatabase } from './data-errors.ts';
import { crash, type Database, isLocked, startDatabase } from './database.ts';
import { findMissingFile, hasDatabase } from './missing-files.ts';

/** How to reach the server that holds a data folder. */
export interface Holder {
  readonly url: string;
  readonly dynamodbUrl: string;
  /** Where to push to its sockets. An earlier release's server does not say. */
  readonly socketEndpoint?: string;
}

const databasePath = (folder: string) => join(resolve(folder), 'dynamodb');
const holderPath = (folder: string) => join(folder, 'server.json');

const explained = <T>(folder: string, work: Promise<T>): Promise<T> =>
  work.catch((error: Error) => Promise.reject(explain(folder, error)));

async function isHeld(folder: string): Promise<boolean> {
  // First, since trying the lock opens the database, which would make the loss permanent.
  const missing = await explained(folder, findMissingFile(databasePath(folder)));
  if (missing) throw damaged(folder, `in dynamodb, ${missing} is missing`);
  await explained(folder, mkdir(folder, { recursive: true }));
  return explained(folder, isLocked(databasePath(folder)));
}

/** For a command that has no use for a new, empty folder. */
export async function requireDatabase(folder: string): Promise<void> {
  if (!(await explained(folder, hasDatabase(databasePath(folder))))) throw noDatabase(folder);
}

/**
 * LevelDB passes over damage in its log, and reports it in a table. Opening the database, as `isHeld` does, moves the log's
 * writes into a table. If that fails they stay in the log, and the next start says why.
 */
async function emptyLog(folder: string): Promise<void> {
  await requireDatabase(folder)
    .then(() => isHeld(folder))
    .catch(() => {});
}

/** `onFailure` hears of a full disk or a damaged file that is met later. No call to the database returns after it. */
export async function openDataFolder(folder: string, onFailure: (error: Error) => void = crash): Promise<Database> {
  if (await isHeld(folder)) throw heldElsewhere(folder);
  // A server that was killed leaves its address behind.
  await explained(folder, rm(holderPath(folder), { force: true }));
  const database = await startDatabase(databasePath(folder), (error) => onFailure(explain(folder, error)));
  return { ...database, close: () => database.close().then(() => emptyLog(folder)) };
}

export const advertise = (folder: string, holder: Holder): Promise<void> =>
  explained(folder, writeFile(holderPath(folder), JSON.stringify(holder)));

/** The key to the local server API. It is kept, so that a script or a bookmark goes on working after a restart. */
export async function staffKeyOf(folder: string): Promise<string> {
  const path = join(folder, 'staff-key');
  // The flag makes the file if it is missing, and leaves a key that is there.
  const kept = (await explained(folder, readFile(path, { encoding: 'utf8', flag: 'a+' }))).trim();
  if (kept && !/^[\w-]{16,256}$/.test(kept))
    throw new Error(`${path} must hold 16 to 256 letters, digits, - or _. Delete the file to get a new key.`);
  const key = kept || newSecret();
  await explained(folder, chmod(path, 0o600));
  if (!kept) await explained(folder, writeFile(path, `${key}\n`));
  return key;
}

/** The running server that holds the folder, if any. One that is still starting gets a moment to finish. */
export async function findHolder(folder: string): Promise<Holder | undefined> {
  for (let tries = 0; tries < 50; tries++) {
    if (!(await isHeld(folder))) return undefined;
    const holder = await readFile(holderPath(folder), 'utf8')
      .then((text) => JSON.parse(text) as Holder)
      .catch(() => undefined);
    if (holder) return holder;
    await sleep(100);
  }
  throw heldElsewhere(folder);
}
