import { BatchWriteCommand, type DynamoDBDocumentClient } from '@aws-sdk/lib-dynamodb';
import { addCounts, type Counts, countOf } from '../../functions/boards/counts.ts';
import { TEN_SHOT } from '../../functions/boards/leaderboards.ts';
import { type Position, toPosition } from '../../functions/boards/position.ts';
import { allTime } from '../../functions/boards/ranking.ts';
import { entryId, shardFor, tallyId } from '../../functions/boards/store.ts';
import { outcome } from '../../functions/engine/game.ts';
import { apply, newTenShot, type Random, Refusal, toPoint } from '../../functions/engine/index.ts';
import { derivedId } from '../../functions/platform/crypto.ts';
import { forEachOf } from '../../functions/platform/iteration.ts';
import { fastRandom } from '../support/fast-random.ts';
import { progress } from '../support/report.ts';

/** The usual design's one index key. Its entries go in a table of their own. */
export const ONE_KEY = 'everyone';

const ALL_TIME = allTime(TEN_SHOT);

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

/** Loads the all-time board in batches, with the items that posting would leave. Resolves to each player's position. */
export async function populate(client: DynamoDBDocumentClient, prefix: string, players: number): Promise<Position[]> {
  const random = fastRandom(players);
  const results = Array.from({ length: 2_000 }, () => randomFireResult(random));
  const tallies = new Map<string, Counts>();
  const positions: Position[] = [];
  const put = (item: object) => ({ PutRequest: { Item: { ...item, format: 1 } } });

  function* batches() {
    for (let first = 0; first < players; first += 8) {
      progress(`Loading ${players} players`, first, players);
      const rows = Array.from({ length: Math.min(8, players - first) }, (_, offset) => {
        const playerId = playerIdOf(first + offset);
        const position = toPosition(TEN_SHOT, {
          ...results[random(results.length)]!,
          playerId,
          achievedAt: 1_780_000_000_000 + first + offset,
        });
        const shard = shardFor(ALL_TIME, playerId);
        positions.push(position);
        tallies.set(shard, addCounts(tallies.get(shard) ?? {}, countOf(position)));
        return { playerId, entry: { id: entryId(ALL_TIME, playerId), sequence: 1, shard, position } };
      });
      yield {
        [`${prefix}-Players`]: rows.map(({ playerId }) =>
          put({ id: playerId, version: 1, name: 'A player', secret: '0'.repeat(64) }),
        ),
        [`${prefix}-Scores`]: rows.map(({ entry }) => put(entry)),
        [`${prefix}-usual-Scores`]: rows.map(({ entry }) => put({ ...entry, shard: ONE_KEY })),
      };
    }
    yield {
      [`${prefix}-Scores`]: [...tallies].map(([shard, counts]) => put({ id: tallyId(shard), version: 1, counts })),
    };
  }

  await forEachOf(batches(), (RequestItems) => client.send(new BatchWriteCommand({ RequestItems })));
  return positions;
}
