import stringWidth from 'string-width';
import type { BattleshipClient, Entry, LadderEntry, Period, Player } from '../sdk/index.ts';
import { printable } from './terminal.ts';

const TOP = 10;
const TITLES = { all: 'High scores', week: "This week's high scores", day: "Today's high scores" };
const NAME_COLUMN = 1;

/** Pads by the columns that text takes on screen, which for CJK and emoji is not its length. */
function align(rows: readonly string[][]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => stringWidth(row[column] ?? '')));
  const pad = (cell: string, column: number) => {
    const gap = ' '.repeat(widthOf(column) - stringWidth(cell));
    return column === NAME_COLUMN ? cell + gap : gap + cell;
  };
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

interface Board<Entry> {
  readonly title: string;
  readonly whenEmpty: string;
  readonly columns: Record<string, (entry: Entry) => number | string>;
}

/** The top of a board, with the player's own entry marked, or added below. */
function table<Entry extends { rank: number; player: Player }>(
  { title, whenEmpty, columns }: Board<Entry>,
  { items, total }: { items: readonly Entry[]; total: number },
  own: Entry | undefined,
): string {
  // The page may be out of date, while the player's own entry is always current.
  const entries = items.map((entry) => (entry.player.id === own?.player.id ? own : entry));
  if (own && !entries.includes(own)) entries.push(own);
  if (entries.length === 0) return `${title}\n${whenEmpty}`;

  const rows = entries
    .sort((a, b) => a.rank - b.rank)
    .map((entry) =>
      [
        entry.rank,
        printable(entry.player.name),
        ...Object.values(columns).map((cell) => cell(entry)),
        entry === own ? '<- you' : '',
      ].map(String),
    );
  const standing = own ? [`${printable(own.player.name)} is ranked ${own.rank} of ${Math.max(total, own.rank)}.`] : [];
  return [title, ...align([['Rank', 'Name', ...Object.keys(columns)], ...rows]), ...standing].join('\n');
}

const ID_COLUMN = { Id: ({ player }: { player: Player }) => player.id };

export async function scoreTable(
  client: BattleshipClient,
  playerId?: string,
  period: Period = 'all',
  { ids = false } = {},
): Promise<string> {
  const [page, own] = await Promise.all([
    client.leaderboards.leaderboardPage({ period, limit: TOP }),
    playerId ? client.leaderboards.findStanding(playerId, { period }) : undefined,
  ]);
  const columns = { Score: ({ score }: Entry) => score, Shots: ({ shots }: Entry) => shots, ...(ids && ID_COLUMN) };
  return table({ title: TITLES[period], whenEmpty: 'No scores yet.', columns }, page, own?.entry);
}

export async function ladderTable(client: BattleshipClient, playerId?: string, { ids = false } = {}): Promise<string> {
  const [page, own] = await Promise.all([
    client.leaderboards.ladderPage({ limit: TOP }),
    playerId ? client.leaderboards.findLadderStanding(playerId) : undefined,
  ]);
  const columns = {
    Rating: ({ rating }: LadderEntry) => rating,
    Games: ({ games }: LadderEntry) => games,
    ...(ids && ID_COLUMN),
  };
  return table({ title: 'The ladder', whenEmpty: 'Nobody is on it yet.', columns }, page, own?.entry);
}
