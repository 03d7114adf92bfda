import { call, type Schemas } from '../api.ts';
import { isolated, toLocalInput } from '../words.ts';
import type { Change } from './change.ts';

const LENGTHS = { 15: '15 minutes', 30: '30 minutes', 60: '1 hour', 120: '2 hours', 240: '4 hours', 1440: '1 day' };

export function createArena(ruleSets: Schemas['StaffRuleSetList']['items']): Change {
  // A retry of the same dialog must not make a second arena.
  const key = crypto.randomUUID();
  const options = Object.fromEntries(ruleSets.map(({ id, title }) => [id, title]));
  return {
    operation: 'createArena',
    label: 'Make arena',
    question: 'Make an arena?',
    effect: 'Every player can see it at once, and can play in it from its start.',
    fields: [
      { name: 'name', label: 'Name, for players', kind: 'line' },
      { name: 'ruleSet', label: 'Rules', kind: 'choice', options },
      { name: 'start', label: 'Starts, in your time zone', kind: 'time', initial: toLocalInput(new Date()) },
      { name: 'minutes', label: 'For how long', kind: 'choice', options: LENGTHS, initial: '60' },
      { name: 'minGames', label: 'Rated games that a player needs', kind: 'count', initial: '0' },
      { name: 'rated', label: 'Its games change ratings', kind: 'checkbox' },
    ],
    make: ({ name = '', ruleSet = '', start = '', minutes, minGames, rated, reason }) =>
      call(
        'createArena',
        {
          name,
          ruleSet,
          startsAt: new Date(start).toISOString(),
          minutes: Number(minutes),
          minGames: Number(minGames),
          rated: !!rated,
          reason,
        },
        { 'idempotency-key': key },
      ),
  };
}

export const cancelArena = ({ id, name }: Schemas['Arena']): Change => ({
  operation: 'cancelArena',
  label: 'Cancel arena',
  question: `Cancel ${isolated(name)}?`,
  names: { [id]: name },
  effect: 'Nobody can enter it, and its standings are gone. Games in play go on. This cannot be undone.',
  isDrastic: true,
  make: ({ reason }) => call('cancelArena', { id, reason }),
});
