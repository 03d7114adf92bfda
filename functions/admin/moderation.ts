// What moderators do about players.
import { renamedByOperator } from '../accounts/names.ts';
import { changeSessions } from '../accounts/sessions.ts';
import { cleanUp, unsuspendDeleted, updateMainBoards } from '../app/cleanup.ts';
import { chooseRanking } from '../boards/handlers.ts';
import { rankOfPlayer } from '../boards/reading.ts';
import { restoreScores, withdraw } from '../boards/removal.ts';
import { Problem } from '../contract/problems.ts';
import type { PlayerSummary } from '../contract/staff/players.ts';
import type { Context } from '../platform/services.ts';
import { addReminder } from '../platform/storage/reminders.ts';
import { invalid } from '../platform/validation.ts';
import { DELETED_NAME, mayScore, type Player } from '../players/player.ts';
import { changePlayer } from '../players/store.ts';
import { audited, type StaffContext } from './audit.ts';
import {
  checkedPlayerId,
  irreversible,
  type OperationHandlers,
  requireFound,
  requireLiving,
  reversible,
  summarise,
} from './operation.ts';

const amend = async (context: Context, id: string, change: (player: Player) => Player): Promise<Player> =>
  requireFound(await changePlayer(context, id, change), id);

const auditedFor = <Result extends { done: string }>(
  context: StaffContext,
  id: string,
  change: () => Promise<Result>,
) => audited(context, { playerId: checkedPlayerId(id) }, change);

/** Changes whether a player may score or play, and then makes the boards and their duels agree. */
async function restrict(
  context: StaffContext,
  id: string,
  change: Pick<Player, 'banned' | 'suspension'>,
): Promise<Player> {
  const player = await amend(context, id, (before) => ({ ...before, ...change, needsCleanup: true }));
  // The rest of the cleanup needs tables that AdminTables lacks, so the sweeper does it.
  await (context.by.hasNoTrail && 'banned' in change ? updateMainBoards(context, player) : cleanUp(context, id));
  return player;
}

/** Restores the player's scores if that was asked for, and says what has become of them. */
async function settleScores(context: Context, player: Player, shouldRestore: boolean | undefined): Promise<string> {
  const obstacle = player.banned ? 'banned from those' : 'suspended';
  if (!mayScore(player, context.now())) return `They stay off the leaderboards, because they are still ${obstacle}.`;
  if (!shouldRestore) return 'Their earlier scores stay off the boards until you restore them.';
  await restoreScores(context, player);
  return 'Any scores that were taken off the boards are back.';
}

const endOf = ({ suspendedUntil }: PlayerSummary): string => suspendedUntil ?? 'further notice';

export const moderationHandlers = {
  async suspendPlayer(context, { id, until }) {
    const suspension = { since: context.now(), until: until === undefined ? undefined : Date.parse(until) };
    if ((suspension.until ?? Number.POSITIVE_INFINITY) <= suspension.since)
      throw invalid('A suspension must end at a time in the future.');
    const before = summarise(context, await requireLiving(context, id));
    return auditedFor(context, id, async () => {
      if (suspension.until) await addReminder(context, { kind: 'suspension', subject: id, dueAt: suspension.until });
      const summary = summarise(context, await restrict(context, id, { suspension }));
      const replaced = before.suspended ? ` This replaces a suspension until ${endOf(before)}.` : '';
      const done = `Suspended ${id} until ${endOf(summary)}.${replaced}`;
      return {
        ...summary,
        ...reversible(
          done,
          'Lift the suspension, and restore the scores. The duels that it resigned stay lost, unless you void them.',
        ),
      };
    });
  },

  liftSuspension: (context, { id, restoreScores: shouldRestore }) =>
    auditedFor(context, id, async () => {
      if (await unsuspendDeleted(context, id)) {
        const confirmation = irreversible(
          `${id} is deleted, and their identities may sign up again.`,
          'A deleted player cannot be suspended.',
        );
        return { id, name: DELETED_NAME, bannedFromLeaderboards: false, suspended: false, ...confirmation };
      }
      const player = await restrict(context, id, { suspension: undefined });
      const done = `${id} may play again. ${await settleScores(context, player, shouldRestore)}`;
      return { ...summarise(context, player), ...reversible(done, 'Suspend them again.') };
    }),

  banFromLeaderboards: (context, { id }) =>
    auditedFor(context, id, async () => {
      const player = await restrict(context, id, { banned: true });
      const done = `Banned ${id} from the boards. They can still play: a suspension would stop that.`;
      return { ...summarise(context, player), ...reversible(done, 'Lift the ban, and restore the scores.') };
    }),

  liftLeaderboardBan: (context, { id, restoreScores: shouldRestore }) =>
    auditedFor(context, id, async () => {
      const player = await restrict(context, id, { banned: false });
      const done = `${id} may score again. ${await settleScores(context, player, shouldRestore)}`;
      return { ...summarise(context, player), ...reversible(done, 'Ban them again.') };
    }),

  renamePlayer: (context, { id, name, lock }) =>
    auditedFor(context, id, async () => {
      const player = await amend(context, id, (before) => renamedByOperator(before, name, { lock }));
      const done = `Renamed ${id}${lock ? ', and locked the name' : ''}.`;
      return { ...summarise(context, player), ...reversible(done, 'Rename them again. The old name is not stored.') };
    }),

  endSessions: (context, { id, removeRecoveryKey }) =>
    auditedFor(context, id, async () => {
      // A link code or a repeated sign-up would give a new token at once.
      const signedOut = { sessions: [], linkCodes: undefined, canRepeatSignUp: undefined };
      const keyless = removeRecoveryKey && { recoveryHash: undefined, recoveryReceipts: undefined };
      const player = requireFound(
        await changeSessions(context, id, (before) => ({ ...before, ...signedOut, ...keyless })),
        id,
      );
      const done = `Signed ${id} out on every device${keyless ? ', and removed their recovery key' : ''}. A token may work for one more minute.`;
      const undo =
        player.recoveryHash || player.identities?.length
          ? 'The player can sign in again with their recovery key or identity, and so can anyone else who has that.'
          : 'The player has no recovery key or identity, so they need a link code from you to get back in.';
      return { ...summarise(context, player), ...irreversible(done, undo) };
    }),

  async removeScore(context, { id, period, date }) {
    const board = chooseRanking(context, 'ten-shot', { period, date });
    if (!(await rankOfPlayer(context, board, id)))
      throw new Problem('not-found', `${JSON.stringify(id.slice(0, 64))} has no entry on ${board.key}.`);
    return auditedFor(context, id, async () => {
      await withdraw(context, board, id);
      return {
        id,
        board: board.key,
        ...irreversible(`Removed ${id} from ${board.key}.`, 'The entry is not kept. Their later games count as usual.'),
      };
    });
  },
} satisfies Partial<OperationHandlers>;
