// The pieces that the server API's schemas share.
import * as z from 'zod/mini';
import { described, optional, without } from '../schema.ts';
import { flawInNote, tidyNote } from '../text.ts';

/** An id as a person may paste it. */
export const typedId = () => z.string().check(z.trim(), z.toLowerCase(), z.maxLength(64));

/** The operator's tools may leave the reason out. Over HTTP, a moderator's operation needs it: see `needsReason`. */
export const optionalReason = () =>
  optional(
    z.string().check(z.overwrite(tidyNote), without(flawInNote)),
    'Why, for the audit trail. Up to 1,000 characters.',
  );

/** What the answer to every change says. */
export const receiptFields = () => ({
  done: described(z.string(), 'What was done, for a person to read.'),
  canUndo: described(z.boolean(), 'Whether another operation can reverse it.'),
  undo: described(z.string(), 'How to reverse it, or what cannot be reversed.'),
});
