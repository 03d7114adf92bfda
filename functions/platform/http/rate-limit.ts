import type { RateLimits } from '../../contract/limits.ts';
import { rateLimited } from '../../contract/problems.ts';
import type { Route } from '../../contract/route.ts';
import type { Context } from '../services.ts';
import { renewalAfter, spend } from '../storage/allowance.ts';
import type { Caller } from './request.ts';

// Counting a call takes half a read unit and a write unit, which costs as much as five.
const UNITS_TO_COUNT = 6;

const GUESSES: readonly (keyof RateLimits)[] = ['inviteGuesses', 'signIns'];

/** One IPv6 subscriber has a whole /64 to pick addresses from. */
export async function networkOf(address: string): Promise<string> {
  // Loaded on first use, since a move has no use for it.
  const { default: ipaddr } = await import('ipaddr.js');
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** 0 when the limit is off. */
export const rateLimitOf = (context: Context, kind: keyof RateLimits): number => context.config.rateLimits[kind];

interface Origin {
  readonly address: string;
  readonly caller: Caller | undefined;
}

async function count(context: Context, kind: keyof RateLimits, { address, caller }: Origin, amount: number) {
  const limit = rateLimitOf(context, kind);
  if (limit === 0) return;
  // A new player costs nothing, so guesses are counted by address even though they carry a token.
  const subject = caller && !GUESSES.includes(kind) ? caller.id : await networkOf(address);
  if (await spend(context, { kind, subject, limit }, amount)) return;
  throw rateLimited(`The ${kind} limit is ${limit} an hour.`, renewalAfter(context.now()) - context.now());
}

/** Counts a call towards its route's limits, if it has any. */
export async function enforceRateLimit(
  context: Context,
  { limit, readUnits }: Pick<Route, 'limit' | 'readUnits'>,
  request: Origin & { readonly query: unknown },
): Promise<void> {
  if (limit) await count(context, limit, request, 1);
  // The query was validated by this route's own schema.
  if (readUnits)
    await count(context, 'readUnits', request, Math.ceil(readUnits(request.query as never)) + UNITS_TO_COUNT);
}
