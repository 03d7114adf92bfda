import { useState } from 'preact/hooks';
import { plural } from '../../words/numbers.ts';
import { Offer } from '../changes/changes.tsx';
import { closeReports } from '../changes/reports.ts';
import { type Report, ReportTable } from '../lists/reports.tsx';
import { Paged } from '../parts/loaded.tsx';
import { Page } from '../parts/page.tsx';
import { PlayerLink } from '../parts/values.tsx';
import { useList, useMay } from '../queries.ts';
import { isolated, shortId } from '../words.ts';

/** The players with the most reports come first, and each one's reports oldest first. */
function byPlayer(reports: readonly Report[]): Report[][] {
  const groups = new Map<string, Report[]>();
  for (const report of reports.toSorted((a, b) => a.createdAt.localeCompare(b.createdAt)))
    groups.set(report.playerId, [...(groups.get(report.playerId) ?? []), report]);
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

function Queue({ reports }: { reports: Report[] }) {
  const [chosenIds, setChosenIds] = useState<ReadonlySet<string>>(new Set());
  const mayClose = useMay()('resolveReport');
  const chosen = reports.filter(({ id }) => chosenIds.has(id));

  function tick(label: string, some: readonly Report[]) {
    const isChosen = some.every(({ id }) => chosenIds.has(id));
    function toggle(): void {
      const next = isChosen ? chosen.filter((report) => !some.includes(report)) : [...chosen, ...some];
      setChosenIds(new Set(next.map(({ id }) => id)));
    }
    return <input type="checkbox" aria-label={label} checked={isChosen} onChange={toggle} />;
  }

  return (
    <>
      {mayClose && (
        <div class="row toolbar">
          {/* biome-ignore lint/a11y/noLabelWithoutControl: `tick` gives the control */}
          <label class="tick">{tick('Select all', reports)} Select all</label>
          {chosen.length > 0 ? (
            <Offer change={closeReports(chosen)} />
          ) : (
            <span class="muted">Select reports to close them together.</span>
          )}
        </div>
      )}
      {byPlayer(reports).map((group) => {
        const { playerId, suspended, playerName, currentName = playerName } = group.at(-1)!;
        return (
          <article key={playerId} class="card">
            <div class="row">
              {mayClose && tick(`Select the reports about ${isolated(currentName)}`, group)}
              <h2>
                <PlayerLink id={playerId} name={currentName} />
              </h2>
              {suspended && <span class="badge">Suspended</span>}
              <span class="muted">
                <code>{shortId(playerId)}</code> · {plural(group.length, 'report')}
                {currentName !== playerName && ` · reported as ${isolated(playerName)}`}
              </span>
            </div>
            <ReportTable
              reports={group}
              last={mayClose ? { Select: (report) => tick('Select this report', [report]) } : {}}
            />
          </article>
        );
      })}
    </>
  );
}

export function ReportsPage() {
  const list = useList('listReports', { limit: 100 });
  return (
    <Page title="Open reports">
      <p class="muted">
        Open a player to act on them. Accounts are free, so many reports may come from one person.
        {list.hasNextPage && ' There are more reports than these, perhaps about the same players.'}
      </p>
      <Paged list={list} none="There are no open reports.">
        {(reports) => <Queue reports={reports} />}
      </Paged>
    </Page>
  );
}
