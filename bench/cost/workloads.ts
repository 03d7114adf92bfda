import { WebSocket } from 'ws';
import { BattleshipClient, type Game } from '../../clients/sdk/index.ts';
import { chooseShots, toPoint } from '../../functions/engine/index.ts';
import { fastRandom } from '../support/fast-random.ts';

export const GAMES_A_PLAYER = 10;
export const DUEL_MINUTES = 10;

export interface Traffic {
  requests: number;
  requestMs: number;
  /** Connections, disconnections and messages that invoke the socket function. */
  socketEvents: number;
  socketMessages: number;
  /** Pushes that Skip-Socket spared. */
  skipped: number;
}

/** A signed-up client that counts its traffic.  */
export async function countingClient(url: string, traffic: Traffic): Promise<BattleshipClient> {
  class CountedSocket extends WebSocket {
    constructor(address: string) {
      super(address);
      // Its connection, hello and disconnection; and the hello as a message.
      traffic.socketEvents += 3;
      traffic.socketMessages++;
      this.on('message', () => traffic.socketMessages++);
    }
  }
  async function send(request: Request): Promise<Response> {
    if (request.headers.has('skip-socket')) traffic.skipped++;
    const start = performance.now();
    const response = await fetch(request);
    traffic.requests++;
    traffic.requestMs += performance.now() - start;
    return response;
  }
  const client = new BattleshipClient({ url, fetch: send, WebSocket: CountedSocket });
  await client.signUp('Ada');
  return client;
}

const random = fastRandom(1);

/** A game and a look at its score and rank. */
export async function playTenShot([client]: BattleshipClient[]): Promise<void> {
  let game = await client!.createGame({ mode: 'ten-shot' });
  for (let row = 0; game.status === 'playing'; row++) ({ game } = await client!.fire(game, { row, col: random(10) }));
  await client!.score(game);
}

async function playSide(client: BattleshipClient, joined: Game): Promise<void> {
  await client.placeFleet(joined, 'random');
  await client.start(joined);
  for await (const game of client.watch(joined)) {
    if (game.status === 'finished') return;
    if (game.turn !== 'you') continue;
    const [square = 0] = chooseShots('hard', { rules: game.rules!, shots: game.shots as never }, 1, random);
    await client.fire(game, toPoint(square));
  }
}

/** A classic duel between strangers who both play well, and both watch it over a socket. */
export async function playDuel(clients: BattleshipClient[]): Promise<void> {
  const games: Game[] = [];
  for (const client of clients) games.push(await client.createGame({ mode: 'duel', opponent: 'anyone' }));
  await Promise.all(clients.map((client, seat) => playSide(client, games[seat]!)));
}
