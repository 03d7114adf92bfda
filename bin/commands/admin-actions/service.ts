// The service as a whole: its status, its figures and its audit trail.
import { describeStatus } from '../../../functions/admin/status-words.ts';
import { toEndTime, toWord } from '../usage.ts';
import { type Actions, changing, columns, describePage, PAGING, REASON, type Result, reading } from './action.ts';

type Settings = Result<'getService'>;
type Change = Partial<Pick<Settings, 'minClient'>> & { maintenance?: { message: string; until?: string | undefined } };

/** The operation replaces all the settings, and each action changes only one of them. */
const changingSettings = (reason: string | undefined, change: (settings: Settings) => Change) =>
  changing(async (admin) => {
    const settings = await admin.getService();
    return admin.putService({ ...settings, ...change(settings), reason });
  });

function describeFigures({ items }: Result<'getStats'>): string[] {
  const heads = ['active', 'new', 'ten-shot', 'practice', 'duels', 'aborted', 'back day 1', 'back day 7'];
  const line = (date: string, cells: readonly (string | number)[]) =>
    columns(date.padEnd(10), ...cells.map((cell, at) => `${cell}`.padStart(Math.max(6, heads[at]!.length))));
  return [
    line('day (UTC)', heads),
    ...items.map(({ date, activePlayers, newPlayers, games: { tenShot, practice, duel }, aborted, returned }) =>
      line(date, [activePlayers, newPlayers, tenShot, practice, duel, aborted, returned.day1, returned.day7]),
    ),
  ];
}

function describeEntry(entry: Result<'listAudit'>['items'][number]): string[] {
  const { at, actor, actorName = actor, action, playerId, done, reason, unconfirmed } = entry;
  return [
    columns(at, JSON.stringify(actorName), action, playerId, unconfirmed && '(may not have been made)'),
    ...(done ? [`  ${done}`] : []),
    ...(reason ? [`  Reason: ${JSON.stringify(reason)}`] : []),
  ];
}

export const SERVICE_ACTIONS: Actions = {
  service: {
    description: 'Show whether maintenance is on, and the oldest apps that are served',
    prepare: () => reading((admin) => admin.getService(), describeStatus),
  },
  'maintenance <message>': {
    description: 'Stop all play and every clock, and tell players why',
    options: {
      '--until <end>': 'A length such as 30m, or a time with its zone (default: until you end it)',
      ...REASON,
    },
    prepare({ args: [message = ''], until: end, reason }) {
      const until = end === undefined ? undefined : toEndTime('--until', end);
      return changingSettings(reason, () => ({ maintenance: { message, until } }));
    },
  },
  'end-maintenance': {
    description: 'Let play go on',
    options: REASON,
    prepare: ({ reason }) => changingSettings(reason, () => ({ maintenance: undefined })),
  },
  'min-client <app> <version>': {
    description: 'Turn away older versions of an app. The version "none" serves them all again',
    options: REASON,
    prepare: ({ id: app, args: [, version = ''], reason }) =>
      changingSettings(reason, ({ minClient: { [app]: _earlier, ...others } }) => ({
        minClient: toWord(version) === 'none' ? others : { ...others, [app]: version },
      })),
  },
  stats: {
    description: 'Print the daily figures',
    options: {
      '--from <yyyy-mm-dd>': 'The first day (default: 29 days before the last)',
      '--to <yyyy-mm-dd>': 'The last day (default: today)',
    },
    prepare: ({ from, to }) => reading((admin) => admin.getStats({ from, to }), describeFigures),
  },
  'audit [player]': {
    description: 'List what staff have changed, newest first',
    options: PAGING,
    prepare: ({ args: [playerId], limit, cursor }) =>
      reading((admin) => admin.listAudit({ playerId, limit, cursor }), describePage(describeEntry, 'No changes.')),
  },
};
