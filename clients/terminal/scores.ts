import stringWidth from 'string-width';
import type { BattleshipClient, Period } from '../sdk/index.ts';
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

/** The top of the board, with the player's own entry marked, or added below. */
export async function scoreTable(
  client: BattleshipClient,
  playerId?: string,
  period: Period = 'all',
  { ids = false } = {},
): Promise<string> {
  const [{ items, total }, found] = await Promise.all([
    client.leaderboardPage({ period, limit: TOP }),
    playerId ? client.findStanding(playerId, { period }) : undefined,
  ]);
  const own = found?.entry;
  // The page may lag, and the player's own entry does not.
  const entries = items.map((entry) => (entry.player.id === playerId && own) || entry);
  if (own && !entries.includes(own)) entries.push(own);
  if (entries.length === 0) return `${TITLES[period]}\nNo scores yet.`;

  const rows = entries
    .sort((a, b) => a.rank - b.rank)
    .map((entry) =>
      [
        entry.rank,
        printable(entry.player.name),
        entry.score,
        entry.shots,
        ...(ids ? [entry.player.id] : []),
        entry === own ? '<- you' : '',
      ].map(String),
    );
  const standing = own ? [`${printable(own.player.name)} is ranked ${own.rank} of ${Math.max(total, own.rank)}.`] : [];
  return [
    TITLES[period],
    ...align([['Rank', 'Name', 'Score', 'Shots', ...(ids ? ['Id'] : [])], ...rows]),
    ...standing,
  ].join('\n');
}
