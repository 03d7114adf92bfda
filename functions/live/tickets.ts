import { FIRST_REVISION } from '../contract/revision.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { derivedId, newSecret } from '../platform/crypto.ts';
import type { Caller } from '../platform/http/request.ts';
import type { Context } from '../platform/services.ts';
import { Collection, type Item, type Versioned } from '../platform/storage/collection.ts';
import { hasExpired, MINUTE, SECOND, toTtl } from '../platform/time.ts';
import { admitSocket, SOCKET_LIFETIME_MS } from './sockets.ts';

interface Ticket extends Versioned {
  readonly playerId: string;
  /** The token that asked for it. */
  readonly credential?: string | undefined;
  /** The Api-Revision of the call that asked for it. Absent for the first revision. */
  readonly revision?: number | undefined;
  /** The socket that spent it. */
  readonly connectionId?: string;
}

/** Lets a message, which names only its connection, be traced to its player. */
interface SocketHolder extends Item {
  readonly playerId: string;
}

const tickets = new Collection<Ticket>('ticket');
const holders = new Collection<SocketHolder>('connection');

export const socketIdOf = (secret: string): string => derivedId(secret);
const ticketId = (secret: string): string => tickets.idOf(socketIdOf(secret));

/** A ticket stands in for the token in a socket's URL, where it might be logged. It works once, for a minute. */
export async function issueTicket(context: Context, caller: Caller): Promise<{ secret: string; expiresAt: number }> {
  const secret = newSecret();
  const expires = toTtl(context.now() + MINUTE);
  const revision = context.revision === FIRST_REVISION ? undefined : context.revision;
  const { id: playerId, credential } = caller;
  const ticket = { id: ticketId(secret), version: 1, playerId, credential, revision, expires };
  await tickets.put(context, ticket);
  return { secret, expiresAt: expires * SECOND };
}

function spendTicket(context: Context, secret: string, connectionId: string): Promise<Ticket | undefined> {
  return untilWon(async () => {
    const ticket = await tickets.get(context, ticketId(secret));
    if (!ticket || hasExpired(ticket, context.now())) return undefined;
    if (ticket.connectionId) return ticket.connectionId === connectionId ? ticket : undefined;
    const spent = { ...ticket, version: ticket.version + 1, connectionId };
    return (await tickets.swap(context, spent, ticket)) ? spent : LOST;
  });
}

/** Opens a socket with a ticket. False when it is unknown, lapsed or spent, or its token no longer works. */
export async function redeemTicket(context: Context, secret: string, connectionId: string): Promise<boolean> {
  const ticket = await spendTicket(context, secret, connectionId);
  if (!ticket) return false;
  const { playerId, credential, revision } = ticket;
  const socketId = socketIdOf(secret);
  const expires = toTtl(context.now() + SOCKET_LIFETIME_MS);
  await holders.put(context, { id: holders.idOf(connectionId), playerId, expires });
  return admitSocket(context, { playerId, socketId, credential, revision }, connectionId);
}

export const loadSocketHolder = (context: Context, connectionId: string): Promise<SocketHolder | undefined> =>
  holders.get(context, holders.idOf(connectionId));
