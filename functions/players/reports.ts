// A report is an item in the Players table, whose stream makes its event. Rows in Lists lead to it.
import { LOST, untilWon } from '../platform/concurrency.ts';
import { isId } from '../platform/crypto.ts';
import { forEachOf } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import { Collection, type Versioned } from '../platform/storage/collection.ts';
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
  readonly createdAt: number;
  readonly resolvedAt?: number | undefined;
}

export type StoredReport = Report & Versioned;

const reports = new Collection<StoredReport>({ table: 'Players', prefix: 'report#', format: 1 });

/** In each list, a row's id is a report's. */
export const OPEN_REPORTS = new List('reports');
export const reportsAbout = (playerId: string) => new List(`reports-about#${playerId}`);
export const reportsBy = (playerId: string) => new List(`reports-by#${playerId}`);

const listsFor = ({ playerId, reporterId }: Report) => [OPEN_REPORTS, reportsAbout(playerId), reportsBy(reporterId)];

export const reportInImage = (image: Record<string, unknown>): Report | undefined =>
  'reportId' in image ? reports.open(image) : undefined;

export const showReport = ({ reportId, playerId, reason, gameId, note, createdAt }: Report) => ({
  id: reportId,
  playerId,
  reason,
  gameId,
  note,
  createdAt: toIso(createdAt),
});

export const loadReport = async (context: Context, reportId: string): Promise<StoredReport | undefined> =>
  isId(reportId) ? reports.get(context, reports.idOf(reportId)) : undefined;

/** False if there is a report with this id already. */
export async function addReport(context: Context, report: Report): Promise<boolean> {
  const expires = toTtl(report.createdAt + KEPT_MS);
  // First, so that the deletion of either player is sure to find it.
  await forEachOf(listsFor(report), (list) => list.add(context, { id: report.reportId, expires }));
  return reports.put(context, { ...report, id: reports.idOf(report.reportId), version: 1, expires });
}

export async function resolveReport(context: Context, report: StoredReport): Promise<Report> {
  const resolved = { ...report, version: report.version + 1, resolvedAt: report.resolvedAt ?? context.now() };
  // A lost race means that someone else has resolved or erased it.
  await reports.swap(context, resolved, report);
  await OPEN_REPORTS.remove(context, report.reportId);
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
export function eraseReport(context: Context, reportId: string): Promise<boolean> {
  return untilWon(async () => {
    const report = await loadReport(context, reportId);
    if (!report) return false;
    if (!(await reports.delete(context, report))) return LOST;
    await forEachOf(listsFor(report), (list) => list.remove(context, reportId));
    return true;
  });
}
