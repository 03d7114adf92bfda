// A duel and the rematches that follow it make a series.
import type { Who } from '../../../functions/engine/index.ts';
import type { FlatGame } from '../../sdk/index.ts';

type Link = Pick<FlatGame, 'id' | 'rematchId' | 'winner' | 'shots'>;

/**
 * The search for the previous duel stops after this many others, which keeps most searches to one page. Only duels in which the
 * player fired count, because an opponent can fill the list with offers.
 */
const LONGEST_GAP = 15;
const MOST_READ = 100;
export const SERIES_PAGE = 20;

/** Finds the duels that led to this one, among the player's duels, which come newest first. It gives none if it cannot read them all. */
export async function earlierInSeries(gameId: string, duels: AsyncIterable<Link> | Iterable<Link>): Promise<Link[]> {
  const earlier: Link[] = [];
  let [gap, read] = [0, 0];
  for await (const duel of duels) {
    if (++read > MOST_READ) return [];
    if (duel.rematchId === (earlier.at(-1)?.id ?? gameId)) {
      earlier.push(duel);
      gap = 0;
    } else if (duel.shots.length > 0 && ++gap > LONGEST_GAP) break;
  }
  return earlier;
}

export function winsIn(series: readonly Pick<Link, 'winner'>[]): Record<Who, number> {
  const winsOf = (who: Who) => series.filter(({ winner }) => winner === who).length;
  return { you: winsOf('you'), opponent: winsOf('opponent') };
}
