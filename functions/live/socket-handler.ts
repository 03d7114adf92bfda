import { isProblem } from '../contract/problems.ts';
import { checkProxySecret } from '../platform/http/proxy.ts';
import { describeError } from '../platform/log.ts';
import { type Context, type Services, withContext } from '../platform/services.ts';
import { forgetSocket, greetSocket } from './sockets.ts';
import { loadSocketHolder, redeemTicket } from './tickets.ts';

/** The parts of API Gateway's WebSocket event that are read. */
export interface SocketEvent {
  readonly requestContext: {
    readonly eventType: 'CONNECT' | 'MESSAGE' | 'DISCONNECT';
    readonly connectionId: string;
    readonly requestId: string;
  };
  /** Only a CONNECT has headers. */
  readonly headers?: Record<string, string | undefined> | null;
  readonly queryStringParameters?: Record<string, string | undefined> | null;
  readonly body?: string;
}

export type SocketHandler = (event: SocketEvent) => Promise<{ statusCode: number }>;

function parse(body = ''): { type?: unknown; patches?: unknown } {
  try {
    return JSON.parse(body) ?? {};
  } catch {
    return {};
  }
}

async function answer(context: Context, connectionId: string, body: string | undefined): Promise<unknown> {
  const reply = (message: object) => context.sockets.send(connectionId, message, context.deadline);
  const { type, patches } = parse(body);
  if (type === 'ping') return reply({ type: 'pong' });
  if (type !== 'hello') {
    return reply({ type: 'error', code: 'invalid-request', detail: 'A message is JSON whose type is hello or ping.' });
  }
  if (patches !== undefined && typeof patches !== 'boolean')
    return reply({ type: 'error', code: 'invalid-request', detail: 'patches must be true or false.' });
  // Pushes cannot start on $connect: until that returns, one gets 410, and the socket would be forgotten.
  const holder = await loadSocketHolder(context, connectionId);
  const options = { patches: patches || undefined };
  if (holder && (await greetSocket(context, holder.playerId, connectionId, options))) return reply({ type: 'ready' });
  return context.sockets.close(connectionId, context.deadline);
}

async function handle(context: Context, event: SocketEvent): Promise<number> {
  const { requestContext, headers, queryStringParameters, body } = event;
  const { eventType, connectionId } = requestContext;
  if (eventType === 'CONNECT') {
    if (context.config.trustedProxy) checkProxySecret(context.config.trustedProxy, headers ?? {});
    return (await redeemTicket(context, queryStringParameters?.ticket ?? '', connectionId)) ? 200 : 401;
  }
  if (eventType === 'MESSAGE') {
    await answer(context, connectionId, body);
  } else {
    const holder = await loadSocketHolder(context, connectionId);
    if (holder) await forgetSocket(context, holder.playerId, connectionId);
  }
  return 200;
}

export function createSocketHandler(services: Services): SocketHandler {
  return (event) =>
    withContext(services, { requestId: event.requestContext.requestId }, async (context) => {
      const statusCode = await handle(context, event).catch((error) => {
        if (isProblem(error, 'rate-limited')) return 429;
        if (isProblem(error, 'forbidden')) return 403;
        const isTransient = isProblem(error, 'unavailable', 'conflict');
        const fields = { eventType: event.requestContext.eventType, ...describeError(error) };
        context.log(isTransient ? 'WARN' : 'ERROR', 'Socket event failed', fields);
        // The error is rethrown, so that Lambda counts it among the function's errors.
        if (!isTransient) throw error;
        return 503;
      });
      return { statusCode };
    });
}
