// The changes that staff can make to a player.
import { call, type Schemas } from '../api.ts';
import { isolated, shortId } from '../words.ts';
import { type Change, type EarlierEnd, endOf, type Field, lengthField } from './change.ts';

export interface Named {
  readonly id: string;
  readonly name: string;
}

const DAY = 24 * 60;
const RESTORE: Field = {
  name: 'restore',
  label: 'Put their scores back on the leaderboards',
  kind: 'checkbox',
  initial: 'on',
};

/** Two players may share a name, so a question has the start of the id too. */
export const nameOf = ({ id, name }: Named): string => `${isolated(name)} (${shortId(id)})`;

export const about = (player: Named, question: (who: string) => string) => ({
  question: question(nameOf(player)),
  names: { [player.id]: player.name },
});

export const suspend = (player: Named, earlier?: EarlierEnd): Change => ({
  ...about(player, (who) => `Suspend ${who}?`),
  operation: 'suspendPlayer',
  label: 'Suspend',
  effect: 'They cannot play, they lose the duels that they are in, and they leave the leaderboards.',
  isDrastic: true,
  fields: [
    lengthField({ 0: 'With no end', [DAY]: '1 day', [7 * DAY]: '1 week', [30 * DAY]: '30 days' }, 7 * DAY, earlier),
  ],
  make: (entered) => call('suspendPlayer', { id: player.id, until: endOf(entered), reason: entered.reason }),
  inverse: () => liftSuspension(player),
});

export const liftSuspension = (
  player: Named & { suspended?: boolean; suspendedUntil?: string | undefined },
): Change => ({
  ...about(player, (who) => `Lift the suspension of ${who}?`),
  operation: 'liftSuspension',
  label: 'Lift suspension',
  effect:
    'They can play again within a minute. Duels that they lost by being suspended stay lost, unless you void them.',
  fields: [RESTORE],
  make: ({ restore, reason }) => call('liftSuspension', { id: player.id, restoreScores: !!restore, reason }),
  inverse: () => suspend(player, player.suspended ? { until: player.suspendedUntil } : undefined),
});

export const ban = (player: Named): Change => ({
  ...about(player, (who) => `Ban ${who} from the leaderboards?`),
  operation: 'banFromLeaderboards',
  label: 'Ban from leaderboards',
  effect: 'They leave every leaderboard and the ladder. They can still play: to stop that, suspend them.',
  make: ({ reason }) => call('banFromLeaderboards', { id: player.id, reason }),
  inverse: () => liftBan(player),
});

export const liftBan = (player: Named): Change => ({
  ...about(player, (who) => `Let ${who} back on the leaderboards?`),
  operation: 'liftLeaderboardBan',
  label: 'Lift leaderboard ban',
  effect: 'Their new scores count again, and they return to the ladder.',
  fields: [RESTORE],
  make: ({ restore, reason }) => call('liftLeaderboardBan', { id: player.id, restoreScores: !!restore, reason }),
  inverse: () => ban(player),
});

/** For a player whose suspension has run out, which brings no scores back by itself. */
export const restoreScores = (player: Named): Change => ({
  ...about(player, (who) => `Restore the scores of ${who}?`),
  operation: 'liftLeaderboardBan',
  label: 'Restore scores',
  effect: 'Any scores that a ban or a suspension took off the leaderboards go back on them.',
  async make({ reason }) {
    // The operation would also lift a ban that a colleague has made since the page loaded.
    if ((await call('getPlayer', { id: player.id })).bannedFromLeaderboards)
      throw new Error('They have just been banned from the leaderboards.');
    return call('liftLeaderboardBan', { id: player.id, restoreScores: true, reason });
  },
});

export function rename(player: Named & { nameLocked: boolean }, suggested?: string): Change {
  let latest = player;
  return {
    ...about(player, (who) => `Rename ${who}?`),
    operation: 'renamePlayer',
    label: 'Rename',
    effect: 'They cannot take their present name back.',
    fields: [
      { name: 'name', label: 'New name', kind: 'line', initial: suggested },
      {
        name: 'lock',
        label: 'Stop them from changing it',
        kind: 'checkbox',
        initial: player.nameLocked ? 'on' : undefined,
      },
    ],
    async make({ name = '', lock, reason }) {
      const confirmation = await call('renamePlayer', { id: player.id, name, lock: !!lock, reason });
      latest = { ...player, name: confirmation.name };
      return confirmation;
    },
    inverse: () => rename(latest, player.name),
  };
}

export const endSessions = (player: Named): Change => ({
  ...about(player, (who) => `Sign ${who} out everywhere?`),
  operation: 'endSessions',
  label: 'Sign out everywhere',
  effect: 'A player with no recovery key or linked sign-in then needs a link code from an admin to get back in.',
  isDrastic: true,
  fields: [{ name: 'key', label: 'Also remove their recovery key, for a stolen account', kind: 'checkbox' }],
  make: ({ key, reason }) => call('endSessions', { id: player.id, removeRecoveryKey: !!key, reason }),
});

export const makeLinkCode = (player: Named): Change => ({
  ...about(player, (who) => `Make a link code for ${who}?`),
  operation: 'createLinkCode',
  label: 'Make link code',
  effect: 'Whoever enters the code in the next 10 minutes becomes this player. Give it only to the proven owner.',
  make: ({ reason }) => call('createLinkCode', { id: player.id, reason }),
  inverse: () => endSessions(player),
});

export const removeScore = (player: Named): Change => ({
  ...about(player, (who) => `Remove a score of ${who}?`),
  operation: 'removeScore',
  label: 'Remove a score',
  effect: 'This cannot be undone. Their later games count as usual.',
  isDrastic: true,
  fields: [
    {
      name: 'period',
      label: 'From which board',
      kind: 'choice',
      options: { all: 'All time', week: 'This week', day: 'Today' },
    },
  ],
  make: ({ period, reason }) =>
    call('removeScore', { id: player.id, period: period as Schemas['RemoveScoreRequest']['period'], reason }),
});

export const deletePlayer = (player: Named): Change => ({
  ...about(player, (who) => `Delete ${who} for good?`),
  operation: 'deletePlayer',
  label: 'Delete player',
  effect: 'Their account, games, scores, rating and data are erased. This cannot be undone.',
  isDrastic: true,
  make: ({ reason }) => call('deletePlayer', { id: player.id, reason }),
});
