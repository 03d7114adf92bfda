// The changes that staff can make to the whole service.
import { call, type Schemas } from '../api.ts';
import { type Change, endOf, lengthField } from './change.ts';

type Service = Schemas['Service'];

/** One call replaces all the settings, so they are read just before it. A colleague may have changed them since the page loaded. */
async function amend(reason: string, change: (current: Service) => Schemas['ServiceRequest']) {
  const current = await call('getService', {});
  return call('putService', { ...current, ...change(current), reason });
}

const LENGTHS = { 0: 'Until I end it', 15: '15 minutes', 60: '1 hour', 240: '4 hours' };

export const startMaintenance = (earlier?: Service['maintenance']): Change => ({
  operation: 'putService',
  label: 'Start maintenance',
  question: 'Stop all play now?',
  effect: 'No player can start a game or make a move. Every clock stops, so nobody loses time.',
  isDrastic: true,
  fields: [
    { name: 'message', label: 'Message for players', kind: 'text', initial: earlier?.message },
    lengthField(LENGTHS, 0, earlier),
  ],
  make: (entered) =>
    amend(entered.reason, () => ({ maintenance: { message: entered.message ?? '', until: endOf(entered) } })),
  inverse: () => endMaintenance(earlier),
});

export const endMaintenance = (maintenance: Service['maintenance']): Change => ({
  operation: 'putService',
  label: 'End maintenance',
  question: 'Let play go on?',
  effect: 'The clocks start again at once, each with at least 30 seconds left.',
  make: ({ reason }) => amend(reason, () => ({ maintenance: undefined })),
  inverse: () => startMaintenance(maintenance),
});

const without = ({ minClient }: Service, app: string) =>
  Object.fromEntries(Object.entries(minClient).filter(([name]) => name !== app.toLowerCase()));

export const setMinimum = (app?: string, version?: string): Change => ({
  operation: 'putService',
  label: 'Set minimum version',
  question: `Turn away old versions of ${app ?? 'an app'}?`,
  effect: 'Players with an older version cannot play until they update, and their clocks keep running.',
  fields: [
    ...(app ? [] : [{ name: 'name', label: 'App, such as ios', kind: 'line' } as const]),
    { name: 'oldest', label: 'Oldest version to serve, such as 1.4.2', kind: 'line', initial: version },
  ],
  make: ({ name = app!, oldest = '', reason }) =>
    amend(reason, (current) => ({ minClient: { ...without(current, name.trim()), [name.trim()]: oldest } })),
  inverse: app ? () => setMinimum(app, version) : undefined,
});

export const removeMinimum = (app: string, version: string): Change => ({
  operation: 'putService',
  label: 'Remove',
  question: `Serve every version of ${app}?`,
  effect: `Versions below ${version} can play again.`,
  make: ({ reason }) => amend(reason, (current) => ({ minClient: without(current, app) })),
  inverse: () => setMinimum(app, version),
});
