import * as z from 'zod/mini';
import { described, named, optional } from '../schema.ts';
import { OPERATIONS } from './operations.ts';
import { BASE, type OperationTable, ROLES } from './schema.ts';

/** These routes are about HTTP itself, so they are no operations of `createAdmin()`. */
export const HTTP_ONLY_ROUTES = {
  getStaffMember: {
    role: 'viewer',
    method: 'GET',
    path: `${BASE}/me`,
    summary: 'Learn whom a token stands for, and its role',
    answer: named('StaffMember', () =>
      z.object({
        actor: described(z.string(), "The token's `sub`, as the audit trail has it."),
        actorName: optional(z.string(), "The token's `email` or user name."),
        role: described(z.enum(ROLES), 'The highest role in the token.'),
        providers: described(z.array(z.string()), "The names of the players' identity providers, for a search."),
      }),
    ),
  },
  getOpenApi: {
    role: 'viewer',
    method: 'GET',
    path: `${BASE}/openapi.json`,
    summary: 'Get this document',
    answer: z.lazy(() => z.object({ openapi: z.string() })),
  },
} as const satisfies OperationTable;

/** The whole server API. */
export const STAFF_ROUTES = { ...OPERATIONS, ...HTTP_ONLY_ROUTES };

export type StaffRouteId = keyof typeof STAFF_ROUTES;
