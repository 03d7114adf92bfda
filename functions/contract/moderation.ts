import * as z from 'zod/mini';
import { LIMITS } from './limits.ts';
import { ME } from './players.ts';
import type { RouteTable } from './route.ts';
import { described, named, nextCursor, optional, pageFields, time, without } from './schema.ts';
import { flawInNote, tidyNote } from './text.ts';

const ReportRequest = named('ReportRequest', () =>
  z.strictObject({
    playerId: described(z.string(), 'Who is reported.'),
    reason: described(z.enum(['name', 'cheating', 'stalling', 'other']), 'What they are reported for.'),
    gameId: optional(z.string(), 'A game between the caller and that player.'),
    note: optional(z.string().check(z.overwrite(tidyNote), without(flawInNote)), 'For the operator alone.'),
  }),
);

export type ReportRequest = z.infer<typeof ReportRequest>;

export const reportFields = () => ({
  id: described(z.string(), "The report's id."),
  playerId: described(z.string(), 'Who is reported.'),
  reason: described(z.string(), '`name`, `cheating`, `stalling` or `other`.'),
  gameId: optional(z.string(), 'The game that it is about.'),
  note: optional(z.string(), "The reporter's own words."),
  createdAt: described(time(), 'When it was made.'),
});

export const ShownReport = named('Report', () => z.object(reportFields()));

export const ShownBlock = named('Block', () =>
  z.object({
    id: described(z.string(), "The player's id."),
    name: described(z.string(), "The player's name."),
    blockedAt: described(time(), 'When the block began.'),
  }),
);

export const MODERATION_ROUTES = {
  listBlocks: {
    method: 'GET',
    path: `${ME}/blocks`,
    summary: 'List the players whom the caller has blocked',
    whileSuspended: true,
    query: z.lazy(() => z.strictObject(pageFields())),
    answer: named('BlockList', () =>
      z.object({ items: described(z.array(ShownBlock), 'This page of the list.'), nextCursor: nextCursor() }),
    ),
    readUnits: ({ limit }: { limit: number }) => 4 + limit,
  },
  block: {
    method: 'PUT',
    path: `${ME}/blocks/{id}`,
    summary: 'Block a player',
    limit: 'changes',
    // Blocking counts the caller's blocks, and reads through the caller's inbox.
    readUnits: () => 25 + LIMITS.pageSize,
  },
  unblock: { method: 'DELETE', path: `${ME}/blocks/{id}`, summary: 'Lift a block', limit: 'changes' },
  report: {
    method: 'POST',
    path: '/v1/reports',
    summary: 'Report a player to the operator. A repeat answers with the report that is open',
    limit: 'reports',
    body: ReportRequest,
    answer: ShownReport,
    creates: true,
    keyed: true,
    errors: ['not-found'],
  },
} as const satisfies RouteTable;
