// boardgame.io's server with this project's ten-shot rules. Arguments: its install folder, then a DynamoDB URL or a folder.
import { createRequire } from 'node:module';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, GetCommand, PutCommand, UpdateCommand } from '@aws-sdk/lib-dynamodb';
import { apply, newTenShot, type Point, Refusal, status, type TenShot, view } from '../../functions/engine/index.ts';
import { secureRandom, sha256 } from '../../functions/platform/crypto.ts';
import { clientSettings, TIMEOUTS } from '../../functions/platform/timeouts.ts';
import { LOOPBACK } from '../../local/listen.ts';
import { createTables, definitionOf, LOCAL_AWS } from '../../local/tables.ts';
import type { Wire } from '../support/proxy.ts';

const [installed = '', storage = ''] = process.argv.slice(2);
const requirePeer = createRequire(`${installed}/`);
const { Server, FlatFile } = requirePeer('boardgame.io/server');
const { Async } = requirePeer('boardgame.io/internal');

const game = {
  name: 'ten-shot',
  // Undo would keep a copy of the state for each move.
  disableUndo: true,
  setup: () => newTenShot(secureRandom),
  moves: {
    fire({ G }: { G: TenShot }, shot: Point) {
      const next = apply(G, { type: 'fire', shot }, { seat: 0, now: 0, random: secureRandom });
      return next instanceof Refusal ? 'INVALID_MOVE' : next;
    },
  },
  endIf: ({ G }: { G: TenShot }) => status(G) === 'finished' || undefined,
  playerView: ({ G }: { G: TenShot }) => view(G, 0, sha256),
};

/**
 * A minimal storage adapter, in which each call touches one item. boardgame.io broadcasts a move before storing it, so
 * the adapter also signals when the move is stored.
 */
class DynamoStorage extends Async {
  readonly client = DynamoDBDocumentClient.from(
    new DynamoDBClient({ ...clientSettings(TIMEOUTS), ...LOCAL_AWS, endpoint: storage }),
  );
  readonly TableName = 'peer-Matches';
  readonly writing = new Map<string, Promise<unknown>>();

  connect = () => createTables(storage, [definitionOf('Transient', this.TableName)]);

  async createMatch(id: string, { initialState, metadata }: Wire) {
    const state = JSON.stringify(initialState);
    const Item = { id, state, initialState: state, metadata: JSON.stringify(metadata), log: [] };
    await this.client.send(new PutCommand({ TableName: this.TableName, Item }));
  }

  async fetch(id: string, wanted: Record<string, boolean>) {
    const { Item } = await this.client.send(
      new GetCommand({ TableName: this.TableName, Key: { id }, ConsistentRead: true }),
    );
    const parse = (stored: string | string[]) =>
      Array.isArray(stored) ? stored.map((entry) => JSON.parse(entry)) : JSON.parse(stored);
    return Object.fromEntries(Object.keys(wanted).map((field) => [field, Item && parse(Item[field])]));
  }

  setState(id: string, state: Wire, log: Wire[] = []) {
    const values = { ':state': JSON.stringify(state), ':log': log.map((entry) => JSON.stringify(entry)) };
    const written = this.update(
      id,
      'SET #state = :state, #log = list_append(#log, :log)',
      { '#state': 'state', '#log': 'log' },
      values,
    );
    this.writing.set(id, written);
    return written;
  }

  async setMetadata(id: string, metadata: Wire) {
    const state = this.writing.get(id);
    this.writing.delete(id);
    await Promise.all([
      state,
      this.update(
        id,
        'SET #metadata = :metadata',
        { '#metadata': 'metadata' },
        { ':metadata': JSON.stringify(metadata) },
      ),
    ]);
    if (state) server.app._io.of(game.name).to(id).emit('stored');
  }

  update(id: string, UpdateExpression: string, ExpressionAttributeNames: Wire, ExpressionAttributeValues: Wire) {
    return this.client.send(
      new UpdateCommand({
        TableName: this.TableName,
        Key: { id },
        UpdateExpression,
        ExpressionAttributeNames,
        ExpressionAttributeValues,
      }),
    );
  }
}

const db = storage.startsWith('http') ? new DynamoStorage() : new FlatFile({ dir: storage, logging: false });
const server = Server({ games: [game], db, origins: [] });
await db.connect();
const listener = server.app.listen(0, LOOPBACK, () =>
  console.log(`Listening on http://${LOOPBACK}:${listener.address().port}`),
);
