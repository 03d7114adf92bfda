/** How many players hold each result. Results are text, and the better one sorts first. */
export type Counts = Readonly<Record<string, number>>;

/** A position is its result, a full stop, and then whatever orders the players who share that result. */
export const resultOf = (position: string): string => position.slice(0, position.indexOf('.'));

export function addCounts(...all: readonly Counts[]): Counts {
  const sum: Record<string, number> = {};
  for (const [result, count] of all.flatMap((counts) => Object.entries(counts)))
    sum[result] = (sum[result] ?? 0) + count;
  return Object.fromEntries(Object.entries(sum).filter(([, count]) => count !== 0));
}

export const countOf = (position: string | undefined, players = 1): Counts =>
  position ? { [resultOf(position)]: players } : {};

export const totalOf = (counts: Counts): number => Object.values(counts).reduce((sum, count) => sum + count, 0);

/** One more than the number of players with a better result. */
export const rankIn = (counts: Counts, position: string): number =>
  Object.entries(counts).reduce((rank, [result, count]) => (result < resultOf(position) ? rank + count : rank), 1);
