// Taking a player's entries off the score boards, and putting them back. The tally is written even if there is no entry, so
// that a score which is being posted at the same moment loses its race and sees the removal.
import { forEachOf } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import { mayScore, type StoredPlayer } from '../players/player.ts';
import { loadPlayers } from '../players/store.ts';
import { type Ranking, rankingsOf } from './ranking.ts';
import type { Entry } from './store.ts';
import { changeEntries, type EntryChange } from './tallies.ts';

type Decide = (entry: Entry | undefined) => Promise<EntryChange | undefined>;

const changeEntry = (context: Context, ranking: Ranking, playerId: string, decide: Decide): Promise<void> =>
  changeEntries(context, ranking, {
    playerIds: [playerId],
    async decide(current) {
      const change = await decide(current.get(playerId));
      return new Map(change && [[playerId, change]]);
    },
  });

/** The player is read after the tally, so that a slow ban and a slow restoring cannot undo each other. */
const mayScoreNow = async (context: Context, id: string): Promise<boolean> =>
  mayScore((await loadPlayers(context, [id])).get(id), context.now());

/** Removes a player's entry for good. */
export const withdraw = (context: Context, ranking: Ranking, playerId: string): Promise<void> =>
  changeEntry(context, ranking, playerId, async () => ({ clearedAt: context.now() }));

export const withdrawFromAllBoards = (context: Context, player: StoredPlayer): Promise<void> =>
  forEachOf(rankingsOf(player, context.now()), (ranking) => withdraw(context, ranking, player.id));

/** Takes a banned or suspended player's entries off the boards, and keeps them for `restoreScores`. */
export const withholdScores = (context: Context, player: StoredPlayer): Promise<void> =>
  forEachOf(rankingsOf(player, context.now()), (ranking) =>
    changeEntry(context, ranking, player.id, async (entry) =>
      (await mayScoreNow(context, player.id))
        ? undefined
        : { clearedAt: context.now(), withheld: entry?.position ?? entry?.withheld },
    ),
  );

/** Puts the withheld entries back, except where the player has done better since. */
export const restoreScores = (context: Context, player: StoredPlayer): Promise<void> =>
  forEachOf(rankingsOf(player, context.now()), (ranking) =>
    changeEntry(context, ranking, player.id, async (entry) => {
      if (!entry?.withheld || !(await mayScoreNow(context, player.id))) return undefined;
      const { withheld, position, clearedAt } = entry;
      return { position: position && position < withheld ? position : withheld, clearedAt };
    }),
  );
