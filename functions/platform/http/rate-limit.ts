import { LIMITED_BY, type RateLimits } from '../../contract/limits.ts';
import { Problem } from '../../contract/problems.ts';
import { derivedId } from '../crypto.ts';
import type { Context } from '../services.ts';
import { Collection, type Item } from '../storage/collection.ts';
import { HOUR, SECOND, toTtl } from '../time.ts';
import type { Caller } from './request.ts';

const counters = new Collection<Item & { count: number }>({ table: 'Transient', prefix: 'rate#', format: 1 });

/** One IPv6 subscriber has a whole /64 to pick addresses from. */
export async function networkOf(address: string): Promise<string> {
  // Loaded on first use, since a move has no use for it.
  const { default: ipaddr } = await import('ipaddr.js');
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** Counts a call in DynamoDB, so that the limit holds across function instances. */
export async function enforceRateLimit(
  context: Context,
  kind: keyof RateLimits,
  { address, caller }: { address: string; caller: Caller | undefined },
): Promise<void> {
  const limit = (JSON.parse(context.setting('RATE_LIMITS')) as RateLimits)[kind];
  if (limit === 0) return;
  const subject = LIMITED_BY[kind] === 'player' && caller ? caller.id : await networkOf(address);
  const now = context.now();
  const windowEnd = now - (now % HOUR) + HOUR;
  const id = counters.idOf(`${kind}#${derivedId(`${windowEnd} ${subject}`)}`);
  const { count } = await counters.count(context, id, 'count', toTtl(windowEnd));
  if (count <= limit) return;
  const wait = Math.ceil((windowEnd - now) / SECOND);
  throw new Problem('rate-limited', `The ${kind} limit is ${limit} an hour. Try again in ${wait} seconds.`, {
    headers: { 'retry-after': String(wait) },
  });
}
