// Players of known strength ask for rated duels, until each has played the season's number of games.
import type { Level, Seat } from '../../functions/engine/index.ts';
import { type GameRecord, playerIdsOf } from '../../functions/games/record.ts';
import { MINUTE, SECOND } from '../../functions/platform/time.ts';
import { fastRandom } from '../support/fast-random.ts';
import { sleep } from '../support/virtual-clock.ts';
import type { Arena } from './arena.ts';
import { shotsByStrength } from './strengths.ts';

const ASKS_EVERY_MS = 7 * SECOND;
const DUEL_MS = 10 * MINUTE;
const LONGEST_REST_MS = 10 * MINUTE;

export interface SeasonOptions {
  /** Weakest first. */
  readonly levels: readonly Level[];
  readonly players: number;
  readonly games: number;
  readonly onGame?: (done: number) => void;
}

interface Contender {
  readonly id: string;
  /** From 0 to 1. */
  readonly strength: number;
  askedAt: number;
  games: number;
  /** After the season's count of games. */
  rating?: number | undefined;
}

export async function playSeason(arena: Arena, { levels, players, games, onGame }: SeasonOptions) {
  const random = fastRandom(levels.length);
  const shotsToWin = shotsByStrength(levels, random);
  const contenders = new Map<string, Contender>();
  for (let index = 0; index < players; index++) {
    const id = await arena.signUp();
    contenders.set(id, { id, strength: index / (players - 1), askedAt: 0, games: 0 });
  }
  const [waits, gaps]: [number[], number[]] = [[], []];
  const duels = new Map<string, Promise<void>>();
  let [counted, unfinished] = [0, players];

  /** Under the classic rules neither player's shots affect the other's, so whoever needs fewer wins. */
  async function fight(record: GameRecord): Promise<void> {
    const pair = playerIdsOf(record).map((id) => contenders.get(id)!);
    waits.push(...pair.map(({ askedAt }) => (Date.now() - askedAt) / SECOND));
    gaps.push(Math.abs(record.seats[0].skill!.value - record.seats[1]!.skill!.value));
    const [host = 0, guest = 0] = pair.map(({ strength }) => shotsToWin(strength));
    const first = record.game.mode === 'duel' ? record.game.first : 0;
    await arena.finish(record, host === guest ? first : (Number(guest < host) as Seat));
    for (const contender of pair) {
      if (++contender.games <= games) onGame?.(++counted);
      if (contender.games !== games) continue;
      contender.rating = (await arena.ratingOf(contender.id))?.value;
      unfinished--;
    }
    await sleep(DUEL_MS);
  }

  async function findAndFight(contender: Contender, key: string): Promise<void> {
    contender.askedAt = Date.now();
    for (;;) {
      const record = await arena.ask(contender.id, key);
      if (record.seats[1] && !duels.has(record.id)) duels.set(record.id, fight(record));
      if (!duels.has(record.id) && 'endedBy' in record.game && record.game.endedBy) return;
      if (!duels.has(record.id)) await sleep(ASKS_EVERY_MS);
      // A real client learns from a push that someone has joined, and stops asking.
      if (duels.has(record.id)) return duels.get(record.id);
    }
  }

  // Those who have had their games play on, so that the last ones still find opponents.
  await Promise.all(
    [...contenders.values()].map(async (contender) => {
      for (let search = 0; unfinished > 0; search++) {
        await sleep(random(LONGEST_REST_MS + (search === 0 ? DUEL_MS : 0)));
        if (unfinished > 0) await findAndFight(contender, `search ${search}`);
      }
    }),
  );
  return { ratings: [...contenders.values()].map(({ rating }) => rating!), waits, gaps };
}

/** One player beats each of many new accounts once. Gives their rating after each win. */
export async function farm(arena: Arena, victims: number) {
  const farmer = await arena.signUp();
  const ratings = [];
  for (let victim = 0; victim < victims; victim++) {
    await arena.ask(farmer, `search ${victim}`);
    await arena.finish(await arena.ask(await arena.signUp(), 'search'), 0);
    ratings.push((await arena.ratingOf(farmer))!);
    await sleep(MINUTE);
  }
  return ratings;
}
