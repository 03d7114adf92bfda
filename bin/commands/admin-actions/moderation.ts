// What moderators do about players and reports.
import { toEndTime } from '../usage.ts';
import { type Actions, changing, changingPlayer, orElse, REASON, type Result, reading } from './action.ts';

export function describeReport(report: Result<'resolve'>): string[] {
  const { id, createdAt, reason, playerId, playerName, reporterId, gameId, note, resolvedAt } = report;
  return [
    `${id}  ${createdAt}  ${reason}${resolvedAt ? '  (resolved)' : ''}`,
    `  about ${playerId} ${JSON.stringify(playerName)}, by ${reporterId}${gameId ? `, in game ${gameId}` : ''}`,
    ...(note ? [`  ${JSON.stringify(note)}`] : []),
  ];
}

const LIFTING = { '--restore-scores': 'Put their scores back on the boards', ...REASON };

export const MODERATION_ACTIONS: Actions = {
  'suspend <player>': {
    description: 'Stop a player from playing, and take them off the boards',
    options: {
      '--until <end>': 'A length such as 12h or 7d, a date, or a time with its zone (default: no end)',
      ...REASON,
    },
    prepare({ id, until: end, reason }) {
      const until = end === undefined ? undefined : toEndTime('--until', end);
      return changingPlayer((admin) => admin.suspendPlayer({ id, until, reason }));
    },
  },
  'unsuspend <player>': {
    description: 'End a suspension',
    options: LIFTING,
    prepare: ({ id, restoreScores, reason }) =>
      changingPlayer((admin) => admin.liftSuspension({ id, restoreScores, reason })),
  },
  'ban <player>': {
    description: 'Take a player off every board. They can still play',
    options: REASON,
    isForBoards: true,
    prepare: ({ id, reason }) => changingPlayer((admin) => admin.banFromLeaderboards({ id, reason })),
  },
  'unban <player>': {
    description: 'Let a player score again',
    options: LIFTING,
    isForBoards: true,
    prepare: ({ id, restoreScores, reason }) =>
      changingPlayer((admin) => admin.liftLeaderboardBan({ id, restoreScores, reason })),
  },
  'rename <player> <name>': {
    description: 'Give a player another name, and keep them from the old one',
    options: { '--lock': 'Keep them from every other name too, until your next rename', ...REASON },
    isForBoards: true,
    prepare: ({ id, args: [, name = ''], lock, reason }) =>
      changingPlayer((admin) => admin.renamePlayer({ id, name, lock, reason })),
  },
  'sign-out <player>': {
    description: 'Sign a player out on every device',
    options: { '--remove-recovery-key': 'For a stolen account, whose thief may have made a new key', ...REASON },
    prepare: ({ id, removeRecoveryKey, reason }) =>
      changing((admin) => admin.endSessions({ id, removeRecoveryKey, reason })),
  },
  reports: {
    description: 'List the open reports',
    prepare: () =>
      reading(
        (admin) => admin.reports(),
        (open) => orElse(open.flatMap(describeReport), 'No open reports.'),
      ),
  },
  'resolve <report>': {
    description: 'Close a report',
    options: REASON,
    prepare: ({ id, reason }) => changing((admin) => admin.resolveReport({ id, reason })),
  },
};
