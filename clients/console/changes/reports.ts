import { plural } from '../../words/numbers.ts';
import { call, type Schemas } from '../api.ts';
import { unlessMissing } from '../request.ts';
import type { Change } from './change.ts';
import { nameOf } from './players.ts';

export function closeReports(reports: readonly Schemas['StaffReport'][]): Change {
  const players = [
    ...new Map(reports.map((it) => [it.playerId, { id: it.playerId, name: it.currentName ?? it.playerName }])).values(),
  ];
  const whom = players.length > 3 ? plural(players.length, 'player') : players.map(nameOf).join(', ');
  const count = plural(reports.length, 'report');
  // A retry goes on from the report that failed.
  const left = [...reports];
  return {
    operation: 'resolveReport',
    label: `Close ${count}`,
    question: `Close ${count} about ${whom}?`,
    effect: 'Closing does nothing to the player, and tells nobody. It cannot be undone.',
    async make({ reason }) {
      while (left[0]) {
        // A report is gone if one of its players has been deleted.
        await call('resolveReport', { id: left[0].id, reason }).catch(unlessMissing);
        left.shift();
      }
      return { done: `Closed ${count}.`, canUndo: false, undo: "Closed reports stay on the player's page." };
    },
  };
}
