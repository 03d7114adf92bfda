import { call, type Schemas } from '../api.ts';
import { isolated } from '../words.ts';
import type { Change } from './change.ts';

export const voidGame = ({ id, players }: Schemas['StaffGame']): Change => ({
  operation: 'voidGame',
  label: 'Void result',
  question: `Void the duel between ${players.map(({ name }) => isolated(name)).join(' and ')}?`,
  names: { [id]: 'the duel', ...Object.fromEntries(players.map((player) => [player.id, player.name])) },
  effect: "The result comes off both players' records, and any rating points go back. This cannot be undone.",
  isDrastic: true,
  make: ({ reason }) => call('voidGame', { id, reason }),
});
