import { derivedId } from '../crypto.ts';
import type { Context } from '../services.ts';
import { HOUR, toTtl } from '../time.ts';
import { Collection, type Item } from './collection.ts';

const counters = new Collection<Item & { count: number }>('allowance');

/** How much of something one subject may have for a time. */
export interface Allowance {
  readonly kind: string;
  readonly subject: string;
  readonly limit: number;
  /** When the count starts again. Default: the next clock hour. */
  readonly renewal?: number;
}

export const renewalAfter = (now: number, periodMs = HOUR): number => now - (now % periodMs) + periodMs;

/**
 * False when the allowance is used up. It is counted in DynamoDB, so that it holds across function instances. A refusal
 * costs one read on each instance and nothing after that, unless the call raced another for the last of it.
 */
export async function spend(context: Context, allowance: Allowance, amount = 1): Promise<boolean> {
  const now = context.now();
  const { kind, subject, limit, renewal = renewalAfter(now) } = allowance;
  const id = counters.idOf(`${kind}#${derivedId(`${renewal} ${subject}`)}`);
  if (context.spent.get(id, now)) return false;
  const hasSomeLeft = (counter?: { count?: number }) => (counter?.count ?? 0) < limit;
  const hadSomeLeft =
    hasSomeLeft(await counters.get(context, id, { consistent: false })) &&
    hasSomeLeft(await counters.count(context, id, { add: { count: amount }, set: { expires: toTtl(renewal) } }));
  if (!hadSomeLeft) context.spent.set(id, true, renewal);
  return hadSomeLeft;
}
