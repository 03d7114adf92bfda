// How each kind of game is played through the SDK.
import { setTimeout as sleep } from 'node:timers/promises';
import type { BattleshipClient, Game } from '../../clients/sdk/index.ts';
import { MINUTE } from '../../functions/platform/time.ts';
import { fastRandom } from '../support/fast-random.ts';
import type { DuelScript } from './duel-scripts.ts';

export const DUEL_MINUTES = 10;
/** A minute of a duel, in real time. Much less, and a hiccup of the machine looks like a slow turn, which costs a ping. */
const SCALED_MINUTE_MS = MINUTE / 20;

/** Moves the server's clock on. */
export type PassTime = (ms: number) => Promise<void>;

export interface Workload {
  readonly name: string;
  readonly seats: number;
  /** How many share the games. Default: one for each seat. */
  readonly players?: number;
  readonly games: number;
  /** Gives each player this rating first, as if they had played for long. */
  readonly rating?: number;
  /** Plays the game of this number, the same way each time. Resolves to the scaled minutes that it was watched for. */
  play(clients: readonly BattleshipClient[], number: number, passTime?: PassTime): Promise<number>;
}

/** A game and a look at its score and rank. */
export const tenShotGames = (games: number): Workload => ({
  name: 'ten-shot games',
  seats: 1,
  games,
  async play([client], number) {
    const random = fastRandom(-1 - number);
    let game = await client!.createGame({ mode: 'ten-shot' });
    for (let row = 0; game.status === 'playing'; row++) ({ game } = await client!.fire(game, { row, col: random(10) }));
    await client!.score(game);
    return 0;
  },
});

/** Resolves once the socket is live. The watch goes on until the game has `ended`. */
function watch(client: BattleshipClient, game: Game, heartbeatMs: number): Promise<{ ended: Promise<void> }> {
  return new Promise((resolve, reject) => {
    const onConnection = (connection: string) => connection === 'live' && resolve({ ended });
    // `pollMs` is not scaled, since the time that a socket takes to open is not.
    const ended = (async () => {
      for await (const { status } of client.watch(game, { heartbeatMs, onConnection }))
        if (status === 'finished') return;
    })();
    ended.catch(reject);
  });
}

interface DuelOptions {
  readonly passTime: PassTime | undefined;
  /** Played on the scaled clock, so that the clients ping and fetch as they would. Otherwise at full speed. */
  readonly isPaced?: boolean;
  readonly rated?: true | undefined;
}

async function playDuel(
  clients: readonly BattleshipClient[],
  { fleets, shots }: DuelScript,
  { passTime, isPaced, rated }: DuelOptions,
) {
  const games: Game[] = [];
  for (const client of clients) games.push(await client.createGame({ mode: 'duel', opponent: 'anyone', rated }));
  const game = games[0]!;
  const players = game.first === 'you' ? clients : clients.toReversed();
  const started: Game[] = [];
  for (const [turn, player] of players.entries()) {
    await player.placeFleet(game, fleets[turn]!);
    started.push(await player.start(game));
  }
  const heartbeatMs = isPaced ? SCALED_MINUTE_MS : MINUTE;
  const watches = [];
  for (const [turn, player] of players.entries()) watches.push(await watch(player, started[turn]!, heartbeatMs));

  const start = performance.now();
  const minutesAShot = DUEL_MINUTES / shots.length;
  for (const [at, shot] of shots.entries()) {
    await passTime?.(minutesAShot * MINUTE);
    // By a timetable, so that the server's own time does not make the duel longer.
    if (isPaced) await sleep(Math.max(0, start + (at + 1) * minutesAShot * SCALED_MINUTE_MS - performance.now()));
    await players[at % 2]!.fire(game, shot);
  }
  await Promise.all(watches.map(({ ended }) => ended));
  return (performance.now() - start) / SCALED_MINUTE_MS;
}

/** Duels between strangers who both watch over a socket. */
export const duels = (scripts: readonly DuelScript[]): Workload => ({
  name: 'duels',
  seats: 2,
  games: scripts.length,
  play: (clients, number, passTime) => playDuel(clients, scripts[number]!, { passTime, isPaced: !!passTime }),
});

/**
 * Among four players, since two may have only three rated duels a day. All are settled enough to be on the ladder.
 * They are not paced: rating changes no ping, so pings would only add noise to the comparison.
 */
export const duelsAmongFour = (scripts: readonly DuelScript[], rated?: true): Workload => ({
  name: rated ? 'rated' : 'unrated',
  seats: 2,
  players: 4,
  games: scripts.length,
  rating: 1500,
  play: (clients, number, passTime) =>
    playDuel([clients[number % 4]!, clients[(number + 1) % 4]!], scripts[number]!, { passTime, rated }),
});
