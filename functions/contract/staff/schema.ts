// The pieces that the server API's schemas share.
import * as z from 'zod/mini';
import type { Route } from '../route.ts';
import { described, named, nextCursor, optional, without } from '../schema.ts';
import { flawInNote, tidyNote } from '../text.ts';

/** Each role includes those before it. */
export const ROLES = ['viewer', 'moderator', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export const includesRole = (held: Role | undefined, needed: Role): boolean =>
  held !== undefined && ROLES.indexOf(held) >= ROLES.indexOf(needed);

/** One thing that staff can do. It is a route of the server API, a method of `createAdmin()`, and a command. */
export interface Operation extends Route {
  readonly role: Role;
}

export type OperationTable = Record<string, Operation>;

export const needsReason = ({ role }: Operation): boolean => role === 'moderator';

export const BASE = '/admin/v1';
export const PLAYER = `${BASE}/players/{id}`;

/** An id as a person may paste it. */
export const typedId = () => z.string().check(z.trim(), z.toLowerCase(), z.maxLength(64));

/** The operator's tools may leave the reason out. Over HTTP, a moderator's operation needs it: see `needsReason`. */
export const optionalReason = () =>
  optional(
    z.string().check(z.overwrite(tidyNote), without(flawInNote)),
    'Why, for the audit trail. Up to 1,000 characters.',
  );

/** What the answer to every change says. */
export const confirmationFields = () => ({
  done: described(z.string(), 'What was done, for a person to read.'),
  canUndo: described(z.boolean(), 'Whether another operation can reverse it.'),
  undo: described(z.string(), 'How to reverse it, or what cannot be reversed.'),
});

/** The body of a change that takes nothing but its reason. There are two, because the OpenAPI document requires it of the first. */
export const ReasonRequest = named('ReasonRequest', () => z.strictObject({ reason: optionalReason() }));
export const OptionalReasonRequest = named('OptionalReasonRequest', () => z.strictObject({ reason: optionalReason() }));

export const Confirmation = named('Confirmation', () =>
  z.object({ id: described(z.string(), 'The id of the player, the game or the arena.'), ...confirmationFields() }),
);

export const pageOf = <Item extends z.ZodMiniType>(name: string, item: Item, order: string) =>
  named(name, () => z.object({ items: described(z.array(item), order), nextCursor: nextCursor() }));

export const ActorName = z.lazy(() => z.string().check(z.trim(), z.minLength(1), z.maxLength(256)));
