/** How many players hold each result. Results are text, and the better one sorts first. */
export type Counts = Readonly<Record<string, number>>;

/** A position is its result, a full stop, and then whatever orders the players who share that result. */
export const resultOf = (position: string): string => position.slice(0, position.indexOf('.'));

export function addCounts(...all: readonly Counts[]): Counts {
  const sum = new Map<string, number>();
  for (const counts of all) for (const result in counts) sum.set(result, (sum.get(result) ?? 0) + counts[result]!);
  return Object.fromEntries([...sum].filter(([, count]) => count !== 0));
}

export const countOf = (position: string | undefined, players = 1): Counts =>
  position ? { [resultOf(position)]: players } : {};

export const totalOf = (counts: Counts): number => Object.values(counts).reduce((sum, count) => sum + count, 0);

/** A rank is one more than the number of players with a better result. */
export function ranksIn(counts: Counts): (position: string) => number {
  const held = Object.entries(counts);
  return (position) => {
    const own = resultOf(position);
    return held.reduce((rank, [result, count]) => (result < own ? rank + count : rank), 1);
  };
}
