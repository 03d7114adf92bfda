import { BatchWriteCommand, type DynamoDBDocumentClient } from '@aws-sdk/lib-dynamodb';
import { resultOf } from '../../functions/boards/counts.ts';
import { TEN_SHOT } from '../../functions/boards/leaderboards.ts';
import { pack } from '../../functions/boards/packed-counts.ts';
import { type Position, type Score, toPosition } from '../../functions/boards/position.ts';
import { allTime, ladderOf, type Ranking, seasonLadderOf, standingsOf } from '../../functions/boards/ranking.ts';
import { entryId, shardFor, tallyId } from '../../functions/boards/store.ts';
import { outcome } from '../../functions/engine/game.ts';
import { apply, newTenShot, type Random, Refusal, toPoint } from '../../functions/engine/index.ts';
import { arenaIdFor } from '../../functions/games/arena-times.ts';
import { derivedId } from '../../functions/platform/crypto.ts';
import { forEachOf } from '../../functions/platform/iteration.ts';
import { DEFAULT_SEASONS, seasonAt } from '../../functions/platform/seasons.ts';
import { fastRandom } from '../support/fast-random.ts';
import { progress } from '../support/report.ts';

/** The usual design's one index key. Its entries go in a table of their own. */
export const ONE_KEY = 'everyone';

const ALL_TIME = allTime(TEN_SHOT);
export const SEASON_ID = seasonAt(DEFAULT_SEASONS, Date.now()).id;
export const ARENA_ID = arenaIdFor(Date.now(), 'benchmark');
/** Each player has six items, and a batch write takes at most 25 items. */
const PLAYERS_A_BATCH = 4;

export const playerIdOf = (index: number): string => derivedId(`player ${index}`);

function randomFireResult(random: Random) {
  let game = newTenShot(random);
  for (;;) {
    const next = apply(game, { type: 'fire', shot: toPoint(random(100)) }, { seat: 0, now: 0, random });
    if (!(next instanceof Refusal)) game = next;
    const result = outcome(game)?.points;
    if (result) return result;
  }
}

/** About normal, around 1500 with a deviation of 400, which is wider than real ladders are. */
const randomRating = (random: Random): number =>
  Math.max(
    0,
    Array.from({ length: 12 }, () => random(401)).reduce((sum, part) => sum + part, -900),
  );

/**
 * Loads the all-time board, the ladder, a season and an arena in batches, with the items that posting would leave. Resolves to each player's
 * ten-shot position.
 */
export async function populate(client: DynamoDBDocumentClient, prefix: string, players: number): Promise<Position[]> {
  const random = fastRandom(players);
  const results = Array.from({ length: 2_000 }, () => randomFireResult(random));
  const tallies = new Map<string, Record<string, number>>();
  const positions: Position[] = [];
  const put = (item: object) => ({ PutRequest: { Item: { ...item, format: 1 } } });

  function enter<Field extends string>(ranking: Ranking<Field>, score: Score<Field>) {
    const [position, shard] = [toPosition(ranking.leaderboard, score), shardFor(ranking, score.playerId)];
    const counts = tallies.get(shard) ?? {};
    counts[resultOf(position)] = (counts[resultOf(position)] ?? 0) + 1;
    tallies.set(shard, counts);
    return { id: entryId(ranking, score.playerId), sequence: 1, shard, position };
  }

  function* batches() {
    for (let first = 0; first < players; first += PLAYERS_A_BATCH) {
      progress(`Loading ${players} players`, first, players);
      const rows = Array.from({ length: Math.min(PLAYERS_A_BATCH, players - first) }, (_, offset) => {
        const who = { playerId: playerIdOf(first + offset), achievedAt: 1_780_000_000_000 + first + offset };
        const entry = enter(ALL_TIME, { ...results[random(results.length)]!, ...who });
        positions.push(entry.position);
        return {
          id: who.playerId,
          entry,
          others: [
            enter(ladderOf('classic'), { rating: randomRating(random), ...who }),
            enter(seasonLadderOf('classic', SEASON_ID), { rating: randomRating(random), games: 5, ...who }),
            enter(standingsOf(ARENA_ID), { won: random(16), lost: random(16), ...who }),
          ],
        };
      });
      yield {
        [`${prefix}-Players`]: rows.map(({ id }) => put({ id, version: 1, name: 'A player', secret: '0'.repeat(64) })),
        [`${prefix}-Scores`]: rows.flatMap(({ entry, others }) => [entry, ...others].map(put)),
        [`${prefix}-usual-Scores`]: rows.map(({ entry }) => put({ ...entry, shard: ONE_KEY })),
      };
    }
    for (const [shard, counts] of tallies)
      yield { [`${prefix}-Scores`]: [put({ id: tallyId(shard), version: 1, counts: pack(counts) })] };
  }

  await forEachOf(batches(), (RequestItems) => client.send(new BatchWriteCommand({ RequestItems })));
  return positions;
}
