import { useState } from 'preact/hooks';
import type { Schemas } from '../api.ts';
import { Chart } from '../parts/chart.tsx';
import { isRepeatClick } from '../parts/clicks.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Card, Page } from '../parts/page.tsx';
import { Table } from '../parts/table.tsx';
import { useAnswer } from '../queries.ts';

type Day = Schemas['DayFigures'];

const DAY_MS = 86_400_000;
const daysAgo = (days: number): string => new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);
const lastDays = (days: number) => ({ from: daysAgo(days - 1), to: daysAgo(0) });

/** The count is unknown until the day on which they would come back has ended. */
const cameBack = ({ date, returned }: Day, after: 1 | 7): number | undefined =>
  date < daysAgo(after) ? returned[`day${after}`] : undefined;

/** The table and the CSV have these columns. They hold only dates and counts, so no text of a player's can reach a spreadsheet. */
const COLUMNS: Record<string, (day: Day) => string | number> = {
  Date: (day) => day.date,
  'Active players': (day) => day.activePlayers,
  'New players': (day) => day.newPlayers,
  'Ten-shot games': (day) => day.games.tenShot,
  'Practice games': (day) => day.games.practice,
  Duels: (day) => day.games.duel,
  'Aborted duels': (day) => day.aborted,
  'Back next day': (day) => cameBack(day, 1) ?? '',
  'Back after a week': (day) => cameBack(day, 7) ?? '',
};

function download(days: readonly Day[]): void {
  const rows = [Object.keys(COLUMNS), ...days.map((day) => Object.values(COLUMNS).map((cell) => cell(day)))];
  const csv = rows.map((row) => `${row.join(',')}\r\n`).join('');
  const href = `data:text/csv,${encodeURIComponent(csv)}`;
  Object.assign(document.createElement('a'), {
    href,
    download: `battleship-${days[0]!.date}-${days.at(-1)!.date}.csv`,
  }).click();
}

function shareBack(day: Day, after: 1 | 7): number | null {
  const count = cameBack(day, after);
  return count === undefined || day.newPlayers === 0 ? null : Math.round((100 * count) / day.newPlayers);
}

function Figures({ days }: { days: Day[] }) {
  const dates = days.map(({ date }) => date);
  const line = (name: string) => days.map((day) => COLUMNS[name]!(day) as number);
  const lines = (...names: string[]) => Object.fromEntries(names.map((name) => [name, line(name)]));
  const total = (...names: string[]) => names.flatMap(line).reduce((sum, count) => sum + count, 0);
  const daysBeforeLaunch = Math.max(
    0,
    days.findIndex((day) => day.activePlayers > 0),
  );
  const totals = {
    'Active players a day': Math.round(total('Active players') / (days.length - daysBeforeLaunch)),
    'New players': total('New players'),
    'Games finished': total('Ten-shot games', 'Practice games', 'Duels'),
  };
  return (
    <>
      <dl class="totals">
        {Object.entries(totals).map(([name, count]) => (
          <div key={name} class="card">
            <dt>{name}</dt>
            <dd>{count.toLocaleString()}</dd>
          </div>
        ))}
      </dl>
      <Card title="Players">
        <Chart label="Active and new players, by day" dates={dates} lines={lines('Active players', 'New players')} />
      </Card>
      <div class="cards">
        <Card title="Games">
          <Chart
            label="Games of each mode, by day"
            dates={dates}
            lines={lines('Ten-shot games', 'Practice games', 'Duels', 'Aborted duels')}
          />
        </Card>
        <Card title="New players who came back">
          <Chart
            label="The share of each day's new players who came back"
            dates={dates}
            unit="%"
            lines={{
              'Next day': days.map((day) => shareBack(day, 1)),
              'After a week': days.map((day) => shareBack(day, 7)),
            }}
          />
        </Card>
      </div>
      <Card title="Day by day">
        <div class="short">
          <Table label="The figures" rows={days.toReversed()} columns={COLUMNS} />
        </div>
      </Card>
    </>
  );
}

export function OverviewPage() {
  const [range, setRange] = useState(lastDays(30));
  const stats = useAnswer('getStats', range);
  const dateInput = (label: string, end: keyof typeof range) => (
    <label class="inline">
      {label}
      <input
        type="date"
        value={range[end]}
        onChange={({ currentTarget: { value } }) => value && setRange({ ...range, [end]: value })}
      />
    </label>
  );
  return (
    <Page title="Overview">
      <div class="row">
        {[7, 30, 90].map((days) => (
          <button
            key={days}
            type="button"
            aria-pressed={range.from === daysAgo(days - 1) && range.to === daysAgo(0)}
            onClick={() => setRange(lastDays(days))}
          >
            {days} days
          </button>
        ))}
        {dateInput('From', 'from')}
        {dateInput('To', 'to')}
        <button
          type="button"
          disabled={!stats.data}
          onClick={(event) => !isRepeatClick(event) && download(stats.data!.items)}
        >
          Download CSV
        </button>
        <span class="muted">Days are in UTC, and today is not over.</span>
      </div>
      {range.from > range.to ? (
        <p role="alert">The first day must not be after the last.</p>
      ) : (
        <Loaded query={stats}>{({ items }) => <Figures days={items} />}</Loaded>
      )}
    </Page>
  );
}
