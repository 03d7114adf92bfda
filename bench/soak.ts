// 50 clients play every mode, and 21 more look for strangers, while the server is killed 20 times. Then each acknowledged
// move, score and pairing is looked for.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { BattleshipClient, type Game, isError, type Shot } from '../clients/sdk/index.ts';
import { STANDARD_GRID } from '../functions/engine/grid.ts';
import { shuffled } from '../functions/engine/random.ts';
import { fastRandom } from './support/fast-random.ts';
import { CLI, spawnServe } from './support/process.ts';
import { progress } from './support/report.ts';
import { scratchFolder } from './support/scratch.ts';

const CLIENTS = 50;
const STRANGERS = 21;
const PRESENCE_MS = 20_000;
const KILLS = 20;
const RULES = { fleet: [5, 5, 5], turnSeconds: 3_600 };
// No fixed pair uses these rules, so a stranger is never matched with one of a pair.
const STRANGERS_RULES = { ...RULES, turnSeconds: 7_200 };

setTimeout(() => assert.fail('The soak did not finish in 10 minutes.'), 600_000).unref();
const random = fastRandom(1);
const data = scratchFolder();
let server = await spawnServe('--data', data, '--no-rate-limits');
const { url } = server;
let stopping = false;

interface Player {
  readonly client: BattleshipClient;
  readonly id: string;
  /** For each game, the shots that the server acknowledged. */
  readonly acknowledged: Map<string, Shot[]>;
}

async function newPlayer(): Promise<Player> {
  const client = new BattleshipClient({ url, retries: 50, backoffMs: 20 });
  return { client, id: (await client.signUp('Soaker')).player.id, acknowledged: new Map() };
}

/** Fires up to `most` shots, taking turns between the players given. */
async function play(players: readonly Player[], game: Game, most: number): Promise<void> {
  const squares = shuffled(STANDARD_GRID.squares, random).map(STANDARD_GRID.toPoint);
  for (const { acknowledged } of players) acknowledged.set(game.id, []);
  for (let turn = 0, latest = game; turn < most && latest.status !== 'finished' && !stopping; turn++) {
    const { client, acknowledged } = players[turn % players.length]!;
    const square = squares[turn]!;
    const { game: next, ...outcome } = await client.fire(game, square);
    acknowledged.get(game.id)!.push({ ...square, ...outcome });
    latest = next;
  }
}

const ready = async ({ client }: Player, game: Game) => client.start(await client.placeFleet(game, 'random'));

async function playSolo(player: Player, mode: number): Promise<void> {
  const { client } = player;
  if (mode === 0) {
    const game = await client.placeShip(await client.createGame({ mode: 'practice' }), {
      row: 0,
      col: 0,
      length: 3,
      horizontal: true,
    });
    return play([player], await client.start(game), 5);
  }
  if (mode === 1)
    return play(
      [player],
      await ready(player, await client.createGame({ mode: 'duel', opponent: 'computer', rules: RULES })),
      5,
    );
  return play([player], await client.createGame({ mode: 'ten-shot' }), 10);
}

async function playTogether(host: Player, guest: Player, pair: number, byInvite: boolean): Promise<void> {
  // Each pair has rules of its own, so that matchmaking can only bring these two together.
  const wanted = {
    mode: 'duel',
    opponent: byInvite ? 'friend' : 'anyone',
    rules: { ...RULES, turnSeconds: 3_600 + pair },
  } as const;
  const sameCall = { idempotencyKey: randomUUID() };
  const ask = ({ client }: Player) => client.createGame(wanted, sameCall);
  const askedAt = Date.now();
  const waiting = await ask(host);
  let game = await (waiting.invite ? guest.client.join(waiting.invite) : ask(guest));
  if (game.id !== waiting.id) {
    assert.ok(Date.now() - askedAt > PRESENCE_MS, 'a host who was present was passed over');
    // Server kills delayed the guest until the host counted as absent. Both are now waiting, and they meet by asking
    // again.
    for (const [player, { id }] of [
      [host, waiting],
      [guest, game],
    ] as const)
      player.acknowledged.set(id, []);
    while (game.status === 'waiting') game = await ask(host).then(() => ask(guest));
  }
  await Promise.all([ready(host, game), ready(guest, game)]);
  await play(game.first === 'you' ? [guest, host] : [host, guest], game, 8);
  await host.client.resign(game);
}

async function keepPlaying(host: Player, guest: Player, pair: number): Promise<void> {
  for (let round = pair; !stopping; round++) {
    if (round % 3 === 0) await playTogether(host, guest, pair, round % 2 === 0);
    else await Promise.all([playSolo(host, random(5)), playSolo(guest, random(5))]);
  }
}

/** Takes a duel past its first shot, since a player who keeps leaving before that is refused new searches. */
async function begin(client: Player['client'], id: string): Promise<void> {
  await client.placeFleet(id, 'random');
  await client.start(id);
  for (;;) {
    const { status, turn, shots, incoming = [] } = await client.game(id);
    if (status === 'finished' || shots.length + incoming.length > 0) return;
    await (turn === 'you' ? client.fire(id, { row: 0, col: 0 }) : sleep(100));
  }
}

/** Finds one opponent after another in the queue that all strangers share. Resolves to the games that it was told of. */
async function keepMeeting({ client }: Player): Promise<string[]> {
  const met: string[] = [];
  for (let search = 0; !stopping; search++) {
    const ask = () =>
      client.createGame({ mode: 'duel', opponent: 'anyone', rules: STRANGERS_RULES }, { idempotencyKey: `${search}` });
    let game = await ask();
    while (game.status === 'waiting' && !stopping) game = await sleep(500).then(ask);
    // Either of the two may get here first. The last wait of all is given up, unless it has just been joined.
    const unlessOver = (error: unknown) => assert.ok(isError(error, 'game-over'), error as Error);
    if (game.status === 'placing') await begin(client, game.id).catch(unlessOver);
    await client.resign(game).catch(unlessOver);
    if ((await client.game(game)).opponent) met.push(game.id);
  }
  return met;
}

const strangers = await Promise.all(Array.from({ length: STRANGERS }, newPlayer));
const meeting = Promise.all(strangers.map(keepMeeting));
const players = await Promise.all(Array.from({ length: CLIENTS }, newPlayer));
const playing = Promise.all(
  Array.from({ length: CLIENTS / 2 }, (_, pair) => keepPlaying(players[2 * pair]!, players[2 * pair + 1]!, pair)),
);
async function restart(signal: NodeJS.Signals): Promise<void> {
  await server.stop(signal);
  server = await spawnServe('--data', data, '--no-rate-limits', '--port', new URL(url).port);
}
for (let kill = 0; kill < KILLS; kill++) {
  progress('Killing the server', kill, KILLS);
  await Promise.race([sleep(1_000 + random(1_500)), playing, meeting]);
  await restart('SIGKILL');
}
stopping = true;
await playing;
const met = await meeting;
// A server sweeps when it starts, and finishes that sweep before it stops.
await restart('SIGTERM');
await restart('SIGTERM');

const best = new Map<string, number>();
let moves = 0;
for (const { client, id, acknowledged } of players) {
  const unseen = new Set(acknowledged.keys());
  for await (const game of client.games()) {
    assert.ok(unseen.delete(game.id), `game ${game.id} was never acknowledged, or is listed twice`);
    assert.deepEqual(game.shots, acknowledged.get(game.id), `game ${game.id}`);
    moves += game.shots.length;
    if (game.ranked && game.status === 'finished') best.set(id, Math.max(best.get(id) ?? 0, game.score ?? 0));
  }
  assert.deepEqual([...unseen], [], 'games that were acknowledged, and are gone');
}
assert.ok(moves >= CLIENTS, `only ${moves} shots were fired, which proves nothing`);
for (const [index, { client, id }] of strangers.entries()) {
  const paired: string[] = [];
  for await (const { id: gameId, opponent } of client.games()) if (opponent && opponent.id !== id) paired.push(gameId);
  assert.deepEqual(paired.sort(), met[index]!.sort(), 'each search must end in one game');
}
const pairings = new Set(met.flat()).size;
assert.ok(pairings >= (STRANGERS - 1) / 2, `only ${pairings} pairs of strangers were made`);
assert.equal(met.flat().length, 2 * pairings, 'both players must be told of each pairing');
const board = await players[0]!.client.leaderboardPage({ limit: 100 });
assert.deepEqual(new Map(board.items.map(({ player, score }) => [player.id, score])), best);
assert.equal(board.total, best.size);
const recount = execFileSync(process.execPath, [CLI, 'admin', 'check', '--data', data], { encoding: 'utf8' });
await server.stop();

progress('');
console.log(
  `After ${KILLS} kills, all ${moves} acknowledged shots are stored once, and all ${best.size} best scores are on the board.`,
);
console.log(`Each of ${2 * pairings} searches for a stranger ended in one game.`);
console.log(recount.trim());
