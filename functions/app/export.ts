// Everything that is held on a player, for the player or for an operator.
import { identitiesOf, showIdentity } from '../accounts/identities.ts';
import { showSessions } from '../accounts/sessions.ts';
import { entriesOf } from '../boards/reading.ts';
import type { Account, ExportPage } from '../contract/export.ts';
import { LIMITS } from '../contract/limits.ts';
import type { GameContext } from '../games/commit.ts';
import { fromCursor, toCursor } from '../platform/http/cursor.ts';
import type { Context } from '../platform/services.ts';
import { toIso } from '../platform/time.ts';
import { isSuspended, type Player, privacyOf } from '../players/player.ts';
import { showDuels, showRatings } from '../ratings/profile.ts';
import { type ExportList, LIFECYCLES } from './lifecycles.ts';

/** In a cursor, in place of the position of a list that has ended. */
const DONE = '.';

export async function showAccount(context: Context, player: Player, currentSessionId?: string): Promise<Account> {
  const { id, name, createdAt } = player;
  const suspension = isSuspended(player, context.now()) ? player.suspension : undefined;
  return {
    id,
    name,
    createdAt: createdAt === undefined ? undefined : toIso(createdAt),
    banned: !!player.banned,
    suspended: !!suspension,
    suspendedUntil: suspension?.until === undefined ? undefined : toIso(suspension.until),
    nameLocked: !!player.isNameLocked,
    hasRecoveryKey: player.recoveryHash !== undefined,
    ...privacyOf(player),
    sessions: showSessions(player, currentSessionId),
    identities: (await identitiesOf(context, player)).map(showIdentity),
    ...(await showRatings(context, player)),
    duelRecord: showDuels(player),
    scores: await entriesOf(context, player),
  };
}

const EXPORTERS = Object.values(LIFECYCLES).flatMap((it) => (typeof it.export === 'object' ? it.export : []));

/** Each page holds a page of every list, so most players' exports have only one. */
export async function exportPage(
  context: GameContext,
  player: Player,
  cursor?: string,
  sessionId?: string,
): Promise<ExportPage> {
  const cursorName = `export ${player.id}`;
  const positions = cursor === undefined ? [] : fromCursor(cursorName, cursor).split(' ');
  const lists: Partial<Record<ExportList, unknown[]>> = {};
  const next: string[] = [];
  for (const [index, { list, page }] of EXPORTERS.entries()) {
    const before = positions[index];
    const found = before === DONE ? undefined : await page(context, player, LIMITS.pageSize, before);
    lists[list] = found?.items ?? [];
    next.push(found?.last ?? DONE);
  }
  return {
    player: cursor === undefined ? await showAccount(context, player, sessionId) : undefined,
    ...(lists as Pick<ExportPage, ExportList>),
    nextCursor: next.some((it) => it !== DONE) ? toCursor(cursorName, next.join(' ')) : undefined,
  };
}

/** The whole export, with its pages joined. */
export async function exportAll(context: GameContext, player: Player): Promise<Omit<ExportPage, 'nextCursor'>> {
  const { nextCursor, ...all } = await exportPage(context, player);
  for (let cursor = nextCursor; cursor; ) {
    const page = await exportPage(context, player, cursor);
    for (const { list } of EXPORTERS) (all[list] as unknown[]).push(...(page[list] ?? []));
    cursor = page.nextCursor;
  }
  return all;
}
