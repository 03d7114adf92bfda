import type { Services } from '../services.ts';
import type { Setting } from '../settings.ts';

/** A keys-only GSI. All key attributes are strings. */
export interface IndexDefinition {
  readonly partition: string;
  readonly sort: string;
}

export const TTL_ATTRIBUTE = 'expires';

/**
 * Each table's indexes. The stack and the local server both make their tables from this. A table's name here is part of
 * its CloudFormation logical id, and one stack update can add only one index to a table.
 */
const TABLES = {
  Players: { Cleanup: { partition: 'cleanup', sort: 'id' } },
  Games: {
    BySeat0: { partition: 'player0', sort: 'order' },
    BySeat1: { partition: 'player1', sort: 'order' },
    Owed: { partition: 'owed', sort: 'order' },
  },
  Scores: { Ranking: { partition: 'shard', sort: 'position' } },
  Transient: {},
  Lists: {},
} as const satisfies Record<string, Record<string, IndexDefinition>>;

export type Table = keyof typeof TABLES;
export type IndexOf<T extends Table> = keyof (typeof TABLES)[T] & string;

export const TABLE_NAMES = Object.keys(TABLES) as Table[];

/** Lists holds rows in order within each list. The other tables hold items by id alone. */
export const keysOf = (table: Table): { partition: string; sort?: string } =>
  table === 'Lists' ? { partition: 'list', sort: 'id' } : { partition: 'id' };

export const indexesOf = (table: Table): Record<string, IndexDefinition> => TABLES[table];
export const tableSetting = (table: Table) => `${table.toUpperCase()}_TABLE` as Setting;
export const tableName = ({ setting }: Services, table: Table): string => setting(tableSetting(table));
