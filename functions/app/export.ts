// Everything that is held on a player, for the player or for an operator.
import { identitiesOf, showIdentity } from '../accounts/identities.ts';
import { showSessions } from '../accounts/sessions.ts';
import { entriesOf } from '../boards/reading.ts';
import type { Account, ExportPage } from '../contract/export.ts';
import { LIMITS } from '../contract/limits.ts';
import type { GameContext } from '../games/commit.ts';
import { listGames } from '../games/listing.ts';
import { showAll } from '../games/view.ts';
import { pageOfBlocks } from '../moderation/blocking.ts';
import { fromCursor, toCursor } from '../platform/http/cursor.ts';
import type { Context } from '../platform/services.ts';
import { toIso } from '../platform/time.ts';
import { isSuspended, type Player } from '../players/player.ts';
import { pageOfReports, reportsBy, showReport } from '../players/reports.ts';
import { pageOfRatings } from '../ratings/history.ts';
import { showDuels, showRating } from '../ratings/profile.ts';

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
    sessions: showSessions(player, currentSessionId),
    identities: (await identitiesOf(context, player)).map(showIdentity),
    rating: await showRating(context, player),
    duelRecord: showDuels(player),
    scores: await entriesOf(context, player),
  };
}

/** Each page takes all four lists further, so most players have only one. */
export async function exportPage(
  context: GameContext,
  player: Player,
  cursor?: string,
  sessionId?: string,
): Promise<ExportPage> {
  const [name, limit] = [`export ${player.id}`, LIMITS.pageSize];
  const [gamesAt, blocksAt, reportsAt, ratingsAt] = cursor === undefined ? [] : fromCursor(name, cursor).split(' ');
  const games = gamesAt === DONE ? undefined : await listGames(context, player.id, { limit, cursor: gamesAt });
  const blocks = blocksAt === DONE ? undefined : await pageOfBlocks(context, player.id, limit, blocksAt);
  const reports = reportsAt === DONE ? undefined : await pageOfReports(context, reportsBy(player.id), limit, reportsAt);
  const ratings = ratingsAt === DONE ? undefined : await pageOfRatings(context, player.id, limit, ratingsAt);
  const next = [games?.nextCursor, blocks?.last, reports?.last, ratings?.last];
  return {
    player: cursor === undefined ? await showAccount(context, player, sessionId) : undefined,
    games: await showAll(context, games?.records ?? [], player.id),
    blocks: blocks?.items ?? [],
    reports: reports?.items.map(showReport) ?? [],
    ratings: ratings?.items ?? [],
    nextCursor: next.some(Boolean) ? toCursor(name, next.map((at) => at ?? DONE).join(' ')) : undefined,
  };
}
