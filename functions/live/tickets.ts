import { LOST, untilWon } from '../runtime/concurrency.ts';
import { derivedId, newSecret } from '../runtime/crypto.ts';
import type { Context } from '../runtime/services.ts';
import { hasExpired, MINUTE, SECOND, toTtl } from '../runtime/time.ts';
import { ABSENT, type Item, type Versioned } from '../storage/db.ts';
import { SOCKET_LIFETIME_MS } from './sockets.ts';

interface Ticket extends Versioned {
  readonly playerId: string;
  readonly connectionId?: string;
}

interface Connection extends Item {
  readonly playerId: string;
  readonly socketId: string;
}

export const socketIdOf = (secret: string): string => derivedId(secret);
const ticketId = (secret: string): string => `ticket#${socketIdOf(secret)}`;
const connectionItemId = (connectionId: string): string => `connection#${connectionId}`;

/** A ticket stands in for the token in a socket's URL, where it might be logged. It works once, for a minute. */
export async function issueTicket(context: Context, playerId: string): Promise<{ secret: string; expiresAt: number }> {
  const secret = newSecret();
  const expires = toTtl(context.now() + MINUTE);
  await context.db.swap<Ticket>('Transient', { id: ticketId(secret), version: 1, playerId, expires }, undefined);
  return { secret, expiresAt: expires * SECOND };
}

/** Spends a ticket on a connection. False when it is unknown, lapsed or spent. */
export async function redeemTicket(context: Context, secret: string, connectionId: string): Promise<boolean> {
  const playerId = await untilWon(async () => {
    const ticket = await context.db.get<Ticket>('Transient', ticketId(secret));
    if (!ticket || hasExpired(ticket, context.now())) return undefined;
    if (ticket.connectionId) return ticket.connectionId === connectionId ? ticket.playerId : undefined;
    const spent = { ...ticket, version: ticket.version + 1, connectionId };
    return (await context.db.swap('Transient', spent, ticket)) ? ticket.playerId : LOST;
  });
  if (!playerId) return false;
  const expires = toTtl(context.now() + SOCKET_LIFETIME_MS);
  await context.db.put<Connection>(
    'Transient',
    { id: connectionItemId(connectionId), playerId, socketId: socketIdOf(secret), expires },
    ABSENT,
  );
  return true;
}

export function loadConnection({ db }: Context, connectionId: string): Promise<Connection | undefined> {
  return db.get<Connection>('Transient', connectionItemId(connectionId));
}
