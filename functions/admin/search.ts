// Names have no index, so a search reads through the Players table, a bounded stretch at a time.
import { searchFor } from '../accounts/name-search.ts';
import type { Context } from '../platform/services.ts';
import type { Player } from '../players/player.ts';
import { scanPlayers } from '../players/store.ts';

/** One call reads at most this many items, which takes a second or two. */
const STEPS = { count: 10, items: 1_000 };

/** Reports share the Players table, so a step may end at one. Its id has a `#`, which a cursor cannot hold. */
const toPosition = (id: string | undefined) => id?.replace('#', ' ');

/** Gives up to `limit` players, by how much of their name matches. `last` is where the search goes on, if it has not ended. */
export async function searchByName(context: Context, text: string, limit: number, position: string | undefined) {
  const matchOf = searchFor(text);
  // The console shows the start of an id beside a name, and staff search for what they see.
  const idStart = /^[\da-f]{6,23}$/.exec(text.toLowerCase())?.[0];
  const matches: Record<'whole' | 'part', Player[]> = { whole: [], part: [] };
  let after = position?.replace(' ', '#');
  for (let step = 0; step < STEPS.count; step++) {
    const { players, next } = await scanPlayers(context, after, STEPS.items);
    for (const player of players) {
      const match = matchOf(player.name) ?? (idStart && player.id.startsWith(idStart) ? 'part' : undefined);
      if (!match) continue;
      if (matches.whole.length + matches.part.length === limit) return { ...matches, last: toPosition(after) };
      matches[match].push(player);
      after = player.id;
    }
    after = next;
    if (!after || !context.hasTimeToSpare()) break;
  }
  return { ...matches, last: toPosition(after) };
}
