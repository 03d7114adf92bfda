// The service as a whole: its status, its figures and its audit trail.
import * as z from 'zod/mini';
import { calendarDate } from '../boards.ts';
import { LIMITS } from '../limits.ts';
import { described, named, optional, pageFields, time, timeWithZone, without } from '../schema.ts';
import { ShownService, serviceFields } from '../service.ts';
import { APP_NAME, APP_VERSION, flawInNote, tidyNote } from '../text.ts';
import { DayFigures } from './figures.ts';
import { BASE, confirmationFields, type OperationTable, optionalReason, pageOf, typedId } from './schema.ts';

function flawInMinimums(minimums: Record<string, string>): string | undefined {
  const entries = Object.entries(minimums);
  if (entries.length > LIMITS.apps) return `must name at most ${LIMITS.apps} apps`;
  const names = entries.map(([name]) => name.toLowerCase());
  if (new Set(names).size < names.length) return 'names one app twice, in different cases';
  if (!names.every((name) => APP_NAME.test(name)))
    return 'has a name that is not 1 to 32 letters, digits, dots, - or _';
  const [name] = entries.find(([, version]) => !APP_VERSION.test(version)) ?? [];
  return name && `must give ${name} a version such as 1.4.2`;
}

const ServiceRequest = named('ServiceRequest', () =>
  z.strictObject({
    maintenance: optional(
      z.strictObject({
        message: described(
          z.string().check(z.overwrite(tidyNote), z.minLength(1), without(flawInNote)),
          'For apps to show. Up to 1,000 characters.',
        ),
        until: optional(timeWithZone(), 'When maintenance ends by itself. Default: when you end it.'),
        since: optional(z.string(), 'Ignored, so that you can send back what you read.'),
      }),
      'Begins maintenance, or changes it. Leaving this out ends it.',
    ),
    minClient: optional(
      z.record(z.string(), z.string().check(z.trim())).check(without(flawInMinimums)),
      'The oldest version of each app to serve, by its name. Leaving this out serves every version.',
    ),
    reason: optionalReason(),
  }),
);
export type ServiceRequest = z.infer<typeof ServiceRequest>;

const AuditEntry = named('AuditEntry', () =>
  z.object({
    at: described(time(), 'When the change was asked for.'),
    actor: described(z.string(), "The `sub` of the caller's token, or the name that the operator's tools gave."),
    actorName: optional(z.string(), "The token's `email` or user name."),
    via: described(z.string(), '`http`, `library` or `command`.'),
    action: described(z.string(), "The operation's id, such as `suspendPlayer`."),
    playerId: optional(z.string(), 'Whom it was about.'),
    playerName: optional(z.string(), 'Their name now, unless they are deleted. The trail stores no name.'),
    opponentId: optional(z.string(), 'The other player of a match or a voided duel.'),
    gameId: optional(z.string(), 'The match or the voided duel.'),
    reason: optional(z.string(), "The caller's own words."),
    done: optional(z.string(), 'What the answer said was done.'),
    unconfirmed: optional(z.boolean(), 'True if the call failed part-way, so that the change may not have been made.'),
  }),
);
export type AuditEntry = z.infer<typeof AuditEntry>;

export const SERVICE_OPERATIONS = {
  getService: {
    role: 'viewer',
    method: 'GET',
    path: `${BASE}/service`,
    summary: "Get the service's status",
    answer: ShownService,
  },
  putService: {
    role: 'admin',
    method: 'PUT',
    path: `${BASE}/service`,
    summary: 'Replace the settings for maintenance and for old apps',
    body: ServiceRequest,
    answer: named('ServiceChange', () => z.object({ ...serviceFields(), ...confirmationFields() })),
  },
  getStats: {
    role: 'viewer',
    method: 'GET',
    path: `${BASE}/stats`,
    summary: 'Get the daily figures',
    query: z.lazy(() =>
      z.strictObject({
        from: optional(
          calendarDate(),
          `The first day. Default: 29 days before \`to\`. A range has at most ${LIMITS.statsDays} days.`,
        ),
        to: optional(calendarDate(), 'The last day. Default: today, in UTC.'),
      }),
    ),
    answer: named('Stats', () =>
      z.object({ items: described(z.array(DayFigures), 'One for each day, oldest first.') }),
    ),
  },
  listAudit: {
    role: 'viewer',
    method: 'GET',
    path: `${BASE}/audit`,
    summary: 'List what staff have changed in the last year',
    query: z.lazy(() =>
      z.strictObject({ playerId: optional(typedId(), 'Only the changes to this player.'), ...pageFields() }),
    ),
    answer: pageOf('AuditTrail', AuditEntry, 'Newest first.'),
    errors: ['not-found'],
  },
} as const satisfies OperationTable;
