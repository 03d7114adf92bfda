// The two subjects that can be watched: one game, and the inbox.
import { byUrgency, toInboxItem } from '../../functions/engine/index.ts';
import type { FlatGame, InboxItem } from './types.ts';
import type { Subject } from './watch.ts';

/** With no `known` version, the first one fetched is yielded. `fetchGame` gives undefined when nothing has changed. */
export function watchedGame(
  id: string,
  known: FlatGame | undefined,
  fetchGame: () => Promise<FlatGame | undefined>,
): Subject<FlatGame> {
  let [latest, taken] = [known, known];
  function offer(game: FlatGame | undefined): boolean {
    const isNewer = game?.id === id && game.version > (latest?.version ?? 0);
    if (isNewer) latest = game;
    return isNewer;
  }
  return {
    pollMs: 2_000,
    leastQuietMs: 0,
    startsKnown: known !== undefined,
    needsSocket: () => latest?.mode === 'duel',
    fetch: async () => void offer(await fetchGame()),
    offer,
    take() {
      if (taken === latest) return undefined;
      taken = latest;
      return latest;
    },
    clocks() {
      const awaitsOpponent = latest?.turn === 'opponent' || (latest?.status === 'placing' && !!latest.ready?.you);
      return latest ? [{ ...latest, awaitsOpponent }] : [];
    },
  };
}

/** A push updates the item for its game without a fetch, because the inbox is costly to read. */
export function watchedInbox(fetchAll: () => Promise<InboxItem[]>): Subject<InboxItem[]> {
  /**
   * A finished duel is remembered, with no item, until a later fetch. Otherwise a slow answer with an older version
   * would bring it back.
   */
  type Known = { version: number; item: InboxItem | undefined };
  const known = new Map<string, Known>();
  let hasFetched = false;
  let taken: string | undefined;
  const items = () => [...known.values()].flatMap(({ item }) => item ?? []).sort(byUrgency);

  function note(id: string, version: number, item: InboxItem | undefined): void {
    if (version > (known.get(id)?.version ?? 0)) known.set(id, { version, item });
  }

  return {
    pollMs: 15_000,
    // An opponent chooses the clock, and could otherwise use up the player's allowance of reads.
    leastQuietMs: 15_000,
    startsKnown: false,
    needsSocket: () => true,
    async fetch() {
      const before = new Map(known);
      const fetched = await fetchAll();
      for (const [id, entry] of before)
        if (known.get(id) === entry && !fetched.some((item) => item.id === id)) known.delete(id);
      for (const item of fetched) note(item.id, item.version, item);
      hasFetched = true;
    },
    offer(game) {
      if (game.mode === 'duel') note(game.id, game.version, toInboxItem(game));
      // The next fetch is not delayed, because a push about another duel may still have been lost.
      return false;
    },
    take() {
      const [current, last] = [items(), taken];
      if (hasFetched) taken = current.map(({ id, version }) => `${id} ${version}`).join();
      return taken === last ? undefined : current;
    },
    clocks: () => items().map((item) => ({ ...item, awaitsOpponent: item.status !== 'waiting' && !item.needsYou })),
  };
}
