import { paged } from '../platform/http/cursor.ts';
import { toIso } from '../platform/time.ts';
import { isSuspended } from '../players/player.ts';
import * as reports from '../players/reports.ts';
import { loadPlayers } from '../players/store.ts';
import { audited } from './audit.ts';
import { checkedPlayerId, irreversible, noSuch, type OperationHandlers } from './operation.ts';

function showInFull(report: reports.Report) {
  const { playerName, reporterId, resolvedAt } = report;
  return {
    ...reports.showReport(report),
    playerName,
    reporterId,
    resolvedAt: resolvedAt === undefined ? undefined : toIso(resolvedAt),
  };
}

export const reportHandlers = {
  async listReports(context, { playerId, limit, cursor }) {
    const list = playerId === undefined ? reports.OPEN_REPORTS : reports.reportsAbout(checkedPlayerId(playerId));
    const page = await paged(`reports ${playerId}`, cursor, (before) =>
      reports.pageOfReports(context, list, limit, before),
    );
    // A report stays in the open list for a moment after it is resolved.
    const wanted = page.items.filter(({ resolvedAt }) => playerId !== undefined || resolvedAt === undefined);
    const players = await loadPlayers(
      context,
      wanted.flatMap((report) => [report.playerId, report.reporterId]),
    );
    const isSuspendedNow = (id: string) => players.has(id) && isSuspended(players.get(id)!, context.now());
    const items = wanted
      .sort((a, b) => a.createdAt - b.createdAt)
      .map((report) => ({
        ...showInFull(report),
        currentName: players.get(report.playerId)?.name,
        suspended: isSuspendedNow(report.playerId),
        reporterName: players.get(report.reporterId)?.name,
        firstNote: report.note,
        additions: [...(report.additions ?? [])],
      }));
    return { ...page, items };
  },

  async resolveReport(context, { id }) {
    const report = await reports.loadReport(context, id);
    if (!report) throw noSuch('report', id);
    return audited(context, { playerId: report.playerId }, async () => {
      const resolved = await reports.resolveReport(context, id);
      if (!resolved) throw noSuch('report', id);
      const undo = 'A report cannot be reopened, but it stays among those about its player.';
      return { ...showInFull(resolved), ...irreversible(`Resolved ${id}.`, undo) };
    });
  },
} satisfies Partial<OperationHandlers>;
