import type { ComponentChildren } from 'preact';
import type { Schemas } from '../api.ts';
import { Offer } from '../changes/changes.tsx';
import { closeReports } from '../changes/reports.ts';
import { Paged } from '../parts/loaded.tsx';
import { Table } from '../parts/table.tsx';
import { GameLink, PlayerLink, Time, Written } from '../parts/values.tsx';
import { useList } from '../queries.ts';
import { shortId } from '../words.ts';

export type Report = Schemas['StaffReport'];

interface ReportTableProps {
  readonly reports: readonly Report[];
  /** The columns that follow the usual ones. */
  readonly last: Record<string, (report: Report) => ComponentChildren>;
}

export const ReportTable = ({ reports, last }: ReportTableProps) => (
  <div class="reports">
    <Table
      label="Reports"
      rows={reports}
      columns={{
        When: ({ createdAt }) => <Time iso={createdAt} />,
        For: ({ reason, playerName }) =>
          reason === 'name' ? (
            <>
              the name “<bdi>{playerName}</bdi>”
            </>
          ) : (
            reason
          ),
        From: ({ reporterId, reporterName }) => (
          <>
            <PlayerLink id={reporterId} name={reporterName} /> <code class="muted">{shortId(reporterId)}</code>
          </>
        ),
        // Each addition is set apart, so that a reporter cannot pass their own words off as the server's.
        Note: ({ firstNote, additions }) => (
          <>
            <Written text={firstNote} />
            {additions.map((addition, index) => (
              <div key={index} class="addition">
                <Written text={addition} />
              </div>
            ))}
          </>
        ),
        Game: ({ gameId }) => gameId && <GameLink id={gameId} />,
        ...last,
      }}
    />
  </div>
);

export function ReportsAbout({ playerId }: { playerId: string }) {
  return (
    <Paged list={useList('listReports', { playerId })} none="Nobody has reported them.">
      {(reports) => {
        const open = reports.filter(({ resolvedAt }) => !resolvedAt);
        return (
          <>
            <ReportTable
              reports={reports.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt))}
              last={{ State: ({ resolvedAt }) => (resolvedAt ? 'Closed' : <span class="badge">Open</span>) }}
            />
            {open.length > 0 && <Offer change={closeReports(open)} />}
          </>
        );
      }}
    </Paged>
  );
}
