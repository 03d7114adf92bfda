import type { InboxItem } from '../sdk/index.ts';

/** What an unfinished duel is waiting for. */
export function describeInboxItem({ status, needsYou, rematchOf }: InboxItem): string {
  if (status === 'playing') return needsYou ? 'Your turn' : 'Their turn';
  if (!needsYou) return 'Waiting';
  return status === 'placing' ? 'Place your fleet' : `${rematchOf ? 'Rematch' : 'Duel'} offered`;
}
