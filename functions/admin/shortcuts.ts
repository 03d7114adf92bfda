// The tools that have no route, and the short names that released programs call. Each short name forwards to its operation,
// and keeps its released answer. Add no short name here: a new operation has one name.
import { types } from 'node:util';
import { exportAll, showAccount } from '../app/export.ts';
import { recount } from '../boards/recount.ts';
import { LIMITS } from '../contract/limits.ts';
import type { PlayerSummary } from '../contract/staff/players.ts';
import { readInbox } from '../duels/inbox.ts';
import type { GameContext } from '../games/commit.ts';
import { invalid } from '../platform/validation.ts';
import type { Player } from '../players/player.ts';
import { type Actor, audited } from './audit.ts';
import { requireLiving, summarise } from './operation.ts';
import { searchByName } from './search.ts';
import type { Operations } from './tools.ts';

type InContext = <Result>(work: (context: GameContext) => Promise<Result>) => Promise<Result>;

const brief = ({ id, name, bannedFromLeaderboards, suspended }: PlayerSummary) => ({
  id,
  name,
  banned: bannedFromLeaderboards,
  suspended,
});

/** A mistake here would suspend a player for good, so anything but these options is refused. */
function endOfSuspension(options: unknown): string | undefined {
  const isObject = typeof options === 'object' && options !== null && !types.isDate(options);
  const { until, ...others } = (isObject ? options : {}) as { until?: unknown };
  const isMisspelt = until === undefined && Object.keys(others).length > 0;
  if (!isObject || isMisspelt || (until !== undefined && !types.isDate(until)))
    throw invalid(
      'Give the end of a suspension as {until: <a Date>}, or give no options for a suspension with no end.',
    );
  if (until && Number.isNaN(until.getTime())) throw invalid('A suspension must end at a time in the future.');
  return until?.toISOString();
}

async function findAll(context: GameContext, text: string) {
  if (!text.trim()) throw invalid('Give a name, or a part of one.');
  const matches: Record<'whole' | 'part', Player[]> = { whole: [], part: [] };
  let position: string | undefined;
  do {
    const page = await searchByName(context, text.trim(), Number.POSITIVE_INFINITY, position);
    for (const kind of ['whole', 'part'] as const)
      matches[kind] = [...matches[kind], ...page[kind]].slice(0, LIMITS.pageSize);
    position = page.last;
  } while (position);
  return [...matches.whole, ...matches.part]
    .slice(0, LIMITS.pageSize)
    .map((player) => brief(summarise(context, player)));
}

async function allReports({ listReports }: Operations, playerId?: string) {
  const all = [];
  let cursor: string | undefined;
  do {
    const page = await listReports({ playerId, cursor, limit: LIMITS.pageSize });
    all.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor);
  return all.sort((a, b) => a.createdAt.localeCompare(b.createdAt)).map(asReleased);
}

type StaffReport = Omit<Awaited<ReturnType<Operations['listReports']>>['items'][number], 'additions' | 'suspended'>;

function asReleased({
  id,
  playerId,
  reason,
  gameId,
  note,
  createdAt,
  playerName,
  reporterId,
  resolvedAt,
}: StaffReport) {
  return { id, playerId, reason, gameId, note, createdAt, playerName, reporterId, resolvedAt };
}

async function repair(context: GameContext, by: Actor) {
  const { shards } = await audited({ ...context, by, action: 'repair', reason: undefined }, {}, async () => {
    const reports = await recount(context, { repair: true });
    return {
      shards: reports,
      done: `Repaired ${reports.filter(({ state }) => state === 'repaired').length} of the boards' counts.`,
    };
  });
  return shards;
}

export const shortcutsFor = (operations: Operations, inContext: InContext, by: Actor) => ({
  /** What the player's own export gives, with its pages joined. */
  export: (id: string) => inContext(async (context) => exportAll(context, await requireLiving(context, id))),
  /** Compares each of the boards' counts with a recount. */
  check: () => inContext(recount),
  repair: () => inContext((context) => repair(context, by)),

  /** Up to 100 players whose name holds the text, whole names first. It reads every player. */
  find: (text: string) => inContext((context) => findAll(context, text)),
  /** The account, its unfinished duels, and the reports about it. */
  show: (id: string) =>
    inContext(async (context) => {
      const account = await showAccount(context, await requireLiving(context, id));
      const { items: duels } = await readInbox(context, id, { limit: LIMITS.pageSize });
      return { ...account, duels, reports: await allReports(operations, id) };
    }),
  /** The reports that are not resolved, oldest first. */
  reports: () => allReports(operations),
  /** Short for `resolveReport`. */
  resolve: async (reportId: string) => asReleased(await operations.resolveReport({ id: reportId })),
  /** Short for `deletePlayer`. */
  delete: async (id: string) => ({ id: (await operations.deletePlayer({ id })).id }),
  /** Short for `suspendPlayer`. */
  async suspend(id: string, options: { until?: Date | undefined } = {}) {
    const result = await operations.suspendPlayer({ id, until: endOfSuspension(options) });
    return { ...brief(result), suspendedUntil: result.suspendedUntil };
  },
  /** Short for `liftSuspension`. It restores no scores. */
  unsuspend: async (id: string) => brief(await operations.liftSuspension({ id })),
  /** Short for `createLinkCode`. */
  async recover(id: string) {
    const { code, expiresAt } = await operations.createLinkCode({ id });
    return { code, expiresAt };
  },
  /** Short for `renamePlayer`. */
  rename: async (id: string, name: string, options?: { lock?: boolean }) =>
    brief(await operations.renamePlayer({ id, name, lock: !!options?.lock })),
  /** Short for `removeScore`. */
  async remove(id: string, choice: { period?: string; date?: string | undefined } = {}) {
    return { id, board: (await operations.removeScore({ ...(choice as object), id })).board };
  },
  /** Short for `banFromLeaderboards`. The player can still play. */
  ban: async (id: string) => brief(await operations.banFromLeaderboards({ id })),
  /** Short for `liftLeaderboardBan`. It restores no scores. */
  unban: async (id: string) => brief(await operations.liftLeaderboardBan({ id })),
});
