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
      Lists: { items: ['GetItem', 'PutItem'] },
    },
    sockets: [],
  },
  sweeper: {
    tables: {
      Players: { items: [...READ_WRITE, 'DeleteItem'], query: ['Cleanup'] },
      Games: { items: [...READ_WRITE, 'UpdateItem', 'DeleteItem', 'Scan'], query: ['BySeat0', 'BySeat1', 'Owed'] },
      Scores: { items: READ_WRITE },
      Lists: { items: ['GetItem', 'Query', 'PutItem', 'DeleteItem'] },
    },
    sockets: ['POST', 'DELETE'],
  },
  web: { tables: {}, sockets: [] },
} as const satisfies Record<string, Access>;

export type FunctionName = keyof typeof ACCESS;

/** For a team's own function that uses the operator's tools. */
export const SUPPORT_ACCESS: Access = {
  tables: {
    Players: { items: [...READ_WRITE, 'DeleteItem', 'Scan'] },
    Games: ACCESS.api.tables.Games,
    Scores: { items: [...READ_WRITE, 'Scan'] },
    Transient: { items: ['GetItem', 'PutItem', 'UpdateItem'] },
    Lists: ACCESS.api.tables.Lists,
  },
  sockets: ['POST', 'DELETE'],
};
