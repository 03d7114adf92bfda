import { LIMITS } from '../contract/limits.ts';
import type { ReportRequest } from '../contract/moderation.ts';
import { Problem } from '../contract/problems.ts';
import { reusedKey } from '../games/call.ts';
import { isGame, playerIdsOf } from '../games/record.ts';
import { readGame } from '../games/store.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { derivedId, newId } from '../platform/crypto.ts';
import type { Context } from '../platform/services.ts';
import { hasExpired } from '../platform/time.ts';
import {
  addReport,
  type Claim,
  changeReport,
  loadClaim,
  loadReport,
  pageOfReports,
  type Report,
  reportsBy,
  type StoredReport,
} from '../players/reports.ts';
import { requireOther } from './blocking.ts';

const ADDITIONS_KEPT = 5;

async function requireSharedGame(context: Context, gameId: string, playerIds: readonly string[]): Promise<void> {
  const record = await readGame(context, gameId);
  if (!isGame(record) || !playerIds.every((id) => playerIdsOf(record).includes(id))) {
    throw new Problem('not-found', 'gameId is not a game between you and this player.');
  }
}

/** The reporter's open report about the same player, if they have one. */
async function findOpen(context: Context, { reporterId, playerId }: Report, claim: Claim | undefined) {
  // A report that an earlier release stored has no claim, so it is looked for among the reporter's own.
  const candidates = claim
    ? [await loadReport(context, claim.reportId)]
    : (await pageOfReports(context, reportsBy(reporterId), LIMITS.pageSize)).items;
  return candidates.find(
    (it) => it?.playerId === playerId && it.resolvedAt === undefined && !hasExpired(it, context.now()),
  );
}

/**
 * Two calls report one player at once. The first has written its claim, and not yet its report. If the second took the
 * claim now there would be two open reports, so it tries again, until the first has finished or must have failed.
 */
async function isRivalWriting(context: Context, claim: Claim, ownReportId: string): Promise<boolean> {
  if (claim.reportId === ownReportId || context.now() >= claim.claimedAt + context.timeouts.requestMs) return false;
  return !(await loadReport(context, claim.reportId));
}

function inWords({ reason, gameId, playerName, note }: Report): string {
  const heading = `Reported again as ${JSON.stringify(playerName)}, for ${reason}${gameId ? `, in game ${gameId}` : ''}.`;
  return note ? `${heading} ${note}` : heading;
}

/** A repeat that says nothing new writes nothing, which also makes it safe to retry. */
async function addRepeat(context: Context, open: StoredReport, repeat: Report) {
  const { additions = [] } = open;
  const addition = inWords(repeat);
  if ([inWords(open), ...additions].includes(addition)) return open;
  return changeReport(context, open, { additions: [...additions, addition].slice(-ADDITIONS_KEPT) });
}

/**
 * Makes a report, or adds to the open one that this reporter has about this player. A new report's id comes from the
 * reporter and their key, so a retry finds the report that it made.
 */
export function report(context: Context, reporterId: string, request: ReportRequest, key = newId()): Promise<Report> {
  const reportId = derivedId(`report ${reporterId} ${key}`);
  const { playerId, reason, gameId } = request;
  const said = { playerId, reason, gameId, note: request.note || undefined };
  return untilWon<Report>(async () => {
    const earlier = await loadReport(context, reportId);
    if (earlier && Object.entries(said).some(([name, value]) => earlier[name as keyof Report] !== value))
      throw reusedKey();
    if (earlier) return earlier;
    const { name } = await requireOther(context, reporterId, playerId);
    if (gameId !== undefined) await requireSharedGame(context, gameId, [reporterId, playerId]);
    const made = { ...said, reportId, reporterId, playerName: name, createdAt: context.now() };

    const claim = await loadClaim(context, reporterId, playerId);
    if (claim && (await isRivalWriting(context, claim, reportId))) return LOST;
    const open = await findOpen(context, made, claim);
    // A copy of this very call has just made the report. The next try compares their bodies.
    if (open?.reportId === reportId) return LOST;
    if (open) return addRepeat(context, open, made);
    return (await addReport(context, made, claim)) ? made : LOST;
  });
}
