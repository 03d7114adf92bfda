// Runs a rated arena through the SDK and the real handlers, while DynamoDB calls fail, and checks it against the Games table.
import type { BattleshipClient } from '../../../clients/sdk/index.ts';
import { isFinished, outcome } from '../../../functions/engine/game.ts';
import { type GameRecord, playerIdsOf } from '../../../functions/games/record.ts';
import { gameInImage } from '../../../functions/games/store.ts';
import { toConfig } from '../../../functions/platform/config.ts';
import { itemIn } from '../../../functions/platform/storage/stream.ts';
import { MINUTE } from '../../../functions/platform/time.ts';
import { fastRandom } from '../../support/fast-random.ts';
import { awsError, type Interceptor, tableOf, type Wire } from '../../support/proxy.ts';
import { median } from '../../support/stats.ts';
import { sleep } from '../../support/virtual-clock.ts';
import { ArenaPlayers, RULES } from './arena-players.ts';
import { prepare, signUp } from './players.ts';
import type { Rig } from './rig.ts';
import type { Store } from './store.ts';

export interface ArenaCrowd {
  readonly players: number;
  readonly minutes: number;
}

export interface ArenaResult {
  readonly counted: number;
  readonly late: number;
  readonly aborted: number;
  /** Players whose entry is not what a count of the stored games gives. */
  readonly wrongStandings: number;
  /** How often a player was seated while another game of theirs was unfinished. */
  readonly doubleSeats: number;
  /** DynamoDB calls for each game that had two players. */
  readonly callsEach: number;
  readonly medianWaitMs: number;
  readonly faults: number;
  readonly errors: Readonly<Record<string, number>>;
}

const GRACE_MS = 15 * MINUTE;
const CALLS_FOR_EACH_FAULT = 100;

const gameIn = (item: Wire) => item && gameInImage(itemIn(item)!);

/** Looks at each game as its second player is seated. */
function watchSeats(store: Store) {
  const [seen, latest] = [new Set<string>(), new Map<string, string>()];
  const watch = { doubleSeats: 0, look };
  async function look(game: GameRecord | undefined): Promise<void> {
    if (!game?.seats[1] || seen.has(game.id)) return;
    seen.add(game.id);
    for (const playerId of playerIdsOf(game)) {
      const earlier = latest.get(playerId);
      latest.set(playerId, game.id);
      if (earlier && !isFinished(gameIn(await store.get('Games', earlier)).game)) watch.doubleSeats++;
    }
  }
  return watch;
}

/** It works out lateness for itself, and does not trust the game's own mark. */
const endOf = ({ game, updatedAt }: GameRecord) =>
  game.mode === 'duel' && game.endedBy === 'timeout' ? game.deadline : updatedAt;

async function countWrongStandings(reader: BattleshipClient, arenaId: string, games: readonly GameRecord[]) {
  const records = new Map<string, { won: number; lost: number }>();
  for (const game of games) {
    for (const [seat, id] of playerIdsOf(game).entries()) {
      const record = records.get(id) ?? { won: 0, lost: 0 };
      record[seat === outcome(game.game)!.winner ? 'won' : 'lost']++;
      records.set(id, record);
    }
  }
  const points = [...records.values()].map(({ won }) => won);
  let wrong = 0;
  for await (const { player, won, lost, rank } of reader.arenas.standings(arenaId)) {
    const record = records.get(player.id);
    if (record?.won !== won || record.lost !== lost || rank !== 1 + points.filter((it) => it > won).length) wrong++;
    records.delete(player.id);
  }
  return wrong + records.size;
}

export async function runArena(rig: Rig, { players: count, minutes }: ArenaCrowd): Promise<ArenaResult> {
  // The virtual clock cannot see a socket, so the SDK must poll.
  Reflect.deleteProperty(globalThis, 'WebSocket');
  const players = await prepare(rig, count, signUp);
  const options = {
    ruleSets: { small: { title: 'Small', rules: RULES, rated: true } },
    arenas: [{ name: 'Crowd', ruleSet: 'small', every: 'hour', minutes, rated: true }],
  };
  const backend = await rig.start({
    callers: count,
    config: toConfig(options, { whole: 'The options', strict: true }),
  });
  const reader = backend.client();
  const arena = (await reader.arenas.list()).items[0]!;
  const endsAt = Date.parse(arena.endsAt);

  const [random, seats] = [fastRandom(count), watchSeats(rig.store)];
  let faults = 0;
  const breakSome: Interceptor = async (call, forward) => {
    const fault = random(CALLS_FOR_EACH_FAULT) === 0 ? ++faults % 2 : undefined;
    if (fault === 0) return awsError(500, 'InternalServerError');
    const reply = await forward();
    if (reply.status === 200 && call.input.Item && tableOf(call).endsWith('Games'))
      await seats.look(gameIn(call.input.Item));
    return fault === 1 ? 'drop' : reply;
  };
  backend.link.intercept = breakSome;

  const crowd = new ArenaPlayers(arena.id, endsAt, random, rig.now);
  let isOver = false;
  const playing = Promise.all(players.map((player) => crowd.play(backend.client(player, { revision: 2 }))));
  void playing.then(() => (isOver = true));
  void backend.keepFollowing();
  for (let minute = 0; !isOver || rig.now() < endsAt + GRACE_MS + 2 * MINUTE; minute++) {
    rig.progress('playing', minute, minutes + 30);
    await sleep(MINUTE);
    await backend.server.sweep();
  }
  await sleep(MINUTE);
  await backend.server.sweep();

  const { calls } = backend.link;
  const games: GameRecord[] = (await rig.store.scan('Games')).map(gameIn).filter((game) => game?.seats[1]);
  const won = games.filter(({ game }) => outcome(game)?.winner !== undefined);
  const inTime = won.filter((game) => endOf(game) <= endsAt + GRACE_MS);
  return {
    counted: inTime.length,
    late: won.length - inTime.length,
    aborted: games.length - won.length,
    wrongStandings: await countWrongStandings(reader, arena.id, inTime),
    doubleSeats: seats.doubleSeats,
    callsEach: calls / games.length,
    medianWaitMs: median(crowd.waitsMs),
    faults,
    errors: crowd.errors,
  };
}
