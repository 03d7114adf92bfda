import type { EventType } from '../contract/events.ts';
import { COUNTED_EVENTS } from '../figures/increments.ts';
import type { Milestone } from '../games/record.ts';

/** One of Lambda's event filters. A record is delivered if it matches any. */
export interface StreamFilter {
  readonly dynamodb: { readonly NewImage: Record<string, Record<string, readonly unknown[]>> };
}

const newItemHas = (
  attribute: string,
  type: 'S' | 'N',
  values: readonly unknown[] = [{ exists: true }],
): StreamFilter => ({
  dynamodb: { NewImage: { [attribute]: { [type]: values } } },
});

export const STREAMED_TABLES = ['Games', 'Players'] as const;

type StreamedTable = (typeof STREAMED_TABLES)[number];

/** Which writes can cause each type of event: a game's milestone, an announcement, or a filter on the Players table. */
const CAUSES: Record<EventType, Milestone | 'announcement' | StreamFilter> = {
  'player.created': newItemHas('version', 'N', ['1']),
  'player.seen': newItemHas('milestone', 'S', ['seen']),
  'player.deleted': newItemHas('deletedAt', 'N'),
  'player.reported': newItemHas('reportId', 'S'),
  'friend.requested': 'announcement',
  'duel.offered': 'offered',
  'duel.joined': 'joined',
  'turn.started': 'turn',
  'game.finished': 'finished',
  'season.ended': 'announcement',
  'arena.finished': 'announcement',
};

/** Lets through only the writes that the follower needs, since each costs an invocation. */
export function streamFilters(published: readonly EventType[]): Record<StreamedTable, StreamFilter[]> {
  const types = [...published, ...COUNTED_EVENTS];
  const wanted = Object.entries(CAUSES).filter(([type]) => types.includes(type as EventType));
  const causes = wanted.map(([, cause]) => cause);
  const milestones = causes.filter((cause) => typeof cause === 'string' && cause !== 'announcement');
  // The announcements share one filter, because Lambda allows five on a stream.
  const announced = wanted.flatMap(([type, cause]) => (cause === 'announcement' ? type : []));
  return {
    Games: [newItemHas('owed', 'S'), newItemHas('milestone', 'S', milestones)],
    Players: [
      ...causes.filter((cause) => typeof cause !== 'string'),
      ...(announced.length > 0 ? [newItemHas('announces', 'S', announced)] : []),
    ],
  };
}
