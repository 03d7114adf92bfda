// A report is an item in the Players table, whose stream makes its event. Rows in Lists lead to it.
import { LOST, untilWon } from '../platform/concurrency.ts';
import { isId } from '../platform/crypto.ts';
import { allFinish, forEachOf } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import { Collection, type Item, type Versioned } from '../platform/storage/collection.ts';
import { allOf, equals } from '../platform/storage/conditions.ts';
import { drain } from '../platform/storage/drain.ts';
import { List } from '../platform/storage/list.ts';
import { DAY, hasExpired, toIso, toTtl } from '../platform/time.ts';

const KEPT_MS = 365 * DAY;

export interface Report {
  readonly reportId: string;
  readonly playerId: string;
  /** At the time of the report. */
  readonly playerName: string;
  readonly reporterId: string;
  readonly reason: string;
  readonly gameId?: string | undefined;
  readonly note?: string | undefined;
  /** What the reporter said in later calls while the report was open, oldest first. */
  readonly additions?: readonly string[] | undefined;
  readonly createdAt: number;
  readonly resolvedAt?: number | undefined;
}

export type StoredReport = Report & Versioned;

const reports = new Collection<StoredReport>('report');

/** In each list, a row's id is a report's. */
export const OPEN_REPORTS = new List('openReport');
export const reportsAbout = (playerId: string) => new List('reportAbout', playerId);
export const reportsBy = (playerId: string) => new List('reportBy', playerId);

/** Names the latest report of one player by another. Its id is the reported player's, and it is written before the report. */
export interface Claim extends Item {
  readonly reportId: string;
  readonly claimedAt: number;
}

const claimsBy = (reporterId: string) => new List<Claim>('latestReport', reporterId);

const listsFor = ({ playerId, reporterId }: Report) => [OPEN_REPORTS, reportsAbout(playerId), reportsBy(reporterId)];

export const reportInImage = (image: Record<string, unknown>): Report => reports.open(image);

export const showReport = ({ reportId, playerId, reason, gameId, note, additions = [], createdAt }: Report) => ({
  id: reportId,
  playerId,
  reason,
  gameId,
  note: [note, ...additions].filter(Boolean).join('\n\n') || undefined,
  createdAt: toIso(createdAt),
});

export const loadReport = async (context: Context, reportId: string): Promise<StoredReport | undefined> =>
  isId(reportId) ? reports.get(context, reports.idOf(reportId)) : undefined;

export const loadClaim = (context: Context, reporterId: string, playerId: string): Promise<Claim | undefined> =>
  claimsBy(reporterId).get(context, playerId, { consistent: true });

/** Returns false if another call has replaced the claim that was read, or if there is a report with this id already. */
export async function addReport(context: Context, report: Report, read: Claim | undefined): Promise<boolean> {
  const { reportId, reporterId, playerId, createdAt } = report;
  const expires = toTtl(createdAt + KEPT_MS);
  const claim = { id: playerId, reportId, claimedAt: createdAt, expires };
  const isAsRead = allOf<Claim>(equals('reportId', read?.reportId), equals('claimedAt', read?.claimedAt));
  if (!(await claimsBy(reporterId).add(context, claim, isAsRead))) return false;
  // The rows come before the report, so that the deletion of either player is sure to find it.
  await forEachOf(listsFor(report), (list) => list.add(context, { id: reportId, expires }));
  return reports.put(context, { ...report, id: reports.idOf(reportId), version: 1, expires });
}

/** Resolves to the changed report, or to `LOST` if another call has changed or erased it since it was read. */
export async function changeReport(context: Context, read: StoredReport, change: Partial<Report>) {
  const changed = { ...read, ...change, version: read.version + 1 };
  return (await reports.swap(context, changed, read)) ? changed : LOST;
}

/** Resolves to undefined if there is no such report. */
export async function resolveReport(context: Context, reportId: string): Promise<Report | undefined> {
  const resolved = await untilWon(async () => {
    const report = await loadReport(context, reportId);
    if (!report || report.resolvedAt !== undefined) return report;
    return changeReport(context, report, { resolvedAt: context.now() });
  });
  if (resolved) await OPEN_REPORTS.remove(context, reportId);
  return resolved;
}

/** In no useful order. `last` is where the next page starts, if there is one. */
export async function pageOfReports(context: Context, list: List, size: number, before?: string) {
  const { rows, last } = await list.page(context, size, before);
  const found = await reports.getMany(
    context,
    rows.map(({ id }) => reports.idOf(id)),
  );
  return {
    items: [...found.values()].filter((it) => !hasExpired(it, context.now())),
    last,
  };
}

/** False if there is no such report. It goes before its rows, so a call that stops halfway leaves no note out of reach. */
function eraseReport(context: Context, reportId: string): Promise<boolean> {
  return untilWon(async () => {
    const report = await loadReport(context, reportId);
    if (!report) return false;
    // Only the report leads to its claim, so the claim goes first.
    await claimsBy(report.reporterId).remove(context, report.playerId);
    if (!(await reports.delete(context, report))) return LOST;
    await forEachOf(listsFor(report), (list) => list.remove(context, reportId));
    return true;
  });
}

/** Erases the reports that a deleted player made, and those about them. Resolves to false if time ran short. */
export function eraseReportsOf(
  context: Context,
  playerId: string,
  { areRequestsOver }: { areRequestsOver: boolean },
): Promise<boolean> {
  const eraseAllIn = (list: List) =>
    drain(context, list, async ({ id }) => {
      const wasFound = await eraseReport(context, id);
      // A row is written before its report. While a request may still be running, the report may be about to arrive.
      if (!wasFound && areRequestsOver) await list.remove(context, id);
    });
  return allFinish([reportsBy(playerId), reportsAbout(playerId)].map(eraseAllIn));
}
