// Every kind of item that the backend stores. A `Collection` or a `List` can be made only for a kind that is declared here, and
// the compiler then asks app/lifecycles.ts how that kind is erased and exported.
import { RULE_TABLE } from '../../engine/duel/rules.ts';
import type { Table } from './tables.ts';

export interface Kind {
  readonly table: Table;
  /** What comes before the first `#` in an item's id, or in a list's name. One kind in a table may have plain ids instead. */
  readonly prefix?: string;
  /** The row's id, where two kinds share a list and each has one row in it. */
  readonly rowId?: string;
  /** The newest format that this release reads. Raise it when an earlier release would drop or misread what is stored. */
  readonly format: number;
}

export const KINDS = {
  player: { table: 'Players', format: 2 },
  report: { table: 'Players', prefix: 'report', format: 1 },
  announcement: { table: 'Players', prefix: 'announcement', format: 1 },

  // A new field of the rules raises this format too.
  game: { table: 'Games', format: Math.max(4, RULE_TABLE.newestFormat) },

  entry: { table: 'Scores', prefix: 'entry', format: 1 },
  tally: { table: 'Scores', prefix: 'tally', format: 2 },

  allowance: { table: 'Transient', prefix: 'rate', format: 1 },
  signUp: { table: 'Transient', prefix: 'sign-up', format: 1 },
  linkCode: { table: 'Transient', prefix: 'link', format: 1 },
  // A release that reads format 1 of these two checks no credential, and would let a replaced token open a socket.
  ticket: { table: 'Transient', prefix: 'ticket', format: 2 },
  connection: { table: 'Transient', prefix: 'connection', format: 2 },
  invite: { table: 'Transient', prefix: 'invite', format: 1 },
  offers: { table: 'Transient', prefix: 'offers', format: 1 },
  queue: { table: 'Transient', prefix: 'queue', format: 1 },
  searches: { table: 'Transient', prefix: 'search', format: 1 },

  identityClaim: { table: 'Lists', prefix: 'identity', rowId: 'claim', format: 1 },
  identityCooldown: { table: 'Lists', prefix: 'identity', rowId: 'cooldown', format: 1 },
  identitySuspension: { table: 'Lists', prefix: 'suspended', format: 1 },
  block: { table: 'Lists', prefix: 'blocks', format: 1 },
  friend: { table: 'Lists', prefix: 'friends', format: 1 },
  openReport: { table: 'Lists', prefix: 'reports', format: 1 },
  reportAbout: { table: 'Lists', prefix: 'reports-about', format: 1 },
  reportBy: { table: 'Lists', prefix: 'reports-by', format: 1 },
  latestReport: { table: 'Lists', prefix: 'latest-reports', format: 1 },
  openDuel: { table: 'Lists', prefix: 'duels', format: 1 },
  savedGame: { table: 'Lists', prefix: 'saved', format: 1 },
  reminder: { table: 'Lists', prefix: 'reminders', format: 1 },
  ladderCheck: { table: 'Lists', prefix: 'ladder-checks', format: 1 },
  walk: { table: 'Lists', prefix: 'walks', format: 1 },
  backfill: { table: 'Lists', prefix: 'backfill', format: 1 },
  waiter: { table: 'Lists', prefix: 'waiting', format: 1 },
  meeting: { table: 'Lists', prefix: 'meetings', format: 1 },
  ratingHistory: { table: 'Lists', prefix: 'ratings', format: 1 },
  placing: { table: 'Lists', prefix: 'placings', format: 1 },
  season: { table: 'Lists', prefix: 'seasons', format: 1 },
  arena: { table: 'Lists', prefix: 'arenas', format: 1 },
  playerData: { table: 'Lists', prefix: 'data', format: 1 },
  figures: { table: 'Lists', prefix: 'figures', format: 1 },
  audit: { table: 'Lists', prefix: 'audit', format: 1 },
  options: { table: 'Lists', prefix: 'service', rowId: 'options', format: 1 },
  serviceStatus: { table: 'Lists', prefix: 'service', rowId: 'status', format: 1 },
} as const satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;
export type ListKind = { [Name in KindName]: (typeof KINDS)[Name]['table'] extends 'Lists' ? Name : never }[KindName];
export type CollectionKind = Exclude<KindName, ListKind>;

/** The kind that a stored item's key belongs to. It is undefined for a kind that only a newer release knows. */
export function kindOf(table: Table, key: Record<string, unknown>): KindName | undefined {
  const [start, ...rest] = String(key.list ?? key.id).split('#');
  const prefix = table === 'Lists' || rest.length > 0 ? start : undefined;
  return (Object.keys(KINDS) as KindName[]).find((name) => {
    const kind: Kind = KINDS[name];
    return kind.table === table && kind.prefix === prefix && (kind.rowId ?? key.id) === key.id;
  });
}
