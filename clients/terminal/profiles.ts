import { createHash } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { BattleshipClient, type Credentials, isError, type Player } from '../sdk/index.ts';
import { VERSION } from '../words/version.ts';
import type { Terminal } from './terminal.ts';

const SIGNED_OUT = 'This computer was signed out, so you are a new player. battleship link brings the old one back.';

export interface SignedIn {
  readonly client: BattleshipClient;
  readonly player: Player;
}

/** The people who play at this computer: a token for each name and server, each in a file of its own. */
export class Profiles {
  readonly #folder: string;

  constructor(
    data: string,
    private readonly url: string,
    private readonly server = url,
  ) {
    this.#folder = join(data, 'players');
  }

  client(token?: string): BattleshipClient {
    const storage = {
      getItem: (key: string) => this.#read<string>(key),
      setItem: (key: string, value: string) => this.#write(key, value),
      removeItem: (key: string) => rm(this.#path(key), { force: true }),
    };
    // A person is waiting, so a server that is down is reported within a few seconds.
    return new BattleshipClient({
      url: this.url,
      token,
      WebSocket,
      storage,
      revision: 2,
      retries: 4,
      client: `terminal/${VERSION}`,
    });
  }

  async askWho(terminal: Terminal): Promise<SignedIn> {
    const last = await this.#read<string>('last');
    const question = `What is your name?${last ? ` (Enter for ${last})` : ''}`;
    for (;;) {
      const name = await terminal.ask(question, (answer) => answer || last);
      try {
        const signedIn = await this.#signIn(keyFor(name), name, () => terminal.say(SIGNED_OUT));
        await this.#write('last', name);
        return signedIn;
      } catch (error) {
        if (!isError(error, 'invalid-request', 'too-large')) throw error;
        terminal.say(`That name will not do: ${error.message}`);
      }
    }
  }

  /**
   * Signs in a player from another device. If a player here has the same name, they are kept under that name plus a
   * number.
   */
  async link(code: string): Promise<{ player: Player; displacedTo: string | undefined }> {
    const credentials = await this.client().account.signIn({ code });
    const { player } = credentials;
    const earlier = await this.#read<Credentials>(keyFor(player.name));
    let displacedTo: string | undefined;
    for (let number = 2; earlier && earlier.player.id !== player.id && !displacedTo; number++) {
      const name = `${player.name} ${number}`;
      if (await this.#read(keyFor(name))) continue;
      await this.#write(keyFor(name), earlier);
      displacedTo = name;
    }
    await this.#write(keyFor(player.name), credentials);
    await this.#write('last', player.name);
    return { player, displacedTo };
  }

  /** The player for games that ask no name. */
  anonymous(): Promise<SignedIn> {
    return this.#signIn('anonymous', 'Guest');
  }

  async lastPlayerId(): Promise<string | undefined> {
    const last = await this.#read<string>('last');
    return last && (await this.#read<Credentials>(keyFor(last)))?.player.id;
  }

  async #signIn(key: string, name: string, onRefused?: () => void): Promise<SignedIn> {
    const client = this.client((await this.#read<Credentials>(key))?.token);
    try {
      if (client.token) return { client, player: await client.account.me() };
    } catch (error) {
      if (!isError(error, 'unauthorized')) throw error;
      onRefused?.();
      // The refused token is kept, in case this is another server at the same address and the first comes back.
      await rename(this.#path(key), `${this.#path(key)}.refused-${Date.now()}`);
    }
    const credentials = await client.account.signUp(name);
    await this.#write(key, credentials);
    return { client, player: credentials.player };
  }

  #path(key: string): string {
    return join(
      this.#folder,
      `${createHash('sha256').update(`${this.server}\n${key}`).digest('hex').slice(0, 24)}.json`,
    );
  }

  async #read<T>(key: string): Promise<T | undefined> {
    try {
      return JSON.parse((await readFile(this.#path(key), 'utf8')).trim());
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw new Error(`Cannot read ${this.#path(key)}: ${(error as Error).message}`);
    }
  }

  async #write(key: string, value: unknown): Promise<void> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    const draft = `${this.#path(key)}.${process.pid}`;
    await writeFile(draft, JSON.stringify(value), { mode: 0o600 });
    await rename(draft, this.#path(key));
  }
}

/** "ada" and "Ada" are one person. */
const keyFor = (name: string): string => `name ${name.normalize('NFC').toLowerCase().replace(/\s+/g, ' ')}`;
