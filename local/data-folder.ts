import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Database, isLocked, startDatabase } from './database.ts';

/** How to reach the server that holds a data folder. */
export interface Holder {
  readonly url: string;
  readonly dynamodbUrl: string;
}

const databasePath = (folder: string) => join(resolve(folder), 'dynamodb');
const holderPath = (folder: string) => join(folder, 'server.json');

async function isHeld(folder: string): Promise<boolean> {
  await mkdir(folder, { recursive: true }).catch((error: Error) => {
    throw new Error(`Cannot use ${folder} as the data folder: ${error.message}`);
  });
  return isLocked(databasePath(folder));
}

const heldElsewhere = (folder: string) =>
  new Error(`The data folder ${folder} is held by another process. Stop that one, or pass another --data.`);

export async function openDataFolder(folder: string): Promise<Database> {
  if (await isHeld(folder)) throw heldElsewhere(folder);
  // A server that was killed leaves its address behind.
  await rm(holderPath(folder), { force: true });
  return startDatabase(databasePath(folder));
}

export const advertise = (folder: string, holder: Holder): Promise<void> =>
  writeFile(holderPath(folder), JSON.stringify(holder));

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
