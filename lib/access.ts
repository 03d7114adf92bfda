import type { IndexOf, Table } from '../functions/platform/storage/tables.ts';

type ItemAction = 'GetItem' | 'BatchGetItem' | 'PutItem' | 'UpdateItem' | 'DeleteItem' | 'Query' | 'Scan';

export interface Access {
  /** `query` lists the indexes that may be queried. */
  readonly tables: {
    readonly [T in Table]?: { readonly items: readonly ItemAction[]; readonly query?: readonly IndexOf<T>[] };
  };
  /** POST pushes to a socket, and DELETE closes one. */
  readonly sockets: readonly ('POST' | 'DELETE')[];
}

const READ_WRITE = ['GetItem', 'BatchGetItem', 'PutItem'] as const;

/** For a team's own function that uses the operator's tools. */
export const SUPPORT_ACCESS = {
  tables: {
    Players: { items: [...READ_WRITE, 'DeleteItem', 'Scan'] },
    Games: { items: [...READ_WRITE, 'UpdateItem', 'DeleteItem'], query: ['BySeat0', 'BySeat1'] },
    Scores: { items: [...READ_WRITE, 'Scan'], query: ['Ranking'] },
    Transient: { items: ['GetItem', 'PutItem', 'UpdateItem'] },
    Lists: { items: [...READ_WRITE, 'Query', 'DeleteItem'] },
  },
  sockets: ['POST', 'DELETE'],
} as const satisfies Access;

/** All that each function may do. The deployment rehearsal fails on a grant that is missing here, or never used. */
export const ACCESS = {
  api: {
    tables: {
      Players: { items: [...READ_WRITE, 'DeleteItem'] },
      Games: { items: [...READ_WRITE, 'UpdateItem', 'DeleteItem'], query: ['BySeat0', 'BySeat1'] },
      Scores: { items: READ_WRITE, query: ['Ranking'] },
      Transient: { items: [...READ_WRITE, 'UpdateItem'] },
      Lists: { items: [...READ_WRITE, 'Query', 'DeleteItem'] },
    },
    sockets: ['POST', 'DELETE'],
  },
  socket: {
    tables: { Players: { items: ['GetItem', 'PutItem'] }, Transient: { items: ['GetItem', 'PutItem', 'UpdateItem'] } },
    sockets: ['POST', 'DELETE'],
  },
  follower: {
    tables: {
      Players: { items: READ_WRITE },
      Games: { items: ['BatchGetItem', 'PutItem'] },
      Scores: { items: READ_WRITE },
      Lists: { items: [...READ_WRITE, 'Query'] },
    },
    sockets: [],
  },
  sweeper: {
    tables: {
      Players: { items: [...READ_WRITE, 'DeleteItem'], query: ['Cleanup'] },
      Games: { items: [...READ_WRITE, 'UpdateItem', 'DeleteItem', 'Scan'], query: ['BySeat0', 'BySeat1', 'Owed'] },
      Scores: { items: READ_WRITE, query: ['Ranking'] },
      Lists: { items: [...READ_WRITE, 'Query', 'DeleteItem'] },
    },
    sockets: ['POST', 'DELETE'],
  },
  // The server API has no route for a recount, which scans the scores.
  staff: { ...SUPPORT_ACCESS, tables: { ...SUPPORT_ACCESS.tables, Scores: { items: READ_WRITE, query: ['Ranking'] } } },
  web: { tables: {}, sockets: [] },
} as const satisfies Record<string, Access>;

export type FunctionName = keyof typeof ACCESS;
