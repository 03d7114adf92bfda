// How each kind of game is played through the SDK.
import type { BattleshipClient, Game } from '../../clients/sdk/index.ts';
import { MINUTE } from '../../functions/platform/time.ts';
import { fastRandom } from '../support/fast-random.ts';
import type { DuelScript } from './duel-scripts.ts';

/** The clock of a server and its clients. A game that is given none is played at full speed. */
export interface Pace {
  now(): number;
  skipTo(time: number): Promise<void>;
}

export interface Workload {
  readonly name: string;
  readonly seats: number;
  /** How many share the games. Default: one for each seat. */
  readonly players?: number;
  readonly games: number;
  /** Gives each player this rating first, as if they had played for long. */
  readonly rating?: number;
  /** Plays the game of this number, the same way each time. Resolves to the minutes that it was watched for, by `pace`. */
  play(clients: readonly BattleshipClient[], number: number, pace?: Pace): Promise<number>;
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

/** Watches with the SDK's defaults. Resolves once the socket is live, and `ended` resolves once the game is over. */
function watch(client: BattleshipClient, game: Game): Promise<{ ended: Promise<void> }> {
  return new Promise((resolve, reject) => {
    const onConnection = (connection: string) => connection === 'live' && resolve({ ended });
    const ended = (async () => {
      for await (const { status } of client.watch(game, { onConnection })) if (status === 'finished') return;
    })();
    ended.catch(reject);
  });
}

interface DuelOptions {
  readonly pace: Pace | undefined;
  readonly rated?: true | undefined;
}

async function playDuel(
  clients: readonly BattleshipClient[],
  { rules, fleets, shots, turnsMs }: DuelScript,
  { pace, rated }: DuelOptions,
) {
  const games: Game[] = [];
  for (const client of clients) games.push(await client.createGame({ mode: 'duel', opponent: 'anyone', rules, rated }));
  const game = games[0]!;
  const players = game.first === 'you' ? clients : clients.toReversed();
  const started: Game[] = [];
  for (const [turn, player] of players.entries()) {
    await player.placeFleet(game, fleets[turn]!);
    started.push(await player.start(game));
  }
  const watches = [];
  for (const [turn, player] of players.entries()) watches.push(await watch(player, started[turn]!));

  const start = pace?.now() ?? 0;
  let dueAt = start;
  for (const [at, shot] of shots.entries()) {
    // Shots follow a timetable, so that a slower server does not make the duel longer.
    dueAt += turnsMs[at]!;
    await pace?.skipTo(dueAt);
    await players[at % 2]!.fire(game, shot);
  }
  await Promise.all(watches.map(({ ended }) => ended));
  return ((pace?.now() ?? 0) - start) / MINUTE;
}

/** Duels between strangers who both watch over a socket. */
export const duels = (scripts: readonly DuelScript[]): Workload => ({
  name: 'duels',
  seats: 2,
  games: scripts.length,
  play: (clients, number, pace) => playDuel(clients, scripts[number]!, { pace }),
});

/** Four players share the duels, since one pair may have only three rated duels a day. All four are on the ladder. */
export const duelsAmongFour = (scripts: readonly DuelScript[], rated?: true): Workload => ({
  name: rated ? 'rated' : 'unrated',
  seats: 2,
  players: 4,
  games: scripts.length,
  rating: 1500,
  play: (clients, number, pace) =>
    playDuel([clients[number % 4]!, clients[(number + 1) % 4]!], scripts[number]!, { pace, rated }),
});
